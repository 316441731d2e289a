"""The records that every reader yields."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import overload

import numpy as np
from numpy.typing import NDArray

SPLITS = ('train', 'val', 'test')

ANY_CLASS = -1
"""The label of an ignored region that hides every class, as VisDrone's do."""


@dataclass(frozen=True, slots=True)
class Record:
    """One image and its labels. Boxes are x1, y1, x2, y2 in pixels of the upright image.

    An ignored box is neither an object nor background: a COCO crowd or a VOC ``difficult``
    object (with its class), or a region that nobody labelled (with ``ANY_CLASS``).
    """

    path: Path
    width: int
    height: int
    boxes: NDArray[np.float32]
    labels: NDArray[np.int64]
    ignored_boxes: NDArray[np.float32]
    ignored_labels: NDArray[np.int64]


@dataclass(frozen=True, eq=False)
class RecordTable(Sequence[Record]):
    """Records held as a few arrays, which workers share without copying and unpickle at once."""

    paths: NDArray[np.bytes_]
    sizes: NDArray[np.int64]
    """The width and height of each image."""
    starts: NDArray[np.int64]
    """Image ``i`` owns the rows from ``starts[i]`` to ``starts[i + 1]`` of the arrays below."""
    boxes: NDArray[np.float32]
    labels: NDArray[np.int64]
    ignored: NDArray[np.bool_]

    def __len__(self) -> int:
        return len(self.paths)

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> 'RecordTable': ...
    def __getitem__(self, index: int | slice) -> 'Record | RecordTable':
        if isinstance(index, slice):
            return self.take(np.arange(len(self))[index])
        index = range(len(self))[index]
        rows = slice(self.starts[index], self.starts[index + 1])
        boxes, labels, ignored = self.boxes[rows], self.labels[rows], self.ignored[rows]
        width, height = self.sizes[index].tolist()
        objects = boxes[~ignored], labels[~ignored]
        return Record(
            Path(self.path(index)), width, height, *objects, boxes[ignored], labels[ignored]
        )

    def path(self, index: int) -> str:
        """An image's path, without the cost of making its record."""
        return os.fsdecode(self.paths[index])

    def owners(self) -> NDArray[np.int64]:
        """The image of each row of ``boxes``."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def class_counts(self, classes: int = 0) -> NDArray[np.int64]:
        """How many objects each label has, for at least that many classes."""
        return np.bincount(self.labels[~self.ignored], minlength=classes)

    def relabelled(self, places: Sequence[int]) -> 'RecordTable':
        """The table in which label ``i`` has become ``places[i]``."""
        named = self.labels >= 0
        labels = self.labels.copy()
        labels[named] = np.array(places, np.int64)[labels[named]]
        return replace(self, labels=labels)

    def take(self, images: NDArray[np.int64]) -> 'RecordTable':
        """The table of those images, in that order."""
        counts = np.diff(self.starts)[images]
        starts = np.concatenate([[0], counts.cumsum()])
        rows = np.repeat(self.starts[images] - starts[:-1], counts) + np.arange(starts[-1])
        by_row = self.boxes[rows], self.labels[rows], self.ignored[rows]
        return RecordTable(self.paths[images], self.sizes[images], starts, *by_row)


@dataclass
class LabelledData:
    """A data set. Labels index ``classes``, and splits are named train, val and test."""

    source: Path
    classes: tuple[str, ...]
    splits: dict[str, RecordTable]
    notes: list[str] = field(default_factory=list)
    """Lines for the log: what was mended or dropped, and how a split was made."""
    held_out: list[str] | None = None
    """Where the split is ours: the validation images, by a name that survives moving the data."""
    val_is_train: bool = False
    """Every validation image is also a training image, so scores only check the wiring."""
