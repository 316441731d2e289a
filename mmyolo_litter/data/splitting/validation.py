"""Choosing validation images so that none has a near twin among the training images."""

import re
from collections.abc import Iterator
from datetime import datetime
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.images import time_taken
from mmyolo_litter.core.names import natural_key
from mmyolo_litter.data.formats.layout import without_suffix
from mmyolo_litter.data.listing import folder_of, name_of
from mmyolo_litter.data.records import RecordTable
from mmyolo_litter.data.splitting.similarity import NEAR_DUPLICATE, likenesses, looks

VAL_SHARE = 0.2
BURST_SECONDS = 10

_SAME_VIEW = 0.7
_SAME_LIGHT = 22
"""The root mean square difference in colour, of 255."""
_LARGEST_GROUP = 0.85
_DRAWS = 50
_COPY_MARK = re.compile(
    r'(_(jpe?g|png|bmp|webp|tiff?))?\.rf\.[0-9a-z]+$'  # Roboflow
    r'|[ _-]+(aug(mented)?|copy|[hv]?flip(ped)?|mirror(ed)?|rot(ated?)?|blur(red)?|noise|bright)'
    r'([ _-]*\(?\d+\)?)?$',
    re.IGNORECASE,
)
_TIME = re.compile(r'((?:19|20)\d\d)\D?(\d\d)\D?(\d\d)\D{0,4}(\d\d)\D?(\d\d)\D?(\d\d)')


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


def choose_validation(
    table: RecordTable, copy_of: NDArray[np.int64], seed: int
) -> tuple[NDArray[np.bool_], bool]:
    """Which images to hold out, and whether they are scenes of their own.

    Where nearly all show one scene, as from a fixed camera or one video, the last stretch is held
    out. No image is chosen if all are copies of one photo.
    """
    paths = [table.path(number) for number in range(len(table))]
    originals = [_original_name(path) for path in paths]
    order = sorted(
        range(len(paths)), key=lambda n: (folder_of(paths[n]), natural_key(originals[n]))
    )
    patterns, colours = looks(paths)

    _, firsts, kinds = np.unique(copy_of, return_index=True, return_inverse=True)
    copies = _Groups(firsts[kinds])
    named: dict[tuple[str, str], list[int]] = {}
    stems = [without_suffix(name_of(path)).lower() for path in paths]
    copied = {original for original, stem in zip(originals, stems, strict=True) if original != stem}
    for number, original in enumerate(originals):  # folders reuse names, but copies get moved
        folder = '' if original in copied else folder_of(paths[number])
        named.setdefault((folder, original), []).append(number)
    for members in named.values():
        if len(members) > 1:
            copies.join(members)

    twins, alike = _Groups(copies.of), _Groups(copies.of)
    for images, likeness in likenesses(patterns):
        twins.join_where(images, likeness >= NEAR_DUPLICATE)
        alike.join_where(images, likeness >= _SAME_VIEW)
    # Each grouping is finer than the one before, for sets in which that one joins nearly all.
    groupings = [alike, twins, copies]
    bursts = list(_bursts(paths, order, colours))
    for grouping in groupings[:2]:
        scenes = _Groups(grouping.of)
        for burst in bursts:
            scenes.join(burst)
        if scenes.divisible():
            return _draw(table, scenes.of, seed), True
    groups = next((grouping for grouping in groupings if grouping.divisible()), copies).of
    last_first = np.array(list(dict.fromkeys(groups[order[::-1]].tolist())))
    return _fill(groups, last_first), False


def _bursts(paths: list[str], order: list[int], colours: np.ndarray) -> Iterator[list[int]]:
    """Runs of photos taken seconds apart, and runs of neighbouring names in the same light.

    Water moves between the shots of a burst, so they share their colours but not their pattern.
    """
    times = sorted((time, n) for n, path in enumerate(paths) if (time := _time_of(path)))
    apart = [(b - a).total_seconds() > BURST_SECONDS for (a, _), (b, _) in pairwise(times)]
    runs = [([number for _, number in times], apart)]
    for names in (order, order[0::2], order[1::2]):  # a burst outlasts one odd photo
        change = np.sqrt((np.diff(colours[names], axis=0) ** 2).mean(1))
        runs.append((names, (change > _SAME_LIGHT).tolist()))
    for images, breaks in runs:
        for run in np.split(np.array(images, int), np.flatnonzero(breaks) + 1):
            if len(run) > 1:
                yield run.tolist()


def _original_name(path: str) -> str:
    """The name of the photo that an augmented copy was made from."""
    name, count = without_suffix(name_of(path)), 1
    while count:
        name, count = _COPY_MARK.subn('', name)
    return name.lower()


def _time_of(path: str) -> datetime | None:
    """When the photo was taken, by its EXIF or by a name such as IMG_20220919_163023."""
    match = _TIME.search(time_taken(path)) or _TIME.search(_original_name(path))
    try:
        return datetime.strptime(''.join(match.groups()), '%Y%m%d%H%M%S') if match else None
    except ValueError:
        return None


def _fill(groups: NDArray[np.int64], order: NDArray[np.int64]) -> NDArray[np.bool_]:
    """Take groups in order for as long as each brings the share nearer to ``VAL_SHARE``."""
    sizes, wanted = np.bincount(groups), VAL_SHARE * len(groups)
    taken, count = [], 0
    for group in order.tolist():
        if count + sizes[group] / 2 <= wanted:
            taken.append(group)
            count += sizes[group]
        if count + 0.5 > wanted:
            break
    if not taken and len(order) > 1:
        taken = [order[sizes[order].argmin()]]
    return np.isin(groups, taken)


def _draw(table: RecordTable, groups: NDArray[np.int64], seed: int) -> NDArray[np.bool_]:
    """Of several random draws, the one that shares out the boxes of each class best."""
    random = np.random.default_rng(seed)
    owners, labels = table.owners()[~table.ignored], table.labels[~table.ignored]
    totals = np.bincount(labels)

    def faults(held: NDArray[np.bool_]) -> tuple[bool, int, int]:
        counts = np.bincount(labels[held[owners]], minlength=len(totals))
        untrained, unscored = (counts == totals) & (totals > 0), (counts == 0) & (totals > 0)
        return counts.sum() in (0, totals.sum()), int(untrained.sum()), int(unscored.sum())

    names = np.unique(groups)
    return min((_fill(groups, random.permutation(names)) for _ in range(_DRAWS)), key=faults)
