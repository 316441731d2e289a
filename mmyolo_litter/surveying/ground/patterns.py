"""Tying two photos together by the pattern of their items, for ground with nothing else to see."""

import math

import numpy as np
import shapely
from scipy.spatial import KDTree

from mmyolo_litter.surveying.ground.placement import GPS_ERROR, REACH, Placement
from mmyolo_litter.surveying.objects import xy
from mmyolo_litter.surveying.video.motion import DETECTION_PROBABILITY

SEEDS, TRIES = 30, 24
"""How many items vote for a shift, and how many of the shifts are weighed in full."""
OTHER_CLASS = 0.2
"""How a match across classes compares with one within a class."""


def same_items(first: Placement, second: Placement) -> tuple[np.ndarray, np.ndarray] | None:
    """Which items of each are the same, if some shift explains them better than chance does."""
    ours, theirs = first.on_map(first.items), second.on_map(second.items)
    tree, tolerance = KDTree(xy(theirs)), max(first.tolerance, second.tolerance)
    near = tree.query_ball_point(xy(ours), REACH, return_length=True)
    if not near.any():
        return None
    # Seeds lie close together, so that an error of heading hardly spreads their shifts.
    here, there = first.footprint, second.footprint
    shared = here.buffer(REACH) & there.buffer(REACH)
    middle = complex(*shared.centroid.coords[0])
    seeds = near.nonzero()[0]
    seeds = seeds[abs(ours[seeds] - middle).argsort()[:SEEDS]]
    radius = abs(ours[seeds[-1]] - middle) if len(seeds) == SEEDS else math.inf
    shifts = np.concatenate([theirs[tree.query_ball_point(xy(x), REACH)] - x for x in ours[seeds]])
    votes = KDTree(xy(shifts)).query_ball_point(xy(shifts), tolerance / 4, return_length=True)
    shifts = np.append(shifts[np.argsort(abs(shifts) / REACH - votes)[:TRIES]], 0)[:, None]

    # The log odds of each shift and spread. An item in view of both that has no match costs a miss.
    moved, back = ours[seeds] + shifts, theirs - shifts
    distance, nearest = tree.query(xy(moved))
    in_view = shapely.contains_xy(there, moved.real, moved.imag)
    unseen = shapely.contains_xy(here, back.real, back.imag) & (abs(back - middle) < radius)
    misses = (in_view.sum(axis=1) + unseen.sum(axis=1)) * math.log(1 - DETECTION_PROBABILITY)
    density = np.maximum(len(theirs) / there.area, (near[seeds] - 1) / (math.pi * REACH**2))
    alike = np.where(first.labels[seeds] == second.labels[nearest], 1, OTHER_CLASS)
    variance, gps = (tolerance * np.array([0.05, 0.15, 0.4]))[:, None, None] ** 2, 2 * GPS_ERROR**2
    odds = (
        alike
        * DETECTION_PROBABILITY
        / (1 - DETECTION_PROBABILITY) ** 2
        / density
        * _normal(distance, variance)
    )
    prior = _normal(abs(shifts), gps) * math.tau * variance
    scores = (np.log1p(odds).sum(axis=2) + np.log(prior[..., 0]) + misses)[:, :-1]
    spread, best = np.unravel_index(scores.argmax(), scores.shape)
    matched = odds[spread, best] > 1
    if scores[spread, best] <= misses[-1] or not matched.any():
        return None
    pairs = seeds[matched], nearest[best, matched]
    return _grown(ours, theirs, tree, pairs, 3 * math.sqrt(variance[spread, 0, 0]))


def _normal(distance: np.ndarray, variance: np.ndarray | float) -> np.ndarray:
    return np.exp(-(distance**2) / (2 * variance)) / (math.tau * variance)


def _grown(
    ours: np.ndarray,
    theirs: np.ndarray,
    tree: KDTree,
    pairs: tuple[np.ndarray, np.ndarray],
    within: float,
) -> tuple[np.ndarray, np.ndarray] | None:
    """Fit a shift, turn and scale to the pairs and pair all items by that, a few times over."""
    for _ in range(3):
        a, b = ours[pairs[0]], theirs[pairs[1]]
        arms, stiffness = a - a.mean(), (10 * within) ** 2
        stretch = (np.vdot(arms, b - b.mean()) + stiffness) / (np.vdot(arms, arms) + stiffness)
        distance, nearest = tree.query(xy(b.mean() + stretch * (ours - a.mean())))
        close = distance.argsort()[: (distance < within).sum()]
        close = close[np.unique(nearest[close], return_index=True)[1]]
        if not len(close):
            return None
        pairs = close, nearest[close]
    return pairs
