"""Telling which files a table's sources are, when they may have been moved since."""

import os
from collections import defaultdict
from itertools import takewhile
from operator import eq
from pathlib import Path

from mmyolo_litter.core.names import folded
from mmyolo_litter.errors import UserError

_Folder = tuple[str, ...]


def match_sources(sources: list[str], files: list[str], table: Path) -> dict[str, list[str]]:
    """The sources that stand for each file.

    A source that still leads to one of the files is that file. Otherwise the names must be equal,
    and two folders belong together if the ends of their paths agree better than with any other.
    """
    owners: dict[str, list[str]] = defaultdict(list)
    real = {os.path.realpath(file): file for file in files}
    moved = []
    for source in sources:
        if os.path.exists(source) and (file := real.get(os.path.realpath(source))):  # noqa: PTH110
            owners[file].append(source)
        else:
            moved.append(source)
    settled = {_split(os.path.realpath(file))[0] for file in owners}
    by_name = defaultdict(list)
    for path, file in real.items():
        folder, name = _split(str(Path(file).absolute()))
        if _split(path)[0] not in settled:
            by_name[name].append((folder, file))
    pairs: dict[tuple[_Folder, _Folder], list[tuple[str, str]]] = defaultdict(list)
    for source in moved:
        theirs, name = _split(source)
        for ours, file in by_name[name]:
            if not os.path.exists(source) or _length(source) == _length(file):  # noqa: PTH110
                pairs[theirs, ours].append((source, file))
    taken: dict[tuple[int, _Folder], tuple[int, int]] = {}
    for pair in sorted(pairs, key=_agreement, reverse=True):
        rivals = [taken[x] for x in enumerate(pair) if x in taken]
        if rivals and min(rivals) == max(rivals) == _agreement(pair):
            source, file = pairs[pair][0]
            raise UserError(
                f'{table}: cannot tell whether {source} is {file}, as another has the same name. '
                'Run this in the folder where predict ran.'
            )
        if not rivals:
            taken.update(dict.fromkeys(enumerate(pair), _agreement(pair)))
            for source, file in pairs[pair]:
                owners[file].append(source)
    if sources and not owners:
        raise UserError(f'{table}: its rows are of other files, such as {sources[0]}')
    return owners


def _split(path: str) -> tuple[_Folder, str]:
    """The folders from the innermost out, and the name."""
    *folders, name = folded(path).replace('\\', '/').split('/')
    return tuple(x for x in reversed(folders) if x != '.'), name


def _agreement(pair: tuple[_Folder, _Folder]) -> tuple[int, int]:
    """How many inner folders are equal. Among equals, a folder comes before its subfolders."""
    return sum(takewhile(bool, map(eq, *pair))), -len(pair[0]) - len(pair[1])


def _length(path: str) -> int:
    return Path(path).stat().st_size
