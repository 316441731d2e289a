"""One count of a survey's footage, with the model's boxes sorted into the units to check."""

import json
import re
import shutil
from bisect import bisect_left
from collections import defaultdict
from pathlib import Path

import numpy as np
import shapely

from mmyolo_litter.core.outputs import write_text
from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.findings import FINDINGS, Findings, Mark, Unit, read_findings
from mmyolo_litter.surveying.objects import centres, rings, xy
from mmyolo_litter.surveying.outputs import REPORT, SUMMARY

FIRST_REPORT = 'report-0.1.0.html'
_OFF_THE_EDGE = 1e-6 * np.exp(1j)
"""A step, in pixels, along no line between rounded corners."""


def count_folder(folder: Path, number: int) -> Path:
    """Count 0 is the survey's own. Each later one is by a model that was improved for the site."""
    return folder / f'count-{number}' if number else folder


class Count:
    """``marks`` are the places in ``findings.marks`` of the boxes in each unit that has any."""

    def __init__(self, findings: Findings, units: list[Unit]) -> None:
        self.findings, self.marks = findings, dict[int, list[int]]()
        self.unit_of: dict[int, int] = {}
        by_picture, by_clip = defaultdict(list), defaultdict(list)
        for index, mark in enumerate(findings.marks):
            by_picture[mark.source, mark.stamp].append(index)
            by_clip[mark.source].append((mark.stamp or 0, index))
        for own in by_clip.values():
            own.sort()
        boxes = np.reshape([x.box for x in findings.marks], (-1, 4))
        for number, unit in enumerate(units):
            if unit.length and unit.stamp is not None:
                clip, times = by_clip[unit.source], (unit.stamp, unit.stamp + unit.length)
                first, last = (bisect_left(clip, (x,)) for x in times)
                inside = [index for _, index in clip[first:last]]
            else:
                near = np.array(by_picture.get((unit.source, unit.stamp), []), int)
                inside = near[holds(unit, boxes[near])].tolist()
            if inside:
                self.marks[number] = inside
                self.unit_of.update(dict.fromkeys(inside, number))


def holds(unit: Unit, boxes: np.ndarray) -> np.ndarray:
    """Whether the centre of each box is in the unit's outline. An edge belongs to one side."""
    inside = np.full(len(boxes), not unit.outline)
    for ring in unit.outline if unit.outline and len(boxes) else ():
        inside ^= shapely.contains_xy(
            shapely.Polygon(ring), xy(centres(boxes.astype(float)) + _OFF_THE_EDGE)
        )
    return inside


def first_findings(folder: Path) -> Findings:
    """Those of a survey's folder. One of release 0.1.0 gets its file from its report."""
    if (folder / FINDINGS).exists():
        return read_findings(folder / FINDINGS)
    if not ((folder / SUMMARY).exists() and (folder / REPORT).exists()):
        raise UserError(
            f'{folder}: not a finished survey. Give the folder that holds its {REPORT}.'
        )
    try:
        blocks = re.findall(
            r'id="(?:data|rows)">(.*?)</script>', (folder / REPORT).read_text('utf-8'), re.DOTALL
        )
        page, rows = map(json.loads, blocks)
        columns, summary = tuple(page['columns']), page['summary']
        items = [dict(zip(columns, cells, strict=True)) for cells, _, _ in rows]
    except (KeyError, TypeError, ValueError):
        raise UserError(f'{folder}: its {FINDINGS} is missing. Run the survey again.') from None
    kept = {
        key: page[key] for key in ('size', 'preview', 'points', 'cameras', 'centre') if key in page
    }
    if 'footprints' in page:
        ground = shapely.union_all(
            [shapely.make_valid(shapely.Polygon(x)) for x in page['footprints']]
        )
        kept['outlines'] = rings(ground)
    findings = Findings(summary, columns, items, [x[2] for x in rows], kept, [None] * len(items))
    corners = 'x1', 'y1', 'x2', 'y2'
    findings.marks = [
        Mark(x['source'], None, [x[k] for k in corners], x['class'], x['id']) for x in items
    ]
    shutil.copyfile(folder / REPORT, folder / FIRST_REPORT)  # a browser may hold strikes for it
    write_text(folder / FINDINGS, findings.to_json())
    return findings
