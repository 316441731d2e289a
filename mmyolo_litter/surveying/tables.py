"""A survey's figures by class and by day, as the rows of CSV files. Corrected ones come first."""

from collections import Counter, defaultdict
from typing import Any

from mmyolo_litter.surveying.findings import Findings, Reviewed, exposures, in_rates, significant

Row = dict[str, Any]


def figures(
    count: int, in_rate: int, exposure: dict[str, float], corrected: dict[str, Any] | None
) -> Row:
    """The corrected total and rates with the ends of their intervals, and then the model's own."""
    row, known = Row(), corrected or {}
    for key in 'total', *exposure:
        values = known.get(key), *(known.get(f'{key}_interval') or (None, None))
        row |= {
            f'corrected_{key}{end}': x for end, x in zip(('', '_low', '_high'), values, strict=True)
        }
    row.update(checked=known.get('checked', 0), model_total=count)
    return row | {
        f'model_{key}': significant(in_rate / x) if x else None for key, x in exposure.items()
    }


def by_class(findings: Findings, reviewed: Reviewed) -> list[Row]:
    """The first row is of all classes."""
    summary, corrected = findings.summary, reviewed.corrected
    exposure, codes = exposures(summary), summary.get('codes') or {}
    in_rate = Counter(x['class'] for x in findings.items if in_rates(x))
    classes = corrected['by_class'] if corrected else {}
    rows = [('all', summary['total'], in_rate.total(), corrected)]
    for name in classes | summary['by_class']:
        own = classes.get(name)
        rows.append((name, summary['by_class'].get(name, 0), in_rate[name], own))
    return [
        {'site': summary.get('site'), 'class': name, 'code': codes.get(name)}
        | figures(count, rated, exposure, own)
        for name, count, rated, own in rows
    ]


def day_exposures(findings: Findings) -> dict[str, dict[str, float]]:
    """Each day's share of the survey's ``exposures``."""
    parts: dict[str, float] = defaultdict(float)
    for unit in findings.units:
        parts[unit.day or ''] += unit.exposure
    whole, exposure = sum(parts.values()) or 1, exposures(findings.summary)
    return {day: {k: x * parts[day] / whole for k, x in exposure.items()} for day in sorted(parts)}


def by_day(findings: Findings, reviewed: Reviewed) -> list[Row]:
    """What has no time makes a row without a date."""
    days = [((x.get('time') or '')[:10], in_rates(x)) for x in findings.items]
    counts, in_rate = Counter(x for x, _ in days), Counter(x for x, rated in days if rated)
    effort = dict(video='observed_seconds', stills='stills', photos='area_m2')[
        findings.summary['kind']
    ]
    sums: dict[str, float] = defaultdict(float)
    for unit in findings.units:
        sums[unit.day or ''] += unit.exposure
    return [
        {'site': findings.summary.get('site'), 'date': day or None}
        | figures(counts[day], in_rate[day], exposure, reviewed.by_day.get(day))
        | {effort: round(sums[day]) if effort == 'stills' else round(sums[day], 2)}
        for day, exposure in day_exposures(findings).items()
    ]
