"""What a survey found, whatever its kind, and the rates that follow from counts."""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from mmyolo_litter.errors import UserError

FINDINGS = 'findings.json'
"""The file in a survey's folder from which its other files can be written again."""
FORMAT_VERSION = 1
HOUR = 3600
SIGHTING = 'source', 'frame', 'score', 'sightings', 'x1', 'y1', 'x2', 'y2'
"""The last columns of every item."""


class Sighting(NamedTuple):
    """The picture that stands for an item."""

    source: str
    frame: int
    score: float
    box: list[float]
    crop: str
    stamp: float | None = None
    """The frame's time in its video, as a player shows it."""


class Mark(NamedTuple):
    """Where a person who checks a ``Unit`` would see an item. In video that is at its crossing."""

    source: str
    stamp: float | None
    box: list[float]
    name: str
    item: int


class Unit(NamedTuple):
    """A part of a survey that a person can check. Each true item is in exactly one.

    Args:
        stamp: Where it starts in its video, if it is of one.
        length: How long it lasts there, or 0 for a single picture.
        window: The part of the picture that shows it.
        outline: Its rings in pixels, if it is not the whole picture.
        exposure: Its seconds of video, its square metres of ground, or 1 for a still.
    """

    source: str
    stamp: float | None
    length: float
    window: list[int]
    outline: list | None
    time: str | None
    exposure: float

    @property
    def day(self) -> str | None:
        return self.time and self.time[:10]


@dataclass
class Findings:
    """All that a survey's files are written from.

    Args:
        summary: The content of ``summary.json``.
        items: The rows of ``items.csv``. What is not known is None.
        crops, stamps: Those of each item's ``Sighting``.
        page: What the report's map needs.
        layers: GeoJSON features, by the name of their file.
        files: The path of each source, by its name.
        request: The arguments of ``survey`` that count the same footage again.
        weights: The path of the model, if one was run.
    """

    summary: dict[str, Any]
    columns: tuple[str, ...]
    items: list[dict[str, Any]]
    crops: list[str]
    page: dict[str, Any]
    stamps: list[float | None] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    layers: dict[str, list[dict]] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)
    request: dict[str, Any] = field(default_factory=dict)
    weights: str | None = None

    def to_json(self) -> str:
        return json.dumps(dict(vars(self), format_version=FORMAT_VERSION), allow_nan=False)


@dataclass
class Reviewed:
    """What a person's checks make of the findings.

    Args:
        corrected: The entry of that name in ``summary.json``, once enough is checked.
        by_day: The same for each day that has enough checks of its own.
        items, crops, points: The items that were kept or added, with their pictures and places.
    """

    corrected: dict[str, Any] | None
    by_day: dict[str, dict[str, Any]]
    items: list[dict[str, Any]]
    crops: list[str]
    points: list[list[float] | None]
    struck: int = 0
    added: int = 0

    @classmethod
    def untouched(cls, findings: Findings) -> 'Reviewed':
        points = findings.page.get('points') or [None] * len(findings.items)
        return cls(None, {}, findings.items, findings.crops, points)


def read_findings(path: Path) -> Findings:
    try:
        fields = json.loads(path.read_bytes())
        if (version := fields.pop('format_version')) != FORMAT_VERSION:
            raise UserError(f'{path}: it has format version {version}. Upgrade mmyolo_litter.')
        units, marks = [Unit(*x) for x in fields['units']], [Mark(*x) for x in fields['marks']]
        return Findings(**fields | dict(units=units, marks=marks))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UserError(f'{path}: it is damaged ({error!r})') from None


def sighting_cells(best: Sighting, sightings: int) -> tuple:
    box = (round(x, 1) for x in best.box)
    return best.source, best.frame, round(best.score, 4), sightings, *box


def tally(items: list[dict[str, Any]], column: str) -> dict[str, int]:
    return dict(Counter(x[column] for x in items).most_common())


MEASURES = {
    'items_in_view': 'items in view',
    'items_per_hour': 'items an hour',
    'items_per_hour_per_m': 'items an hour a metre',
    'items_per_m2': 'items a square metre',
}
"""The key of each rate in a summary, and its words."""


def exposures(summary: dict[str, Any]) -> dict[str, float]:
    """What a survey's count is divided by, for each of the ``MEASURES`` that it can give."""
    if summary['kind'] == 'video':
        hours = summary['observed_seconds'] / HOUR
        known = dict(items_per_hour=hours, items_per_hour_per_m=hours * (summary['width_m'] or 0))
    elif summary['kind'] == 'stills':
        known = dict(items_in_view=summary['stills'])
        known['items_per_m2'] = area = summary['stills'] * (summary['area_m2'] or 0)
        if summary['flow_m_s']:  # the hours in which that much water passes
            known['items_per_hour'] = area / (summary['width_m'] * summary['flow_m_s'] * HOUR)
    else:
        known = dict(items_per_m2=summary.get('searched_m2', summary['area_m2']))
    return {key: known[key] for key in MEASURES if known.get(key)}


def in_rates(item: dict[str, Any]) -> bool:
    """An item that could not be placed on the ground is in no density."""
    return item.get('position', 'ground') == 'ground'


def significant(value: float) -> float:
    return float(f'{value:.6g}')


def poisson_limits(counts: Any) -> np.ndarray:
    """Garwood's exact 95% interval for the mean behind each count, as (..., 2)."""
    from scipy.special import gammaincinv  # slow to import, and a mistaken flag needs none

    low = np.where(counts, gammaincinv(np.maximum(counts, 1), 0.025), 0)
    return np.stack([low, gammaincinv(np.add(counts, 1), 0.975)], axis=-1)


def rate(name: str, count: int, exposure: float | None) -> dict[str, Any]:
    """The count for each unit of exposure, and its interval. Both are None without exposure."""
    if not exposure:
        return {name: None, f'{name}_interval': None}
    value, *limits = (significant(x / exposure) for x in (count, *poisson_limits(count)))
    return {name: value, f'{name}_interval': limits}
