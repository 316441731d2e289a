"""Telling which sightings on the map are one item."""

import numpy as np
from scipy.spatial import KDTree

from mmyolo_litter.core.grouping import greedy_groups
from mmyolo_litter.surveying.objects import xy

NEAREST = 16


def merged(points: np.ndarray, photos: list[int], radii: np.ndarray) -> list[list[int]]:
    """Groups of sightings. The closest join first, and no group has two from one photo."""
    if not len(points):
        return []
    distance, other = KDTree(xy(points)).query(xy(points), NEAREST + 1, 0, 2, radii.max())
    this, rank = (distance < radii[:, None]).nonzero()
    order = distance[this, rank].argsort(kind='stable')
    pairs = zip(this[order].tolist(), other[this, rank][order].tolist(), strict=True)
    groups: dict[int, list[int]] = {}
    for sighting, group in enumerate(greedy_groups(pairs, photos).tolist()):
        groups.setdefault(group, []).append(sighting)
    return list(groups.values())
