"""Reading ``detections.csv`` back, also after a spreadsheet has saved it, or people's labels."""

import csv
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from typing import TextIO

import numpy as np

from mmyolo_litter.core.boxes import ious
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.outputs import file_digest, from_text
from mmyolo_litter.core.postprocess import SAME_OBJECT, check_conf
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.formats.box_table import columns_of
from mmyolo_litter.data.formats.tables import Table, plain_number
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame, Result
from mmyolo_litter.inference.sources.source import RECORD, TABLE, is_photo
from mmyolo_litter.inference.writers.files import COLUMNS
from mmyolo_litter.inference.writers.record import Recorded, read_record
from mmyolo_litter.surveying.detectors import OnSkip, Results, renamed
from mmyolo_litter.surveying.renaming import match_sources

_OF_MODEL = 'name', 'sha256', 'threshold', 'runtime', 'precision', 'recall', 'validation_images'
_NEEDED = 'image', 'class', 'xmin', 'ymin', 'xmax', 'ymax'


class TableDetector:
    """The rows wait in a temporary database, so their order and number do not matter.

    The photos and videos still give the times, the metadata and the items' pictures.

    Args:
        trusted: Overlapping boxes of one class are different objects, as in people's labels.
    """

    img_size: int | None = None

    def __init__(
        self,
        path: Path,
        files: list[str],
        conf: float | None,
        rules: ClassMap | None = None,
        trusted: bool = False,
    ) -> None:
        self._path = path = path / TABLE if path.is_dir() else path
        self._rules, self._trusted, self._of_video = (
            rules or ClassMap(),
            trusted,
            not is_photo(files[0]),
        )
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
        self.key = repr([file_digest(path), conf, self._rules.settings])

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
        if self._of_video:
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

    def results(self, frames: Iterable[Frame], on_skip: OnSkip) -> Results:
        for frame in frames:
            try:
                view = frame.picture.view(1280)
            except UserError as error:
                on_skip(error)
            else:
                yield replace(self.result(frame, view[1:]), shown=view)

    def result(self, frame: Frame, size: tuple[int, int]) -> Result:
        """The boxes of a picture of that width and height, which need not be decoded."""
        query = f'SELECT * FROM rows WHERE {self._is_of(frame.source)} AND frame = ?'
        rows = np.reshape(self._rows.execute(query, [frame.number]).fetchall(), (-1, len(COLUMNS)))
        if (rows[:, 4:6] > 1.25 * np.array(size)).any():
            raise UserError(
                f'{self._path}: it has a box far outside {frame.source}, which is {size[0]} x '
                f'{size[1]}. Use the very files that it was made from.'
            )
        if frame.time is None:
            self.require_end(frame.source, 1)
        found = Detections(rows[:, 4:], rows[:, 3], rows[:, 2].astype(int)).best_first()
        if not self._record:
            found = found.take(self._one_box_each(found))
        return renamed(Result.of(frame, size, found, list(self._classes)), self._rules)

    def require_end(self, file: str, frames: int) -> None:
        """Refuse rows past the end of a file that has so many frames."""
        query = f'SELECT min(frame) FROM rows WHERE {self._is_of(file)} AND frame >= ?'
        if (frame := self._rows.execute(query, [frames]).fetchone()[0]) is not None:
            raise UserError(f'{self._path}: it has frame {frame} of {file}, which ends sooner')

    def _is_of(self, file: str) -> str:
        return f'source IN ({",".join(str(self._sources[x]) for x in self._owners.get(file, []))})'

    def _one_box_each(self, found: Detections) -> np.ndarray:
        """A table without a record may have a row for each likely class of an object."""
        kept = np.ones(len(found), bool)
        for index in range(len(found) - 1):
            if kept[index]:
                same = ious(found.boxes[index, None], found.boxes[index + 1 :])[0] > SAME_OBJECT
                if self._trusted:
                    same &= found.labels[index + 1 :] != found.labels[index]
                kept[index + 1 :] &= ~same
        return kept

    def _read(self, file: TextIO) -> Iterator[tuple]:
        table = Table(file, lambda names: columns_of(names).keys() >= set(_NEEDED))
        columns = columns_of(table.names)
        if 'sightings' in table.names:
            raise UserError(
                f"{self._path}: these are a survey's items, with one box each, and not every "
                "frame's detections. To correct a survey use review, and to count its clips "
                'across another line use --reuse.'
            )
        wanted = [*columns.values(), *['frame'] * self._of_video]
        if not table.names or any(table.names.count(x) != 1 for x in wanted):
            raise UserError(
                f'{self._path}: expected a header with each of the columns {",".join(COLUMNS)} once'
            )
        for line, cells in table:
            try:
                row = table.row(cells)
                source, name, *box = (row[columns[x]] for x in _NEEDED)
                frame = row['frame'] if 'frame' in table.names else '0'
                score = row[columns['score']] if 'score' in columns else '1'
                yield self._row(source, frame, name, score, *box)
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
