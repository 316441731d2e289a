"""Comparing and ordering the names of files and classes."""

import re
import unicodedata
from collections.abc import Sequence


def folded(path: str) -> str:
    """A path as Windows and macOS compare it."""
    return unicodedata.normalize('NFC', path).lower()


def natural_key(name: str) -> str:
    """A key that sorts names as people do.

    >>> sorted(['b10', 'B2', 'a'], key=natural_key)
    ['a', 'B2', 'b10']
    """
    return re.sub(r'\d+', lambda digits: digits[0].zfill(24), name.lower())


def match_classes(names: Sequence[str], known: Sequence[str]) -> list[int | None]:
    """The place of each name among the known ones: spelt the same, or else in another case."""
    places = {name.casefold(): i for i, name in enumerate(known)}
    places |= {name: i for i, name in enumerate(known)}
    return [places.get(name, places.get(name.casefold())) for name in names]
