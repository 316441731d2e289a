"""Finished runs, read back from their JSON and CSV files alone."""

import csv
import json
import math
from collections.abc import Sequence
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
    hardware: str
    scored_on_training_split: bool
    data: str
    split: str
    labels: tuple
    """Equal for runs that were scored on the same data."""
    evaluation: Evaluation
    history: list[dict[str, float]]


def read_runs(folders: Sequence[str | Path]) -> list[Run]:
    """Raises a UserError unless all were scored on the same images and labels."""
    runs: list[Run] = []
    for folder in map(Path, folders):
        for name in _FILES:
            if not (folder / name).is_file():
                raise UserError(f'{folder}: not a finished run of train or test: it has no {name}')
        try:
            runs.append(run := _read(folder))
        except (AttributeError, LookupError, TypeError, ValueError, csv.Error) as error:
            raise UserError(
                f'{folder}: its results are damaged or incomplete ({error!r}). '
                'Score its checkpoint again with test.'
            ) from error
        if run.labels != runs[0].labels:
            raise UserError(
                f'{folder}: it was scored on different data from {runs[0].folder} ({_size(run)}, '
                f'against {_size(runs[0])}). Test both with the same --data and --split.'
            )
    return runs


def scoring_of(folder: Path) -> dict:
    """The arguments of ``test`` that score another model on this finished run's photos."""
    (run,) = read_runs([folder])
    return dict(data=run.data, split=run.split)


def _size(run: Run) -> str:
    boxes = run.evaluation.labelled[:, 0].sum()
    return f'{len(run.evaluation.records)} images with {boxes} boxes'


def _read(folder: Path) -> Run:
    metrics, truth, found = (json.loads((folder / name).read_bytes()) for name in _FILES)
    names = {x['id']: x['name'] for x in truth['categories']}
    classes = sorted({names[x['category_id']] for x in truth['annotations'] if not x['iscrowd']})
    places = {key: classes.index(name) for key, name in names.items() if name in classes}
    images = truth['images']
    labelled = _by_image(truth['annotations'], 'iscrowd', images, places)
    records = []
    for image, (boxes, flags, labels) in zip(images, labelled, strict=True):
        path, crowd = Path(metrics['images_root']) / image['file_name'], flags > 0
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
        str(metrics['speed']['hardware']),
        bool(metrics['scored_on_training_split']),
        metrics['data'],
        str(metrics['split']),
        (classes, images, [[x.tolist() for x in image] for image in labelled]),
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
