"""Ghost blocks: Han et al., "GhostNet: More Features from Cheap Operations", CVPR 2020."""

import torch
from mmcv.cnn import ConvModule
from mmyolo.models.layers import CSPLayerWithTwoConv
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class GhostConv(nn.Module):
    """A convolution to half the channels, joined with a 5 x 5 depthwise convolution of itself."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        kernel_size: int = 1,
        stride: int = 1,
        *,
        norm_cfg: dict | None,
        act_cfg: dict | None,
    ) -> None:
        super().__init__()
        if out_channels % 2:
            raise ValueError(f'GhostConv needs an even out_channels, not {out_channels}')
        half = out_channels // 2
        cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.primary = ConvModule(in_channels, half, kernel_size, stride, kernel_size // 2, **cfg)
        self.cheap = ConvModule(half, half, 5, padding=2, groups=half, **cfg)

    def forward(self, x: Tensor) -> Tensor:
        x = self.primary(x)
        return torch.cat([x, self.cheap(x)], dim=1)


class GhostBottleneck(nn.Module):
    """A GhostConv to half the channels, a linear one back, and the input added."""

    def __init__(self, channels: int, *, norm_cfg: dict | None, act_cfg: dict | None) -> None:
        super().__init__()
        self.reduce = GhostConv(channels, channels // 2, norm_cfg=norm_cfg, act_cfg=act_cfg)
        self.expand = GhostConv(channels // 2, channels, norm_cfg=norm_cfg, act_cfg=None)

    def forward(self, x: Tensor) -> Tensor:
        return self.expand(self.reduce(x)) + x


@MODELS.register_module()
class C2fGhost(CSPLayerWithTwoConv):
    """YOLOv8's C2f with Ghost bottlenecks."""

    def __init__(
        self,
        in_channels: int,
        out_channels: int,
        num_blocks: int = 1,
        *,
        norm_cfg: dict | None,
        act_cfg: dict | None,
    ) -> None:
        cfg = dict(norm_cfg=norm_cfg, act_cfg=act_cfg)
        super().__init__(in_channels, out_channels, num_blocks=num_blocks, **cfg)
        self.blocks = nn.ModuleList(
            GhostBottleneck(self.mid_channels, **cfg) for _ in range(num_blocks)
        )
