"""VisDrone's rule for which boxes lie in the regions that nobody labelled."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def in_ignored_regions(boxes: ArrayLike, regions: ArrayLike) -> NDArray[np.bool_]:
    """Which x1, y1, x2, y2 boxes have half their area or more in the union of the regions.

    This follows ``dropObjectsInIgr`` in VisDrone's toolkit to the pixel: boxes are rounded to
    whole pixels, and a region reaches one pixel further up and left than its numbers say.
    The toolkit paints a mask of the image; the same areas come from the regions' own edges.
    """
    box_low, box_high = _whole_pixels(boxes)
    low, high = _whole_pixels(regions)
    if not len(low):
        return np.zeros(len(box_low), bool)
    low -= 1
    inside, overlaps = [], []
    for axis in (0, 1):
        edges = np.unique([low[:, axis], high[:, axis]])
        start, end = edges[:-1], edges[1:]
        inside.append((low[:, axis, None] <= start) & (end <= high[:, axis, None]))
        overlap = np.minimum(box_high[:, axis, None], end)
        overlaps.append((overlap - np.maximum(box_low[:, axis, None], start)).clip(0))
    covered_cells = inside[0].T.astype(np.float32) @ inside[1] > 0
    hidden = (overlaps[0] @ covered_cells * overlaps[1]).sum(1)
    return hidden >= 0.5 * (box_high - box_low).prod(1)


def _whole_pixels(boxes: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Top-left and bottom-right corners, with origin and size rounded and at least 1."""
    corners = np.asarray(boxes, float).reshape(-1, 2, 2)
    origin, size = np.floor([corners[:, 0] + 0.5, corners[:, 1] - corners[:, 0] + 0.5]).clip(1)
    return origin, origin + size
