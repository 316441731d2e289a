"""The report's charts, as SVG that is as narrow as a phone, so that its labels never shrink."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import pygal
from pygal.style import Style

from mmyolo_litter.surveying.findings import HOUR
from mmyolo_litter.surveying.headline import duration, number

FILMED = 0.1
"""A period that was filmed for less than this share of the best-filmed one has no bar."""
_LABELS = 4
_STYLE = dict(
    background='transparent',
    plot_background='transparent',
    colors=['#4a90bd'],
    opacity=1,
    foreground='#1c2733',
    foreground_strong='#1c2733',
    font_family='system-ui, sans-serif',
    label_font_size=13,
    major_label_font_size=13,
)


class Chart(NamedTuple):
    title: str
    svg: str
    caption: str = ''


def charts(summary: dict[str, Any], items: list[dict[str, Any]]) -> Iterator[Chart]:
    if summary['kind'] == 'video':
        yield from _of_video(summary, items)
    elif summary['kind'] == 'stills':
        yield from _of_stills(summary, items)
    elif sizes := [x['size_cm'] for x in items if x.get('size_cm') is not None]:
        lows = [x['from_cm'] for x in summary['by_size']]
        counts = np.histogram(sizes, [*lows, np.inf])[0].tolist()
        yield Chart(
            'Items by size',
            _bars([number(x) for x in lows], counts, 8),
            'From so many centimetres up to the next.',
        )


def _of_video(summary: dict[str, Any], items: list[dict[str, Any]]) -> Iterator[Chart]:
    periods = summary['over_time']
    edges = [x['seconds'][0] for x in periods] + [np.inf]
    counts = np.histogram([x['seconds'] for x in items if x.get('seconds') is not None], edges)[0]
    filmed = np.array([x['observed_seconds'] for x in periods])
    step = periods[0]['seconds'][1] - periods[0]['seconds'][0]
    enough = filmed >= FILMED * filmed.max()
    rates = [
        float(n * HOUR / x) if known else None
        for n, x, known in zip(counts, filmed, enough, strict=True)
    ]
    days = (periods[0]['start'] or '')[:10] != (periods[-1]['start'] or '')[:10]
    part = slice(5 if days else 11, 10 if step >= 24 * HOUR else 16 if days or step >= 60 else 19)
    labels = [
        x['start'][part].replace('T', ' ') if x['start'] else duration(x['seconds'][0])
        for x in periods
    ]
    gaps = f' Periods that were hardly filmed, or not at all, have no bar: {(~enough).sum()}.' * (
        not enough.all()
    )
    yield Chart(
        'Items an hour, over time',
        _bars(labels, rates, 3 if days else _LABELS),
        f'In periods of {duration(step)}.{gaps}',
    )
    strips, metres = summary['across'], summary['width_m']
    counts = np.histogram(
        [x['across'] for x in items if x.get('across') is not None], len(strips), (0, 1)
    )[0]
    labels = [number(x['across'][0] * (metres or 100)) for x in strips]
    yield Chart(
        'Items across the line',
        _bars(labels, counts.tolist(), 5),
        f'In {"metres" if metres else "per cent"} from A to B.',
    )


def _of_stills(summary: dict[str, Any], items: list[dict[str, Any]]) -> Iterator[Chart]:
    times = [x['time'] for x in items if x.get('time')]
    if days := {x['date']: x['stills'] for x in summary['by_day']}:
        counts = Counter(x[:10] for x in times)
        every = (
            np.arange(np.datetime64(min(days)), np.datetime64(max(days)) + 1).astype(str).tolist()
        )
        every = every if len(every) <= 400 else list(days)
        means = [counts[x] / days[x] if x in days else None for x in every]
        yield Chart(
            'Items in view, by day', _bars(every, means, 3), 'A day without stills has no bar.'
        )
    if hours := {x['hour']: x['stills'] for x in summary['by_hour']}:
        counts = Counter(x[11:13] for x in times)
        every = [f'{x:02}' for x in range(min(hours), max(hours) + 1)]
        means = [counts[x] / hours[int(x)] if int(x) in hours else None for x in every]
        yield Chart('Items in view, by hour of the day', _bars(every, means, 8))


def _bars(labels: Sequence[str], values: Sequence[float | None], most_labels: int) -> str:
    chart = pygal.Bar(
        width=360,
        height=220,
        margin=8,
        margin_right=24,
        style=Style(**_STYLE),
        js=[],
        show_legend=False,
        truncate_label=-1,
        max_scale=5,
        range=(0, max(filter(None, values), default=1)),
        value_formatter=number,
        disable_xml_declaration=True,
    )
    every = -(-len(labels) // most_labels)
    chart.x_labels = [x if index % every == 0 else '' for index, x in enumerate(labels)]
    chart.add('', list(values))
    tree = chart.render_tree()
    for parent in tree.iter():  # it would put its settings in a script
        for script in parent.findall('script'):
            parent.remove(script)
    return pygal.etree.etree.tostring(tree, encoding='unicode')
