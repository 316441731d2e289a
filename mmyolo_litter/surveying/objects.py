"""The centres of boxes, and small pictures of what they hold."""

import base64

import cv2
import numpy as np

from mmyolo_litter.core.boxes import fitted_size
from mmyolo_litter.core.images import resize

CROP, PREVIEW = 96, 1280
"""The most pixels on the longer side of an item's picture, and of a whole frame's."""


def centres(boxes: np.ndarray) -> np.ndarray:
    """As x + iy, which is how this package holds every point on a plane."""
    return (boxes[:, 0] + boxes[:, 2] + 1j * (boxes[:, 1] + boxes[:, 3])) / 2


def xy(points: np.ndarray) -> np.ndarray:
    """Complex points as pairs of coordinates."""
    return np.stack([points.real, points.imag], axis=-1)


def crop(pixels: np.ndarray, box: np.ndarray) -> str:
    """The box and its surroundings, as ``thumbnail`` gives them."""
    height, width = pixels.shape[:2]
    x1, y1, x2, y2 = box.tolist()
    side = max(round(1.6 * max(x2 - x1, y2 - y1)), 32)
    left = max(0, min(round((x1 + x2 - side) / 2), width - side))
    top = max(0, min(round((y1 + y2 - side) / 2), height - side))
    return thumbnail(pixels[top : top + side, left : left + side], CROP)


def thumbnail(pixels: np.ndarray, long_side: int) -> str:
    """A JPEG in base64, shrunk to fit."""
    height, width = pixels.shape[:2]
    small = resize(pixels, fitted_size(width, height, min(long_side, max(width, height))))
    options = [cv2.IMWRITE_JPEG_QUALITY, 80, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return base64.b64encode(cv2.imencode('.jpg', small, options)[1].data).decode()
