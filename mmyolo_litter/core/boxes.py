"""Boxes and plane transforms in NumPy. Boxes are x1, y1, x2, y2; a pixel's centre is at +0.5."""

import numpy as np

from mmyolo_litter.errors import UserError

VISIBLE = 0.1
"""As in YOLOv8, a box that is cut is learnt while more than this share of it shows."""
STRIDE = 32
"""The coarsest stride of our networks: inputs are padded to a multiple of it."""
MAX_SIZE = 8192
GREY = 114
"""The value of every pixel that comes from no photo."""


def check_sizes(img_size: object, tile: object, stride: int = STRIDE) -> None:
    """Refuse an input size, or a tile's, that a network of that coarsest stride cannot take."""
    smallest = 2 * STRIDE
    if not isinstance(img_size, int) or img_size % stride or not smallest <= img_size <= MAX_SIZE:
        raise UserError(
            f'the image size must be a multiple of {stride} from {smallest} to {MAX_SIZE}, '
            f'not {img_size}'
        )
    if tile is not None and not (isinstance(tile, int) and tile >= smallest):
        raise UserError(f'a tile must be {smallest} pixels or more, not {tile}')


def fitted_size(width: int, height: int, long_side: int) -> tuple[int, int]:
    """The width and height of a picture resized so that its longer side is ``long_side``."""
    scale = long_side / max(width, height)
    return max(1, round(width * scale)), max(1, round(height * scale))


def input_side(width: int, height: int, img_size: int, max_zoom: float | None) -> int:
    """The longer side at which a network is shown a picture."""
    return min(img_size, round(max(width, height) * max_zoom)) if max_zoom else img_size


def areas(boxes: np.ndarray) -> np.ndarray:
    return (boxes[..., 2] - boxes[..., 0]) * (boxes[..., 3] - boxes[..., 1])


def intersections(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The area that each box of ``a`` shares with each of ``b``, as (len(a), len(b))."""
    width = np.minimum(a[:, None, 2], b[:, 2]) - np.maximum(a[:, None, 0], b[:, 0])
    height = np.minimum(a[:, None, 3], b[:, 3]) - np.maximum(a[:, None, 1], b[:, 1])
    return width.clip(min=0) * height.clip(min=0)


def ious(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """The intersection over union of each box of ``a`` with each of ``b``."""
    shared = intersections(a, b)
    return shared / np.maximum(areas(a)[:, None] + areas(b) - shared, 1e-12)


def clip_boxes(boxes: np.ndarray, frame: np.ndarray) -> np.ndarray:
    """The part of each box that lies in the box ``frame``."""
    return boxes.clip(np.tile(frame[:2], 2), np.tile(frame[2:], 2))


def cut_boxes(
    boxes: np.ndarray, frame: np.ndarray, visible: float = VISIBLE
) -> tuple[np.ndarray, np.ndarray]:
    """The boxes clipped to a frame, and which to learn from: those with that share inside."""
    shown = clip_boxes(boxes, frame)
    return shown, areas(shown) > visible * areas(boxes)


def shift(x: float, y: float) -> np.ndarray:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], float)


def zoom(x: float, y: float) -> np.ndarray:
    return np.diag([x, y, 1.0])


def rotation(degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def transform_boxes(boxes: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """The boxes after a 3 x 3 affine transform.

    Under a rotation each holds the ellipse that fitted in it. Holding its corners too would
    enlarge a square by 22% each way at 15 degrees, and teach a detector to draw loose boxes.
    """
    centres = (boxes[..., :2] + boxes[..., 2:]) / 2 @ matrix[:2, :2].T + matrix[:2, 2]
    halves = np.sqrt(((boxes[..., 2:] - boxes[..., :2]) / 2) ** 2 @ (matrix[:2, :2] ** 2).T)
    return np.concatenate([centres - halves, centres + halves], axis=-1)
