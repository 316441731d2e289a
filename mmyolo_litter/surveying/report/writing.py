"""``report.html``: one file that needs no network. The files in ``page`` make it up."""

import base64
import hashlib
from collections.abc import Iterator
from importlib.resources import files

import jinja2
import numpy as np

from mmyolo_litter import __version__
from mmyolo_litter.surveying.findings import Findings, poisson_limits

SCRIPTS = 'dom.js', 'charts.js', 'map.js', 'gallery.js', 'report.js'


def report(findings: Findings, lines: list[str]) -> Iterator[str]:
    """The page, piece by piece.

    It gets the ``lines`` of ``items.csv`` and the interval of every possible count, so that it
    only has to leave out what a reader strikes.
    """
    page = files(__package__) / 'page'
    templates = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.policies['json.dumps_kwargs'] = dict(separators=(',', ':'), allow_nan=False)
    data = dict(
        findings.page,
        key=hashlib.sha256(ascii([findings.summary, lines]).encode()).hexdigest()[:24],
        summary=findings.summary,
        columns=findings.columns,
        header=lines[0],
        limits=poisson_limits(np.arange(len(lines))).round(4).tolist(),
    )
    script = ''.join((page / x).read_text('utf-8') for x in SCRIPTS)
    rows = zip(findings.items, lines[1:], findings.crops, strict=True)
    return templates.from_string((page / 'report.html').read_text('utf-8')).generate(
        summary=findings.summary,
        data=data,
        items=([list(item.values()), line, crop] for item, line, crop in rows),
        version=__version__,
        style=(page / 'report.css').read_text('utf-8'),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
