"""Fitting overlapping photos to each other, while their metadata hold the whole in place."""

from collections.abc import Iterable

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.threads import cores, in_threads
from mmyolo_litter.surveying.ground.features import features_of, same_features
from mmyolo_litter.surveying.ground.patterns import same_items
from mmyolo_litter.surveying.ground.placement import GPS_ERROR, REACH, Placement, Tie, neighbours

STRETCH_ERROR = 0.05
"""The standard deviation of a photo's heading in radians, and of its scale."""
ROBUST_SCALES = *np.geomspace(12, 0.5, 14), 0.5, 0.5
"""In each round of a fit, the tolerances by which a tie may be out and still have a say."""
MOST_STRETCH = 1.3
"""No photo is scaled by more, or moved by more than ``REACH``."""
POINTS = 12
"""The most of a tie that are used."""


def align(placements: list[Placement]) -> tuple[int, int]:
    """Correct the placements. Tell how many are tied to another, and how many were turned."""
    ties, quarters = _ties_by_features(placements), np.ones(len(placements), complex)
    if ties:
        # An editor may turn a photo's pixels and keep its angles. The GPS track then shows it.
        _fit(placements, ties, quarters, 0.5, ROBUST_SCALES[:1])
        quarters = 1j ** np.round(np.angle([x.stretch for x in placements]) / (np.pi / 2))
        _fit(placements, ties, quarters, STRETCH_ERROR)
    more: list[Tie] = []
    for _ in range(3):  # each fit makes more of the matches plain
        if not (more := _ties_by_items(placements, {x[:2] for x in ties})):
            break
        _fit(placements, ties + more, quarters, STRETCH_ERROR)
    if strays := {index for index, x in enumerate(placements) if _has_strayed(x)}:
        more = [tie for tie in more if strays.isdisjoint(tie[:2])]  # matched by chance
        for placement, quarter in zip(placements, quarters, strict=True):
            placement.shift, placement.stretch = 0, quarter
        if ties or more:
            _fit(placements, ties + more, quarters, STRETCH_ERROR)
        for x in filter(_has_strayed, placements):
            x.shift *= REACH / max(abs(x.shift), REACH)
            x.stretch *= np.clip(abs(x.stretch), 1 / MOST_STRETCH, MOST_STRETCH) / abs(x.stretch)
    return len({x for tie in ties + more for x in tie[:2]}), int((quarters.real < 0.5).sum())


def _has_strayed(placement: Placement) -> bool:
    return abs(placement.shift) > REACH or abs(np.log(abs(placement.stretch))) > np.log(
        MOST_STRETCH
    )


def _ties_by_features(placements: list[Placement]) -> list[Tie]:
    pairs = neighbours(dict(enumerate(placements)), 1)
    needed = sorted({x for pair in pairs for x in pair})
    found = in_threads(features_of, (placements[x] for x in needed), cores())
    features = dict(zip(needed, progress(found, 'Features', len(needed)), strict=True))

    def tie(pair: tuple[int, int]) -> Tie | None:
        a, b = pair
        same = same_features(placements[a], placements[b], features[a], features[b])
        return same and Tie(a, b, *same)

    return [x for x in progress(in_threads(tie, pairs, cores()), 'Overlaps', len(pairs)) if x]


def _ties_by_items(placements: list[Placement], done: set[tuple[int, int]]) -> list[Tie]:
    ties, gaps = [], []
    littered = {index: x for index, x in enumerate(placements) if len(x.items)}
    for a, b in progress(neighbours(littered, 3), 'Items'):
        if (a, b) not in done and (same := same_items(placements[a], placements[b])):
            whole = placements[a].whole[same[0]] & placements[b].whole[same[1]]
            ours, theirs = (x[whole == whole.any()] for x in same)  # a cut box's centre is off
            ties.append(Tie(a, b, placements[a].items[ours], placements[b].items[theirs]))
            gaps.append(_gps_error(placements, ties[-1]))
    # One or two items can match by chance, so they may not claim more error than the flight shows.
    limit = 4 * float(np.median(gaps or 0))
    return [
        tie
        for tie, gap in zip(ties, gaps, strict=True)
        if len(tie.in_first) > 2 or gap < limit + placements[tie.first].tolerance
    ]


def _gps_error(placements: list[Placement], tie: Tie) -> float:
    """The metres by which the two positions are wrong together, if the tie is right."""
    a, b = placements[tie.first], placements[tie.second]
    apart = a.on_map(tie.in_first) - a.shift - b.on_map(tie.in_second) + b.shift
    return float(abs(apart).mean())


def _fit(
    placements: list[Placement],
    ties: list[Tie],
    stretches: np.ndarray,
    error: float,
    robust_scales: Iterable[float] = ROBUST_SCALES,
) -> None:
    """Least squares for each placement's shift and stretch, in which they are linear.

    Each round trusts a tie less the more it disagrees with the rest, and is stricter than the last.
    """
    count = len(placements)
    columns, values, gaps, tolerances, owners = [], [], [], [], []
    for number, tie in enumerate(ties):
        a, b = placements[tie.first], placements[tie.second]
        used = np.linspace(0, len(tie.in_first) - 1, min(POINTS, len(tie.in_first))).astype(int)
        for here, there in zip(tie.in_first[used], tie.in_second[used], strict=True):
            columns.append([tie.first, count + tie.first, tie.second, count + tie.second])
            values.append([1, a.metre * here, -1, -b.metre * there])
            gaps.append(b.gps - a.gps)
            tolerances.append(max(a.tolerance, b.tolerance))
            owners.append(number)
    rows = np.arange(len(gaps)).repeat(4)
    design = sparse.csr_array(
        (np.ravel(values), (rows, np.ravel(columns))), shape=(len(gaps), 2 * count)
    )
    tolerance, trust = np.array(tolerances), np.ones(len(gaps))
    prior_weights = np.repeat([GPS_ERROR**-2, error**-2], count)
    expected = np.concatenate([np.zeros(count), stretches])
    pressure = np.zeros(2 * count, complex)
    for robust_scale in robust_scales:
        weighted = design.conj().T @ sparse.diags_array(weights := trust / (tolerance / 4) ** 2)
        normal = weighted @ design + sparse.diags_array(prior_weights)
        solution = spsolve(
            normal.tocsc(), weighted @ np.array(gaps) + prior_weights * expected + pressure
        )
        apart = abs(design @ solution - gaps)
        if (
            robust_scale < 1
        ):  # shrinking the placements shrinks their errors too, which must not pay
            shares = np.bincount(
                np.array(columns)[:, 1::2].ravel(), (weights * apart**2 / 2).repeat(2), 2 * count
            )
            pressure[count:] = shares[count:] / solution[count:].conj()
        misfit = apart / (tolerance * robust_scale)
        trust = (1 + np.bincount(owners, misfit**2) / np.bincount(owners))[owners] ** -2.0
    for placement, shift, stretch in zip(
        placements, solution[:count], solution[count:], strict=True
    ):
        placement.shift, placement.stretch = complex(shift), complex(stretch)
