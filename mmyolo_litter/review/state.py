"""A survey under review: what the model found, and what a person has made of it."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mmyolo_litter.errors import UserError
from mmyolo_litter.review.counts import Count, count_folder, first_findings
from mmyolo_litter.review.store import Store, fact, set_fact
from mmyolo_litter.surveying.findings import FINDINGS, Unit, read_findings


class Box(NamedTuple):
    """A box as a person sees it. The id of one of the model's is its count and its mark."""

    id: str
    box: list[float]
    name: str
    stamp: float | None
    struck: bool = False


class Review:
    """It holds what never changes. The rest is read in each ``transaction``.

    Args:
        source: The folder that the footage has been moved to.

    Attributes:
        units: The survey's, and for video then one frame of each, which only teaches the model.
        order: The order in which the survey's units are checked. It is drawn once.
    """

    def __init__(self, folder: Path, source: Path | None = None) -> None:
        self.folder, self.first = folder, first_findings(folder)
        self.population = len(self.first.units)
        frames = [x._replace(length=0) for x in self.first.units if x.length]
        self.units: list[Unit] = self.first.units + frames
        self.count = cache(self._count)
        self._store = Store(folder)
        with self._store.transaction() as db:
            self.order = np.random.RandomState(fact(db, 'seed')).permutation(self.population)
            if source:
                set_fact(db, 'source', str(self._locate(source.expanduser().absolute())))
            if root := fact(db, 'source'):
                self.first.files = {name: str(Path(root, name)) for name in self.first.files}

    def _locate(self, source: Path) -> Path:
        name = next(iter(self.first.files), None)
        if (
            not name
            or not ((root := source.parent if source.is_file() else source) / name).is_file()
        ):
            raise UserError(
                f'--source {source}: it does not hold {name or "footage of this survey"}'
            )
        return root

    @property
    def pictures(self) -> np.ndarray:
        """The units that are single pictures, in the order to check them in."""
        return self.order + (len(self.units) - self.population)

    @contextmanager
    def transaction(self) -> Iterator['State']:
        with self._store.transaction() as db:
            yield State.read(self, db)

    def state(self) -> 'State':
        """To read."""
        with self.transaction() as state:
            return state

    def file(self, source: str) -> str:
        if not Path(path := self.first.files.get(source, '')).is_file():
            raise UserError(
                f'{path or source}: the footage is not there. Say where it is with --source.'
            )
        return path

    def _count(self, number: int) -> Count:
        path = count_folder(self.folder, number) / FINDINGS
        return Count(read_findings(path) if number else self.first, self.first.units)


@dataclass
class State:
    """A review at one moment. It can be changed while its transaction lasts, and read after.

    Args:
        known: For each count, the units that were checked before it.
        shown_with: For each unit that was touched, the count whose boxes it has.
        items: By count and item, whether it is struck out, and its new class if any.
        moved: The new boxes of the model's marks.
        added: Each unit's own boxes.
    """

    review: Review
    db: sqlite3.Connection
    known: list[list[int]]
    shown_with: dict[int, int]
    checked: set[int]
    items: dict[tuple[int, int], tuple[bool, str | None]]
    moved: dict[str, list[float]]
    added: dict[int, list[Box]]

    @classmethod
    def read(cls, review: Review, db: sqlite3.Connection) -> 'State':
        known = [json.loads(x) for (x,) in db.execute('SELECT known FROM counts ORDER BY number')]
        units = db.execute('SELECT * FROM units').fetchall()
        items = {(a, b): (bool(c), d) for a, b, c, d in db.execute('SELECT * FROM items')}
        moved, added = {}, defaultdict(list)
        for key, unit, box, name, stamp, struck in db.execute('SELECT * FROM boxes ORDER BY rowid'):
            if name is None:
                moved[key] = json.loads(box)
            else:
                added[unit].append(Box(key, json.loads(box), name, stamp, bool(struck)))
        shown_with, checked = {x[0]: x[1] for x in units}, {x[0] for x in units if x[2]}
        return cls(review, db, [[], *known], shown_with, checked, items, moved, added)

    @property
    def number(self) -> int:
        """That of the latest count."""
        return len(self.known) - 1

    @property
    def latest(self) -> Count:
        return self.review.count(self.number)

    def boxes(self, unit: int) -> list[Box]:
        """All of a unit's, with those that are struck out."""
        number = self.shown_with.get(unit, self.number)
        own = [self.model_box(number, x) for x in self.review.count(number).marks.get(unit, [])]
        return own + self.added.get(unit, [])

    def kept(self, unit: int) -> list[Box]:
        return [x for x in self.boxes(unit) if not x.struck]

    def model_box(self, number: int, index: int) -> Box:
        mark, key = self.review.count(number).findings.marks[index], f'{number}-{index}'
        struck, name = self.items.get((number, mark.item), (False, None))
        return Box(key, self.moved.get(key, mark.box), name or mark.name, mark.stamp, struck)

    def change(
        self,
        unit: int | None,
        key: str,
        box: Sequence[float] | None = None,
        name: str | None = None,
        stamp: float | None = None,
        struck: bool | None = None,
    ) -> None:
        """Add a box to a unit, or change what is given of one. The rest stays as it is."""
        number, _, index = key.partition('-')
        placed = box and json.dumps([round(x, 1) for x in box])
        if number.isdecimal():
            self.change_item(
                int(number),
                self.review.count(int(number)).findings.marks[int(index)].item,
                struck,
                name,
            )
            if box:
                self.db.execute('REPLACE INTO boxes (id, box) VALUES (?, ?)', [key, placed])
        else:
            if box and name and unit is not None:
                self.db.execute('INSERT OR IGNORE INTO boxes (id, unit) VALUES (?, ?)', [key, unit])
            self.db.execute(
                'UPDATE boxes SET box = coalesce(?, box), name = coalesce(?, name), '
                'stamp = coalesce(?, stamp), struck = coalesce(?, struck) WHERE id = ?',
                [placed, name, stamp, struck, key],
            )

    def change_item(self, number: int, item: int, struck: bool | None, name: str | None) -> None:
        self.db.execute(
            'INSERT INTO items VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET '
            'struck = coalesce(excluded.struck, struck), name = coalesce(excluded.name, name)',
            [number, item, struck, name],
        )

    def touch(self, unit: int, number: int) -> bool:
        """Tie a unit to the boxes of that count, unless it has those of another. Tell which."""
        self.db.execute('INSERT OR IGNORE INTO units (unit, count) VALUES (?, ?)', [unit, number])
        return self.shown_with.setdefault(unit, number) == number

    def check(self, unit: int) -> None:
        self.touch(unit, self.number)
        self.db.execute('UPDATE units SET checked = 1 WHERE unit = ?', [unit])
        self.checked.add(unit)
