"""Telling which sightings on the map are one item."""

import numpy as np
from scipy.spatial import KDTree

from mmyolo_litter.surveying.objects import xy

NEAREST = 16


def merged(points: np.ndarray, photos: list[int], radii: np.ndarray) -> list[list[int]]:
    """Groups of sightings. The closest join first, and no group has two from one photo."""
    if not len(points):
        return []
    distance, other = KDTree(xy(points)).query(xy(points), NEAREST + 1, 0, 2, radii.max())
    this, rank = (distance < radii[:, None]).nonzero()
    order = distance[this, rank].argsort(kind='stable')
    groups = [{photo: index} for index, photo in enumerate(photos)]
    for a, b in zip(this[order].tolist(), other[this, rank][order].tolist(), strict=True):
        larger, smaller = sorted((groups[a], groups[b]), key=len, reverse=True)
        if larger is not smaller and larger.keys().isdisjoint(smaller):
            larger.update(smaller)
            for index in smaller.values():
                groups[index] = larger
    return [sorted(x.values()) for x in {id(x): x for x in groups}.values()]
