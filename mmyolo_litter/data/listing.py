"""The files that a data set was read from, remembered well enough to notice any change.

Paths here are absolute strings with forward slashes: 200,000 ``Path`` objects take seconds.
"""

import hashlib
import os
import time
from array import array
from collections.abc import Set
from itertools import compress
from pathlib import Path

from mmyolo_litter.core.images import IMAGE_SUFFIXES

SETTLE_SECONDS = 2.0
"""Some file systems keep times this coarsely, so a newer file can change and look the same."""

_LABELS = '.csv .data .json .jsonl .labels .names .pbtxt .tsv .txt .xml .yaml .yml'
_SUFFIXES = IMAGE_SUFFIXES | set(_LABELS.split())
_NOT_DATA = {'__MACOSX', '__pycache__', 'lost+found', 'node_modules', 'work_dirs'}


def absolute(path: str | Path) -> str:
    """The path as this module spells it. Links are kept, since labels lie beside the link."""
    return Path(os.path.normpath(Path(path).absolute())).as_posix()


def folder_of(path: str) -> str:
    return path.rpartition('/')[0]


def name_of(path: str) -> str:
    return path.rpartition('/')[2]


def suffix_of(path: str) -> str:
    return path[path.rfind('.') :].lower()


class Listing:
    """Looks at paths, and keeps a digest of the names, sizes and times that it saw at each."""

    def __init__(self) -> None:
        self.digests: dict[str, str] = {}
        self.settled = True
        """No file is so new that a further change to it could go unseen."""
        self._cutoff = time.time_ns() - int(SETTLE_SECONDS * 1e9)
        self._files: list[str] = []
        self._suffixes: list[str] = []
        self._spans: dict[str, slice] = {}
        """Where the files at or under each path seen are, in the lists above."""

    def files(self, path: str, suffixes: Set[str] = _SUFFIXES) -> list[str]:
        """The image and label files at or under a path, in order. Empty if it is absent."""
        if path not in self._spans:
            start, stamps = len(self._files), array('q')
            if Path(path).is_dir():
                self._walk(path, stamps, ())
            elif Path(path).is_file():
                self._add(path, suffix_of(path), stamps)
            self._spans[path] = slice(start, len(self._files))
            seen = os.fsencode('\0'.join(self._files[start:])) + stamps.tobytes()
            self.digests[path] = hashlib.sha256(seen).hexdigest()
        span = self._spans[path]
        return list(compress(self._files[span], map(suffixes.__contains__, self._suffixes[span])))

    def matches(self, digests: dict[str, str]) -> bool:
        """Whether every path is as it was when an earlier listing made these digests."""
        for path in digests:
            self.files(path, set())
        return digests.items() <= self.digests.items()

    def _walk(self, folder: str, stamps: array, above: tuple[Path, ...]) -> None:
        real = Path(folder).resolve()
        if real in above:  # a link back up the tree
            return
        start = len(self._files)
        with os.scandir(folder) as scan:
            names = {entry.name: entry.is_dir() for entry in scan}
        for name in sorted(names):
            if name.startswith('.') or name in _NOT_DATA:
                continue
            if names[name]:
                self._walk(f'{folder}/{name}', stamps, (*above, real))
            elif (suffix := suffix_of(name)) in _SUFFIXES:
                self._add(f'{folder}/{name}', suffix, stamps)
        self._spans[folder] = slice(start, len(self._files))

    def _add(self, path: str, suffix: str, stamps: array) -> None:
        self._files.append(path)
        self._suffixes.append(suffix)
        try:
            stat = os.stat(path)  # noqa: PTH116
        except FileNotFoundError:  # a broken link, which its reader will report
            stamps.append(-1)
            return
        # The change time also moves when a tool puts the modification time back.
        stamps.extend((stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns))
        if stat.st_ctime_ns > self._cutoff:
            self.settled = False
