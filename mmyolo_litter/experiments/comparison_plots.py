"""The charts and pictures of a comparison. Curves are means over a row's seeds."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from matplotlib import colormaps

from mmyolo_litter.core.drawing import draw_boxes, save_picture, sheet
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.evaluation.matching import HIT, MISS, match
from mmyolo_litter.evaluation.plots import chart
from mmyolo_litter.evaluation.scoring import RECALLS, Evaluation
from mmyolo_litter.experiments.bootstrap import SCORES
from mmyolo_litter.experiments.comparison import Row

PICTURES = 6
PICTURE_SIZE = 640
_LOSSES = {'loss_bbox': 'Box loss in training', 'loss_cls': 'Class loss in training'}


def _colour(index: int) -> tuple:
    """The ten strong colours first, then their pale twins."""
    return colormaps['tab20'](index * 2 % 20 + index // 10 % 2)


def plot_precision_recall(rows: Sequence[Row], path: Path) -> None:
    with chart(path, 10, 5) as figure:
        axes = figure.subplots()
        for index, row in enumerate(rows):
            curve = np.mean([run.evaluation.curves[:, 0, 0] for run in row.runs], (0, 1))
            axes.plot(RECALLS, curve, color=_colour(index), label=f'{curve.mean():.3f} {row.name}')
        axes.set(xlabel='Recall', ylabel='Precision', xlim=(0, 1), ylim=(0, 1.02))
        axes.set_title('Mean over classes at IoU 0.5')
        axes.legend(title='AP50', loc=(1.02, 0))


def plot_latency(rows: Sequence[Row], path: Path) -> None:
    with chart(path, 10, 5) as figure:
        axes = figure.subplots()
        points = [
            axes.scatter(1000 / row.fact('fps'), row.means[SCORES.index('AP')], color=_colour(i))
            for i, row in enumerate(rows)
        ]
        axes.set(xlabel='Milliseconds an image', ylabel='AP', xlim=(0, None))
        axes.legend(points, [row.name for row in rows], loc=(1.02, 0))


def plot_losses(rows: Sequence[Row], path: Path) -> None:
    """Nothing is drawn unless a row has such losses: a test's folder has none."""
    trained = [
        (index, row)
        for index, row in enumerate(rows)
        if all(run.history and _LOSSES.keys() <= run.history[0].keys() for run in row.runs)
    ]
    if not trained:
        return
    with chart(path, 14, 5) as figure:
        for axes, (key, title) in zip(figure.subplots(1, 2), _LOSSES.items(), strict=True):
            for index, row in trained:
                curve = np.mean([[x[key] for x in run.history] for run in row.runs], 0)
                axes.plot(np.arange(len(curve)) + 1, curve, '.-', color=_colour(index))
            axes.set(xlabel='Epoch', title=title)
        axes.legend(axes.lines, [row.name for _, row in trained], loc=(1.02, 0))


def mistakes(evaluation: Evaluation) -> np.ndarray:
    """Each image's missed labels plus its false detections."""
    counts = []
    for found, record in zip(evaluation.detections, evaluation.records, strict=True):
        outcome = match(found.take(found.scores >= CONFIDENCE), record)[:, 0, 0]
        counts.append(len(record.labels) - (outcome == HIT).sum() + (outcome == MISS).sum())
    return np.array(counts)


def draw_differences(rows: Sequence[Row], folder: Path) -> None:
    """The labels and each row's first run, on the images where their mistakes differ most."""
    evaluations = [row.runs[0].evaluation for row in rows]
    errors = np.array([mistakes(x) for x in evaluations])
    gaps, classes = np.ptp(errors, axis=0), evaluations[0].classes
    for rank, index in enumerate(np.argsort(-gaps, kind='stable')[:PICTURES], 1):
        record = evaluations[0].records[index]
        image = read_image(record.path, PICTURE_SIZE)
        scale = PICTURE_SIZE / max(record.width, record.height)
        panels = [
            _titled(draw_boxes(image, record.boxes * scale, record.labels, classes), 'labels')
        ]
        for row, evaluation, count in zip(rows, evaluations, errors[:, index], strict=True):
            found = evaluation.detections[index]
            found = found.take(found.scores >= CONFIDENCE)
            drawn = draw_boxes(image, found.boxes * scale, found.labels, classes, found.scores)
            panels.append(_titled(drawn, f'{count} wrong or missed: {row.name}'))
        save_picture(folder / f'{rank}-{record.path.stem[:80]}.jpg', sheet(panels, 3))


def _titled(image: np.ndarray, title: str) -> np.ndarray:
    image = np.pad(image, ((24, 0), (0, 0), (0, 0)))
    cv2.putText(image, title, (4, 17), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255,) * 3, 1, cv2.LINE_AA)
    return image
