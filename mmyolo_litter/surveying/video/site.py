"""A fixed camera's footage, and what the user says of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np
import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.video import Header, inspect_video
from mmyolo_litter.surveying.detectors import OnSkip
from mmyolo_litter.surveying.video.line import Line
from mmyolo_litter.surveying.video.timeline import in_order


@dataclass(frozen=True)
class Site:
    """Points are in pixels of the upright picture."""

    headers: dict[str, Header]
    """By file, in the order of filming."""
    water: shapely.Geometry
    region: shapely.Geometry | None
    line: Line | None
    width_m: float | None
    start: datetime | None

    @property
    def created(self) -> list[datetime | None]:
        return _created(self.headers)


def read_site(
    files: list[str],
    line: Sequence[float] | None,
    region: Sequence[float] | None,
    width_m: float | None,
    start: datetime | None,
    on_skip: OnSkip,
) -> Site:
    """Check all that can be checked before the long work begins."""
    found = {}
    for file in files:
        try:
            found[file] = inspect_video(file)
        except UserError as error:
            on_skip(error)
    if not found:
        raise UserError('nothing could be read, so nothing was written')
    files = list(found)
    headers = {files[x]: found[files[x]] for x in in_order(files, _created(found))}
    first, (width, height, *_) = next(iter(headers.items()))
    picture = f'{first}, which is {width} x {height}'
    for file, header in headers.items():
        if header[:2] != (width, height):
            raise UserError(
                f'{file}: it is {header.width} x {header.height}, unlike {picture}. '
                "One survey takes one camera's view."
            )
    water, outline, given = shapely.box(0, 0, width, height), None, None
    if region:
        corners = np.reshape(region, (-1, 2))
        outline = shapely.box(*region) if len(corners) == 2 else shapely.Polygon(corners)
        if not outline.is_valid:
            raise UserError('--region: its outline crosses itself or encloses nothing')
        if (water := water & outline).area < 4:
            raise UserError(f'--region: in pixels, it covers none of {picture}')
    if line and not (given := Line(complex(*line[:2]), complex(*line[2:])).within(water)):
        raise UserError(f'--line: in pixels, it misses {"the region in " * bool(region)}{picture}')
    created = _created(headers)
    start = start or (created[0] if all(created) else None)
    return Site(headers, water, outline, given, width_m, start)


def _created(headers: dict[str, Header]) -> list[datetime | None]:
    return [x.created for x in headers.values()]
