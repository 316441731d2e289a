"""``review.sqlite``: every change that a person makes, each in a transaction of its own."""

import json
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from mmyolo_litter.errors import UserError

STORE = 'review.sqlite'
FORMAT_VERSION = 1
_TABLES = (
    'facts (key PRIMARY KEY, value)',
    # Each count of the footage after the survey's own, with the units that were checked before it.
    'counts (number PRIMARY KEY, known)',
    # The units that were touched, each with the count whose boxes it was shown with.
    'units (unit PRIMARY KEY, count, checked DEFAULT 0)',
    'items (count, item, struck, name, PRIMARY KEY (count, item))',
    # Boxes that were added, and the new places of those that were moved.
    'boxes (id PRIMARY KEY, unit, box, name, stamp, struck DEFAULT 0)',
)


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = folder / STORE
        with self.transaction() as db:
            if (version := db.execute('PRAGMA user_version').fetchone()[0]) > FORMAT_VERSION:
                raise UserError(
                    f'{self._path}: it has format version {version}. Upgrade mmyolo_litter.'
                )
            if not version:
                for table in _TABLES:
                    db.execute(f'CREATE TABLE {table}')
                db.execute(f'PRAGMA user_version = {FORMAT_VERSION}')
                set_fact(db, 'seed', secrets.randbits(32))

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """No other thread or process changes anything until it ends."""
        try:
            with closing(sqlite3.connect(self._path, timeout=60)) as db, db:
                db.execute('BEGIN IMMEDIATE')
                yield db
        except sqlite3.DatabaseError as error:
            raise UserError(f'{self._path}: cannot use it ({error})') from None


def fact(db: sqlite3.Connection, key: str) -> Any:
    row = db.execute('SELECT value FROM facts WHERE key = ?', [key]).fetchone()
    return row and json.loads(row[0])


def set_fact(db: sqlite3.Connection, key: str, value: Any) -> None:
    db.execute('REPLACE INTO facts VALUES (?, ?)', [key, json.dumps(value)])
