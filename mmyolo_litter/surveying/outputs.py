"""A survey's folder and its files."""

import json
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from mmyolo_litter.core.outputs import atomic_write, csv_text, refuse_overwrite
from mmyolo_litter.surveying import tables
from mmyolo_litter.surveying.findings import FINDINGS, Findings, Reviewed
from mmyolo_litter.surveying.report.writing import report

SUMMARY, REPORT, ITEMS = 'summary.json', 'report.html', 'items.csv'
FILES = SUMMARY, ITEMS, 'items.geojson', REPORT, FINDINGS, 'totals.csv', 'daily.csv'
LAYERS = 'footprints.geojson', 'density.geojson'


def require_no_survey(out: str | Path | None) -> None:
    advice = (
        f', and add --reuse {out} to keep the work on its clips'
        * Path(out or '', 'tracks').is_dir()
    )
    refuse_overwrite(out, FILES + LAYERS, advice=advice)


def write_survey(findings: Findings, folder: Path, reviewed: Reviewed | None = None) -> dict:
    """Write a new survey's files, or write them again after a review. Return its summary."""
    contents: dict[str, Iterable[str]] = {}
    if reviewed:
        contents['items-corrected.csv'] = _items(findings, reviewed.items)
    else:
        contents[FINDINGS], reviewed = [findings.to_json()], Reviewed.untouched(findings)
    summary = dict(corrected=reviewed.corrected) | findings.summary
    contents[ITEMS] = _items(findings, findings.items)
    contents['items.geojson'] = _geojson(map(_point, findings.items))
    contents |= {f'{name}.geojson': _geojson(x) for name, x in findings.layers.items()}
    classes, days = tables.by_class(findings, reviewed), tables.by_day(findings, reviewed)
    for name, rows in ('totals.csv', classes), ('daily.csv', days):
        if rows:
            contents[name] = [csv_text([rows[0], *(x.values() for x in rows)])]
    contents[REPORT] = report(summary, findings.page, reviewed, classes, days)
    contents[SUMMARY] = [json.dumps(summary, indent=1, allow_nan=False), '\n']
    with ExitStack() as stack:  # the files appear only once all are written
        for name, parts in contents.items():
            draft = stack.enter_context(atomic_write(folder / name))
            with draft.open('w', newline='', encoding='utf-8', errors='backslashreplace') as file:
                file.writelines(parts)
    return summary


def _items(findings: Findings, items: list[dict[str, Any]]) -> Iterable[str]:
    codes = findings.summary.get('codes')
    columns = [*findings.columns, *['code'] * bool(codes)]
    yield csv_text([columns])
    rows = (dict(item, code=codes.get(item['class'])) if codes else item for item in items)
    yield csv_text([row.get(x) for x in columns] for row in rows)


def _point(item: dict[str, Any]) -> dict[str, Any]:
    """An item without a position is a feature without a geometry."""
    position = [item.get('longitude'), item.get('latitude')]
    point = None if None in position else dict(type='Point', coordinates=position)
    return dict(type='Feature', id=item['id'], geometry=point, properties=item)


def _geojson(features: Iterable[dict[str, Any]]) -> Iterable[str]:
    """RFC 7946, with a feature on each line."""
    yield '{"type": "FeatureCollection", "features": ['
    for index, feature in enumerate(features):
        yield f'{"," * bool(index)}\n{json.dumps(feature, allow_nan=False)}'
    yield '\n]}\n'
