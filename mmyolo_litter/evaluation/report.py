"""The files and the printed table that a test leaves."""

import json
from collections.abc import Iterator
from os.path import commonpath
from pathlib import Path

import numpy as np
from prettytable import PrettyTable

from mmyolo_litter.core.drawing import draw_boxes, save_picture, sheet
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.data.records import ANY_CLASS
from mmyolo_litter.evaluation.plots import plot_confusion, plot_precision_recall
from mmyolo_litter.evaluation.scoring import CONFIDENCE, Evaluation

PICTURES = 8
PICTURE_SIZE = 800


def write_report(evaluation: Evaluation, folder: Path, facts: dict) -> dict:
    """Write every file, and return ``metrics.json``: the figures, then ``facts`` of the run."""
    metrics = evaluation.summary() | facts
    write_json(folder / 'ground_truth.json', ground_truth(evaluation))
    write_json(folder / 'predictions.json', predictions(evaluation))
    plot_precision_recall(evaluation, folder / 'pr_curves.png')
    plot_confusion(evaluation, folder / 'confusion_matrix.png')
    _draw_pictures(evaluation, folder / 'pictures')
    write_json(folder / 'metrics.json', metrics, indent=2)  # last: it marks the report as whole
    return metrics


def write_json(path: Path, content: object, indent: int | None = None) -> None:
    with atomic_write(path) as draft:
        draft.write_text(json.dumps(content, indent=indent, allow_nan=False))


def ground_truth(evaluation: Evaluation) -> dict:
    """The labels as a COCO file. Every id starts at 1: pycocotools never matches an id of 0."""
    root = commonpath([record.path.parent for record in evaluation.records])
    images: list[dict] = []
    annotations: list[dict] = []
    for image, record in enumerate(evaluation.records, 1):
        name = record.path.relative_to(root).as_posix()
        images.append(dict(id=image, file_name=name, width=record.width, height=record.height))
        crowds = record.ignored_labels != ANY_CLASS
        kinds = (
            (record.boxes, record.labels),
            (record.ignored_boxes[crowds], record.ignored_labels[crowds]),
        )
        for crowd, (boxes, labels) in enumerate(kinds):
            for row in _rows(image, boxes, labels):
                area = row['bbox'][2] * row['bbox'][3]
                annotations.append(dict(row, id=len(annotations) + 1, area=area, iscrowd=crowd))
    categories = [dict(id=i, name=name) for i, name in enumerate(evaluation.classes, 1)]
    return dict(info={}, images=images, annotations=annotations, categories=categories)


def predictions(evaluation: Evaluation) -> list[dict]:
    """The scored detections as a COCO results file."""
    return [
        dict(row, score=score)
        for image, found in enumerate(evaluation.detections, 1)
        for row, score in zip(
            _rows(image, found.boxes, found.labels), found.scores.tolist(), strict=True
        )
    ]


def _rows(image: int, boxes: np.ndarray, labels: np.ndarray) -> Iterator[dict]:
    boxes = boxes.astype(float)
    sized = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).round(6)
    for box, label in zip(sized.tolist(), labels.tolist(), strict=True):
        yield dict(image_id=image, category_id=label + 1, bbox=box)


def _draw_pictures(evaluation: Evaluation, folder: Path) -> None:
    """Labels on the left and detections on the right, for images spread evenly over the split."""
    count = len(evaluation.records)
    for index in np.linspace(0, count - 1, min(count, PICTURES)).round().astype(int):
        record, found = evaluation.records[index], evaluation.detections[index]
        found = found.take(found.scores >= CONFIDENCE)
        image = read_image(record.path, PICTURE_SIZE)
        scale, classes = PICTURE_SIZE / max(record.width, record.height), evaluation.classes
        pair = [
            draw_boxes(image, record.boxes * scale, record.labels, classes),
            draw_boxes(image, found.boxes * scale, found.labels, classes, found.scores),
        ]
        save_picture(folder / f'{index + 1}-{record.path.stem[:80]}.jpg', sheet(pair, 2))


def format_table(metrics: dict) -> str:
    """``metrics.json`` for the terminal."""
    keys = 'precision', 'recall', 'AP50', 'AP75', 'AP', 'AP_small', 'AP_medium', 'AP_large'
    table = PrettyTable(['class', 'boxes', *keys], border=False, align='r')
    table.align['class'] = 'l'
    for name, row in ('all', metrics), *metrics['per_class'].items():
        figures = ['-' if row[key] is None else f'{row[key]:.3f}' for key in keys]
        table.add_row([name, row['boxes'], *figures])
    return (
        f'{table}\n{metrics["images"]} images, at most {metrics["max_detections"]} detections '
        f'each. Precision and recall are at confidence {CONFIDENCE} and IoU 0.5.'
    )
