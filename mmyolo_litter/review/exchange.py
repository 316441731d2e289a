"""Units as a data set: to label in another tool, to take back from it, and to train on."""

import re
import secrets
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np
from filelock import FileLock
from scipy.optimize import linear_sum_assignment

from mmyolo_litter.core.boxes import ious
from mmyolo_litter.core.names import folded
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.writing import YoloWriter
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import Record
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import is_photo
from mmyolo_litter.inference.writers.files import Stems, to_jpeg
from mmyolo_litter.review.counts import holds
from mmyolo_litter.review.pictures import picture, without_surroundings
from mmyolo_litter.review.state import Box, Review, State
from mmyolo_litter.surveying.detectors import NO_CLASS
from mmyolo_litter.surveying.findings import Unit
from mmyolo_litter.surveying.ground.mosaic import is_mosaic

CHECKED = 'checked'
"""The data set, in a survey's folder, of the pictures that were checked."""
LOOSE_IOU = 0.25
_TO_CHECK = 'Model-labelled by mmyolo_litter. Correct every picture, and then use review --import.'
_DONE = "A model's boxes, as a person has checked and corrected them."
_UPLOAD_PREFIX = re.compile(r'^[0-9a-f]{8}(-|__)')
_ROBOFLOW_SUFFIX = re.compile(r'_[a-z]{3,4}\.rf\.\w+$')


def file_names(review: Review) -> dict[int, str]:
    """Of each picture in a data set: its own, with its place in it if it is a part."""
    units = {x: review.units[x] for x in sorted(review.pictures.tolist())}
    parts, stems, names = Counter(x.source for x in units.values()), Stems(), {}
    places: Counter[str] = Counter()
    for number, unit in units.items():
        path = Path(unit.source)
        places[unit.source] += 1
        if parts[unit.source] > 1 or not is_photo(unit.source) or path.suffix.lower()[:4] == '.tif':
            path = Path(f'{path.stem}_{places[unit.source]:04}.jpg')
        names[number] = stems.claim(path.name) + path.suffix
    return names


def class_names(state: State) -> list[str]:
    """Those of the survey, and then those that a person has added."""
    renamed = [name for _, name in state.items.values() if name]
    added = [x.name for own in state.added.values() for x in own if not x.struck]
    names = [*state.review.first.summary['by_class'], *state.latest.findings.summary['by_class']]
    return list(dict.fromkeys([*names, *renamed, *added])) or [NO_CLASS]


def write_set(
    review: Review,
    boxes: dict[int, list[Box]],
    classes: Sequence[str],
    folder: Path,
    notice: str = _DONE,
) -> None:
    """A YOLO folder of those units."""
    writer, names = YoloWriter(folder, classes, notice), file_names(review)
    for number, own in progress(boxes.items(), 'Pictures'):
        unit, name = review.units[number], names[number]
        file, corner = review.file(unit.source), np.array(unit.window[:2])
        size = np.array(unit.window[2:]) - corner
        corners = np.reshape([x.box for x in own], (-1, 4)) - np.tile(corner, 2)
        if unit.outline or Path(name).suffix != Path(file).suffix or is_mosaic(file):
            pixels = picture(file, unit.stamp, unit.window)
            if unit.outline:
                scale = pixels.shape[1::-1] / size
                outline = [(np.array(ring) - corner) * scale for ring in unit.outline]
                pixels = without_surroundings(pixels, outline, corners * np.tile(scale, 2))
            (writer.images / name).write_bytes(to_jpeg(pixels).data)
        else:
            shutil.copyfile(file, writer.images / name)
        labels = np.array([classes.index(x.name) for x in own], int)
        writer.add(name, size.tolist(), corners.clip(0, np.tile(size, 2)), labels)
    writer.close()


def write_checked(review: Review) -> None:
    """Bring the survey's data set of checked pictures up to date."""
    with FileLock(review.folder / '.checked'):
        with review.transaction() as state:
            boxes = {x: state.kept(x) for x in review.pictures.tolist() if x in state.checked}
        if boxes:
            with tempfile.TemporaryDirectory(dir=review.folder, prefix='.') as scratch:
                classes = list(dict.fromkeys(x.name for own in boxes.values() for x in own))
                write_set(review, boxes, classes or [NO_CLASS], Path(scratch, CHECKED))
                if (review.folder / CHECKED).exists():
                    (review.folder / CHECKED).rename(Path(scratch, 'earlier'))
                Path(scratch, CHECKED).rename(review.folder / CHECKED)


