"""``report.html``: one file that needs no network. The files in ``page`` make it up."""

import base64
import hashlib
from collections import Counter
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import jinja2

from mmyolo_litter import __version__
from mmyolo_litter.surveying import headline
from mmyolo_litter.surveying.findings import Reviewed, exposures
from mmyolo_litter.surveying.report.charts import charts

PAGE = files(__package__) / 'page'
LEAFLET = files('xstatic.pkg.leaflet') / 'data'
PICTURES = 10_000
"""The most items whose pictures a report holds, spread evenly over all."""
PALETTE = '#e66100', '#1a85ff', '#009e73', '#d41159', '#7b4fc9', '#c9a400', '#00a6b8', '#70451f'


def colours_of(names: list[str]) -> dict[str, str]:
    return {name: PALETTE[index % len(PALETTE)] for index, name in enumerate(names)}


def caption(item: dict[str, Any]) -> list[str]:
    """The lines under an item's picture, after its class."""
    time = (item.get('time') or '')[:19].replace('T', ' ')
    if not time and item.get('seconds') is not None:
        time = f'after {headline.duration(item["seconds"])}'
    size = item.get('size_cm') and f'{headline.number(item["size_cm"])} cm'
    way = item.get('direction') and f'going {item["direction"]}'
    return [x for x in (time or item['source'], size or way) if x]


def report(
    summary: dict[str, Any],
    page: dict[str, Any],
    reviewed: Reviewed,
    classes: list[dict[str, Any]],
    days: list[dict[str, Any]],
) -> Iterator[str]:
    """The page, piece by piece. ``classes`` and ``days`` are the rows of those tables."""
    templates = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    templates.policies['json.dumps_kwargs'] = dict(separators=(',', ':'), allow_nan=False)
    templates.filters.update(number=headline.number, duration=headline.duration)
    items, has_map = reviewed.items, bool(page.get('cameras'))
    kept = Counter(x['class'] for x in items)
    colours = colours_of(list(dict.fromkeys([*(x['class'] for x in classes[1:]), *kept])))
    every = len(items) // (PICTURES + 1) + 1
    rows = zip(items, reviewed.points, reviewed.crops, strict=True)
    parts = [
        *[LEAFLET / 'leaflet.js', PAGE / 'map.js'] * has_map,
        PAGE / 'gallery.js',
        PAGE / 'report.js',
    ]
    script = ';\n'.join(x.read_text('utf-8') for x in parts)
    styles = [*[LEAFLET / 'leaflet.css'] * has_map, PAGE / 'common.css', PAGE / 'report.css']
    measure = next(iter(exposures(summary)), None)
    return templates.from_string((PAGE / 'report.html').read_text('utf-8')).generate(
        summary=summary,
        page=page,
        reviewed=reviewed,
        figures=headline.headline(summary),
        basis=headline.basis(summary),
        extent=headline.extent(summary),
        classes=classes,
        days=[x for x in days if x['date']],
        measure=measure,
        unit=measure and headline.unit_of(measure, (reviewed.corrected or summary)[measure] or 0),
        colours=colours,
        crossings=_crossings(items, kept),
        charts=list(charts(summary, items)),
        data=dict(
            colours=list(colours.items()),
            outlines=page.get('outlines'),
            cameras=page.get('cameras'),
        ),
        items=(
            dict(
                id=x['id'],
                name=x['class'],
                lines=caption(x),
                point=point,
                crop=crop if index % every == 0 else None,
            )
            for index, (x, point, crop) in enumerate(rows)
            if point or index % every == 0
        ),
        every=every,
        version=__version__,
        style=''.join(x.read_text('utf-8') for x in styles),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _crossings(items: list[dict[str, Any]], counts: Counter) -> list[tuple[float, str]]:
    """Places along the line, each with the class that crosses there most."""
    places = Counter(
        (round(x['across'] * 200) / 200, x['class']) for x in items if x.get('across') is not None
    )
    ranked = sorted(places, key=lambda x: (places[x], counts[x[1]]))
    return sorted(dict(ranked).items(), key=lambda x: counts[x[1]])
