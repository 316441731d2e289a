"""A data set read and checked once, and kept in the cache until any of its files changes."""

import hashlib
import inspect
import json
import os
import zipfile
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core import images
from mmyolo_litter.core.cache import cache_dir, mark_used, prune
from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.data import formats as readers
from mmyolo_litter.data.archives import unpacked
from mmyolo_litter.data.checking.checks import check
from mmyolo_litter.data.formats.source import Source
from mmyolo_litter.data.listing import Listing, absolute
from mmyolo_litter.data.problems import Kind, Problem, Problems
from mmyolo_litter.data.records import SPLITS, RecordTable
from mmyolo_litter.errors import UserError


@dataclass
class Index:
    """Every usable image of a set, in the splits that the set gives."""

    source: str
    format: str
    classes: list[str]
    """Empty where the set has only numbers for its classes."""
    problems: Problems
    table: RecordTable
    split: NDArray[np.int64]
    """For each image, its split's place in ``SPLITS``."""
    copy_of: NDArray[np.int64]
    """For each image, the first one with the same bytes."""
    unsettled: NDArray[np.bool_]
    """For each image, whether it has no labels and the format does not say what that means."""

    def members(self) -> dict[str, NDArray[np.int64]]:
        """The images of each split that has any."""
        found = {name: (self.split == place).nonzero()[0] for place, name in enumerate(SPLITS)}
        return {name: members for name, members in found.items() if len(members)}


_COLUMNS = 'split', 'copy_of', 'unsettled'


def index_of(path: str | Path, background: bool = False) -> Index:
    """Read a folder, label file or zip. Flaws in the data are listed in the result, not raised.

    Args:
        background: Take every image to show no object, and read no labels.
    """
    given = absolute(Path(path).expanduser())
    if not Path(given).exists():
        raise UserError(f'{path}: no such file or folder')
    is_zip = given.lower().endswith('.zip') and Path(given).is_file()
    place = absolute(unpacked(Path(given))) if is_zip else given
    key = hashlib.sha256(os.fsencode(f'{place} {background}')).hexdigest()[:24]
    cache = cache_dir() / 'index' / f'{key}.npz'
    listing = Listing()
    with suppress(OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        if index := _load(cache, listing, given):
            mark_used(cache)
            return index
    source = Source(place, listing)
    try:
        name = readers.read_as_background(source) if background else readers.read(source)
        table, columns = check(source)
    except OSError as error:
        raise UserError(f'{error.filename or path}: {error.strerror}') from None
    except UserError as error:
        raise UserError(str(error).replace(place, given)) from None
    index = Index(given, name, source.classes, source.problems, table, **columns)
    if listing.settled and all(x.kind is Kind.NO_BOXES for x in index.problems.fatal()):
        prune()
        with suppress(OSError):  # a full or read-only cache only costs time
            _save(cache, listing, index)
    return index


def _code_version() -> str:
    """A digest of the code that makes an index, so that a changed reader never serves old work."""
    here = Path(__file__).parent
    files = [Path(images.__file__), *sorted(here.rglob('*.py'))]
    files += [Path(inspect.getfile(reader)) for reader in readers.READERS]  # type: ignore[arg-type]
    return hashlib.sha256(b''.join(file.read_bytes() for file in files)).hexdigest()


def _save(cache: Path, listing: Listing, index: Index) -> None:
    facts = {
        'code': _code_version(),
        'digests': listing.digests,
        'format': index.format,
        'classes': index.classes,
        'problems': [(problem.kind.name, *problem[1:]) for problem in index.problems.listed],
        'counts': {kind.name: count for kind, count in index.problems.counts.items()},
    }
    arrays = {name: getattr(index, name) for name in _COLUMNS} | vars(index.table)
    with atomic_write(cache) as draft:
        np.savez(draft, facts=np.frombuffer(json.dumps(facts).encode(), np.uint8), **arrays)


def _load(cache: Path, listing: Listing, source: str) -> Index | None:
    with cache.open('rb') as file, np.load(file) as saved:
        facts = json.loads(saved['facts'].tobytes())
        if facts['code'] != _code_version() or not listing.matches(facts['digests']):
            return None
        problems = Problems(
            [Problem(Kind[kind], *rest) for kind, *rest in facts['problems']],
            Counter({Kind[kind]: count for kind, count in facts['counts'].items()}),
        )
        table = RecordTable(**{field.name: saved[field.name] for field in fields(RecordTable)})
        columns = [saved[name] for name in _COLUMNS]
        return Index(source, facts['format'], facts['classes'], problems, table, *columns)
