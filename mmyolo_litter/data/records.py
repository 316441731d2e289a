"""The records that every reader yields."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import overload

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.detections import UNKNOWN

SPLITS = ('train', 'val', 'test')

ANY_CLASS = -1
"""The label of an ignored region that hides every class, as VisDrone's do."""


@dataclass(frozen=True, slots=True)
class Record:
    """One image and its labels. Boxes are x1, y1, x2, y2 in pixels of the upright image.

    An ignored box is neither an object nor background: a COCO crowd or a VOC ``difficult``
    object (with its class), or a region that nobody labelled (with ``ANY_CLASS``). An object
    may have the label ``UNKNOWN``.
    """

    path: Path
    width: int
    height: int
    boxes: NDArray[np.float32]
    labels: NDArray[np.int64]
    ignored_boxes: NDArray[np.float32]
    ignored_labels: NDArray[np.int64]
    part: int = 0
    """Its set's place among those that were joined."""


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
    parts: NDArray[np.int64]
    """The ``part`` of each image."""

    @classmethod
    def joined(cls, tables: Sequence['RecordTable']) -> 'RecordTable':
        names = [column.name for column in fields(cls)]
        columns = {name: np.concatenate([getattr(x, name) for x in tables]) for name in names}
        counts = np.concatenate([[0], *(np.diff(x.starts) for x in tables)])
        return cls(**columns | dict(starts=counts.cumsum()))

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
        others = boxes[ignored], labels[ignored]
        return Record(
            Path(self.path(index)), width, height, *objects, *others, int(self.parts[index])
        )

    def path(self, index: int) -> str:
        """An image's path, without the cost of making its record."""
        return os.fsdecode(self.paths[index])

    def all_paths(self) -> list[str]:
        return list(map(os.fsdecode, self.paths))

    def owners(self) -> NDArray[np.int64]:
        """The image of each row of ``boxes``."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def class_counts(self, classes: int = 0) -> NDArray[np.int64]:
        """How many objects each label has, for at least that many classes."""
        return np.bincount(self.labels[~self.ignored & (self.labels >= 0)], minlength=classes)

    def relabelled(self, places: Sequence[int | None]) -> 'RecordTable':
        """The table in which label ``i`` has become ``places[i]``, or for None is gone."""
        named = self.labels >= 0
        labels, kept = self.labels.copy(), ~named
        kept[named] = np.array([x is not None for x in places], bool)[labels[named]]
        labels[named] = np.array([x or 0 for x in places], np.int64)[labels[named]]
        starts = np.concatenate([[0], kept.cumsum()])[self.starts]
        by_row = self.boxes[kept], labels[kept], self.ignored[kept]
        return RecordTable(self.paths, self.sizes, starts, *by_row, self.parts)

    def unknown_ignored(self) -> 'RecordTable':
        """The table in which objects of unknown class are neither objects nor background."""
        return replace(self, ignored=self.ignored | (self.labels == UNKNOWN))

    def take(self, images: NDArray[np.int64]) -> 'RecordTable':
        """The table of those images, in that order."""
        counts = np.diff(self.starts)[images]
        starts = np.concatenate([[0], counts.cumsum()])
        rows = np.repeat(self.starts[images] - starts[:-1], counts) + np.arange(starts[-1])
        by_row = self.boxes[rows], self.labels[rows], self.ignored[rows]
        return RecordTable(
            self.paths[images], self.sizes[images], starts, *by_row, self.parts[images]
        )


@dataclass
class LabelledData:
    """One data set or several. Labels index ``classes``, and splits are train, val and test."""

    sets: dict[str, str]
    """The path of each set, by its name, in the order of the records' ``part``."""
    classes: tuple[str, ...]
    splits: dict[str, RecordTable]
    notes: list[str] = field(default_factory=list)
    """Lines for the log: what was mended or dropped, and how a split was made."""
    held_out: list[str] | None = None
    """Where the split is ours: the validation images, by a name that survives moving the data."""
    scored: str = 'val'
    """The split to score."""
    scored_is_trained: bool = False
    """The model trains, or was trained, on its images, so scores only check the wiring."""
    left_out: int = 0
    """How many images it has lost because the model knows them or their like."""

    @property
    def source(self) -> str:
        """The paths, for a message."""
        return ', '.join(self.sets.values())
