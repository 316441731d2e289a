"""Reading ``detections.csv`` back, also after a spreadsheet has sorted and saved it."""

import csv
import sqlite3
from collections.abc import Generator, Iterator
from itertools import groupby
from operator import itemgetter
from pathlib import Path, PureWindowsPath
from typing import TextIO

import numpy as np

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.outputs import file_digest, from_text
from mmyolo_litter.core.postprocess import NMS, SAME_OBJECT, check_conf
from mmyolo_litter.core.postprocess import suppress as suppress_overlaps
from mmyolo_litter.data.formats.tables import Table, plain_number
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame, Result
from mmyolo_litter.inference.sources.source import RECORD, TABLE, Source, is_photo
from mmyolo_litter.inference.writers.files import COLUMNS
from mmyolo_litter.inference.writers.record import Recorded, read_record
from mmyolo_litter.surveying.detectors import OnSkip
from mmyolo_litter.surveying.renaming import match_sources

_OF_MODEL = 'name', 'sha256', 'threshold', 'runtime', 'precision', 'recall', 'validation_images'
_ONE_BOX_EACH = NMS(iou_threshold=SAME_OBJECT, class_agnostic=True)
"""For a table without a record, which may have a row for each likely class of an object."""


class TableDetector:
    """The rows wait in a temporary database, so their order and number do not matter.

    The photos and videos still give the times, the metadata and the items' pictures.
    """

    def __init__(self, path: Path, files: list[str], conf: float | None) -> None:
        self._path = path = path / TABLE if path.is_dir() else path
        check_conf(lowest := conf or 0)
        self._sources: dict[str, int] = {}
        self._classes: dict[str, int] = {}
        self._rows = sqlite3.connect('')
        self._rows.execute('CREATE TABLE rows (source, frame, label, score, x1, y1, x2, y2)')
        try:
            with path.open(newline='', encoding='utf-8-sig') as file:
                rows = (row for row in self._read(file) if row[3] >= lowest)
                self._rows.executemany('INSERT INTO rows VALUES (?,?,?,?,?,?,?,?)', rows)
        except UnicodeDecodeError:
            raise UserError(f'{path}: not UTF-8 text. Save it as CSV UTF-8.') from None
        except (OSError, csv.Error) as error:
            raise UserError(f'{path}: {getattr(error, "strerror", error)}') from None
        self._rows.execute('CREATE INDEX by_frame ON rows (source, frame)')
        self._owners = match_sources(list(self._sources), files, path)
        used = {source for sources in self._owners.values() for source in sources}
        unused = [PureWindowsPath(x).name for x in self._sources if x not in used]
        self.notes = [
            f'Files that have rows in {path.name} and are not in this survey: {len(unused):,}, '
            f'such as {name}.'
            for name in unused[:1]
        ]
        self.facts = dict(
            name=None,
            detections=path.name,
            threshold=None,
            lowest_score=self._rows.execute('SELECT min(score) FROM rows').fetchone()[0],
            precision=None,
            recall=None,
        )
        self._record = self._own_record()
        if self._record:
            self._require_finished(self._record, files)
            model = self._record.model
            self.facts.update({key: model.get(key) for key in _OF_MODEL})
            if lowest > model['threshold']:
                self.facts.update(threshold=lowest, precision=None, recall=None)
        else:
            self.notes += self._assumptions(files)
        self.key = repr([file_digest(path), conf])

    def _own_record(self) -> Recorded | None:
        """That of the table's folder, unless the table is another one that was put there."""
        record = read_record(self._path.parent)
        if record and self._path.name != TABLE:
            known = {*record.finished_files, *record.unfinished_files}
            return record if self._sources.keys() <= known else None
        return record

    def _assumptions(self, files: list[str]) -> Iterator[str]:
        name = self._path.name
        if empty := len(files) - len(self._owners):
            yield f'Files with no row in {name}, taken to show nothing: {empty:,}.'
        if not is_photo(files[0]):
            yield f'No {RECORD} says how far {name} got. It is taken to cover every frame.'

    def _require_finished(self, record: Recorded, files: list[str]) -> None:
        """A file that ``predict`` did not finish would count as partly or wholly empty."""
        finished = dict.fromkeys(record.finished_files)
        owners = match_sources(
            [*finished | dict.fromkeys(record.unfinished_files)], files, self._path
        )
        if undone := [x for x in files if finished.keys().isdisjoint(owners.get(x, ()))]:
            cause = 'was stopped before the end of' if undone[0] in owners else 'did not run on'
            raise UserError(
                f'{self._path}: predict {cause} {undone[0]}. It finished '
                f'{len(files) - len(undone):,} of these {len(files):,} files. '
                'Run it again, or survey only those.'
            )

    def results(self, files: list[str], on_skip: OnSkip) -> Generator[Result, None, None]:
        for file in files:
            problems: list[UserError] = []
            yield from self._results(file, problems)
            for problem in problems:
                on_skip(problem)

    def _results(self, file: str, problems: list[UserError]) -> Iterator[Result]:
        sources = ','.join(str(self._sources[x]) for x in self._owners.get(file, []))
        query = f'SELECT * FROM rows WHERE source IN ({sources}) ORDER BY frame'
        groups = groupby(self._rows.execute(query), itemgetter(1))
        group, size, classes = next(groups, None), None, list(self._classes)
        for frame in Source(file, problems.append):
            try:
                size = size or _size(frame)
            except UserError as error:
                problems.append(error)
                return
            rows = np.zeros((0, len(COLUMNS)))
            if group and group[0] == frame.number:
                rows, group = np.array(list(group[1]), float), next(groups, None)
                if (rows[:, 4:6] > 1.25 * np.array(size)).any():
                    raise UserError(
                        f'{self._path}: it has a box far outside {file}, which is {size[0]} x '
                        f'{size[1]}. Use the very files that it was made from.'
                    )
            found = Detections(rows[:, 4:], rows[:, 3], rows[:, 2].astype(int)).best_first()
            if not self._record and len(found) > 1:
                found = suppress_overlaps(found, _ONE_BOX_EACH)
            yield Result.of(frame, size, found, classes)
        if group and not problems:
            raise UserError(f'{self._path}: it has frame {group[0]} of {file}, which ends sooner')

    def _read(self, file: TextIO) -> Iterator[tuple]:
        table = Table(file, lambda names: all(names.count(x) == 1 for x in COLUMNS))
        if not table.names:
            raise UserError(
                f'{self._path}: expected a header with each of the columns {",".join(COLUMNS)} once'
            )
        wanted = itemgetter(*COLUMNS)
        for line, cells in table:
            try:
                yield self._row(*wanted(table.row(cells)))
            except (KeyError, ValueError) as error:
                cause = 'cells are missing' if isinstance(error, KeyError) else error
                raise UserError(f'{self._path}, line {line}: {cause}') from None

    def _row(self, source: str, frame: str, name: str, *numbers: str) -> tuple:
        index, score, x1, y1, x2, y2 = map(plain_number, (frame, *numbers))
        if not source or not name:
            raise ValueError('the source or class is empty')
        if not (0 <= index < 2**53 and index.is_integer()) or frame[-4:-3] == '.':  # 1.000
            raise ValueError(f'the frame must be a plain whole number from 0, not {frame}')
        if not 0 <= score <= 1:
            raise ValueError(f'the score must be from 0 to 1, not {numbers[0]}')
        if x2 < x1 or y2 < y1:
            raise ValueError('the box must have x1 <= x2 and y1 <= y2')
        label = self._classes.setdefault(' '.join(from_text(name).split()), len(self._classes))
        owner = self._sources.setdefault(from_text(source), len(self._sources))
        return owner, int(index), label, score, x1, y1, x2, y2


def _size(frame: Frame) -> tuple[int, int]:
    return frame.picture.view(64)[1:]
