"""Several sets as one: their names, their classes and their images."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from mmyolo_litter.core.names import match_classes
from mmyolo_litter.data.class_map import Fate
from mmyolo_litter.data.listing import absolute
from mmyolo_litter.errors import UserError

Paths = str | os.PathLike | Sequence[str | os.PathLike]
"""One set, or several."""


def as_list(paths: Paths) -> list[str]:
    return [os.fspath(x) for x in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def named_sets(paths: Paths) -> dict[str, str]:
    """Each path under its last part, without a suffix, or as many parts as tell it from others."""
    given = as_list(paths)
    places = [Path(absolute(Path(path).expanduser())) for path in given]
    for number, place in enumerate(places):
        for other in places[:number]:
            if place == other:
                raise UserError(f'{place}: this set is given twice')
    parts = [(x.with_suffix('') if x.is_file() else x).parts for x in places]
    sets = {}
    for path, place, own in zip(given, places, parts, strict=True):
        ends = (own[-count:] for count in range(1, len(own)))
        unique = (end for end in ends if sum(x[-len(end) :] == end for x in parts) == 1)
        sets['/'.join(next(unique, [place.name]))] = path
    return sets


def joined_classes(
    fates: Mapping[str, Sequence[Fate]],
) -> tuple[tuple[str, ...], dict[str, list[int | None]]]:
    """All names in the order that they come, and for each set the new label of each of its own.

    Names that differ only in case are one class, unless one set has both.
    """
    classes: list[str] = []
    labels = {}
    for set_name, own in fates.items():
        names = list(dict.fromkeys(x for x in own if isinstance(x, str)))
        places = dict(zip(names, match_classes(names, classes), strict=True))
        for name, place in places.items():
            if place is None or (classes[place] != name and classes[place] in names):
                places[name] = len(classes)
                classes.append(name)
        labels[set_name] = [places[x] if isinstance(x, str) else x for x in own]
    return tuple(classes), labels
