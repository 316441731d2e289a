"""A decoded video frame as a player shows it: upright, in square pixels, and without HDR."""

from dataclasses import dataclass
from functools import cache

import av
import cv2
import numpy as np

from mmyolo_litter.core.views import View

_PQ, _HLG = 16, 18
"""The two transfer functions of HDR, by their numbers in ITU-T H.273."""
_WHITE = 203
"""The brightness of white paper in HDR, in cd/m² (ITU-R BT.2408)."""
_TO_BT709 = np.array(
    [[1.1187, -0.1006, -0.0182], [-0.0083, 1.1329, -0.1246], [-0.0728, -0.5876, 1.6605]]
)
"""From linear BT.2020, both as blue, green and red (ITU-R BT.2407)."""


@dataclass(frozen=True)
class Decoded:
    """A frame as its codec left it. A worker converts it, unless it is dropped first.

    Args:
        pixel_shape: The width of a pixel over its height.
    """

    frame: av.VideoFrame
    pixel_shape: float = 1

    def view(self, long_side: int | None) -> View:
        pixels: np.ndarray = self.frame.reformat(format='bgr24', threads=1).to_ndarray()
        if self.frame.color_trc in (_PQ, _HLG):
            pixels = _tone_mapped(pixels, self.frame.color_trc)
        if self.pixel_shape != 1:
            pixels = cv2.resize(pixels, (round(pixels.shape[1] * self.pixel_shape), len(pixels)))
        if matrix := self.frame.side_data.get('DISPLAYMATRIX'):
            pixels = _turned(pixels, np.frombuffer(bytes(matrix), np.int32).reshape(3, 3)[:2, :2])
        return View(pixels, pixels.shape[1], pixels.shape[0])


def _turned(pixels: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """Phones store video on its side, or mirrored. The matrix takes a row of x, y to its place."""
    if abs(matrix[0, 1]) > abs(matrix[0, 0]):
        pixels, matrix = cv2.transpose(pixels), matrix[::-1]
    for axis, code in (0, 1), (1, 0):
        if matrix[axis, axis] < 0:
            pixels = cv2.flip(pixels, code)
    return pixels


def _tone_mapped(pixels: np.ndarray, transfer: int) -> np.ndarray:
    light = cv2.transform(cv2.LUT(pixels, _light(transfer)), _TO_BT709)
    # The square root keeps eight bits enough for the shadows, on the way to a table of gamma.
    roots = cv2.convertScaleAbs(cv2.sqrt(np.maximum(light, 0)), alpha=255)
    return cv2.LUT(roots, (255 * np.linspace(0, 1, 256) ** (2 / 2.4)).round().astype(np.uint8))


@cache
def _light(transfer: int) -> np.ndarray:
    """For each 8-bit value, its light by ITU-R BT.2100, with highlights rolled off below 1."""
    signal = np.linspace(0, 1, 256)
    if transfer == _PQ:
        root = signal ** (1 / 78.84375)
        nits = 10_000 * ((root - 0.8359375).clip(0) / (18.8515625 - 18.6875 * root)) ** 6.277395
    else:
        upper = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        nits = 1000 * np.where(signal <= 0.5, signal**2 / 3, upper) ** 1.2
    light = nits / _WHITE
    return np.where(light < 0.5, light, 1 - 0.25 / light.clip(0.5)).astype(np.float32)