def draw_in(review: Review, units: Iterable[int]) -> None:
    """Give a video's single frames their first boxes. Its survey keeps only the crossings."""
    with review.transaction() as state:
        bare = [x for x in units if x >= review.population and x not in state.shown_with]
    for number in bare:
        boxes = found_in(review, state.latest.findings.weights, number)
        with review.transaction() as state:
            if number not in state.shown_with:
                state.touch(number, state.number)
                for box in boxes:
                    state.change(number, box.id, box.box, box.name)


def found_in(review: Review, weights: str | None, number: int) -> list[Box]:
    """What that model finds in a unit's picture. One that is gone gives way to the shipped one."""
    predictor = _predictor(weights if weights and Path(weights).exists() else None)
    result = unit_results(review, predictor, number)
    rows = zip(result.boxes.tolist(), result.class_names, strict=True)
    return [Box(new_id(), box, name, None) for box, name in rows]


def unit_results(review: Review, predictor: Predictor, number: int) -> Result:
    """The objects in a unit, in the pixels of its source."""
    unit = review.units[number]
    (result,) = predictor(picture(review.file(unit.source), unit.stamp, unit.window))
    boxes = _in_source(unit, result.boxes, (result.width, result.height))
    return replace(result, boxes=boxes, picture=None).take(holds(unit, boxes))


_predictor = lru_cache(1)(Predictor)


def new_id() -> str:
    return f'x{secrets.token_hex(8)}'


def _in_source(unit: Unit, boxes: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """From the pixels of a unit's picture of that size."""
    corner, end = np.reshape(unit.window, (2, 2))
    return boxes * np.tile((end - corner) / size, 2) + np.tile(corner, 2)


def export(review: Review, folder: Path, count: int) -> int:
    """Write the next pictures of the sample with the model's boxes, and tell how many."""
    if folder.exists() and any(folder.iterdir()):
        raise UserError(f'{folder}: it is not empty. Choose another folder for --export.')
    with review.transaction() as state:
        units = [x for x in review.pictures.tolist() if x not in state.checked][:count]
    if not units:
        raise UserError(f'{review.folder}: every picture has been checked')
    for number in units:
        review.file(review.units[number].source)
    draw_in(review, units)
    state = review.state()
    write_set(review, {x: state.kept(x) for x in units}, class_names(state), folder, _TO_CHECK)
    return len(units)


def take_back(review: Review, folder: Path, missing_labels: str | None) -> int:
    """Take a data set's labels as checks of the pictures with those names, and tell how many."""
    with review.transaction() as state:
        classes = class_names(state)
    use = dict(classes=classes, missing_labels=missing_labels, may_be_empty=True)
    data = load_data(folder, training=False, **use)
    names = {folded(Path(name).stem): number for number, name in file_names(review).items()}
    records: dict[int, Record] = {}
    for record in (x for split in data.splits.values() for x in split):
        stem = folded(record.path.stem)
        number = names.get(stem, names.get(_ROBOFLOW_SUFFIX.sub('', _UPLOAD_PREFIX.sub('', stem))))
        if number is None:
            raise UserError(f'{record.path}: no picture of this survey has that name')
        if records.setdefault(number, record) is not record:
            raise UserError(f'{record.path}: {records[number].path} is the same picture. Keep one.')
    with review.transaction() as state:
        for number, record in records.items():
            unit = review.units[number]
            boxes = _in_source(unit, record.boxes, (record.width, record.height))
            inside = holds(unit, boxes)
            _replace(state, number, boxes[inside], [data.classes[x] for x in record.labels[inside]])
            state.check(number)
    return len(records)


def _replace(state: State, unit: int, boxes: np.ndarray, names: list[str]) -> None:
    """A box that is much like one that the unit has is taken for that one, so its item stays."""
    earlier = state.boxes(unit)
    same = dict(matches(boxes, np.reshape([x.box for x in earlier], (-1, 4))))
    for index, (box, name) in enumerate(zip(boxes.tolist(), names, strict=True)):
        state.change(
            unit, earlier[same[index]].id if index in same else new_id(), box, name, struck=False
        )
    for index in set(range(len(earlier))).difference(same.values()):
        state.change(unit, earlier[index].id, struck=True)


def matches(first: np.ndarray, second: np.ndarray) -> list[tuple[int, int]]:
    """Pairs of boxes of one object. A click makes a rough box, so little overlap is enough."""
    overlaps = ious(first, second)
    rows, columns = linear_sum_assignment((overlaps >= LOOSE_IOU) * (1 + overlaps), maximize=True)
    return [
        (int(a), int(b)) for a, b in zip(rows, columns, strict=True) if overlaps[a, b] >= LOOSE_IOU
    ]
