"""Fitting overlapping photos to each other, while their metadata hold the whole in place."""

from collections.abc import Iterable

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve

from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.threads import cores, in_threads
from mmyolo_litter.surveying.features import features_of, same_features
from mmyolo_litter.surveying.patterns import same_items
from mmyolo_litter.surveying.placement import GPS_ERROR, Sheet, Tie, neighbours

STRETCH_ERROR = 0.05
"""The standard deviation of a photo's heading in radians, and of its scale."""
LENIENCIES = *np.geomspace(12, 0.5, 14), 0.5, 0.5
"""In each round of a fit, the tolerances by which a tie may be out and still have a say."""
POINTS = 12
"""The most of a tie that are used."""


def align(sheets: list[Sheet]) -> tuple[int, int]:
    """Correct the sheets. Tell how many are tied to another, and how many were turned."""
    ties, quarters = _ties_by_features(sheets), np.ones(len(sheets), complex)
    if ties:
        # An editor may turn a photo's pixels and keep its angles. The GPS track then shows it.
        _fit(sheets, ties, quarters, 0.5, LENIENCIES[:1])
        quarters = 1j ** np.round(np.angle([x.stretch for x in sheets]) / (np.pi / 2))
        _fit(sheets, ties, quarters, STRETCH_ERROR)
    more: list[Tie] = []
    for _ in range(3):  # each fit makes more of the matches plain
        if not (more := _ties_by_items(sheets, {x[:2] for x in ties})):
            break
        _fit(sheets, ties + more, quarters, STRETCH_ERROR)
    return len({x for tie in ties + more for x in tie[:2]}), int((quarters.real < 0.5).sum())


def _ties_by_features(sheets: list[Sheet]) -> list[Tie]:
    pairs = neighbours(dict(enumerate(sheets)), 1)
    needed = sorted({x for pair in pairs for x in pair})
    found = in_threads(features_of, (sheets[x] for x in needed), cores())
    features = dict(zip(needed, progress(found, 'Features', len(needed)), strict=True))

    def tie(pair: tuple[int, int]) -> Tie | None:
        a, b = pair
        same = same_features(sheets[a], sheets[b], features[a], features[b])
        return same and Tie(a, b, *same)

    return [x for x in progress(in_threads(tie, pairs, cores()), 'Overlaps', len(pairs)) if x]


def _ties_by_items(sheets: list[Sheet], done: set[tuple[int, int]]) -> list[Tie]:
    ties, gaps = [], []
    littered = {index: x for index, x in enumerate(sheets) if len(x.items)}
    for a, b in progress(neighbours(littered, 3), 'Items'):
        if (a, b) not in done and (same := same_items(sheets[a], sheets[b])):
            whole = sheets[a].whole[same[0]] & sheets[b].whole[same[1]]
            ours, theirs = (x[whole == whole.any()] for x in same)  # a cut box's centre is off
            ties.append(Tie(a, b, sheets[a].items[ours], sheets[b].items[theirs]))
            gaps.append(_gps_error(sheets, ties[-1]))
    # One or two items can match by chance, so they may not claim more error than the flight shows.
    limit = 4 * float(np.median(gaps or 0))
    return [
        tie
        for tie, gap in zip(ties, gaps, strict=True)
        if len(tie.in_first) > 2 or gap < limit + sheets[tie.first].tolerance
    ]


def _gps_error(sheets: list[Sheet], tie: Tie) -> float:
    """The metres by which the two positions are wrong together, if the tie is right."""
    a, b = sheets[tie.first], sheets[tie.second]
    apart = a.on_map(tie.in_first) - a.shift - b.on_map(tie.in_second) + b.shift
    return float(abs(apart).mean())


def _fit(
    sheets: list[Sheet],
    ties: list[Tie],
    stretches: np.ndarray,
    error: float,
    leniencies: Iterable[float] = LENIENCIES,
) -> None:
    """Least squares for each sheet's shift and stretch, in which they are linear.

    Each round trusts a tie less the more it disagrees with the rest, and is stricter than the last.
    """
    count = len(sheets)
    columns, values, gaps, tolerances, owners = [], [], [], [], []
    for number, tie in enumerate(ties):
        a, b = sheets[tie.first], sheets[tie.second]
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
    firmness = np.repeat([GPS_ERROR**-2, error**-2], count)
    expected = np.concatenate([np.zeros(count), stretches])
    pressure = np.zeros(2 * count, complex)
    for leniency in leniencies:
        weighted = design.conj().T @ sparse.diags_array(weights := trust / (tolerance / 4) ** 2)
        normal = weighted @ design + sparse.diags_array(firmness)
        solution = spsolve(
            normal.tocsc(), weighted @ np.array(gaps) + firmness * expected + pressure
        )
        apart = abs(design @ solution - gaps)
        if leniency < 1:  # shrinking the sheets shrinks their errors too, which must not pay
            shares = np.bincount(
                np.array(columns)[:, 1::2].ravel(), (weights * apart**2 / 2).repeat(2), 2 * count
            )
            pressure[count:] = shares[count:] / solution[count:].conj()
        misfit = apart / (tolerance * leniency)
        trust = (1 + np.bincount(owners, misfit**2) / np.bincount(owners))[owners] ** -2.0
    for sheet, shift, stretch in zip(sheets, solution[:count], solution[count:], strict=True):
        sheet.shift, sheet.stretch = complex(shift), complex(stretch)
