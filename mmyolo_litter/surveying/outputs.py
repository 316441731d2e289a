"""A survey's folder and its four files."""

import csv
import io
import json
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.writers.files import as_text
from mmyolo_litter.surveying.findings import Findings
from mmyolo_litter.surveying.report import report

SUMMARY, REPORT = 'summary.json', 'report.html'
FILES = SUMMARY, 'items.csv', 'items.geojson', REPORT


def require_no_survey(out: str | None) -> None:
    if out and (held := [x for x in FILES if Path(out, x).exists()]):
        raise UserError(
            f'{out}: it holds {held[0]} of an earlier run. Choose another --out, and add '
            f'--reuse {out} to keep the work on its clips.'
        )


def write_findings(findings: Findings, folder: Path) -> None:
    """The files appear only once all are written."""
    lines = [_csv_line(x) for x in (findings.columns, *(x.values() for x in findings.items))]
    contents = (
        [json.dumps(findings.summary, indent=1, allow_nan=False), '\n'],
        lines,
        _geojson(findings.items),
        report(findings, lines),
    )
    with ExitStack() as stack:
        for name, parts in zip(FILES, contents, strict=True):
            draft = stack.enter_context(atomic_write(folder / name))
            with draft.open('w', newline='', encoding='utf-8', errors='backslashreplace') as file:
                file.writelines(parts)


def _csv_line(cells: Iterable[Any]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(as_text(x) if isinstance(x, str) else x for x in cells)
    return line.getvalue()


def _geojson(items: list[dict[str, Any]]) -> Iterable[str]:
    """RFC 7946. An item without a position is a feature without a geometry."""
    yield '{"type": "FeatureCollection", "features": ['
    for index, item in enumerate(items):
        position = [item.get('longitude'), item.get('latitude')]
        point = None if None in position else dict(type='Point', coordinates=position)
        feature = dict(type='Feature', id=item['id'], geometry=point, properties=item)
        yield f'{"," * bool(index)}\n{json.dumps(feature, allow_nan=False)}'
    yield '\n]}\n'
