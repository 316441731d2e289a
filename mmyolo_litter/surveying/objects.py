"""The centres of boxes, and small pictures of what they hold."""

import base64
from collections.abc import Callable

import cv2
import numpy as np
import shapely

from mmyolo_litter.core.boxes import fitted_size
from mmyolo_litter.core.images import resize
from mmyolo_litter.core.views import View
from mmyolo_litter.inference.results import Result

CROP, PREVIEW = 96, 1280
"""The most pixels on the longer side of an item's picture, and of a whole frame's."""


def centres(boxes: np.ndarray) -> np.ndarray:
    """As x + iy, which is how this package holds every point on a plane."""
    return (boxes[:, 0] + boxes[:, 2] + 1j * (boxes[:, 1] + boxes[:, 3])) / 2


def xy(points: np.ndarray) -> np.ndarray:
    """Complex points as pairs of coordinates."""
    return np.stack([points.real, points.imag], axis=-1)


def rings(shape: shapely.Geometry) -> list[list[list[float]]]:
    """The outer and inner rings of its polygons. A point is in it if an odd number hold it."""
    every = shapely.get_rings(shapely.get_parts(shape))
    return [shapely.get_coordinates(x).round(1).tolist() for x in every]


def moved(shape: shapely.Geometry, move: Callable[[np.ndarray], np.ndarray]) -> shapely.Geometry:
    """The shape after a function of complex points."""
    return shapely.make_valid(
        shapely.transform(shape, lambda x: xy(move(x @ [1, 1j]))),
        method='structure',
        keep_collapsed=False,
    )


def surroundings(view: View, box: np.ndarray) -> np.ndarray:
    """A copy of the box and what lies around it, in at most ``CROP`` pixels each way."""
    height, width = view.pixels.shape[:2]
    x1, y1, x2, y2 = (box * (width / view.width)).tolist()
    side = max(round(1.6 * max(x2 - x1, y2 - y1)), 32)
    left = max(0, min(round((x1 + x2 - side) / 2), width - side))
    top = max(0, min(round((y1 + y2 - side) / 2), height - side))
    return shrunk(view.pixels[top : top + side, left : left + side], CROP).copy()


def crop(view: View, box: np.ndarray) -> str:
    """The ``surroundings`` as ``thumbnail`` gives them."""
    return thumbnail(surroundings(view, box), CROP)


def shown(result: Result) -> View:
    """Its picture, without decoding it again if the model has."""
    assert result.picture
    return result.shown or result.picture.view(PREVIEW)


def shrunk(pixels: np.ndarray, long_side: int) -> np.ndarray:
    height, width = pixels.shape[:2]
    return resize(pixels, fitted_size(width, height, min(long_side, max(width, height))))


def thumbnail(pixels: np.ndarray, long_side: int) -> str:
    """A JPEG in base64, shrunk to fit."""
    options = [cv2.IMWRITE_JPEG_QUALITY, 80, cv2.IMWRITE_JPEG_OPTIMIZE, 1]
    return base64.b64encode(
        cv2.imencode('.jpg', shrunk(pixels, long_side), options)[1].data
    ).decode()
