"""A photo or an orthomosaic as the map needs it, and the scale at which a model is shown it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from typing import Any

import numpy as np
import shapely

from mmyolo_litter.core.detections import Detections

FINE = 0.01
"""The metres a pixel at which a model sees litter well. It is shown the ground at that, if the
picture has the pixels."""
USUAL_INPUT = 1280
VISIT_GAP = 3 * 3600
"""After so many seconds without a picture, what lay on the ground may have changed."""


@dataclass
class GroundPicture:
    """Its points and its footprint are on the survey's ``Plane``.

    Args:
        names, points, sizes, whole: For each object its class, its place and its metres or NaN,
            and whether the picture's edge leaves it uncut.
        tolerance: The metres by which another picture may place the same thing elsewhere.
        resolution: The metres that a pixel spans.
        tile: The side in its pixels of what a model, or a person who checks, is shown at once.
        facts: Its entry in ``summary.json``.
        crops: The picture of each object.
    """

    name: str
    size: tuple[int, int]
    time: datetime | None
    position: tuple[float, float] | None
    found: Detections
    names: list[str]
    points: np.ndarray
    sizes: np.ndarray
    whole: np.ndarray
    footprint: shapely.Geometry | None
    to_pixels: Callable[[np.ndarray], np.ndarray] | None
    tolerance: float
    resolution: float | None
    tile: int
    facts: dict[str, Any]
    crops: list[str]
    visit: int = 0

    @property
    def clock(self) -> str | None:
        return self.time.isoformat(timespec='seconds') if self.time else None


def tile_for(resolution: float, img_size: int | None) -> int:
    """The side of a tile, in pixels of a picture with so many metres a pixel."""
    return round((img_size or USUAL_INPUT) * max(FINE / resolution, 1))


def visits_of(times: list[datetime | None]) -> list[int]:
    """Numbers from 0, in order of time. Pictures without a time go with the first."""
    known = sorted({x for x in times if x})
    gaps = [(b - a).total_seconds() > VISIT_GAP for a, b in pairwise(known)]
    visits = dict(zip(known, np.cumsum([0, *gaps]).tolist(), strict=False))
    return [visits[x] if x else 0 for x in times]
