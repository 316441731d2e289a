"""Comparing finished runs as the command does it. It imports no torch."""

from collections.abc import Sequence
from pathlib import Path

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.core.run_folder import claim_folder
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments import comparison_plots as plots
from mmyolo_litter.experiments.comparison import compare
from mmyolo_litter.experiments.comparison_table import ComparisonTable, Paper
from mmyolo_litter.experiments.runs import read_runs

_TABLES = {'.md': ComparisonTable.markdown, '.csv': ComparisonTable.csv}
_TABLES['.tex'] = ComparisonTable.latex
_CHARTS = {
    '-pr_curves.png': plots.plot_precision_recall,
    '-latency.png': plots.plot_latency,
    '-losses.png': plots.plot_losses,
}
_PICTURES = '-differences'


def compare_runs(
    folders: Sequence[str | Path], out: str | Path | None, paper: Paper | None = None
) -> None:
    """Print the table, and save it with its charts in the folder ``out``, or beside that file."""
    rows = compare(read_runs(folders))
    out = Path(out or claim_folder(None, 'comparison'))
    stem = out.with_suffix('') if out.suffix.lower() in _TABLES else out / 'comparison'
    paths = {end: Path(f'{stem}{end}') for end in (*_TABLES, *_CHARTS, _PICTURES)}
    if taken := [path for path in paths.values() if path.exists()]:
        raise UserError(f'{taken[0]}: it is there already. Choose another --out.')
    table = ComparisonTable(rows, paper or {})
    print(table.terminal())
    for end, text in _TABLES.items():
        with atomic_write(paths[end]) as draft:
            draft.write_text(text(table), encoding='utf-8')
    for end, plot in _CHARTS.items():
        plot(rows, paths[end])
    try:
        plots.draw_differences(rows, paths[_PICTURES])
    except UserError as error:  # runs are often compared away from their photos
        print(f'No side-by-side pictures: {error}')
    print(f'The table is in {stem}.md, .csv and .tex, with its charts beside it.')
