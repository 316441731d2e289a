"""From a picture to a network's input, and from its candidates back to detections."""

from typing import NamedTuple, Protocol

import cv2
import numpy as np

from mmyolo_litter.core.boxes import GREY, STRIDE, fitted_size
from mmyolo_litter.core.images import resize
from mmyolo_litter.core.tiling import tile_windows
from mmyolo_litter.evaluation.matching import Detections
from mmyolo_litter.evaluation.scoring import CONFIDENCE
from mmyolo_litter.inference.card import Card


class View(NamedTuple):
    """A picture or a tile of it. Its BGR pixels may be already resized from its true size."""

    pixels: np.ndarray
    width: int
    height: int

    def resized(self, long_side: int) -> np.ndarray:
        """The pixels as ``read_image`` would give them."""
        return resize(self.pixels, fitted_size(self.width, self.height, long_side))


class Picture(Protocol):
    def view(self, long_side: int | None) -> View:
        """The upright picture: at full size, or at ``long_side`` where that saves work."""


def cut(picture: Picture, card: Card) -> tuple[np.ndarray, list[View]]:
    """The windows of the picture's tiles, if any, and a view of each and then of the whole."""
    whole = picture.view(None if card.tile else card.img_size)
    if not card.tile or card.tile >= max(whole.width, whole.height):
        return np.zeros((0, 4), int), [whole]
    windows = tile_windows(whole.width, whole.height, card.tile)
    tiles = [
        View(whole.pixels[y1:y2, x1:x2], x2 - x1, y2 - y1) for x1, y1, x2, y2 in windows.tolist()
    ]
    return windows, [*tiles, whole]


def graph_input(view: View, long_side: int) -> np.ndarray:
    """A batch of one in RGB, padded at the bottom and right to a multiple of ``STRIDE``."""
    pixels = cv2.cvtColor(view.resized(long_side), cv2.COLOR_BGR2RGB)
    bottom, right = (-side % STRIDE for side in pixels.shape[:2])
    padded = cv2.copyMakeBorder(pixels, 0, bottom, 0, right, cv2.BORDER_CONSTANT, value=[GREY] * 3)
    return padded[None]


def select(
    boxes: np.ndarray, scores: np.ndarray, view: View, card: Card, conf: float
) -> Detections:
    """What ``SparseYOLOv8Head`` keeps of a graph's boxes and scores, in the view's own pixels.

    The card's limit on their number drops only weak ones, so a crowd is never cut short.
    """
    confident = scores > conf
    if not card.multi_label:
        confident &= np.arange(scores.shape[1]) == scores.argmax(1, keepdims=True)
    anchors, labels = confident.nonzero()
    size = view.width, view.height
    scale = np.divide(size * 2, fitted_size(*size, card.img_size) * 2, dtype=np.float32)
    found = Detections(boxes[anchors] * scale, scores[anchors, labels], labels)
    found = found.take(np.argsort(-found.scores, kind='stable')[: card.max_candidates])
    # NMS takes time by the square of its input, so it gets more only while too few survive.
    count = max(2 * card.max_detections, int((found.scores > CONFIDENCE).sum()))
    while len(kept := _nms(found, count, card.iou_threshold)) < card.max_detections:
        if count >= len(found.scores):
            break
        count *= 3
    kept = kept[(np.arange(len(kept)) < card.max_detections) | (found.scores[kept] > CONFIDENCE)]
    found = found.take(kept)
    return found._replace(boxes=found.boxes.clip(0, np.array(size * 2, np.float32)))


def _nms(found: Detections, count: int, iou_threshold: float) -> np.ndarray:
    """Which of the first ``count`` detections survive, class by class."""
    boxes, scores, labels = (x[:count] for x in found)
    sized = np.hstack([boxes[:, :2] - boxes.min(initial=0), boxes[:, 2:] - boxes[:, :2]])
    return np.array(cv2.dnn.NMSBoxesBatched(sized, scores, labels, 0, iou_threshold), int)  # type: ignore[arg-type]
