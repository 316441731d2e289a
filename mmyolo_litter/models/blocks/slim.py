"""Li et al., "Slim-neck by GSConv", 2022."""

from mmcv.cnn import ConvModule
from mmdet.models.layers import CSPLayer
from torch import Tensor, nn

from mmyolo_litter.models.blocks.ghost import GhostConv
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class GSConv(GhostConv):
    """A GhostConv whose dense and depthwise channels are then interleaved."""

    def forward(self, x: Tensor) -> Tensor:
        return super().forward(x).unflatten(1, (2, -1)).transpose(1, 2).flatten(1, 2)


class GSBottleneck(nn.Module):
    """The cheap bottleneck: a 1 x 1 and a linear 3 x 3 GSConv, beside a depthwise shortcut."""

    def __init__(self, channels: int, *, norm_cfg: dict | None, act_cfg: dict | None) -> None:
        super().__init__()
        linear = dict(norm_cfg=norm_cfg, act_cfg=None)
        self.shortcut = ConvModule(channels, channels, 3, padding=1, groups=channels, **linear)
        self.reduce = GSConv(channels, channels // 2, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.expand = GSConv(channels // 2, channels, 3, 1, **linear)

    def forward(self, x: Tensor) -> Tensor:
        return self.expand(self.reduce(x)) + self.shortcut(x)


@MODELS.register_module()
class VoVGSCSPC(CSPLayer):
    """A cross-stage partial block around one cheap GS bottleneck."""

    def __init__(
        self, in_channels: int, out_channels: int, *, norm_cfg: dict | None, act_cfg: dict | None
    ) -> None:
        cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        super().__init__(in_channels, out_channels, num_blocks=0, **cfg)
        self.mid_channels = out_channels // 2
        self.blocks = nn.Sequential(GSBottleneck(self.mid_channels, **cfg))
