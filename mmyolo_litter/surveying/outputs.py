"""A survey's folder and its four files."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from mmyolo_litter.core.outputs import atomic_write, csv_text, refuse_overwrite
from mmyolo_litter.surveying.findings import Findings
from mmyolo_litter.surveying.report.writing import report

SUMMARY, REPORT = 'summary.json', 'report.html'
FILES = SUMMARY, 'items.csv', 'items.geojson', REPORT


def require_no_survey(out: str | Path | None) -> None:
    refuse_overwrite(out, FILES, advice=f', and add --reuse {out} to keep the work on its clips')


def write_findings(findings: Findings, folder: Path) -> None:
    """The files appear only once all are written."""
    lines = [csv_text([x]) for x in (findings.columns, *(x.values() for x in findings.items))]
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


def _geojson(items: list[dict[str, Any]]) -> Iterable[str]:
    """RFC 7946. An item without a position is a feature without a geometry."""
    yield '{"type": "FeatureCollection", "features": ['
    for index, item in enumerate(items):
        position = [item.get('longitude'), item.get('latitude')]
        point = None if None in position else dict(type='Point', coordinates=position)
        feature = dict(type='Feature', id=item['id'], geometry=point, properties=item)
        yield f'{"," * bool(index)}\n{json.dumps(feature, allow_nan=False)}'
    yield '\n]}\n'
