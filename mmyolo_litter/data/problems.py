"""What can be wrong with labelled data, and which of it stops a run."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

MAX_LISTED = 10_000
"""Problems of one kind past this number are counted, not listed."""


class Kind(Enum):
    """A kind of problem. The value follows a count in a summary."""

    MALFORMED = 'labels that cannot be read'
    CLASS_ID = 'class ids out of range'
    PIXELS = 'YOLO boxes in pixels'
    SIZE = 'images of another size than their labels say'
    AMBIGUOUS = 'labels with more than one reading'
    UNUSABLE = 'reasons why the set cannot be used'
    UNTRAINABLE = 'reasons why the set cannot be trained on'
    NO_BOXES = 'reasons why the set cannot be used by itself'

    UNREADABLE = 'unreadable images left out'
    NO_IMAGE = 'labels without an image left out'
    NO_LABELS = 'images without labels'
    UNLABELLED = 'images that nobody has labelled left out'
    UNLISTED = 'images in no split left out'
    REFITTED = 'images whose boxes were turned or scaled to fit'
    CLIPPED = 'boxes clipped to the frame'
    OUTSIDE = 'boxes outside the frame dropped'
    EMPTY = 'empty boxes dropped'
    REPEATED = 'repeated boxes dropped'
    NO_AREA = 'points and lines dropped'
    ABSENT_SPLIT = 'listed splits absent'

    MISSING_CLASS = 'classes missing from a split'
    DUPLICATE = 'copies of an image in another split'
    NEAR_DUPLICATE = 'near-duplicates of an image in another split'

    @property
    def fatal(self) -> bool:
        """Whether training on the data as it is would be wrong or empty."""
        return self in _FATAL


_FATAL = {
    Kind.MALFORMED,
    Kind.CLASS_ID,
    Kind.PIXELS,
    Kind.SIZE,
    Kind.AMBIGUOUS,
    Kind.UNUSABLE,
    Kind.UNTRAINABLE,
    Kind.NO_BOXES,
}


class Problem(NamedTuple):
    """One flaw. ``line`` is None for a whole file; in JSON the message names the entry."""

    kind: Kind
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        return f'{self.file}{f", line {self.line}" if self.line else ""}: {self.message}'


@dataclass
class Problems:
    """The problems found so far, in order."""

    listed: list[Problem] = field(default_factory=list)
    counts: Counter[Kind] = field(default_factory=Counter)

    def add(self, kind: Kind, file: str, message: str, line: int | None = None) -> None:
        self.counts[kind] += 1
        if self.counts[kind] <= MAX_LISTED:
            self.listed.append(Problem(kind, file, line, message))

    def first(self, kind: Kind) -> Problem:
        return next(problem for problem in self.listed if problem.kind is kind)

    def fatal(self) -> list[Problem]:
        return [problem for problem in self.listed if problem.kind.fatal]
