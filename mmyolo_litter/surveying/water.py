"""The water in a fixed camera's picture, and the line across it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.video.line import Line


class Water(NamedTuple):
    """In pixels of the upright picture."""

    shown: shapely.Geometry
    """The whole picture, or its part in the region."""
    region: shapely.Geometry | None
    line: Line | None


def water_of(
    file: str, size: Sequence[int], region: Sequence[float] | None, line: Sequence[float] | None
) -> Water:
    """Check ``--region`` and ``--line`` against the picture of that file, width and height."""
    picture = f'{file}, which is {size[0]} x {size[1]}'
    water, outline, given = shapely.box(0, 0, *size), None, None
    if region:
        corners = np.reshape(region, (-1, 2))
        outline = shapely.box(*region) if len(corners) == 2 else shapely.Polygon(corners)
        if not outline.is_valid:
            raise UserError('--region: its outline crosses itself or encloses nothing')
        if (water := water & outline).area < 4:
            raise UserError(f'--region: in pixels, it covers none of {picture}')
        shapely.prepare(outline)
    if line and not (given := Line(complex(*line[:2]), complex(*line[2:])).within(water)):
        raise UserError(f'--line: in pixels, it misses {"the region in " * bool(region)}{picture}')
    return Water(water, outline, given)
