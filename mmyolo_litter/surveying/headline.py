"""A survey's main figures in plain words, for the terminal, the report and the review page."""

from typing import Any, NamedTuple

from mmyolo_litter.surveying.findings import MEASURES, exposures

_AREAS = (1, 'a square metre'), (100, 'in 100 m²'), (1e4, 'a hectare'), (1e6, 'a square kilometre')
UNCHECKED = (
    'Unchecked: this is what the model found. It misses some items, and takes other things for '
    'litter.'
)


class Figure(NamedTuple):
    value: str
    words: str
    interval: str | None

    def __str__(self) -> str:
        return f'{self.value} {self.words}' + (
            f' (95% interval {self.interval})' if self.interval else ''
        )


def number(value: float) -> str:
    """Three digits, or all before the point, and never an exponent."""
    return (
        f'{value:,.0f}'
        if abs(value) >= 100
        else f'{float(f"{value:.3g}"):f}'.rstrip('0').rstrip('.')
    )


def unit_of(key: str, value: float) -> tuple[float, str]:
    """The factor and words that make a rate of that size easy to read."""
    if key != 'items_per_m2':
        return 1, MEASURES[key]
    factor, words = next((x for x in _AREAS if not value or value * x[0] >= 0.1), _AREAS[-1])
    return factor, f'items {words}'


def headline(summary: dict[str, Any]) -> list[Figure]:
    """The total and its rates: corrected and with intervals, or else the model's own."""
    corrected = summary.get('corrected')
    known, figures = corrected or summary, []
    for key in 'total', *exposures(summary):
        if known.get(key) is None:
            continue
        factor, words = (
            (1, 'item' + 's' * (known[key] != 1)) if key == 'total' else unit_of(key, known[key])
        )
        values = [known[key], *(corrected[f'{key}_interval'] if corrected else ())]
        value, *ends = (number(round(x) if key == 'total' else x * factor) for x in values)
        figures.append(Figure(value, words, ' to '.join(ends) or None))
    return figures


def basis(summary: dict[str, Any]) -> str:
    """How far to trust the headline."""
    if not (corrected := summary.get('corrected')):
        if summary['model'].get('detections') and not summary['model'].get('name'):
            return f'Unchecked: these are the boxes of {summary["model"]["detections"]}.'
        return UNCHECKED
    units = dict(video='stretches of video', stills='stills', photos='patches of ground')
    return (
        f'Corrected by checking {corrected["checked"]:,} of the {corrected["units"]:,} '
        f'{units[summary["kind"]]}. Unchecked, the count is {summary["total"]:,}.'
    )


def extent(summary: dict[str, Any]) -> str:
    """What was surveyed."""
    if summary['kind'] == 'video':
        return f'{duration(summary["observed_seconds"])} of video'
    area = f'{number(summary["area_m2"])} m²' if summary['area_m2'] else 'no known area'
    if summary['kind'] == 'stills':
        return f'{summary["stills"]:,} stills' + f' of {area}' * bool(summary['area_m2'])
    count = len(summary['photos'])
    return f'{area} in {count:,} picture{"s" * (count != 1)}'


def duration(seconds: float) -> str:
    if seconds < 120:
        return f'{number(seconds)} s'
    return f'{number(seconds / 60)} min' if seconds < 7200 else f'{number(seconds / 3600)} h'
