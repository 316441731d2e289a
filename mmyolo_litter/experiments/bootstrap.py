"""A run's scores on many resamples of its images at once.

Matching is done within an image, so a resample only changes how often each outcome counts.
"""

import numpy as np
from scipy.sparse import csr_array

from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.evaluation.matching import HIT, MISS, SIZES, in_sizes
from mmyolo_litter.evaluation.scoring import RECALLS, Evaluation

RESAMPLES = 1000
SCORES = 'precision', 'recall', 'AP50', 'AP', 'AP_small'
_SMALL = list(SIZES).index('small')
_BLOCK = 2**18
"""Resamples are taken about this many outcomes at a time, so that they stay in the CPU's cache."""


def draw_counts(bursts: np.ndarray, resamples: int = RESAMPLES) -> np.ndarray:
    """How often each image counts, as (1 + resamples, images). Row 0 is the split itself.

    Args:
        bursts: Equal for images that are not independent, which are drawn together.
    """
    names, places = np.unique(bursts, return_inverse=True)
    shares = np.full(len(names), 1 / len(names))
    drawn = np.random.default_rng(0).multinomial(len(names), shares, resamples)
    return np.vstack([np.ones(len(names), int), drawn], dtype=np.int32)[:, places].copy('C')


def resampled_scores(evaluation: Evaluation, counts: np.ndarray) -> np.ndarray:
    """``SCORES`` and then each class's AP50, as (figures, resamples). NaN where undefined."""
    found = evaluation.detections
    images = np.repeat(np.arange(len(found)), [len(x.scores) for x in found])
    images = images[np.argsort(-np.concatenate([x.scores for x in found]), kind='stable')]
    classes = len(evaluation.classes)
    boxes = np.array(
        [
            [np.bincount(x.labels[inside], minlength=classes) for inside in in_sizes(x.boxes)]
            for x in evaluation.records
        ]
    )
    figures = np.full((len(SCORES), classes, len(counts)), np.nan)
    for label in range(classes):
        mine = evaluation.labels == label
        outcomes, owners = evaluation.outcomes[mine], images[mine]
        labelled, small = (counts @ boxes[:, size, label] for size in (0, _SMALL))
        confident = evaluation.scores[mine] >= CONFIDENCE
        hits, misses = (
            counts @ np.bincount(owners[confident & (outcomes[:, 0, 0] == x)], minlength=len(found))
            for x in (HIT, MISS)
        )
        ap = _average_precisions(outcomes[:, 0], owners, counts, labelled)
        ap_small = _average_precisions(outcomes[:, _SMALL], owners, counts, small)
        rates = hits / np.maximum(hits + misses, 1), hits / np.maximum(labelled, 1)
        rows = [*rates, ap[0], ap.mean(0), ap_small.mean(0)]
        figures[:, label] = np.where([*[labelled] * 4, small], rows, np.nan)
    means = np.ma.masked_invalid(figures).mean(1).filled(np.nan)
    return np.vstack([means, figures[SCORES.index('AP50')]])


def _average_precisions(
    outcomes: np.ndarray, owners: np.ndarray, counts: np.ndarray, labelled: np.ndarray
) -> np.ndarray:
    """One class's AP as (IoU thresholds, resamples). Its curve has corners only at hits."""
    total = np.maximum(labelled, 1)[:, None]
    needed = np.ceil(RECALLS * total).astype(int)  # the hits that reach each recall ...
    needed -= (needed - 1) / total >= RECALLS  # ... rounding as the metric's own division does
    needed += needed / total < RECALLS
    result = np.zeros((outcomes.shape[1], len(counts)))
    for threshold, outcome in enumerate(outcomes.T):
        hit_owners, before = owners[outcome == HIT], (outcome == HIT).cumsum()
        if not (hits := len(hit_owners)):
            continue
        missed = (outcome == MISS) & (before < hits)
        # For each hit, the misses of each image since the hit before it.
        gaps = csr_array(
            (np.ones(missed.sum(), np.int32), (before[missed], owners[missed])),
            shape=(hits, counts.shape[1]),
        )
        step = max(_BLOCK // hits, 1)
        for start in range(0, len(counts), step):
            part = slice(start, start + step)
            true = counts[part].take(hit_owners, 1).cumsum(1, np.int32)
            found = np.ascontiguousarray((gaps @ counts[part].T).T).cumsum(1, np.int32) + true
            precision = np.zeros((len(true), hits + 1), np.float32)  # 0 past the last hit
            np.divide(true, np.maximum(found, 1), out=precision[:, :-1], dtype=np.float32)
            # One search for all resamples: each is lifted above the one before.
            row = np.arange(len(true))[:, None]
            lift = row * (total.max() + 1)
            reached = np.searchsorted((true + lift).ravel(), needed[part] + lift) + row
            peaks = np.maximum.reduceat(precision.ravel(), reached.ravel()).reshape(reached.shape)
            result[threshold, part] = np.maximum.accumulate(peaks[:, ::-1], 1).mean(1, float)
    return result
