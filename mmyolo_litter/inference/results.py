"""One picture of a source, and what was found in it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.drawing import draw_boxes
from mmyolo_litter.core.views import Picture, View
from mmyolo_litter.errors import UserError

if TYPE_CHECKING:
    import supervision


class Frame(NamedTuple):
    """A picture that is not yet decoded. ``Result`` explains the first fields."""

    source: str
    name: str
    number: int
    time: float | None
    picture: Picture
    tile: int | None = None
    """The side of its tiles, or 0 for none. By default as the predictor says."""
    window: tuple[int, int, int, int] | None = None
    """Unless it has tiles, look only at this part, at the scale that the whole would have."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Result(Detections):
    """The ``boxes``, ``scores`` and ``labels`` of one photo or video frame, best first."""

    source: str
    """The file or URL."""
    name: str
    """The file's path within the folder that holds all files of the source."""
    frame: int
    """Counts from 0 in a video or a series of arrays, and is 0 for a photo."""
    time: float | None
    """Seconds from the first frame of a video. None for a photo."""
    width: int
    height: int
    classes: Sequence[str]
    picture: Picture | None = field(repr=False)
    shown: View | None = field(default=None, repr=False)
    """The whole picture as it was decoded for the network, which saves decoding it again."""

    @classmethod
    def of(
        cls, frame: Frame, size: Sequence[int], found: Detections, classes: Sequence[str]
    ) -> 'Result':
        """What was ``found`` in a frame of that width and height."""
        return cls(
            found.boxes,
            found.scores,
            found.labels,
            source=frame.source,
            name=frame.name,
            frame=frame.number,
            time=frame.time,
            width=size[0],
            height=size[1],
            classes=classes,
            picture=frame.picture,
        )

    @property
    def class_names(self) -> list[str]:
        """The class of each box."""
        return [self.classes[label] for label in self.labels.tolist()]

    @property
    def image(self) -> np.ndarray:
        """The upright original in BGR."""
        return self._view(None).pixels

    def _view(self, long_side: int | None) -> View:
        if self.picture is None:
            raise UserError(f'{self.source}: only Predictor.stream keeps the frames of a video')
        return self.picture.view(long_side)

    def draw(self, long_side: int | None = None) -> np.ndarray:
        """A copy of ``image`` with the boxes on it.

        Args:
            long_side: Shrink a larger picture to this many pixels, which is much faster.
        """
        full = max(self.width, self.height)
        side, view = min(long_side or full, full), self.shown
        if view is None or max(view.pixels.shape[:2]) < side:
            view = self._view(side)
        boxes = self.boxes * np.tile(view.scale(side), 2)
        return draw_boxes(view.resized(side), boxes, self.labels, self.classes, self.scores)

    def to_supervision(self) -> 'supervision.Detections':
        """The same detections for the supervision library, with ``class_name`` in ``data``."""
        import supervision

        names = dict(class_name=np.array(self.class_names, str))
        return supervision.Detections(self.boxes, None, self.scores, self.labels, data=names)  # type: ignore[arg-type]
