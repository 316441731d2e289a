"""The files and the printed table that a test leaves."""

from collections.abc import Sequence
from os.path import commonpath
from pathlib import Path

import numpy as np
from prettytable import PrettyTable

from mmyolo_litter.core.drawing import draw_boxes, save_picture, sheet
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.outputs import write_json
from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.data.formats.writing import coco_annotation, coco_categories, coco_rows
from mmyolo_litter.data.records import ANY_CLASS, Record
from mmyolo_litter.data.splitting.scenes import bursts
from mmyolo_litter.evaluation.plots import plot_confusion, plot_f1, plot_precision_recall
from mmyolo_litter.evaluation.scoring import Evaluation

PICTURES = 8
PICTURE_SIZE = 800


def write_report(evaluation: Evaluation, folder: Path, facts: dict) -> dict:
    """Write every file, and return ``metrics.json``: the figures, then ``facts`` of the run."""
    metrics = evaluation.summary() | facts
    write_json(folder / 'ground_truth.json', ground_truth(evaluation, _bursts(evaluation.records)))
    write_json(folder / 'predictions.json', predictions(evaluation))
    plot_precision_recall(evaluation, folder / 'pr_curves.png')
    plot_f1(evaluation, folder / 'f1_curves.png')
    plot_confusion(evaluation, folder / 'confusion_matrix.png')
    _draw_pictures(evaluation, folder / 'pictures')
    write_json(folder / 'metrics.json', metrics, indent=2)  # last: it marks the report as whole
    return metrics


def ground_truth(evaluation: Evaluation, groups: Sequence[int] = ()) -> dict:
    """The labels as a COCO file. ``groups`` gives each image its ``burst``."""
    root = commonpath([record.path.parent for record in evaluation.records])
    images: list[dict] = []
    annotations: list[dict] = []
    for image, record in enumerate(evaluation.records, 1):
        name = record.path.relative_to(root).as_posix()
        images.append(dict(id=image, file_name=name, width=record.width, height=record.height))
        if groups:
            images[-1]['burst'] = groups[image - 1]
        crowds = record.ignored_labels != ANY_CLASS
        kinds = (
            (record.boxes, record.labels),
            (record.ignored_boxes[crowds], record.ignored_labels[crowds]),
        )
        for crowd, (boxes, labels) in enumerate(kinds):
            for row in coco_rows(image, boxes, labels):
                annotations.append(coco_annotation(row, len(annotations) + 1, bool(crowd)))
    categories = coco_categories(evaluation.classes)
    return dict(info={}, images=images, annotations=annotations, categories=categories)


def _bursts(records: Sequence[Record]) -> list[int]:
    parts, groups = np.array([x.part for x in records]), np.zeros(len(records), int)
    for part in np.unique(parts):
        paths = [record.path.as_posix() for record in records if record.part == part]
        groups[parts == part] = groups.max() + 1 + bursts(paths)
    return groups.tolist()


def predictions(evaluation: Evaluation) -> list[dict]:
    """The scored detections as a COCO results file."""
    return [
        dict(row, score=score)
        for image, found in enumerate(evaluation.detections, 1)
        for row, score in zip(
            coco_rows(image, found.boxes, found.labels), found.scores.tolist(), strict=True
        )
    ]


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
    text = _table('class', [('all', metrics), *metrics['per_class'].items()], 'boxes', keys)
    if sets := metrics.get('per_set'):
        by_set = *keys[:3], 'AP', 'AP50_any_class', 'false_per_image'
        text += f'\n\n{_table("set", list(sets.items()), "images", by_set)}'
    return (
        f'{text}\n{metrics["images"]} images, at most {metrics["max_detections"]} detections '
        f'each. Precision and recall are at confidence {CONFIDENCE} and IoU 0.5.'
    )


def _table(title: str, rows: list[tuple[str, dict]], count: str, keys: Sequence[str]) -> str:
    table = PrettyTable([title, count, *keys], border=False, align='r')
    table.align[title] = 'l'
    for name, row in rows:
        figures = ['-' if row[key] is None else f'{row[key]:.3f}' for key in keys]
        table.add_row([name, row[count], *figures])
    return str(table)
