"""Where caches go, and how to write a file so that nobody sees half of it."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs


def cache_dir() -> Path:
    """The folder for whatever can be made again. ``MMYOLO_LITTER_CACHE`` moves it."""
    chosen = os.environ.get('MMYOLO_LITTER_CACHE')
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path('mmyolo_litter')


@contextmanager
def atomic_write(path: str | Path) -> Iterator[Path]:
    """Yield a path to write, which replaces ``path`` only if the block succeeds.

    The path has the same folder and suffix as ``path``. Missing folders are made.
    """
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f'.{path.stem}.{secrets.token_hex(4)}{path.suffix}')
    try:
        yield draft
        with draft.open('rb+') as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
