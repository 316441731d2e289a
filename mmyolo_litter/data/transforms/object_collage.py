"""Training pictures packed with patches around objects, since most of a photo shows none."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from mmcv.transforms import BaseTransform
from mmengine.dataset import Compose
from numpy import random

from mmyolo_litter.core.boxes import VISIBLE, rotation, shift, transform_boxes, zoom
from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.data.transforms.canvas import Canvas
from mmyolo_litter.registry import TRANSFORMS

ROOM = 1.5
"""A patch is at least this many times as wide and high as its object."""


class _Patch(NamedTuple):
    photo: dict
    matrix: np.ndarray
    """Turns and zooms the photo."""
    box: np.ndarray
    """What the patch must show, after that."""
    whole: np.ndarray
    """The box around the whole photo, after that."""
    size: np.ndarray
    usual: np.ndarray
    """The usual side, or the photo's width and height where they are less."""


@TRANSFORMS.register_module()
class ObjectCollage(BaseTransform):
    """Fills a square with patches from many photos, each cut around one object.

    Objects keep the size that they have in a whole photo at ``img_size``, give or take the zoom,
    so the model predicts on whole photos.

    Args:
        size: The side of the square, or ``img_size`` if that is less.
        patches: Each picture draws from these the usual side of its patches. That of a large
            object is larger, and that of a small photo smaller. A model that sees only small
            patches takes wide textures for objects.
        background: The share of patches that are cut anywhere, from any photo.
        balance: 0 picks all boxes equally often, and 1 all classes.
        scale: The least and the greatest zoom.
        stretch: Make each patch up to this much wider for its height, or higher.
        least: Zoom no object that a patch is cut around to fewer pixels than this.
        largest: Nor to more than this share of the square's side. A model that sees objects
            fill the square takes any place far from an edge for one.
        visible: An object that a patch cuts keeps its box if more than this share of it shows.
        degrees: Rotate each patch by up to this angle. Half are mirrored.
        turns: The chance of also turning it by one, two or three quarters.
        colours: Transforms of pixels alone, which are drawn anew for each patch.
    """

    def __init__(
        self,
        size: int = 512,
        patches: Sequence[int] = (128, 128, 256, 1024),
        background: float = 0.2,
        balance: float = 0.5,
        scale: tuple[float, float] = (0.6, 1.5),
        degrees: float = 10.0,
        turns: float = 0.0,
        colours: Sequence[dict] = (),
        stretch: float = 0.0,
        least: float = 0.0,
        largest: float = 1.0,
        visible: float = VISIBLE,
    ) -> None:
        self.size, self.patches, self.background, self.balance = size, patches, background, balance
        self.scale, self.degrees, self.turns = scale, degrees, turns
        self.colours, self.stretch, self.least = Compose(colours), stretch, least
        self.largest, self.visible = largest, visible
        self._dataset: Any = None

    def transform(self, results: dict) -> dict:
        if results['dataset'] is not self._dataset:
            self._weigh(results['dataset'])
        self._own_view = results['img_id']
        side, usual = min(self.size, self._dataset.img_size), random.choice(self.patches)
        patches, area, limit = [], 0.0, side * self.largest
        while area < side**2:
            patches.append(self._draw(usual, limit))
            area += patches[-1].size.prod()
        patches.sort(key=lambda patch: -patch.size[1])

        canvas, free = Canvas(side, self.visible), [np.array([0, 0, side, side])]
        while free:  # row by row, the tallest first
            space = free.pop()
            room = space[2:] - space[:2]
            fits = (i for i, x in enumerate(patches) if (x.box[2:] - x.box[:2] <= room).all())
            index = next(fits, None)
            patch = self._draw(usual, min(*room, limit)) if index is None else patches.pop(index)
            size = np.where(room - patch.size < patch.usual / 2, room, patch.size)
            (x1, y1, x2, y2), (x, y) = space, space[:2] + size
            free += [np.array(f) for f in [(x1, y, x2, y2), (x, y1, x2, y)] if _has_area(*f)]
            matrix = shift(*space[:2] - _corner(patch, size)) @ patch.matrix
            pixels = canvas.paint(np.array([x1, y1, x, y]), patch.photo, matrix)
            pixels[:] = self.colours(dict(img=pixels.copy()))['img']
        return results | canvas.sample()

    def _weigh(self, dataset: Any) -> None:
        labels = [record.labels for record in dataset.records]
        sizes = [len(x) for x in labels]
        every, weights = np.concatenate(labels), np.repeat(dataset.photo_weights, sizes)
        counts = np.bincount(every[every >= 0], weights[every >= 0], 1)
        by_class = np.maximum(counts, 1.0) ** -self.balance
        average = by_class @ counts / counts.sum() if counts.any() else 1.0
        self._class_weights = np.append(by_class, [average] * -UNKNOWN)  # counted from the end
        photo_weights = np.array([self._class_weights[x].sum() for x in labels])
        self._view_weights = (photo_weights[dataset.views.photos] * dataset.weights).cumsum()
        self._dataset = dataset

    def _draw(self, usual: int, limit: float) -> _Patch:
        """A random patch whose object is at most ``limit`` pixels each way."""
        anywhere = random.rand() < self.background
        if anywhere:
            view = self._own_view if self._dataset.pooled else self._dataset.pick()
        else:
            view = self._dataset.pick(self._view_weights)
        photo = self._dataset.get_data_info(view)
        labels = photo['gt_bboxes_labels']
        if anywhere or not len(labels):
            box = np.tile(random.uniform(0, photo['img'].shape[1::-1]), 2)
        else:
            box = photo['gt_bboxes'].tensor.numpy()[_pick(self._class_weights[labels].cumsum())]
        angle = random.uniform(-self.degrees, self.degrees)
        angle += 90 * random.randint(1, 4) * (random.rand() < self.turns)
        wider = (1 + self.stretch) ** random.uniform(-0.5, 0.5)
        matrix = rotation(angle) @ zoom(random.choice((-1, 1)) * wider, 1 / wider)
        box = transform_boxes(box, matrix)
        extent = box[2:] - box[:2]
        factor = np.exp(random.uniform(*np.log(self.scale)))
        if extent.all():
            factor = max(factor, min(self.least / np.sqrt(extent.prod()), self.scale[1]))
        factor = min(factor, limit / max(*extent, 1))
        matrix = zoom(factor, factor) @ matrix
        whole = transform_boxes(np.r_[0, 0, photo['img'].shape[1::-1]], matrix)
        room = np.ceil(whole[2:] - whole[:2]) + 1
        size = np.maximum(usual * random.uniform(0.75, 1.25, 2), ROOM * factor * extent)
        size = np.minimum(size, room).astype(int)
        return _Patch(photo, matrix, box * factor, whole, size, np.minimum(usual, room))


def _pick(cumulative: np.ndarray) -> int:
    """A random index, by weights that are given as their running sum."""
    return int(cumulative.searchsorted(random.rand() * cumulative[-1]))


def _has_area(x1: int, y1: int, x2: int, y2: int) -> bool:
    return x1 < x2 and y1 < y2


def _corner(patch: _Patch, size: np.ndarray) -> np.ndarray:
    """Where a window of this size starts: around the object, and within the photo if it can be."""
    first, last, whole = patch.box[2:] - size, patch.box[:2], patch.whole
    inside = np.minimum(np.maximum(random.uniform(first, last), whole[:2]), whole[2:] - size)
    return inside.clip(first, last)
