"""Batch norm and its activation as loops that Numba compiles, two passes over memory each way.

A map comes as rows of whole pixels, so that each loop is long however few the channels are. bf16
comes as its bits. Sums are kept for each block of rows, so they do not depend on the threads.
A ``ramp`` (a, b) is the activation z * clip(az + b, 0, 1), and None is z * sigmoid(z).
"""

from collections.abc import Callable
from contextlib import suppress
from math import factorial, log
from typing import Any

import numba
import numpy as np
from numpy import int32, uint16, uint32

float32: Any = np.float32
BLOCK = 2**16
"""About so many values make a block."""
_SERIES = tuple(log(2) ** n / factorial(n) for n in range(5, -1, -1))
_OPTIONS: dict = dict(fastmath={'contract'}, error_model='numpy')
_inline = numba.njit(forceinline=True, **_OPTIONS)


def _kernel(function: Callable) -> Callable:
    compiled = numba.njit(parallel=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # with no folder to write to, each run compiles it
        compiled.enable_caching()
    return compiled


@_inline
def _read(value: Any) -> Any:
    return value if isinstance(value, float32) else uint32(uint32(value) << 16).view(float32)


@_inline
def _write(array: np.ndarray, i: int, j: int, value: Any) -> None:
    if isinstance(array[i, j], float32):
        array[i, j] = value
    else:  # the nearest bf16
        array[i, j] = uint16(uint32(float32(value).view(uint32) + 0x8000) >> 16)


@_inline
def _sigmoid(z: Any) -> Any:
    """exp(-z) is 2^n times a Taylor series of the rest. The C library's would not vectorise."""
    power = min(max(z * float32(-1 / log(2)), float32(-100)), float32(100))
    n, series = np.rint(power), float32(_SERIES[0])
    for term in _SERIES[1:]:
        series = series * (power - n) + float32(term)
    return float32(1) / (float32(1) + series * int32((int32(n) + 127) << 23).view(float32))


@_inline
def _gate(z: Any, ramp: tuple | None) -> tuple:
    """Each activation is z times a gate. This gives the gate and its derivative."""
    zero, one = float32(0), float32(1)
    if ramp is None:
        gate = _sigmoid(z)
        return gate, gate - gate * gate
    gate = z * float32(ramp[0]) + float32(ramp[1])
    return min(max(gate, zero), one), float32(ramp[0]) if (zero < gate) & (gate < one) else zero


@_inline
def _rows(x: np.ndarray, block: int, blocks: int) -> range:
    return range(len(x) * int32(block) // blocks, len(x) * (int32(block) + 1) // blocks)


@_kernel
def moments(x: np.ndarray, origin: np.ndarray, sums: np.ndarray) -> None:
    """Add x - origin and its square to ``sums``, which is (blocks, 2, row)."""
    for block in numba.prange(len(sums)):
        for i in _rows(x, block, len(sums)):
            for j in range(x.shape[1]):
                value = _read(x[i, j]) - origin[j]
                sums[block, 0, j] += value
                sums[block, 1, j] += value * value


@_kernel
def forward(x: np.ndarray, terms: np.ndarray, ramp: tuple | None, out: np.ndarray) -> None:
    """``terms`` has a row each of the means, the scales and the biases."""
    for i in numba.prange(len(x)):
        for j in range(x.shape[1]):
            z = (_read(x[i, j]) - terms[0, j]) * terms[1, j] + terms[2, j]
            _write(out, i, j, z * _gate(z, ramp)[0])


@_kernel
def back_through_activation(
    x: np.ndarray,
    terms: np.ndarray,
    ramp: tuple | None,
    grad: np.ndarray,
    out: np.ndarray,
    sums: np.ndarray,
) -> None:
    """The gradient of the normalised map. It and its product with x - mean go into ``sums``."""
    for block in numba.prange(len(sums)):
        for i in _rows(x, block, len(sums)):
            for j in range(x.shape[1]):
                centred = _read(x[i, j]) - terms[0, j]
                z = centred * terms[1, j] + terms[2, j]
                gate, slope = _gate(z, ramp)
                value = _read(grad[i, j]) * (gate + z * slope)
                _write(out, i, j, value)
                sums[block, 0, j] += value
                sums[block, 1, j] += value * centred


@_kernel
def back_through_norm(x: np.ndarray, terms: np.ndarray, fit: np.ndarray, grad: np.ndarray) -> None:
    """Take from the gradient its ``fit`` by a constant and by x - mean, and scale it, in place."""
    for i in numba.prange(len(x)):
        for j in range(x.shape[1]):
            fitted = fit[0, j] + fit[1, j] * (_read(x[i, j]) - terms[0, j])
            _write(grad, i, j, (_read(grad[i, j]) - fitted) * terms[1, j])
