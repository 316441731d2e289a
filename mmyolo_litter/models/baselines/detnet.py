"""Li et al., "DetNet: Design Backbone for Object Detection", ECCV 2018."""

from typing import Any

from mmcv.cnn import ConvModule
from mmdet.models.backbones.resnet import Bottleneck, ResNet
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class DetNet59(ResNet):
    """ResNet-50 down to stride 16, then two stages of dilated bottlenecks that stay there.

    Its maps have 256, 512, 1024, 1024 and 1024 channels, at strides 4, 8, 16, 16 and 16.
    """

    def __init__(self, **kwargs: Any) -> None:
        kwargs.update(depth=50, num_stages=3, out_indices=(0, 1, 2))
        super().__init__(strides=(1, 2, 2), dilations=(1, 1, 1), **kwargs)
        self.dilated_stages = nn.ModuleList([_dilated_stage(), _dilated_stage()])

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        maps = list(super().forward(x))
        for stage in self.dilated_stages:
            maps.append(stage(maps[-1]))
        return tuple(maps)

    def train(self, mode: bool = True) -> 'DetNet59':
        super().train(mode)
        self.dilated_stages.train(mode)  # they have no pretrained statistics to freeze
        return self


def _dilated_stage() -> nn.Module:
    """Only its first bottleneck has a projection for a shortcut, which is what starts a stage."""
    projection = ConvModule(1024, 1024, 1, norm_cfg=dict(type='BN'), act_cfg=None)
    shortcuts = projection, None, None
    return nn.Sequential(*(Bottleneck(1024, 256, dilation=2, downsample=x) for x in shortcuts))
