"""The footage of a survey, as a person who checks it sees it."""

from collections.abc import Sequence
from contextlib import closing
from functools import lru_cache

import cv2
import numpy as np

from mmyolo_litter.core.boxes import GREY
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.views import View
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.source import is_photo
from mmyolo_litter.inference.sources.video import frames_from
from mmyolo_litter.review.state import Review
from mmyolo_litter.surveying.ground.mosaic import is_mosaic, open_mosaic
from mmyolo_litter.surveying.objects import PREVIEW, crop, shrunk, thumbnail

LARGEST = 4096
"""The most pixels on the longer side of a picture that is shown."""
LOOP_FRAMES, LEAD = 60, 0.2
"""A stretch of video is shown in about so many frames, with this share more before and after."""


def picture(file: str, stamp: float | None, window: Sequence[int]) -> np.ndarray:
    """That part of a photo, an orthomosaic or a video's frame. Its size may differ."""
    x1, y1, x2, y2 = window
    if is_mosaic(file):
        with open_mosaic(file) as mosaic:
            return mosaic.read([x1, y1, min(x2, mosaic.size[0]), min(y2, mosaic.size[1])], LARGEST)
    return shrunk(_whole(file, stamp)[y1:y2, x1:x2], LARGEST)


@lru_cache(2)
def _whole(file: str, stamp: float | None) -> np.ndarray:
    if is_photo(file):
        return read_image(file)
    with closing(frames_from(file, stamp or 0)) as frames:
        for _, frame in frames:
            return frame.view(None).pixels
    raise UserError(f'{file}: it has no frame at {stamp:.1f} s')


def around(
    file: str, stamp: float | None, box: Sequence[float], times: float, least: int
) -> tuple[np.ndarray, np.ndarray]:
    """A picture that is so many times as large as the box, and the box within it."""
    corners = np.array(box, float)
    margin = max(times * (corners[2:] - corners[:2]).max(), least) / 2
    middle = (corners[:2] + corners[2:]) / 2
    window = np.r_[middle - margin, middle + margin].clip(0).astype(int)
    if is_mosaic(file):
        with open_mosaic(file) as mosaic:
            size = mosaic.size
    else:
        size = _whole(file, stamp).shape[1::-1]
    window = np.minimum(window, np.tile(size, 2) - (1, 1, 0, 0))
    pixels = picture(file, stamp, window.tolist())
    scale = np.tile(pixels.shape[1::-1] / (window[2:] - window[:2]), 2)
    return pixels, (corners - np.tile(window[:2], 2)) * scale


@lru_cache(2**14)
def crop_of(review: Review, unit: int, stamp: float | None, box: tuple[float, ...]) -> str:
    """The small picture of a box that a person added. It is grey if the footage is gone."""
    source, own_stamp, *_ = review.units[unit]
    try:
        pixels, inside = around(
            review.file(source), own_stamp if stamp is None else stamp, box, 2, 64
        )
    except UserError:
        return thumbnail(np.full((8, 8, 3), 200, np.uint8), 8)
    return crop(View(pixels, *pixels.shape[1::-1]), inside)


def loop(file: str, stamp: float, length: float) -> list[tuple[float, str]]:
    """The times and pictures of frames through a stretch of video, and a little either side."""
    shown, due = [], max(stamp - LEAD * length, 0)
    with closing(frames_from(file, due)) as frames:
        for time, frame in frames:
            if time > stamp + (1 + LEAD) * length:
                break
            if time > due - 1e-3:
                shown.append((time, thumbnail(frame.view(None).pixels, PREVIEW)))
                due += length / LOOP_FRAMES
    return shown


def without_surroundings(
    pixels: np.ndarray, outline: list[np.ndarray], boxes: np.ndarray
) -> np.ndarray:
    """A copy that is grey outside the outline and the boxes, where nothing has been labelled."""
    shown = cv2.fillPoly(
        np.zeros(pixels.shape[:2], np.uint8), [x.round().astype(np.int32) for x in outline], [1]
    )
    for x1, y1, x2, y2 in boxes.round().clip(0).astype(int):
        shown[y1:y2, x1:x2] = 1
    return np.where(shown[..., None], pixels, np.uint8(GREY))
