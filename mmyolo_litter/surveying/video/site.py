"""A fixed camera's footage, and what the user says of it."""

from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from statistics import median

import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.video import inspect_video
from mmyolo_litter.surveying.detectors import OnSkip
from mmyolo_litter.surveying.options import Options
from mmyolo_litter.surveying.video import footage
from mmyolo_litter.surveying.video.line import Line
from mmyolo_litter.surveying.water import water_of

LONGEST_STEP = 0.25
"""Frames that are more seconds apart are tracked as if time ran so much slower."""


@dataclass(frozen=True)
class Site:
    """Points are in pixels of the upright picture."""

    headers: footage.Headers
    """By file, in the order of filming."""
    speedups: dict[str, float]
    """The true seconds in a second of each clip's playing."""
    water: shapely.Geometry
    region: shapely.Geometry | None
    line: Line | None
    width_m: float | None
    start: datetime | None
    every_frame: bool
    overlap: str | None
    notes: list[str]

    @property
    def created(self) -> list[datetime | None]:
        return [x.created for x in self.headers.values()]

    @property
    def follows(self) -> list[bool]:
        """Whether each clip comes after the one before it, whatever its creation time says."""
        recordings = [None, *(footage.recording_of(file)[0] for file in self.headers)]
        return [a == b or self.overlap == 'follow' for a, b in pairwise(recordings)]

    @property
    def interval(self) -> float:
        """The usual seconds between frames."""
        return median(self.speedups[file] / x.rate for file, x in self.headers.items())

    @property
    def pace(self) -> float:
        return max(self.interval / LONGEST_STEP, 1)


def read_site(files: list[str], options: Options, on_skip: OnSkip) -> Site:
    """Check all that can be checked before the long work begins."""
    found, notes = {}, list[str]()

    def on_copy(copy: str, file: str) -> None:
        notes.append(f'{Path(copy).name} is a copy of {Path(file).name}, and is left out.')

    for file in footage.without_copies(files, on_copy):
        try:
            found[file] = inspect_video(file)
        except UserError as error:
            on_skip(error)
    if not found:
        raise UserError('nothing could be read, so nothing was written')
    headers = footage.in_order(found)
    first, (width, height, *_) = next(iter(headers.items()))
    for file, header in headers.items():
        if header[:2] != (width, height):
            raise UserError(
                f'{file}: it is {header.width} x {header.height}, unlike {first}, which is '
                f"{width} x {height}. One survey takes one camera's view."
            )
    water = water_of(first, (width, height), options.pixel_region, options.line)
    speedups = footage.speedups(headers, options.interval)
    if not options.same_view:
        footage.require_one_view(list(headers))
    if not options.overlap:
        footage.require_plain_overlaps(headers, speedups)
    created = [x.created for x in headers.values()]
    start = options.start or (created[0] if all(created) else None)
    every_frame = bool(options.every_frame or options.detections)
    facts = options.width_m, start, every_frame, options.overlap, notes
    return Site(headers, speedups, water.shown, water.region, water.line, *facts)
