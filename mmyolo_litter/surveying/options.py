"""What the user asks of a survey, and which of it goes with which kind of footage."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from mmyolo_litter.errors import UserError

FOR_MODEL = 'model', 'config', 'img_size', 'tile'
KINDS = {
    'video': 'line width_m start interval every_frame same_view overlap reuse',
    'photos': 'height_m ground_m straight_down heading_deg focal_px max_size_m',
    'stills': 'stills line width_m flow_m_s start interval same_view overlap height_m '
    'straight_down heading_deg focal_px',
}
"""The options that are for some kinds of survey only."""
_RANGES = dict(
    width_m=(0.01, 100_000),
    height_m=(0.01, 100_000),
    ground_m=(-500, 9000),
    max_size_m=(0.01, 1000),
    flow_m_s=(0.001, 20),
    interval=(0, 1_000_000),
    heading_deg=(-360, 360),
    focal_px=(10, 1_000_000),
)


@dataclass(frozen=True)
class Options:
    """The arguments of ``survey``, which explains them."""

    site: str | None = None
    detections: str | Path | None = None
    model: str | os.PathLike | None = None
    config: str | Path | None = None
    conf: float | None = None
    img_size: int | None = None
    tile: int | bool | None = None
    device: str = 'auto'
    amp: bool = True
    classes: str | Path | dict | None = None
    region: Sequence[float] | str | Path | None = None
    line: Sequence[float] | None = None
    width_m: float | None = None
    start: datetime | None = None
    interval: float | None = None
    every_frame: bool | None = None
    same_view: bool | None = None
    overlap: str | None = None
    reuse: str | Path | None = None
    stills: bool | None = None
    flow_m_s: float | None = None
    height_m: float | None = None
    ground_m: float | None = None
    straight_down: bool | None = None
    heading_deg: float | None = None
    focal_px: float | None = None
    max_size_m: float | None = None
    out: str | Path | None = None

    def __post_init__(self) -> None:
        if self.detections and (flag := self.given(FOR_MODEL)):
            raise UserError(
                f'{flag} has no use with --detections, which takes the place of a model'
            )
        for name, (low, high) in _RANGES.items():
            if (value := getattr(self, name)) is not None and not low <= value <= high:
                raise UserError(f'{_flag(name)}: expected from {low} to {high}, not {value}')
        for name, numbers in ('line', self.line), ('region', self.pixel_region):
            if numbers is not None and (
                len(numbers) < 4 or len(numbers) % 2 or not all(abs(x) < 1e9 for x in numbers)
            ):
                raise UserError(f'{_flag(name)}: expected x,y of each point, such as 0,240,640,240')
        if (line := self.line) and (len(line) != 4 or tuple(line[:2]) == tuple(line[2:])):
            raise UserError('--line: expected two different points, x1,y1,x2,y2')
        if self.start and not 1900 <= self.start.year < 3000:
            raise UserError(f'--start: expected a time such as 2026-05-31T14:30, not {self.start}')
        if self.overlap not in (None, 'trim', 'follow'):
            raise UserError(f'--overlap: expected trim or follow, not {self.overlap}')
        if self.flow_m_s and not self.width_m:
            raise UserError('--flow-m-s needs --width-m, to tell how much water passes')
        if self.height_m and self.ground_m is not None:
            raise UserError('--height-m and --ground-m both give the height. Leave one out.')

    @property
    def pixel_region(self) -> Sequence[float] | None:
        return None if isinstance(self.region, str | Path) else self.region

    @property
    def region_file(self) -> Path | None:
        return Path(self.region).expanduser() if isinstance(self.region, str | Path) else None

    def given(self, names: Sequence[str]) -> str | None:
        """The flag of the first of these options that is set."""
        values = ((name, getattr(self, name)) for name in names)
        return next((_flag(name) for name, x in values if x is not None and x is not False), None)

    def misfit(self, kind: str) -> str | None:
        """Why these options do not suit that kind of survey, if they do not."""
        for owner, names in KINDS.items():
            if flag := self.given([x for x in names.split() if x not in KINDS[kind].split()]):
                return f'{flag} is for {owner}, and this is a survey of {kind}'
        if kind == 'photos' and self.pixel_region:
            return '--region in pixels is for a fixed camera. For photos give a GeoJSON file.'
        if kind != 'photos' and self.region_file:
            return f'--region {self.region}: a fixed camera takes pixels, such as 0,120,640,480'
        return None

    def repeatable(self) -> dict[str, Any]:
        """As JSON, those that another model's count of the same footage must share."""
        own = *FOR_MODEL, 'detections', 'conf', 'device', 'reuse', 'out'
        values = {k: x for k, x in vars(self).items() if k not in own and x is not None}
        if self.start:
            values['start'] = self.start.isoformat()
        if self.region_file:
            values['region'] = str(self.region_file.absolute())
        return values


def _flag(name: str) -> str:
    return f'--{name}'.replace('_', '-')
