"""Hu et al., "Squeeze-and-Excitation Networks", CVPR 2018."""

from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class SqueezeExcite(nn.Module):
    """Weighs each channel by the means of all. Unlike MMDetection's, it has no biases."""

    def __init__(self, in_channels: int, reduction: int = 16) -> None:
        super().__init__()
        hidden = max(in_channels // reduction, 1)
        self.gate = nn.Sequential(
            nn.Conv2d(in_channels, hidden, 1, bias=False),
            nn.ReLU(inplace=True),
            nn.Conv2d(hidden, in_channels, 1, bias=False),
            nn.Sigmoid(),
        )

    def forward(self, x: Tensor) -> Tensor:
        return x * self.gate(x.mean((2, 3), keepdim=True))
