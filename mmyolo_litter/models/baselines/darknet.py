"""The small backbones of YOLOv3 (Redmon and Farhadi, 2018), which MMDetection lacks."""

from itertools import pairwise
from typing import Any

from mmcv.cnn import ConvModule
from mmdet.models.backbones import Darknet
from mmyolo.models.utils import make_divisible, make_round
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


def darknet_conv(in_channels: int, out_channels: int, size: int) -> nn.Module:
    cfg = dict(norm_cfg=dict(type='BN'), act_cfg=dict(type='LeakyReLU', negative_slope=0.1))
    return ConvModule(in_channels, out_channels, size, padding=size // 2, **cfg)


@MODELS.register_module()
class ScaledDarknet(Darknet):
    """Darknet-53, made shallower and narrower as later YOLOs are."""

    def __init__(self, deepen_factor: float, widen_factor: float, **kwargs: Any) -> None:
        depths, stages = Darknet.arch_settings[53]
        widths = [[make_divisible(x, widen_factor) for x in stage] for stage in stages]
        self.arch_settings = {53: ([make_round(x, deepen_factor) for x in depths], widths)}
        super().__init__(**kwargs)
        self.conv1 = darknet_conv(3, widths[0][0], 3)


@MODELS.register_module()
class TinyDarknet(nn.Module):
    """YOLOv3-tiny's: 256 channels at stride 16, and 1024 at stride 32."""

    def __init__(self) -> None:
        super().__init__()
        layers = [darknet_conv(3, 16, 3)]
        for widths in pairwise((16, 32, 64, 128, 256, 512)):
            layers += [nn.MaxPool2d(2), darknet_conv(*widths, 3)]
        self.fine = nn.Sequential(*layers[:-2])
        last_pool = nn.ReplicationPad2d((0, 1, 0, 1)), nn.MaxPool2d(2, stride=1)
        self.coarse = nn.Sequential(*layers[-2:], *last_pool, darknet_conv(512, 1024, 3))

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        x = self.fine(x)
        return x, self.coarse(x)
