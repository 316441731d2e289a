"""What a photo is known by, whatever it is called and wherever it lies."""

import hashlib
import re
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import cv2
import numpy as np

from mmyolo_litter.core.cache import cache_dir, mark_used
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.outputs import file_digest
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import without_suffix
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.errors import UserError

SIDE = 16
FINGERPRINT = np.dtype(
    [
        ('digest', '<u8'),  # of the file's bytes
        ('name', '<u8'),  # a digest of its ``original_name``
        ('is_copy', '?'),  # whether its name marks it as an augmented copy
        ('colours', 'u1', (4, 3)),  # the mean of each quarter
        ('pattern', 'i1', (SIDE, SIDE)),  # its ``detail``
    ]
)
"""Checkpoints store these, so a change needs a new checkpoint format."""

_COPY_MARK = re.compile(
    r'(_(jpe?g|png|bmp|webp|tiff?))?\.rf\.[0-9a-z]+$'  # Roboflow
    r'|[ _-]+(aug(mented)?|copy|[hv]?flip(ped)?|mirror(ed)?|rot(ated?)?|blur(red)?|noise|bright)'
    r'([ _-]*\(?\d+\)?)?$',
    re.IGNORECASE,
)
_known: dict[bytes, bytes] = {}
"""This process's own, by ``_key``: the cache may be read-only."""


def fingerprints(paths: Sequence[str]) -> np.ndarray:
    """The ``FINGERPRINT`` of each image file. A file is read only when it is new or changed."""
    keys = list(map(_key, paths))
    with suppress(OSError, sqlite3.Error), _database() as stored:
        for key in set(keys).difference(_known):
            _known.update(stored.execute('SELECT * FROM prints WHERE key = ?', [key]))
    if new := {key: path for key, path in zip(keys, paths, strict=True) if key not in _known}:
        with ThreadPoolExecutor() as pool:
            taken = progress(pool.map(_take, new.values()), 'Comparing images', len(new))
            _known.update(zip(new, taken, strict=True))
        with suppress(OSError, sqlite3.Error), _database() as stored:
            stored.executemany('REPLACE INTO prints VALUES (?, ?)', [(x, _known[x]) for x in new])
    return np.frombuffer(b''.join(_known[key] for key in keys), FINGERPRINT)


def original_name(path: str) -> str:
    """The name of the photo that an augmented copy was made from."""
    name, count = without_suffix(name_of(path)), 1
    while count:
        name, count = _COPY_MARK.subn('', name)
    return name.lower()


def thumbnail(path: str, side: int) -> np.ndarray:
    """The photo squeezed into a square, in floats."""
    try:
        image = read_image(path, 8 * SIDE).astype(np.float32)
    except UserError:  # damaged in the middle: whatever decodes it for use will say so
        return np.zeros((side, side, 3), np.float32)
    return cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)


def detail(grey: np.ndarray) -> np.ndarray:
    """Without its slow changes, or every shore under a bright sky would match every other."""
    return grey - cv2.GaussianBlur(grey, (0, 0), len(grey) / 8)


def _take(path: str) -> bytes:
    small, original = thumbnail(path, SIDE), original_name(path)
    pattern = detail(small.mean(2))
    pattern *= 127 / np.abs(pattern).max() if np.linalg.norm(pattern) > 1 else 0
    row = (
        int(file_digest(path)[:16], 16),
        int(hashlib.sha256(original.encode(errors='replace')).hexdigest()[:16], 16),
        original != without_suffix(name_of(path)).lower(),
        cv2.resize(small, (2, 2), interpolation=cv2.INTER_AREA).reshape(4, 3).round(),
        pattern.round(),
    )
    return np.array(row, FINGERPRINT).tobytes()


def _key(path: str) -> bytes:
    state = Path(path).stat()
    facts = path, state.st_size, state.st_mtime_ns, state.st_ctime_ns
    return hashlib.sha256(ascii(facts).encode()).digest()[:16]


@contextmanager
def _database() -> Iterator[sqlite3.Connection]:
    version = hashlib.sha256(Path(__file__).read_bytes()).hexdigest()[:24]
    path = cache_dir() / 'fingerprints' / f'{version}.sqlite'
    path.parent.mkdir(parents=True, exist_ok=True)
    mark_used(path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute('CREATE TABLE IF NOT EXISTS prints (key PRIMARY KEY, print)')
        yield connection
