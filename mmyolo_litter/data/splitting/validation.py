"""Choosing validation images so that none has a near twin among the training images."""

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.data.records import RecordTable
from mmyolo_litter.data.splitting.scenes import groupings

VAL_SHARE = 0.2
_DRAWS = 50


def choose_validation(
    table: RecordTable, seed: int, barred: NDArray[np.bool_], earlier: NDArray[np.bool_]
) -> tuple[NDArray[np.bool_], bool]:
    """Which images to hold out, and whether they are scenes of their own.

    Where nearly all show one scene, as from a fixed camera or one video, the last stretch is held
    out. No image is chosen if all are copies of one photo.

    Args:
        barred: The images that a model has been trained on. Their groups stay in training.
        earlier: Those that were held out before. Their groups are chosen first.
    """
    for groups, order, own_scenes in groupings(table.all_paths()):
        free = np.setdiff1d(groups, groups[barred])
        first = np.intersect1d(free, groups[earlier])
        if own_scenes:
            held = _draw(table, groups, first, np.setdiff1d(free, first), seed)
        else:
            last_first = np.array(list(dict.fromkeys(groups[order[::-1]].tolist())))
            held = _fill(groups, first, last_first[np.isin(last_first, np.setdiff1d(free, first))])
        if held.any() and not held.all():
            return held, own_scenes
    return np.zeros(len(table), bool), False


def _fill(groups: np.ndarray, first: np.ndarray, order: np.ndarray) -> NDArray[np.bool_]:
    """Add groups to the first for as long as each brings the share nearer to ``VAL_SHARE``."""
    sizes, wanted = np.bincount(groups), VAL_SHARE * len(groups)
    taken = first.tolist() if sizes[first].sum() < len(groups) else []
    count = sizes[taken].sum()
    order = order if taken else np.concatenate([order, first])
    for group in order.tolist():
        if count + 0.5 > wanted:
            break
        if count + sizes[group] / 2 <= wanted:
            taken.append(group)
            count += sizes[group]
    if not taken and len(order):
        taken = [order[sizes[order].argmin()]]
    return np.isin(groups, taken)


def _draw(
    table: RecordTable, groups: np.ndarray, first: np.ndarray, others: np.ndarray, seed: int
) -> NDArray[np.bool_]:
    """Of several random draws, the one that shares out the boxes of each class best."""
    random = np.random.default_rng(seed)
    owners = table.owners()[~table.ignored]
    labels = np.unique(table.labels[~table.ignored], return_inverse=True)[1]
    totals = np.bincount(labels)

    def faults(held: NDArray[np.bool_]) -> tuple[bool, int, int]:
        counts = np.bincount(labels[held[owners]], minlength=len(totals))
        untrained, unscored = (counts == totals).sum(), (counts == 0).sum()
        return counts.sum() in (0, totals.sum()), int(untrained), int(unscored)

    draws = (_fill(groups, first, random.permutation(others)) for _ in range(_DRAWS))
    return min(draws, key=faults)
