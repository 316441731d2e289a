"""What a network is shown of a picture: the whole or a tile, resized and padded."""

from typing import NamedTuple, Protocol

import cv2
import numpy as np

from mmyolo_litter.core.boxes import GREY, fitted_size
from mmyolo_litter.core.images import resize
from mmyolo_litter.core.tiling import view_windows


class View(NamedTuple):
    """A picture or a tile of it. Its BGR pixels may be already resized from its true size."""

    pixels: np.ndarray
    width: int
    height: int

    def resized(self, long_side: int) -> np.ndarray:
        """The pixels as ``read_image`` would give them."""
        return resize(self.pixels, fitted_size(self.width, self.height, long_side))

    def scale(self, long_side: int) -> tuple[float, float]:
        """The resized pixels for each true one, across and down."""
        width, height = fitted_size(self.width, self.height, long_side)
        return width / self.width, height / self.height

    def padded(self, long_side: int, stride: int) -> np.ndarray:
        """A batch of one in RGB, padded at the bottom and right to a multiple of ``stride``."""
        pixels = cv2.cvtColor(self.resized(long_side), cv2.COLOR_BGR2RGB)
        bottom, right = (-side % stride for side in pixels.shape[:2])
        grey = (GREY, GREY, GREY)
        return cv2.copyMakeBorder(pixels, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=grey)[
            None
        ]


class Picture(Protocol):
    def view(self, long_side: int | None) -> View:
        """The upright picture: at full size, or at ``long_side`` where that saves work."""


def crop_view(pixels: np.ndarray, window: np.ndarray) -> View:
    """The view of one window of a picture at full size."""
    x1, y1, x2, y2 = window.tolist()
    return View(pixels[y1:y2, x1:x2], x2 - x1, y2 - y1)


def shrunk_view(whole: View, window: np.ndarray, long_side: int) -> View:
    """The view of one window, in the pixels that the whole has at ``long_side``."""
    x1, y1, x2, y2 = (window * np.tile(whole.scale(long_side), 2)).round().astype(int).tolist()
    pixels = whole.resized(long_side)[y1 : max(y2, y1 + 1), x1 : max(x2, x1 + 1)]
    return View(pixels, *(window[2:] - window[:2]).tolist())


def cut(picture: Picture, img_size: int, tile: int | None) -> tuple[np.ndarray, list[View]]:
    """The picture's ``view_windows``, and the view of each."""
    whole = picture.view(None if tile else img_size)
    windows = view_windows(whole.width, whole.height, tile)
    return windows, [whole, *(crop_view(whole.pixels, window) for window in windows[1:])]
