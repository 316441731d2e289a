"""Finished runs, read back from their JSON and CSV files alone."""

import csv
import json
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.data.records import Record
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import Evaluation

_FILES = 'metrics.json', 'ground_truth.json', 'predictions.json'
_FIGURES = 'img_size', 'train_epochs', 'train_images_seen', 'train_seconds'
_SETTINGS = 'img_size', 'tile', 'train_epochs'
_SIZES = 'params', 'gflops', 'weights_mb'


@dataclass(frozen=True)
class Run:
    """One folder of ``train`` or ``test``. Its classes are those with labels, in name order."""

    folder: Path
    name: str
    """Of its config."""
    recipe: tuple
    """Equal for runs that differ only in their seed."""
    seed: int | None
    facts: dict[str, float]
    pretraining: str
    trained_on: list[str]
    hardware: str
    scored_on_training_split: bool
    scoring: dict
    """The arguments of ``test`` that score another model on its photos."""
    any_class: bool
    bursts: list[int]
    """Of each image. Empty for a run of release 0.1.0."""
    not_shared: int
    """How many of its images are left out, because another run has no score for them."""
    labels: tuple
    """Equal for runs that were scored on the same data."""
    evaluation: Evaluation
    history: list[dict[str, float]]


def read_runs(folders: Sequence[str | Path]) -> list[Run]:
    """Raises a UserError unless all were scored on the same images and labels.

    Where a model's score left out the images that it knows, all runs leave those out.
    """
    paths = list(map(Path, folders))
    runs = list(map(_read, paths))
    places = [{record.path for record in run.evaluation.records} for run in runs]
    same_split = len({repr((run.scoring['data'], run.scoring['split'])) for run in runs}) == 1
    shared = set.intersection(*places)
    if same_split and shared and any(own != shared for own in places):
        runs = [_read(path, shared) for path in paths]
    for run in runs:
        if run.labels != runs[0].labels:
            raise UserError(
                f'{run.folder}: it was scored on different data from {runs[0].folder} '
                f'({_size(run)}, against {_size(runs[0])}). Test both with the same --data, '
                '--split and --any-class.'
            )
    return runs


def bursts_of(runs: Sequence[Run]) -> np.ndarray:
    """The burst of each of their images. If none says, each image is its own."""
    single = range(len(runs[0].evaluation.records))
    return np.array(next((run.bursts for run in runs if run.bursts), single))


def _size(run: Run) -> str:
    boxes = run.evaluation.labelled[:, 0].sum()
    return f'{len(run.evaluation.records)} images with {boxes} boxes'


def _read(folder: Path, only: Collection[Path] = ()) -> Run:
    for name in _FILES:
        if not (folder / name).is_file():
            raise UserError(f'{folder}: not a finished run of train or test: it has no {name}')
    try:
        return _parse(folder, only)
    except (AttributeError, LookupError, TypeError, ValueError, csv.Error) as error:
        raise UserError(
            f'{folder}: its results are damaged or incomplete ({error!r}). '
            'Score its checkpoint again with test.'
        ) from error


def _parse(folder: Path, only: Collection[Path]) -> Run:
    metrics, truth, found = (json.loads((folder / name).read_bytes()) for name in _FILES)
    root = Path(metrics['images_root'])
    images = [x for x in truth['images'] if not only or root / x['file_name'] in only]
    left_out = {x['id'] for x in truth['images']} - {x['id'] for x in images}
    annotations, found = (
        [row for row in rows if row['image_id'] not in left_out]
        for rows in (truth['annotations'], found)
    )
    names = {x['id']: x['name'] for x in truth['categories']}
    classes = sorted({names[x['category_id']] for x in annotations if not x['iscrowd']})
    places = {key: classes.index(name) for key, name in names.items() if name in classes}
    labelled = _by_image(annotations, 'iscrowd', images, places)
    records = []
    for image, (boxes, flags, labels) in zip(images, labelled, strict=True):
        path, crowd = root / image['file_name'], flags > 0
        boxes = boxes.astype(np.float32)
        parts = boxes[~crowd], labels[~crowd], boxes[crowd], labels[crowd]
        records.append(Record(path, image['width'], image['height'], *parts))
    detections = [Detections(*x) for x in _by_image(found, 'score', images, places)]
    return Run(
        folder,
        str(metrics['config']),
        (str(metrics['config']), str(metrics['recipe']), *(metrics.get(x) for x in _SETTINGS)),
        metrics['seed'],
        {
            key: math.nan if metrics[key] is None else float(metrics[key])
            for key in (*_FIGURES, *_SIZES)
        }
        | dict(fps=float(metrics['speed']['fps'])),
        str(metrics['pretraining']),
        list(map(str, metrics.get('trained_on', ()))),
        str(metrics['speed']['hardware']),
        bool(metrics['scored_on_training_split']),
        dict(
            data=metrics['data'],
            split=str(metrics['split']),
            classes=dict(metrics.get('class_map') or {}) or None,
            missing_labels=metrics.get('missing_labels', 'background'),
        ),
        bool(metrics.get('any_class')),
        [int(x['burst']) for x in images if 'burst' in x],
        len(left_out),
        (
            classes,
            [(x.path.name, x.width, x.height) for x in records],
            [[x.tolist() for x in image] for image in labelled],
        ),
        Evaluation(records, detections, classes, metrics['max_detections']),
        _history(folder / 'history.csv'),
    )


def _by_image(
    rows: list[dict], key: str, images: list[dict], places: dict[int, int]
) -> list[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """The boxes, the values of ``key`` and the labels of each image, from COCO's rows."""
    grouped: dict[int, list] = {image['id']: [] for image in images}
    for row in rows:
        if row['category_id'] in places:
            grouped[row['image_id']].append([*row['bbox'], row[key], places[row['category_id']]])
    tables = (np.array(x, float).reshape(len(x), 6) for x in grouped.values())
    return [
        (np.hstack([x[:, :2], x[:, :2] + x[:, 2:4]]), x[:, 4], x[:, 5].astype(int)) for x in tables
    ]


def _history(path: Path) -> list[dict[str, float]]:
    if not path.exists():  # a test has none
        return []
    with path.open(newline='', encoding='utf-8-sig') as file:
        return [{key: float(x) for key, x in row.items() if x} for row in csv.DictReader(file)]
