"""``compare``, which is ``test --compare``. For finished runs it imports no torch."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mmyolo_litter.core.outputs import claim_folder, next_path, refuse_overwrite, write_text
from mmyolo_litter.data.joining import Paths
from mmyolo_litter.errors import ClassMismatch, UserError
from mmyolo_litter.experiments import comparison_plots as plots
from mmyolo_litter.experiments.comparison import rows_of
from mmyolo_litter.experiments.comparison_table import ComparisonTable, Paper
from mmyolo_litter.experiments.runs import read_runs
from mmyolo_litter.shipped import weights_path

_TABLES = {
    '.md': ComparisonTable.markdown,
    '.csv': ComparisonTable.csv,
    '.tex': ComparisonTable.latex,
}
_CHARTS = {
    '-pr_curves.png': plots.plot_precision_recall,
    '-latency.png': plots.plot_latency,
    '-losses.png': plots.plot_losses,
}
_PICTURES = '-differences'


def compare(
    runs: Sequence[str | os.PathLike],
    out: str | Path | None = None,
    data: Paths | None = None,
    split: str | None = None,
    device: str | None = None,
    paper: Paper | None = None,
    classes: str | Path | None = None,
    missing_labels: str | None = None,
    any_class: bool = False,
    columns: Sequence[str] = (),
) -> Path:
    """Print a table of the runs, save it with its charts, and return the path of its CSV.

    Args:
        runs: Folders that ``train`` or ``test`` left, checkpoints, or shipped models' names. The
            first is the baseline. A model is first scored on the photos of the first folder.
        out: A folder, or a .md, .csv or .tex file. By default a new folder in ``work_dirs``.
        data, split: Score every one of them on these photos instead.
        device: Where to score.
        paper: Figures that a paper reports, to show beside them.
        classes, missing_labels: As for ``test``.
        any_class: Score without regard to class, as is done anyway if a model lacks a class.
        columns: The titles of the columns to show, without their units. The CSV has them all.
    """
    paths = [weights_path(os.fspath(run)) for run in runs]
    given: dict[str, Any] = dict(
        data=data, split=split, classes=classes, missing_labels=missing_labels
    )
    given = {key: value for key, value in given.items() if value}
    folders = [path for path in paths if not path.is_file()]
    scoring: dict[str, Any] = given
    finished = [] if given or any_class else folders
    if len(finished) == len(paths):
        # A mistake is found before a folder is made.
        table = ComparisonTable(rows_of(read_runs(paths)), paper or {}, columns)
    elif folders and not data:
        (first,) = read_runs(folders[:1])
        scoring, any_class = first.scoring | given, any_class or first.any_class

    out = Path(out or claim_folder(None, 'comparison'))
    stem = out.with_suffix('') if out.suffix.lower() in _TABLES else out / 'comparison'
    refuse_overwrite(stem.parent, [stem.name + end for end in (*_TABLES, *_CHARTS, _PICTURES)])
    if len(finished) < len(paths):
        scoring = dict(scoring, device=device, any_class=any_class)
        try:
            folders = [x if x in finished else _score(x, stem.parent, scoring) for x in paths]
        except ClassMismatch:
            print('A model lacks some of these classes, so all are scored without regard to class.')
            folders = [_score(path, stem.parent, scoring | dict(any_class=True)) for path in paths]
        table = ComparisonTable(rows_of(read_runs(folders)), paper or {}, columns)
    print(table.terminal())
    for end, text in _TABLES.items():
        write_text(Path(f'{stem}{end}'), text(table))
    for end, plot in _CHARTS.items():
        plot(table.rows, Path(f'{stem}{end}'))
    try:
        plots.draw_differences(table.rows, Path(f'{stem}{_PICTURES}'))
    except UserError as error:  # runs are often compared away from their photos
        print(f'No side-by-side pictures: {error}')
    print(f'The table is in {stem}.md, .csv and .tex, with its charts beside it.')
    return Path(f'{stem}.csv')


def _score(model: Path, out: Path, options: dict) -> Path:
    from mmyolo_litter.training.jobs import test

    return test(model, **options, work_dir=next_path(out, model.stem)).folder
