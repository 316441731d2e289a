"""Cutting a large picture into overlapping tiles, and joining what was found in them."""

from collections.abc import Iterator, Sequence

import numpy as np

from mmyolo_litter.core.boxes import clip_boxes, intersections, ious

Found = tuple[np.ndarray, np.ndarray, np.ndarray]
"""Boxes, scores and labels."""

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


def merge_tiles(windows: np.ndarray, tiles: Sequence[Found], whole: Found) -> Found:
    """Each object once, best first, from the detections in each window and in the whole picture.

    Boxes are in their own view's pixels, and each view has been through its own NMS. Two views
    show the same object if its boxes agree within the part of the picture that both views cover.
    So a cut piece joins its object, while a small object inside a large one stays apart.

    An object has its best score, and its best uncut box, or else the box around its pieces.
    """
    frame = np.concatenate([windows[:, :2].min(0), windows[:, 2:].max(0)])
    views = np.vstack([windows, frame]).astype(float)
    touching = [np.flatnonzero(intersections(view[None], views)) for view in views]
    kept = []
    for view, (boxes, scores, labels) in enumerate([*tiles, whole]):
        boxes = np.asarray(boxes, float).reshape(-1, 4) + np.tile(views[view, :2], 2)
        boxes = clip_boxes(boxes, views[view])
        neighbours = views[touching[view][:-1]]  # the last is the whole picture
        useful = ~_seen_better(boxes, views[view], neighbours, frame)
        kept.append((boxes[useful], np.asarray(scores)[useful], np.asarray(labels)[useful]))
    boxes, scores, labels = map(np.concatenate, zip(*kept, strict=True))
    view_of = np.repeat(np.arange(len(views)), [len(x[0]) for x in kept])
    objects = _group(sorted(_pairs(kept, views, touching), reverse=True), view_of)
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
    scores = np.maximum.reduceat(scores[order], starts)
    best = np.argsort(-scores, kind='stable')
    return boxes[best], scores[best], labels[leaders][best].astype(np.int64)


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
    found: Sequence[Found], views: np.ndarray, touching: Sequence[np.ndarray]
) -> Iterator[tuple[float, int, int]]:
    """How well two detections from different views agree, and their numbers among all."""
    starts = np.cumsum([0, *(len(x[0]) for x in found)])
    for a, b in ((i, j) for i, others in enumerate(touching) for j in others[others > i]):
        (boxes_a, scores_a, labels_a), (boxes_b, scores_b, labels_b) = found[a], found[b]
        if not len(boxes_a) or not len(boxes_b):
            continue
        in_a = np.flatnonzero(intersections(boxes_a, views[b, None]))
        in_b = np.flatnonzero(intersections(boxes_b, views[a, None]))
        overlap = ious(clip_boxes(boxes_a[in_a], views[b]), clip_boxes(boxes_b[in_b], views[a]))
        rows, columns = np.nonzero((overlap > SAME_IOU) & (labels_a[in_a, None] == labels_b[in_b]))
        i, j = in_a[rows], in_b[columns]
        merit = overlap[rows, columns] ** 2 * np.sqrt(scores_a[i] * scores_b[j])
        yield from zip(merit.tolist(), starts[a] + i, starts[b] + j, strict=True)


def _group(pairs: Sequence[tuple[float, int, int]], view_of: np.ndarray) -> np.ndarray:
    """The object of each detection. What one view shows as two objects stays two."""
    objects = list(range(len(view_of)))
    members = [{view: number} for number, view in enumerate(view_of.tolist())]
    for _, i, j in pairs:
        first, second = members[objects[i]], members[objects[j]]
        if first.keys().isdisjoint(second):
            first.update(second)
            for number in second.values():
                objects[number] = objects[i]
    return np.array(objects, int)
