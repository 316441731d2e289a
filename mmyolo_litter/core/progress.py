"""The progress bar for work on many files."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar('T')


def progress(items: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    """The items, with a bar on a terminal once they have taken a second."""
    return tqdm(items, title, total, delay=1, leave=False, disable=None)
