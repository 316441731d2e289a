"""timm's attention blocks as plug-ins. timm is slow to import, so only building one loads it."""

from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class CoordinateAttention(nn.Sequential):
    """Hou et al., "Coordinate Attention for Efficient Mobile Network Design", CVPR 2021."""

    def __init__(self, in_channels: int, reduction: int = 32) -> None:
        from timm.layers.coord_attn import CoordAttn

        hidden = max(in_channels // reduction, 8)
        super().__init__(CoordAttn(in_channels, rd_channels=hidden, bias=True))


@MODELS.register_module()
class MultiHeadSelfAttention(nn.Module):
    """Attention among all pixels, added to its input. With no position code, any shape fits."""

    def __init__(self, in_channels: int, num_heads: int = 4) -> None:
        from timm.layers import Attention2d

        super().__init__()
        self.attention = Attention2d(in_channels, num_heads=num_heads)

    def forward(self, x: Tensor) -> Tensor:
        return x + self.attention(x)
