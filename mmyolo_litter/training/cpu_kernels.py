"""Equal formulations of the layers whose channels-last CPU kernels are slow in training.

The weights, their names and the results stay those of the layers that they replace.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

aten = torch.ops.aten
FAST_KERNEL_WIDTH = 3
"""oneDNN has a vectorised depthwise weight gradient only for kernels up to this wide."""
VECTOR = 16
"""torch's channels-last batch norm is scalar code below this many channels."""


def _dense(x: Tensor) -> Tensor:
    return x.contiguous(memory_format=torch.channels_last)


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
        grad = _dense(grad)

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


def _fold(x: Tensor, pixels: int) -> Tensor:
    """View each run of ``pixels`` pixels as one pixel with that many times the channels."""
    return x.permute(0, 2, 3, 1).reshape(1, 1, -1, pixels * x.shape[1]).permute(0, 3, 1, 2)


def _scale_shift(x: Tensor, scale: Tensor, shift: Tensor, pixels: int) -> Tensor:
    """x * scale + shift by channel, in one pass and with fp32 arithmetic."""
    scale, shift = scale.tile(pixels), shift.tile(pixels)
    unit = torch.zeros_like(scale), torch.ones_like(scale)
    out = torch.native_batch_norm(_fold(x, pixels), scale, shift, *unit, False, 0.0, 0.0)[0]
    return out.as_strided(x.shape, x.stride()).detach()


class _FoldedBatchNorm(torch.autograd.Function):
    """Batch norm by given batch statistics, computed on folded pixels."""

    @staticmethod
    def forward(
        ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, mean: Tensor, invstd: Tensor, pixels: int
    ) -> Tensor:
        ctx.save_for_backward(x, weight, mean, invstd)
        ctx.pixels = pixels
        return _scale_shift(x, weight * invstd, bias - mean * weight * invstd, pixels)

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple:  # type: ignore[override]
        x, weight, mean, invstd = ctx.saved_tensors
        grad, pixels = _dense(grad), ctx.pixels
        tiled_weight, *tiled_stats = (v.tile(pixels) for v in (weight, mean, invstd))
        sums = aten.native_batch_norm_backward(
            *(_fold(grad, pixels), _fold(x, pixels), tiled_weight, None, None, *tiled_stats),
            *(True, 0.0, [False, True, True]),
        )
        grad_weight, grad_bias = (v.view(pixels, -1).sum(0) for v in sums[1:])
        scale, count = weight * invstd, x.numel() // len(weight)
        slope = -scale * invstd * grad_weight / count
        grad_x = _scale_shift(x, slope, -scale * grad_bias / count - slope * mean, pixels)
        grad_x += _scale_shift(grad, scale, torch.zeros_like(scale), pixels)
        return grad_x, grad_weight, grad_bias, None, None, None


class ChannelsLastBatchNorm2d(nn.BatchNorm2d):
    """Batch norm that stays on vectorised code, with few channels or before a concatenation."""

    def forward(self, x: Tensor) -> Tensor:
        if not self.training or not x.requires_grad:
            return super().forward(x)
        if self.num_features < VECTOR and x.numel() % (self.num_features * VECTOR) == 0:
            return self._folded(_dense(x))
        out = super().forward(x)
        out.register_hook(_dense)  # a concatenation hands back a strided slice
        return out

    def _folded(self, x: Tensor) -> Tensor:
        running: Any = self.running_mean, self.running_var, self.num_batches_tracked
        with torch.no_grad():
            scratch = running[0].new_zeros(2, self.num_features * VECTOR)  # asks for fp32 results
            stats = torch.batch_norm_update_stats(_fold(x, VECTOR), scratch[0], scratch[1], 0.0)
            means, variances = (v.view(VECTOR, -1) for v in stats)
            mean, variance = means.mean(0), variances.mean(0) + means.var(0, correction=0)
            count = x.numel() // self.num_features
            running[0].lerp_(mean, self.momentum)
            running[1].lerp_(variance * count / (count - 1), self.momentum)
            running[2].add_(1)
        invstd = (variance + self.eps).rsqrt()
        return _FoldedBatchNorm.apply(x, self.weight, self.bias, mean, invstd, VECTOR)


def use_cpu_kernels(model: nn.Module) -> None:
    """Switch the layers of a channels-last model on the CPU to the forms above."""
    for layer in model.modules():
        if type(layer) is nn.BatchNorm2d and layer.affine and layer.momentum is not None:
            layer.__class__ = ChannelsLastBatchNorm2d
        elif (
            type(layer) is nn.Conv2d
            and layer.groups == layer.in_channels == layer.out_channels
            and (layer.kernel_size[1] > FAST_KERNEL_WIDTH or layer.stride != (1, 1))
            and layer.dilation == (1, 1)
            and layer.padding_mode == 'zeros'
            and not isinstance(layer.padding, str)
        ):
            layer.__class__ = DepthwiseConv2d
