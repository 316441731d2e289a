"""Equal formulations of the layers whose channels-last CPU kernels are slow in training.

The weights, their names and the results stay those of the layers that they replace.
"""

import sys
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

aten = torch.ops.aten
FAST_KERNEL_WIDTH = 3
"""oneDNN has a vectorised depthwise weight gradient only for kernels up to this wide."""


class _Depthwise(torch.autograd.Function):
    """A depthwise convolution whose weight gradient is taken three kernel columns at a time.

    With a stride its input gradient is taken in fp32, which is 50 times faster than in bf16.
    """

    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, stride: tuple, padding: tuple) -> Tensor:
        ctx.save_for_backward(x, weight)
        ctx.stride, ctx.padding = stride, padding
        return F.conv2d(x, weight, None, stride, padding, groups=len(weight))

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple:  # type: ignore[override]
        x, weight = ctx.saved_tensors
        grad = grad.contiguous(memory_format=torch.channels_last)

        def gradient(which: int, x: Tensor, weight: Tensor, padding: tuple) -> Tensor:
            geometry = ctx.stride, padding, (1, 1), False, (0, 0), len(weight)
            wanted = [which == 0, which == 1, False]
            return aten.convolution_backward(grad.to(x), x, weight, None, *geometry, wanted)[which]

        def of_strip(number: int, strip: Tensor) -> Tensor:
            if strip.shape == weight.shape:
                return gradient(1, x, weight, ctx.padding)
            left = ctx.padding[1] - number * FAST_KERNEL_WIDTH
            width = (grad.shape[3] - 1) * ctx.stride[1] + strip.shape[3]
            shifted = F.pad(x, (left, width - left - x.shape[3]))
            return gradient(1, shifted, strip.contiguous(), (ctx.padding[0], 0))

        strips = [of_strip(*x) for x in enumerate(weight.split(FAST_KERNEL_WIDTH, dim=3))]
        dtype = x.dtype if ctx.stride == (1, 1) else torch.promote_types(x.dtype, torch.float32)
        grad_x = gradient(0, torch.empty_like(x, dtype=dtype), weight.to(dtype), ctx.padding)
        return grad_x.to(x), torch.cat(strips, dim=3), None, None


class DepthwiseConv2d(nn.Conv2d):
    """A depthwise convolution that has a stride, or is more than three wide."""

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or self.bias is not None or x.shape[3] < self.kernel_size[1]:
            return super().forward(x)
        dtype = torch.get_autocast_dtype('cpu') if torch.is_autocast_enabled('cpu') else x.dtype
        return _Depthwise.apply(x.to(dtype), self.weight.to(dtype), self.stride, self.padding)


def use_cpu_kernels(model: nn.Module) -> None:
    """Switch the layers of a channels-last model on the CPU to the forms above."""
    if sys.platform == 'linux':  # elsewhere, Numba and torch may bring rival OpenMP libraries
        from mmyolo_litter.training.fused_norm import fuse_norms

        fuse_norms(model)
    for layer in model.modules():
        if (
            type(layer) is nn.Conv2d
            and layer.groups == layer.in_channels == layer.out_channels
            and (layer.kernel_size[1] > FAST_KERNEL_WIDTH or layer.stride != (1, 1))
            and layer.dilation == (1, 1)
            and layer.padding_mode == 'zeros'
            and not isinstance(layer.padding, str)
        ):
            layer.__class__ = DepthwiseConv2d
