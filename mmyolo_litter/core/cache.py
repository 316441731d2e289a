"""The folder for whatever can be made again, and keeping it within its limit."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

import platformdirs

from mmyolo_litter.errors import UserError

DEFAULT_LIMIT_GB = 10
_KINDS = 'fingerprints', 'graphs', 'index', 'kernels', 'weights', 'zips'
_ENTRY = re.compile(r'[0-9a-f]{16}')
"""Each entry's name starts with a digest. Nothing else in the folder is ours to delete."""


def cache_dir() -> Path:
    """``MMYOLO_LITTER_CACHE``, or else the user's cache folder."""
    chosen = os.environ.get('MMYOLO_LITTER_CACHE')
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path('mmyolo_litter')


def mark_used(entry: Path) -> None:
    """Make the entry the last to be pruned. A folder is not pruned while this process lives."""
    with suppress(OSError):
        os.utime(entry)
        if entry.is_dir():
            (entry / f'.used-by-{os.getpid()}').touch()


def prune() -> None:
    """Delete the entries that were used longest ago, down to ``MMYOLO_LITTER_CACHE_GB``."""
    try:
        room = float(os.environ.get('MMYOLO_LITTER_CACHE_GB', DEFAULT_LIMIT_GB)) * 2**30
    except ValueError as error:
        raise UserError(f'MMYOLO_LITTER_CACHE_GB must be a number ({error})') from None
    with suppress(OSError):  # it may be read-only, or another process may be pruning
        paths = (path for kind in _KINDS for path in (cache_dir() / kind).glob('*'))
        entries = [path for path in paths if _ENTRY.match(path.name)]
        for entry in sorted(entries, key=lambda path: path.stat().st_mtime, reverse=True):
            room -= sum(path.stat().st_size for path in [entry, *entry.rglob('*')])
            if room < 0 and entry.is_file():
                entry.unlink()
            elif room < 0 and not _in_use(entry):
                shutil.rmtree(entry.rename(entry.with_name(f'.{entry.name}')))  # never half there


def _in_use(folder: Path) -> bool:
    import psutil

    marks = folder.glob('.used-by-*')
    return any(psutil.pid_exists(int(mark.name.rpartition('-')[2])) for mark in marks)
