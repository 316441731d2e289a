"""A total and its interval, from a model's counts everywhere and a person's in a random sample.

It is the regression estimator of survey sampling (Särndal, Swensson and Wretman, "Model Assisted
Survey Sampling", 1992), on which prediction-powered inference rests too. A poor model only widens
the interval.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

FEWEST = 5
"""The checks that a stage needs for an estimate of its own."""
WANTED = 0.1
"""The half-width of the interval to aim for, as a share of the total."""
_Z = 1.96


class Stage(NamedTuple):
    """The checks that were made under one model.

    What was checked before is known exactly, and is all that this model can have learnt from. So
    each stage is unbiased given those before it, and their errors are uncorrelated.

    Args:
        predictors: For each unit the model's count, and then any other numbers that may help.
        unknown: Whether each unit was unchecked when the stage began.
        sample: Those of them that were then drawn at random, and checked.
    """

    predictors: np.ndarray
    unknown: np.ndarray
    sample: np.ndarray

    def within(self, part: np.ndarray) -> 'Stage':
        return Stage(self.predictors, self.unknown & part, self.sample[part[self.sample]])


class Estimate(NamedTuple):
    total: float
    low: float
    high: float


class _Fit(NamedTuple):
    total: float
    spread: float
    """The variance of a unit's residual."""
    lump: float
    """The usual size of a mistake: what one that the sample has not met would add."""
    checks: int
    units: int
    freedom: int

    def variance(self, checks: int | None = None) -> float:
        """With so many checks. As in Wilson's interval, a term allows for rare mistakes."""
        checks = min(checks or self.checks, self.units)
        unseen = (self.units - checks) / checks
        return self.units * unseen * self.spread + (_Z * self.lump * unseen) ** 2


def estimate(
    stages: Sequence[Stage], counts: np.ndarray, part: np.ndarray | None = None
) -> Estimate | None:
    """None while too little is checked.

    Args:
        counts: The person's, for each unit. NaN where it is not checked.
        part: Only these units.
    """
    part = np.ones(len(counts), bool) if part is None else part
    counts = np.where(part, counts, 0)
    least = float(np.nansum(counts))
    if not np.isnan(counts).any():
        return Estimate(least, least, least)
    stages = [stage.within(part) for stage in stages]
    if not (fits := [_fit(x, counts) for x in stages if len(x.sample) >= FEWEST]):
        return None
    precisions = np.array([1 / x.variance() for x in fits])
    weights = precisions / precisions.sum()
    total = float(weights @ [x.total for x in fits])
    freedom = np.array([x.freedom for x in fits])
    # Meier's allowance for weights that are themselves estimated, and Satterthwaite's freedom.
    variance = (1 + 4 * (weights * (1 - weights) / freedom).sum()) / precisions.sum()
    half = float(stdtrit(1 / (weights**2 / freedom).sum(), 0.975) * math.sqrt(variance))
    return Estimate(max(total, least), max(total - half, least), max(total, least) + half)


def checks_needed(stages: Sequence[Stage], counts: np.ndarray) -> int | None:
    """About how many more would bring the interval within ``WANTED``."""
    if not (now := estimate(stages, counts)):
        return None
    if now.high - now.total <= WANTED * now.total:
        return 0
    fits = [_fit(x, counts) for x in stages if len(x.sample) >= FEWEST]
    last, done = fits[-1]._replace(units=int(stages[-1].unknown.sum())), len(stages[-1].sample)
    earlier = fits[:-1] if done >= FEWEST else fits
    precision = sum(1 / x.variance() for x in earlier)
    wanted = (2.05 / max(WANTED * now.total, 1e-9)) ** 2
    left = range(max(done + 1, FEWEST), last.units)
    enough = bisect_left(left, wanted, key=lambda checks: precision + 1 / last.variance(checks))
    return max(min(left.start + enough, last.units) - done, 1)


def _fit(stage: Stage, counts: np.ndarray) -> _Fit:
    """A line through the sample, drawn as by one more check towards the model's being right."""
    everywhere = stage.predictors[stage.unknown]
    checks, units = len(stage.sample), len(everywhere)
    spreads = everywhere.std(0)
    used = np.flatnonzero(spreads > 1e-9)[: checks // 10 + 1]
    design = (stage.predictors[stage.sample] - everywhere.mean(0))[:, used] / spreads[used]
    design = np.column_stack([np.ones(checks), design])
    errors = counts[stage.sample] - stage.predictors[stage.sample, 0]
    solver = np.linalg.solve(design.T @ design + np.diag([0, *[1] * len(used)]), design.T)
    left_out = (errors - design @ solver @ errors) / (1 - np.einsum('ij,ji->i', design, solver))
    total = counts[~stage.unknown].sum() + everywhere[:, 0].sum() + units * solver[0] @ errors
    spread = checks * np.square(solver[0] * left_out).sum()
    lump = max(np.square(left_out).sum() / max(abs(left_out).sum(), 1e-9), 1)
    return _Fit(total, spread, lump, checks, units, checks - design.shape[1])
