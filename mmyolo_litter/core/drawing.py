"""Pictures for people: boxes on photos, and sheets of photos. Images are BGR."""

import colorsys
import math
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.errors import UserError

_FONT = cv2.FONT_HERSHEY_SIMPLEX
_LARGE = 48
_GAP = 4
_NO_CLASS = {UNKNOWN: 'any class'}


def class_colour(label: int) -> tuple[int, ...]:
    """A bright colour far from those of nearby labels. Negative labels are grey."""
    if label < 0:
        return (170, 170, 170)
    golden_turn = (math.sqrt(5) - 1) / 2
    rgb = colorsys.hsv_to_rgb((0.14 + label * golden_turn) % 1, 0.7, 1)
    return tuple(round(255 * channel) for channel in reversed(rgb))


def draw_boxes(
    image: NDArray[np.uint8],
    boxes: ArrayLike,
    labels: ArrayLike,
    classes: Sequence[str],
    scores: ArrayLike | None = None,
) -> NDArray[np.uint8]:
    """A copy of the image with x1, y1, x2, y2 boxes on it. A negative label reads "ignored".

    Outlines lie outside the boxes, so they hide nothing of a tiny object. A caption is left off
    where it would cover another box, and that class is named in a key at the top left instead.
    """
    canvas = np.array(image, order='C')
    weight = max(1, round(max(canvas.shape[:2]) / 900))
    corners = np.asarray(boxes, float).reshape(-1, 4).round().astype(int).tolist()
    kinds = np.asarray(labels, int).tolist()
    names = {
        label: classes[label] if label >= 0 else _NO_CLASS.get(label, 'ignored') for label in kinds
    }
    marks = [''] * len(kinds) if scores is None else [f' {s:.2f}' for s in np.asarray(scores)]
    for (x1, y1, x2, y2), label in zip(corners, kinds, strict=True):
        for out, colour in ((2 * weight, (0, 0, 0)), (weight, class_colour(label))):
            cv2.rectangle(
                canvas, (x1 - out, y1 - out), (x2 + out - 1, y2 + out - 1), colour, weight
            )
    taken = np.zeros(canvas.shape[:2], bool)
    for x1, y1, x2, y2 in np.clip(corners, 0, None).tolist():
        if min(x2 - x1, y2 - y1) < _LARGE * weight:  # a large box can spare a corner
            taken[y1:y2, x1:x2] = True
    in_key = set()
    for (x1, y1, _, _), label, mark in zip(corners, kinds, marks, strict=True):
        if not _caption(
            canvas, names[label] + mark, x1 - weight, y1 - weight, label, weight, taken
        ):
            in_key.add(label)
    bottom = 0
    for label in sorted(in_key):
        bottom += 16 * weight
        _caption(canvas, names[label], 0, bottom, label, weight, np.zeros_like(taken))
    return canvas


def _caption(
    canvas: np.ndarray, text: str, left: int, bottom: int, label: int, size: int, taken: np.ndarray
) -> bool:
    """Write the text and mark its place as taken, unless some of that place already is."""
    (width, height), descent = cv2.getTextSize(text, _FONT, 0.38 * size, size)
    left = max(0, min(left, canvas.shape[1] - width - 2))
    top = max(0, bottom - height - descent)
    place = np.s_[top : top + height + descent, left : left + width + 2]
    if taken[place].any():
        return False
    taken[place], canvas[place] = True, class_colour(label)
    origin = left + 1, top + height
    cv2.putText(canvas, text, origin, _FONT, 0.38 * size, (0, 0, 0), size, cv2.LINE_AA)
    return True


def sheet(images: Sequence[NDArray[np.uint8]], columns: int) -> NDArray[np.uint8]:
    """The images in a grid, unscaled, each centred in a cell that fits the largest."""
    columns = min(columns, len(images))
    height, width = (max(image.shape[axis] for image in images) + _GAP for axis in (0, 1))
    rows = math.ceil(len(images) / columns)
    canvas = np.full((rows * height, columns * width, 3), 32, np.uint8)
    for number, image in enumerate(images):
        top = number // columns * height + (height - image.shape[0]) // 2
        left = number % columns * width + (width - image.shape[1]) // 2
        canvas[top : top + image.shape[0], left : left + image.shape[1]] = image
    return canvas


def save_picture(path: str | Path, image: NDArray[np.uint8]) -> None:
    """Write the image in the format that the suffix names."""
    suffix = Path(path).suffix
    if not cv2.haveImageWriter(f'picture{suffix}'):
        raise UserError(f'{path}: a picture needs a suffix such as .jpg or .png')
    with atomic_write(path) as draft:
        draft.write_bytes(cv2.imencode(suffix, image)[1].tobytes())
