"""Nascimento et al., "DSConv: Efficient Convolution Operator", ICCV 2019."""

import torch.nn.functional as F
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS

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


@MODELS.register_module()
class DSConv(nn.Conv2d):
    """Convolves, in floating point, with its quantised kernel. Gradients pass straight through.

    It is a ``conv_cfg``. A 1 x 1 kernel is left as it is.
    """

    def forward(self, x: Tensor) -> Tensor:
        if self.kernel_size == (1, 1):
            return super().forward(x)
        error = block_quantise(self.weight.detach()) - self.weight.detach()
        return self._conv_forward(x, self.weight + error, self.bias)
