"""Runs grouped into rows, with each row's difference from the first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mmyolo_litter.experiments.bootstrap import draw_counts, resampled_scores
from mmyolo_litter.experiments.runs import Run, bursts_of

FEWEST_BURSTS = 3
"""With fewer, resampling says nothing, and no interval is given."""


@dataclass(frozen=True)
class Row:
    """The runs of one recipe. Figures are ``SCORES``, then each class's AP50; NaN if undefined."""

    name: str
    runs: list[Run]
    means: np.ndarray
    spreads: np.ndarray
    """The standard deviation over seeds."""
    differences: np.ndarray
    """From the first row, as (figures, 3): the difference, and the ends of its 95% interval."""

    def fact(self, key: str) -> float:
        return float(np.mean([run.facts[key] for run in self.runs]))


def rows_of(runs: Sequence[Run]) -> list[Row]:
    """Every run is scored on the same resamples, which is what pairs them."""
    groups = _by_recipe(runs)
    counts = draw_counts(bursts_of(runs))
    scores = [np.array([resampled_scores(x.evaluation, counts) for x in runs]) for runs in groups]
    repeated = Counter(group[0].name for group in groups)
    rows: list[Row] = []
    for group, by_seed in zip(groups, scores, strict=True):
        unknown = np.full(by_seed.shape[1], np.nan)
        spreads = by_seed[..., 0].std(0, ddof=1) if len(group) > 1 else unknown
        changes = by_seed.mean(0) - scores[0].mean(0)
        differences = np.array([_interval(x) if rows else [np.nan] * 3 for x in changes])
        if len(set(bursts_of(runs))) < FEWEST_BURSTS:
            differences[:, 1:] = np.nan
        name = group[0].name + (f' ({group[0].folder})' if repeated[group[0].name] > 1 else '')
        rows.append(Row(name, group, by_seed[..., 0].mean(0), spreads, differences))
    return rows


def _interval(changes: np.ndarray) -> list[float]:
    drawn = changes[1:][~np.isnan(changes[1:])]
    return [changes[0], *np.percentile(drawn, [2.5, 97.5])] if len(drawn) else [np.nan] * 3


def _by_recipe(runs: Sequence[Run]) -> list[list[Run]]:
    """A seed that comes twice is no new evidence on the spread, so it starts another row."""
    groups: dict[tuple, list[Run]] = {}
    seen: Counter = Counter()
    for run in runs:
        seen[run.recipe, run.seed] += 1
        groups.setdefault((run.recipe, seen[run.recipe, run.seed]), []).append(run)
    return list(groups.values())
