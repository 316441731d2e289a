"""Liu et al., "Global Attention Mechanism", 2021."""

from mmcv.cnn import ConvModule
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class GlobalAttention(nn.Module):
    """GAM: a channel gate and then a 7 x 7 spatial gate, neither of which pools."""

    def __init__(self, in_channels: int, reduction: int = 4) -> None:
        super().__init__()
        hidden, norm = in_channels // reduction, dict(type='BN')
        self.channel = nn.Sequential(
            ConvModule(in_channels, hidden, 1), nn.Conv2d(hidden, in_channels, 1)
        )
        self.spatial = nn.Sequential(
            ConvModule(in_channels, hidden, 7, padding=3, norm_cfg=norm),
            ConvModule(hidden, in_channels, 7, padding=3, norm_cfg=norm, act_cfg=None),
        )

    def forward(self, x: Tensor) -> Tensor:
        x = x * self.channel(x).sigmoid()
        return x * self.spatial(x).sigmoid()
