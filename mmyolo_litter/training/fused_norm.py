"""Batch norm fused with its activation, for training a channels-last model on the CPU.

Torch's own layers keep a second map for the backward pass, and below 16 channels are not
vectorised. The weights, their names and the results stay those of the layers that this replaces.
"""

from math import gcd
from typing import Any

import numba
import numpy as np
import torch
from mmcv.cnn import ConvModule
from torch import Tensor, nn

from mmyolo_litter.training import norm_kernels as kernels

IDENTITY = 0.0, 1.0
RAMPS = {nn.ReLU: (1e30, 0.0), nn.Hardswish: (1 / 6, 0.5), nn.SiLU: None}
"""The activations that are fused, as the kernels take them."""
ROW = 256
"""A row has the fewest pixels whose values are a multiple of this, if the map divides so."""


def _rows(x: Tensor) -> np.ndarray:
    """The memory of a channels-last map, as the kernels take it."""
    channels = x.shape[1]
    pixels = gcd(x.numel() // channels, ROW // gcd(channels, ROW))
    rows = x.detach().permute(0, 2, 3, 1).view(-1, pixels * channels)
    return (rows.view(torch.uint16) if x.dtype == torch.bfloat16 else rows).numpy()


def _zero_sums(rows: np.ndarray) -> np.ndarray:
    return np.zeros((max(rows.size // kernels.BLOCK, 1), 2, rows.shape[1]), np.float32)


def _by_channel(sums: np.ndarray, channels: int) -> np.ndarray:
    return sums.sum(0, np.float64).reshape(2, -1, channels).sum(1)


def _by_column(terms: Any, rows: np.ndarray) -> np.ndarray:
    terms = np.array(terms, np.float32)
    return np.tile(terms, rows.shape[1] // terms.shape[-1])


class _NormAndActivate(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, weight: Tensor, bias: Tensor, layer: Any, ramp: Any) -> Tensor:
        rows, count, out = _rows(x), x.numel() // len(weight), torch.empty_like(x)
        # Squares about one pixel's value do not cancel, as those about zero would.
        origin, sums = x.detach()[0, :, 0, 0].float().numpy(), _zero_sums(rows)
        kernels.moments(rows, _by_column(origin, rows), sums)
        offset, square = _by_channel(sums, len(weight)) / count
        mean, variance = origin + offset, np.maximum(square - offset**2, 0)
        ctx.invstd = (variance + layer.eps) ** -0.5
        terms = mean, weight.detach().numpy() * ctx.invstd, bias.detach().numpy()
        ctx.terms, ctx.ramp = _by_column(terms, rows), ramp
        kernels.forward(rows, ctx.terms, ctx.ramp, _rows(out))
        ctx.save_for_backward(x)
        layer.running_mean.lerp_(torch.from_numpy(mean).float(), layer.momentum)
        unbiased = torch.from_numpy(variance * count / (count - 1))
        layer.running_var.lerp_(unbiased.float(), layer.momentum)
        layer.num_batches_tracked.add_(1)
        return out

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple:  # type: ignore[override]
        (x,) = ctx.saved_tensors
        rows, count, out = _rows(x), x.numel() // x.shape[1], torch.empty_like(x)
        given = _rows(grad.contiguous(memory_format=torch.channels_last))
        result, sums = _rows(out), _zero_sums(rows)
        kernels.back_through_activation(rows, ctx.terms, ctx.ramp, given, result, sums)
        total, product = _by_channel(sums, x.shape[1])
        fit = _by_column([total / count, product * ctx.invstd**2 / count], rows)
        kernels.back_through_norm(rows, ctx.terms, fit, result)
        weight, bias = (torch.from_numpy(v).float() for v in (product * ctx.invstd, total))
        return out, weight, bias, None, None


class FusedBatchNorm2d(nn.BatchNorm2d):
    """Batch norm and then ``act``: the one that it is given, or else its own."""

    act: nn.Module

    def forward(self, x: Tensor, act: nn.Module | None = None) -> Tensor:
        act = self.act if act is None else act
        fits = x.ndim == 4 and x.numel() > x.shape[1] and x.dtype in (torch.float32, torch.bfloat16)
        if not (self.training and fits) or torch.compiler.is_compiling():
            return act(super().forward(x))
        x, ramp = x.contiguous(memory_format=torch.channels_last), RAMPS.get(type(act), IDENTITY)
        out = _NormAndActivate.apply(x, self.weight, self.bias, self, ramp)
        return out if type(act) in RAMPS else act(out)


class FusedConvModule(ConvModule):
    """Hands its activation to its batch norm."""

    def forward(self, x: Tensor, activate: bool = True, norm: bool = True) -> Tensor:
        if activate and norm and self.with_activation and not self.with_explicit_padding:
            return self.norm(self.conv(x), self.activate)
        return super().forward(x, activate, norm)


def fuse_norms(model: nn.Module) -> None:
    """Change the model's batch norms in place, and give Numba as many threads as torch has."""
    threads = torch.get_num_threads()
    numba.set_num_threads(min(threads, numba.config.NUMBA_NUM_THREADS))  # type: ignore[attr-defined]
    torch.set_num_threads(threads)  # Numba's start has changed it, as both use one OpenMP
    layer: Any
    for layer in reversed(list(model.modules())):  # each after its children
        if type(layer) is nn.BatchNorm2d and _keeps_averages(layer):
            layer.__class__, layer.act = FusedBatchNorm2d, nn.Identity()
        elif _is_timms(layer) and _keeps_averages(layer):
            layer.__class__ = FusedBatchNorm2d
        elif (
            type(layer) is ConvModule
            and type(layer.norm) is FusedBatchNorm2d
            and layer.order == ('conv', 'norm', 'act')
        ):
            layer.__class__ = FusedConvModule


def _is_timms(layer: nn.Module) -> bool:
    """Its batch norm that has an ``act`` already. Importing timm to ask would be slow."""
    return type(layer).__name__ == 'BatchNormAct2d' and type(layer.drop) is nn.Identity


def _keeps_averages(layer: nn.BatchNorm2d) -> bool:
    return layer.affine and layer.track_running_stats and layer.momentum is not None
