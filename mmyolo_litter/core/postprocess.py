"""From a network's candidates to detections: the one threshold, NMS and cap.

Validation, ``test``, ``predict`` and the scoring of INT8 models all come through here.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import cv2
import numpy as np

from mmyolo_litter.core.boxes import areas, clip_boxes
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.tiling import merge_tiles
from mmyolo_litter.errors import UserError

CONFIDENCE = 0.25
"""The default threshold of ``predict``, and the one that precision and recall are given at."""
SAME_OBJECT = 0.5
"""The IoU over which two boxes are one object, where no NMS threshold of a model says so."""


class Candidates(NamedTuple):
    """What a network gives for one view: (n, 4) boxes in its input, and (n, classes) scores."""

    boxes: np.ndarray
    scores: np.ndarray


@dataclass(frozen=True, kw_only=True)
class NMS:
    """The settings of non-maximum suppression.

    Args:
        iou_threshold: A box is dropped if a better one overlaps it more. 1 drops none.
        multi_label: A box may be kept under several classes.
        class_agnostic: Boxes of different classes suppress each other too.
        max_candidates: The most boxes that are looked at.
        max_detections: Past this many, only boxes over ``CONFIDENCE`` are kept.
    """

    iou_threshold: float = 0.7
    multi_label: bool = True
    class_agnostic: bool = False
    max_candidates: int = 30_000
    max_detections: int = 300

    def one_per_object(self) -> Self:
        """The settings under which an object has one box, of its likeliest class."""
        iou = self.iou_threshold if self.iou_threshold < 1 else SAME_OBJECT
        return replace(self, iou_threshold=iou, multi_label=False, class_agnostic=True)


def check_conf(conf: float) -> None:
    if not 0 <= conf <= 1:
        raise UserError(f'conf must be from 0 to 1, not {conf}')


def select(
    candidates: Candidates, scale: Sequence[float], size: Sequence[int], nms: NMS, conf: float
) -> Detections:
    """The detections of one view, best first and in its own pixels.

    Args:
        scale: The input's pixels for each of the view's, across and down.
        size: The view's width and height.
        conf: The score that a detection must exceed.
    """
    boxes, scores = candidates
    confident = scores > conf
    if not nms.multi_label:
        confident &= np.arange(scores.shape[1]) == scores.argmax(1, keepdims=True)
    rows, labels = confident.nonzero()
    boxes = boxes[rows] / np.tile(scale, 2).astype(np.float32)
    found = Detections(boxes, scores[rows, labels], labels).best_first()
    found = found.take(slice(nms.max_candidates))

    # NMS takes time by the square of its input, and only better boxes suppress a box. So it gets
    # more of them only while too few survive.
    count = max(2 * nms.max_detections, int((found.scores > CONFIDENCE).sum()))
    kept = suppress(found.take(slice(count)), nms)
    while len(kept) < nms.max_detections and count < len(found):
        count *= 3
        kept = suppress(found.take(slice(count)), nms)
    kept = kept.take((np.arange(len(kept)) < nms.max_detections) | (kept.scores > CONFIDENCE))
    return replace(kept, boxes=clip_boxes(kept.boxes, np.array([0, 0, *size], np.float32)))


def join_views(windows: np.ndarray, found: Sequence[Detections], nms: NMS) -> Detections:
    """A picture's detections, from those in each of its ``view_windows``."""
    joined = found[0]
    if len(found) > 1:
        joined = merge_tiles(windows, found, nms.iou_threshold if nms.class_agnostic else 1)
    if nms.class_agnostic:  # clipping and merging have moved some boxes since their NMS
        joined = suppress(joined.take(areas(joined.boxes) > 0), nms)
    return joined


def suppress(found: Detections, nms: NMS) -> Detections:
    """The detections that survive non-maximum suppression, best first."""
    found = found.best_first()
    ranks = np.arange(len(found), 0, -1, dtype=np.float32)  # OpenCV would drop a score of 0
    corners = found.boxes[:, :2] - found.boxes.min(initial=0)
    rectangles = np.hstack([corners, found.boxes[:, 2:] - found.boxes[:, :2]]).astype(float)
    groups = np.zeros_like(found.labels) if nms.class_agnostic else found.labels
    kept = areas(found.boxes) <= 0  # they overlap nothing, but OpenCV takes any two for one
    survivors = cv2.dnn.NMSBoxesBatched(rectangles, ranks, groups, 0, nms.iou_threshold)  # type: ignore[arg-type]
    kept[np.array(survivors, int)] = True
    return found.take(kept)
