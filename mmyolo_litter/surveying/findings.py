"""What a survey found, whatever its kind, and the rates that follow from counts."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.special import gammaincinv

from mmyolo_litter.surveying.video.tracks import Sighting


@dataclass(frozen=True)
class Findings:
    summary: dict[str, Any]
    """The content of ``summary.json``."""
    columns: tuple[str, ...]
    items: list[dict[str, Any]]
    """The rows of ``items.csv``. What is not known is None."""
    crops: list[str]
    page: dict[str, Any]
    """What the report needs besides."""


SIGHTING = 'source', 'frame', 'score', 'sightings', 'x1', 'y1', 'x2', 'y2'
"""The last columns of every item."""


def sighting_cells(best: Sighting, sightings: int) -> tuple:
    box = (round(x, 1) for x in best.box)
    return best.source, best.frame, round(best.score, 4), sightings, *box


def tally(items: list[dict[str, Any]], column: str) -> dict[str, int]:
    return dict(Counter(x[column] for x in items).most_common())


def poisson_limits(counts: Any) -> np.ndarray:
    """Garwood's exact 95% interval for the mean behind each count, as (..., 2)."""
    low = np.where(counts, gammaincinv(np.maximum(counts, 1), 0.025), 0)
    return np.stack([low, gammaincinv(np.add(counts, 1), 0.975)], axis=-1)


def rate(name: str, count: int, exposure: float | None) -> dict[str, Any]:
    """The count for each unit of exposure, and its interval. Both are None without exposure."""
    if not exposure:
        return {name: None, f'{name}_interval': None}
    value, *limits = (float(f'{x / exposure:.6g}') for x in (count, *poisson_limits(count)))
    return {name: value, f'{name}_interval': limits}
