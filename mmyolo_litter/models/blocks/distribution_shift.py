"""Nascimento et al., "DSConv: Efficient Convolution Operator", ICCV 2019."""

import torch.nn.functional as F
from mmcv.cnn import ConvModule
from torch import Tensor, nn

BLOCK = 32
LARGEST = 7
"""The largest magnitude of a 4-bit weight."""


def block_quantise(weight: Tensor) -> Tensor:
    """Small integers, times one least-squares scale for each ``BLOCK`` input channels."""
    channels = weight.shape[1]
    blocks = F.pad(weight, (0, 0, 0, 0, 0, -channels % BLOCK)).unflatten(1, (-1, BLOCK))
    integers = (blocks * LARGEST / blocks.abs().amax(2, keepdim=True).clamp(min=1e-12)).round()
    scales = (blocks * integers).sum(2, True) / integers.square().sum(2, True).clamp(min=1)
    return (integers * scales).flatten(1, 2)[:, :channels]


class DSConv(nn.Conv2d):
    """Convolves, in floating point, with its quantised kernel. Gradients pass straight through."""

    def forward(self, x: Tensor) -> Tensor:
        error = block_quantise(self.weight.detach()) - self.weight.detach()
        return self._conv_forward(x, self.weight + error, self.bias)


def to_dsconv(layer: nn.Module, norm_cfg: dict | None, act_cfg: dict | None) -> nn.Module:
    """The layer, with a DSConv for each 3 x 3 convolution."""
    for block in list(layer.modules()):
        if isinstance(block, ConvModule) and block.kernel_size == (3, 3):
            channels = block.in_channels, block.out_channels
            block.conv = DSConv(*channels, 3, block.stride, padding=1, bias=block.with_bias)
    return layer
