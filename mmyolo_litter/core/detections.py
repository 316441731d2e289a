"""The one type for what was found in a picture."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

UNKNOWN = -2
"""The label of an object whose class nobody gave. No detection has it."""


@dataclass(frozen=True, eq=False)
class Detections:
    """The objects in one picture.

    >>> boxes = np.array([[0, 0, 8, 8], [4, 4, 9, 9]])
    >>> found = Detections(boxes, scores=np.array([0.9, 0.2]), labels=np.array([0, 1]))
    >>> len(found), found.take(found.scores > 0.5).boxes.tolist()
    (2, [[0, 0, 8, 8]])

    Args:
        boxes: (n, 4), as x1, y1, x2, y2 in pixels of the upright original.
        scores: (n,), from 0 to 1.
        labels: (n,), as places in the model's list of classes.
    """

    boxes: np.ndarray
    scores: np.ndarray
    labels: np.ndarray

    def __len__(self) -> int:
        return len(self.boxes)

    def take(self, which: np.ndarray | slice) -> Self:
        """The detections that a mask, a slice or an array of places selects."""
        return replace(
            self, boxes=self.boxes[which], scores=self.scores[which], labels=self.labels[which]
        )

    def best_first(self) -> Self:
        """The same detections by falling score. Ties keep their order."""
        return self.take(np.argsort(-self.scores, kind='stable'))
