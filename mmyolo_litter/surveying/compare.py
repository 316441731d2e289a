"""Sites or visits side by side, from their summaries alone."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from prettytable import PrettyTable

from mmyolo_litter.core.outputs import (
    atomic_write,
    claim_folder,
    csv_text,
    refuse_overwrite,
    write_text,
)
from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying import headline, tables
from mmyolo_litter.surveying.findings import MEASURES, exposures
from mmyolo_litter.surveying.outputs import SUMMARY

TABLE, CHART = 'surveys.csv', 'surveys.png'


def compare_surveys(folders: Sequence[str | os.PathLike], out: str | Path | None = None) -> Path:
    """Print a table of the surveys in those folders, save it with a chart, and return its path.

    Args:
        out: A folder. By default a new one in ``work_dirs``.
    """
    refuse_overwrite(out, (TABLE, CHART))
    rows, shown = (
        [],
        PrettyTable(['site', 'from', 'of', 'result', 'checks'], border=False, align='l'),
    )
    for folder in map(Path, folders):
        try:
            summary = json.loads((folder / SUMMARY).read_bytes())
            rows.append(row := _row(folder, summary))
            result = '\n'.join(map(str, headline.headline(summary)))
            shown.add_row(
                [
                    row['site'],
                    row['date'] or '',
                    headline.extent(summary),
                    result,
                    row['checked'] or 'unchecked',
                ]
            )
        except (OSError, AttributeError, LookupError, TypeError, ValueError) as error:
            raise UserError(f'{folder}: not a finished survey ({error})') from None
    print(shown)
    columns = [key for key in rows[0] if key == 'date' or any(row[key] is not None for row in rows)]
    folder = claim_folder(out, 'surveys')
    write_text(folder / TABLE, csv_text([columns, *([row[x] for x in columns] for row in rows)]))
    _plot(rows, folder / CHART)
    print(f'The table and its chart are in {folder}')
    return folder / TABLE


def _row(folder: Path, summary: dict[str, Any]) -> dict[str, Any]:
    exposure = dict.fromkeys(MEASURES, 0.0) | exposures(summary)
    counts = summary['total'], summary.get('items_in_area', summary['total'])
    return dict(
        site=summary.get('site') or folder.resolve().name,
        date=summary.get('start') and summary['start'][:10],
        kind=summary['kind'],
        **tables.figures(*counts, exposure, summary.get('corrected')),
        model=summary['model'].get('name') or summary['model'].get('detections'),
    )


def _plot(rows: list[dict[str, Any]], path: Path) -> None:
    """A panel for each measure, with the surveys that have it."""
    from matplotlib.figure import Figure

    panels = {key: [x for x in rows if x[f'model_{key}'] is not None] for key in MEASURES}
    panels = {key: x for key, x in panels.items() if x} or dict(total=rows)
    heights = [len(x) + 2.5 for x in panels.values()]
    figure = Figure((8, min(0.35 * sum(heights) + 0.5, 100)), 130, layout='constrained')
    all_axes = figure.subplots(len(panels), squeeze=False, height_ratios=heights)[:, 0]
    for axes, (key, own) in zip(all_axes, panels.items(), strict=True):
        largest = max(x[f'model_{key}'] for x in own)
        factor, words = (1, 'items') if key == 'total' else headline.unit_of(key, largest)
        for place, row in enumerate(own):
            value, low, high = (row[f'corrected_{key}{end}'] for end in ('', '_low', '_high'))
            if value is None:
                axes.barh(
                    place,
                    factor * row[f'model_{key}'],
                    color='white',
                    edgecolor='#4a90bd',
                    hatch='//',
                )
            else:
                error = [[factor * (value - low)], [factor * (high - value)]]
                axes.barh(place, factor * value, xerr=error, color='#4a90bd')
        names = [f'{x["site"]} {x["date"] or ""}'.strip() for x in own]
        axes.set_yticks(range(len(own)), names, parse_math=False)
        axes.set(xlabel=words, ylim=(len(own) - 0.5, -0.5))
    figure.suptitle('Solid: corrected, with the 95% interval. Hatched: unchecked.', fontsize=10)
    with atomic_write(path) as draft:
        figure.savefig(draft)
