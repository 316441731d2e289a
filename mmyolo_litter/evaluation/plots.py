"""Charts of scores and of training."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from warnings import catch_warnings, filterwarnings

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.evaluation.scoring import RECALLS, Evaluation

MOST_NAMED = 20
"""With more classes than this, charts leave out the legend and the counts."""


@contextmanager
def chart(path: Path, width: float, height: float) -> Iterator[Figure]:
    """A figure that is saved when the block ends. Names in it are plain text, never formulas."""
    with rc_context({'text.parse_math': False}), catch_warnings():
        filterwarnings('ignore', 'Glyph .* missing')
        figure = Figure(figsize=(width, height), dpi=110, layout='tight')
        yield figure
        with atomic_write(path) as draft:
            figure.savefig(draft)


def plot_precision_recall(evaluation: Evaluation, path: Path) -> None:
    curves = evaluation.curves[:, 0, 0]
    with chart(path, 7.5, 5) as figure:
        axes = figure.subplots()
        axes.set(xlabel='Recall', ylabel='Precision', title='Precision and recall at IoU 0.5')
        _plot_classes(axes, evaluation, RECALLS, curves, 'AP50', lambda x: f'{x.mean():.3f}')


def plot_f1(evaluation: Evaluation, path: Path) -> None:
    """F1 against the confidence threshold, which shows where to set ``--conf``."""
    thresholds = np.linspace(0, 1, 101)

    def peak(curve: np.ndarray) -> str:
        return f'{curve.max():.2f} at {thresholds[curve.argmax()]:.2f}'

    with chart(path, 7.5, 5) as figure:
        axes = figure.subplots()
        axes.set(xlabel='Confidence', ylabel='F1', title='F1 at IoU 0.5')
        curves = evaluation.f1_by_confidence(thresholds)
        _plot_classes(axes, evaluation, thresholds, curves, 'Best F1', peak)


def _plot_classes(
    axes: Axes,
    evaluation: Evaluation,
    across: np.ndarray,
    curves: np.ndarray,
    title: str,
    figure_of: Callable[[np.ndarray], str],
) -> None:
    """A curve for each labelled class and their mean, each with a figure in the legend."""
    axes.set(xlim=(0, 1), ylim=(0, 1.02))
    if not (labelled := np.flatnonzero(evaluation.labelled[:, 0]).tolist()):
        return
    mean = curves[labelled].mean(0)
    lines = axes.plot(across, curves[labelled].T, linewidth=1)
    lines += axes.plot(across, mean, 'k', linewidth=2.5)
    names = [f'{evaluation.classes[label]} {figure_of(curves[label])}' for label in labelled]
    names.append(f'all classes {figure_of(mean)}')
    first = 0 if 1 < len(labelled) <= MOST_NAMED else -1
    axes.legend(lines[first:], names[first:], title=title, loc=(1.02, 0))


def plot_confusion(evaluation: Evaluation, path: Path) -> None:
    counts = evaluation.confusion()
    shares = counts / np.maximum(counts.sum(1, keepdims=True), 1)
    with chart(path, 7, 6.5) as figure:
        axes = figure.subplots()
        axes.imshow(shares, cmap='Blues', vmin=0, vmax=1)
        axes.set(xlabel='Detected as', ylabel='Labelled as')
        axes.set_title(f'Boxes at confidence {CONFIDENCE} and IoU 0.5')
        if len(evaluation.classes) <= MOST_NAMED:
            names = [*evaluation.classes, 'background']
            axes.set_xticks(range(len(names)), names, rotation=40, ha='right')
            axes.set_yticks(range(len(names)), names)
            for row, column in zip(*counts.nonzero(), strict=True):
                colour = 'white' if shares[row, column] > 0.55 else 'black'
                axes.text(column, row, counts[row, column], ha='center', va='center', c=colour)


def plot_history(history: Sequence[dict], path: Path) -> None:
    """Losses and validation scores by epoch."""
    losses = [key for key in history[-1] if 'loss' in key and key != 'loss'][:6]
    with chart(path, 11, 4) as figure:
        panels = zip(figure.subplots(1, 2), (losses, ['AP50', 'AP']), strict=True)
        for (axes, keys), title in zip(panels, ('Training loss', 'Validation'), strict=True):
            for key in keys:
                rows = [row for row in history if key in row]
                axes.plot([x['epoch'] for x in rows], [x[key] for x in rows], '.-', label=key)
            axes.set(xlabel='Epoch', title=title, ylim=(0, None))
            axes.legend()
