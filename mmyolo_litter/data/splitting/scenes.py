"""Grouping photos that are not independent: copies, near-duplicates, one view, one burst."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.names import natural_key
from mmyolo_litter.core.times import time_of
from mmyolo_litter.data.listing import folder_of
from mmyolo_litter.data.splitting.fingerprints import fingerprints, original_name
from mmyolo_litter.data.splitting.similarity import NEAR_DUPLICATE, SAME_VIEW, likenesses

BURST_SECONDS = 10

_SAME_LIGHT = 22
"""The root mean square difference in colour, of 255."""
_LARGEST_GROUP = 0.85


class Grouping(NamedTuple):
    of: NDArray[np.int64]
    """For each image, the first of its group."""
    order: NDArray[np.int64]
    """The images by folder and name."""
    own_scenes: bool
    """Whether different groups are different scenes."""


class _Groups:
    """Images joined into groups. ``of[i]`` is the first image of the group that holds ``i``."""

    def __init__(self, of: NDArray[np.int64]) -> None:
        self._links = [np.stack([np.arange(len(of)), of])]

    def join(self, images: list[int]) -> None:
        self._links.append(np.stack([images[:-1], images[1:]]))

    def join_where(self, images: NDArray[np.int64], linked: NDArray[np.bool_]) -> None:
        """Join the pairs of ``images`` that a square matrix marks."""
        firsts = _firsts(np.stack(linked.nonzero()), len(images))
        self._links.append(np.stack([images, images[firsts]]))

    @property
    def of(self) -> NDArray[np.int64]:
        return _firsts(np.hstack(self._links), self._links[0].shape[1])

    def divisible(self) -> bool:
        of = self.of
        return np.bincount(of).max() <= _LARGEST_GROUP * len(of)


def _firsts(links: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    """For each of ``count`` items, the lowest that the two rows of ``links`` connect it to."""
    from scipy.sparse import coo_array, csgraph  # slow to import, and most sets have a split

    graph = coo_array((np.ones(links.shape[1], bool), tuple(links)), shape=(count, count))
    components = csgraph.connected_components(graph, directed=False)[1]
    return np.unique(components, return_index=True)[1][components]


def groupings(paths: Sequence[str]) -> Iterator[Grouping]:
    """Ever finer ones, without those that join nearly all photos. The last joins only copies."""
    prints, originals = fingerprints(paths), list(map(original_name, paths))
    order = np.array(
        sorted(range(len(paths)), key=lambda n: (folder_of(paths[n]), natural_key(originals[n])))
    )
    _, firsts, kinds = np.unique(prints['digest'], return_index=True, return_inverse=True)
    copies = _Groups(firsts[kinds])
    named: dict[tuple[str, str], list[int]] = {}
    copied = {originals[number] for number in np.flatnonzero(prints['is_copy'])}
    for number, original in enumerate(originals):  # folders reuse names, but copies get moved
        folder = '' if original in copied else folder_of(paths[number])
        named.setdefault((folder, original), []).append(number)
    for members in named.values():
        if len(members) > 1:
            copies.join(members)

    twins, alike = _Groups(copies.of), _Groups(copies.of)
    for images, likeness in likenesses(prints):
        twins.join_where(images, likeness >= NEAR_DUPLICATE)
        alike.join_where(images, likeness >= SAME_VIEW)
    runs = list(_runs(paths, order.tolist(), prints['colours'].reshape(-1, 12).astype(float)))
    for grouping in alike, twins:
        scenes = _Groups(grouping.of)
        for run in runs:
            scenes.join(run)
        if scenes.divisible():
            yield Grouping(scenes.of, order, True)
    for grouping in alike, twins, copies:
        if grouping is copies or grouping.divisible():
            yield Grouping(grouping.of, order, False)


def bursts(paths: Sequence[str]) -> NDArray[np.int64]:
    """Numbers from 0, equal for photos that must be resampled together.

    Photos of one scene are cut into as many stretches as each stretch has photos.
    """
    groups, order, own_scenes = next(groupings(paths))
    if not own_scenes:
        groups = (np.argsort(order) / np.sqrt(len(paths))).astype(int)[groups]
    return np.unique(groups, return_inverse=True)[1]


def _runs(paths: Sequence[str], order: list[int], colours: np.ndarray) -> Iterator[list[int]]:
    """Runs of photos taken seconds apart, and runs of neighbouring names in the same light.

    Water moves between the shots of a burst, so they share their colours but not their pattern.
    """
    times = sorted((time, n) for n, path in enumerate(paths) if (time := time_of(path)))
    apart = [(b - a).total_seconds() > BURST_SECONDS for (a, _), (b, _) in pairwise(times)]
    runs = [([number for _, number in times], apart)]
    for names in (order, order[0::2], order[1::2]):  # a burst outlasts one odd photo
        change = np.sqrt((np.diff(colours[names], axis=0) ** 2).mean(1))
        runs.append((names, (change > _SAME_LIGHT).tolist()))
    for images, breaks in runs:
        for run in np.split(np.array(images, int), np.flatnonzero(breaks) + 1):
            if len(run) > 1:
                yield run.tolist()
