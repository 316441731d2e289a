"""Cutting a large picture into overlapping tiles, and joining what was found in them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from mmyolo_litter.core.boxes import clip_boxes, intersections, ious
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.grouping import greedy_groups

EDGE = 0.01
"""A box that ends within this share of a tile's size from its edge is taken to be cut there."""
SAME_IOU = 1 / 3
"""Low, because a tiny object is boxed loosely in the whole picture, and pairing is one to one."""


def tile_windows(width: int, height: int, tile: int, overlap: float = 0.2) -> np.ndarray:
    """The x1, y1, x2, y2 of tiles of one size that cover the picture, row by row.

    The last of a row or column ends at the picture's edge. No tile is larger than the picture.

    >>> tile_windows(200, 80, tile=100).tolist()
    [[0, 0, 100, 80], [80, 0, 180, 80], [100, 0, 200, 80]]
    """
    step = max(1, tile - int(tile * overlap))
    xs, ys = ([*range(0, side - tile, step), max(side - tile, 0)] for side in (width, height))
    return np.array([(x, y, min(x + tile, width), min(y + tile, height)) for y in ys for x in xs])


def view_windows(width: int, height: int, tile: int | None) -> np.ndarray:
    """What a network is shown of a picture: the whole, and then its tiles if it is larger."""
    whole = np.array([[0, 0, width, height]])
    if not tile or tile >= max(width, height):
        return whole
    return np.vstack([whole, tile_windows(width, height, tile)])


def merge_tiles(
    windows: np.ndarray, found: Sequence[Detections], other_class_iou: float = 1
) -> Detections:
    """Each object once, best first, from the detections in each of a picture's ``view_windows``.

    Boxes are in their own view's pixels, and each view has been through its own NMS. Two views
    show the same object if its boxes agree within the part of the picture that both views cover.
    So a cut piece joins its object, while a small object inside a large one stays apart.

    An object has its best score and that score's class. Its box is its best uncut one, or else the
    box around its pieces.

    Args:
        other_class_iou: Boxes of different classes agree if they overlap by more than this.
    """
    views = windows.astype(float)
    frame = views[0]
    touching = [np.flatnonzero(intersections(view[None], views)) for view in views]
    kept = []
    for view, others, own in zip(views, touching, found, strict=True):
        boxes = clip_boxes(own.boxes + np.tile(view[:2], 2), view)
        tiles = views[others[1:]]
        kept.append(replace(own, boxes=boxes).take(~_seen_better(boxes, view, tiles, frame)))
    boxes = np.concatenate([x.boxes for x in kept])
    scores = np.concatenate([x.scores for x in kept])
    labels = np.concatenate([x.labels for x in kept])
    view_of = np.repeat(np.arange(len(views)), [len(x) for x in kept])
    pairs = sorted(_pairs(kept, views, touching, other_class_iou), reverse=True)
    objects = greedy_groups([pair[1:] for pair in pairs], view_of.tolist())
    cut = np.any(_cuts(boxes, views[view_of], frame), axis=1)

    order = np.lexsort((-scores, cut, objects))
    starts = np.flatnonzero(np.diff(objects[order], prepend=-1))
    leaders = order[starts]
    around = np.hstack(
        [
            np.minimum.reduceat(boxes[order, :2], starts),
            np.maximum.reduceat(boxes[order, 2:], starts),
        ]
    )
    boxes = np.where(cut[leaders, None], around, boxes[leaders]).astype(np.float32)
    best = np.lexsort((-scores, objects))[starts]
    return Detections(boxes, scores[best], labels[best].astype(np.int64)).best_first()


def _cuts(
    boxes: np.ndarray, views: np.ndarray, frame: np.ndarray, edge: float = EDGE
) -> np.ndarray:
    """For each side of each box, whether it reaches an edge of the view inside the picture."""
    margin = edge * (views[..., 2:] - views[..., :2]).max(-1, keepdims=True)
    return ((boxes - views) * (1, 1, -1, -1) < margin) & (views != frame)


def _seen_better(
    boxes: np.ndarray, view: np.ndarray, neighbours: np.ndarray, frame: np.ndarray
) -> np.ndarray:
    """The cut boxes that another tile shows with more around them. Slivers are boxed badly."""
    here = _cuts(boxes, view, frame)[:, None]
    there = _cuts(boxes[:, None], neighbours, frame, 2 * EDGE)
    outside = (boxes[:, None] - neighbours) * (1, 1, -1, -1) < 0
    return ((here & ~there).any(2) & ~(there & ~here | outside).any(2)).any(1)


def _pairs(
    found: Sequence[Detections],
    views: np.ndarray,
    touching: Sequence[np.ndarray],
    other_class_iou: float,
) -> Iterator[tuple[float, int, int]]:
    """How well two detections from different views agree, and their numbers among all."""
    starts = np.cumsum([0, *map(len, found)])
    for a, b in ((i, j) for i, others in enumerate(touching) for j in others[others > i]):
        if not len(found[a]) or not len(found[b]):
            continue
        in_a = np.flatnonzero(intersections(found[a].boxes, views[b, None]))
        in_b = np.flatnonzero(intersections(found[b].boxes, views[a, None]))
        first, second = found[a].take(in_a), found[b].take(in_b)
        overlap = ious(clip_boxes(first.boxes, views[b]), clip_boxes(second.boxes, views[a]))
        needed = np.where(first.labels[:, None] == second.labels, SAME_IOU, other_class_iou)
        rows, columns = np.nonzero(overlap > needed)
        merit = overlap[rows, columns] ** 2 * np.sqrt(first.scores[rows] * second.scores[columns])
        yield from zip(merit, starts[a] + in_a[rows], starts[b] + in_b[columns], strict=True)
