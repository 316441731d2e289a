"""Grouping sightings of the same object, when no picture shows an object twice."""

from collections.abc import Iterable, Sequence

import numpy as np


def greedy_groups(pairs: Iterable[tuple[int, int]], pictures: Sequence[int]) -> np.ndarray:
    """A number for each sighting, which is equal for those of one group.

    >>> greedy_groups([(0, 1), (1, 2)], pictures=[0, 1, 0]).tolist()
    [0, 0, 2]

    Args:
        pairs: The sightings to join, the likeliest first. A pair is passed over if its groups
            have a picture in common.
        pictures: The picture of each sighting.
    """
    group_of = list(range(len(pictures)))
    members = [{picture: sighting} for sighting, picture in enumerate(pictures)]
    for a, b in pairs:
        larger, smaller = group_of[a], group_of[b]
        if len(members[larger]) < len(members[smaller]):
            larger, smaller = smaller, larger
        if members[larger].keys().isdisjoint(members[smaller]):
            members[larger].update(members[smaller])
            for sighting in members[smaller].values():
                group_of[sighting] = larger
    return np.array(group_of, int)
