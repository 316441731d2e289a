"""The survey of a fixed camera: items an hour across a line."""

import math
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

import numpy as np
import shapely

from mmyolo_litter.surveying.findings import SIGHTING, Findings, rate, sighting_cells, tally
from mmyolo_litter.surveying.objects import xy
from mmyolo_litter.surveying.video.clips import Clip
from mmyolo_litter.surveying.video.joining import joined
from mmyolo_litter.surveying.video.line import Line, across_flow
from mmyolo_litter.surveying.video.site import Site
from mmyolo_litter.surveying.video.timeline import Timeline, lay_out
from mmyolo_litter.surveying.video.tracks import Track

COLUMNS = 'id', 'class', 'direction', 'time', 'seconds', 'across', 'across_m', *SIGHTING
HOUR, DAY = 3600, 86400
STEPS = 5, 10, 30, 60, 120, 300, 600, 1800, HOUR, 3 * HOUR, 6 * HOUR, DAY, 7 * DAY
"""The seconds that a period of the time series may last."""
PERIODS, STRIPS = 36, 10


def count_crossings(site: Site, clips: dict[str, Clip]) -> Findings:
    """Count the tracks of the site's clips, which are given by name and in the same order."""
    timeline = lay_out([x.spans for x in clips.values()], site.created)
    width, height, *_ = next(iter(site.headers.values()))

    def tracks() -> Iterator[Track]:
        for clip, start in zip(clips.values(), timeline.starts, strict=True):
            yield from clip.tracks(start)

    objects = joined(tracks, site.water)
    line = site.line or across_flow(objects(), site.water)
    items, crops = _items(site, timeline, objects(), line)
    hours, total = timeline.observed / HOUR, len(items)
    periods, period_of = _over_time(site, timeline, items)
    strips, strip_of = _across(site, hours, items)
    ways = Counter((x['class'], x['direction']) for x in items)
    directions = line.directions if line else ()
    summary = dict(
        kind='video',
        total=total,
        by_class=tally(items, 'class'),
        by_direction=dict.fromkeys(directions, 0) | tally(items, 'direction'),
        by_class_and_direction={
            name: {way: ways[name, way] for way in directions} for name in tally(items, 'class')
        },
        observed_seconds=round(timeline.observed, 3),
        gap_seconds=round(float(timeline.spans[-1, 1]) - timeline.observed, 3) + 0,
        start=_clock(site, 0),
        **_flux(total, hours, site.width_m),
        width_m=site.width_m,
        line=line and abs(xy(np.array([line.start, line.end]))).ravel().round(1).tolist(),
        line_given=bool(site.line),
        region=site.region and shapely.get_coordinates(site.region)[:-1].tolist(),
        over_time=periods,
        across=strips,
        clips=[
            dict(
                name=name,
                frames=clip.frames,
                seconds=round(start, 3),
                start=_clock(site, start),
                observed_seconds=round(float(np.diff(clip.spans).sum()), 3),
            )
            for (name, clip), start in zip(clips.items(), timeline.starts, strict=True)
        ],
        notes=list(_notes(site, timeline, line)),
    )
    preview = next(iter(clips.values())).preview()
    page = dict(size=[width, height], preview=preview, period_of=period_of, strip_of=strip_of)
    return Findings(summary, COLUMNS, items, crops, page)


def _items(
    site: Site, timeline: Timeline, objects: Iterator[Track], line: Line | None
) -> tuple[list[dict[str, Any]], list[str]]:
    counted = sorted(
        (crossing, track.votes.most_common(1)[0][0], track.best, track.sightings)
        for track in objects
        if line and (crossing := line.crossing(track)) and timeline.covers(crossing.time)
    )
    items = []
    for number, ((time, across, direction), name, *seen) in enumerate(counted, 1):
        metres = site.width_m and round(across * site.width_m, 2)
        place = _clock(site, time), round(time, 3), round(across, 4), metres
        cells = number, name, direction, *place, *sighting_cells(*seen)  # type: ignore[arg-type]
        items.append(dict(zip(COLUMNS, cells, strict=True)))
    return items, [x[2].crop for x in counted]


def _flux(count: int, hours: float, metres: float | None) -> dict[str, Any]:
    per_metre = rate('items_per_hour_per_m', count, metres and hours * metres)
    return rate('items_per_hour', count, hours) | per_metre


def _clock(site: Site, seconds: float) -> str | None:
    if not site.start:
        return None
    return (site.start + timedelta(seconds=seconds)).isoformat(timespec='milliseconds')


def _binned(items: list[dict], column: str, edges: np.ndarray) -> tuple[list[int], list[int]]:
    """The bin of each item, and the number in each bin."""
    bins = np.digitize([x[column] for x in items], edges[1:-1])
    return bins.tolist(), np.bincount(bins, minlength=len(edges) - 1).tolist()


def _over_time(site: Site, timeline: Timeline, items: list[dict]) -> tuple[list[dict], list[int]]:
    """Periods that start at round times of the clock, and the one that each item is in."""
    end = float(timeline.spans[-1, 1])
    step = next((x for x in STEPS if end <= x * PERIODS), math.ceil(end / DAY / PERIODS) * DAY)
    past = 0.0
    if site.start:
        midnight = site.start.replace(hour=0, minute=0, second=0, microsecond=0)
        past = (site.start - midnight).total_seconds() % step
    edges = np.arange(max(1, math.ceil((end + past - 1e-3) / step)) + 1) * step - past
    period_of, counts = _binned(items, 'seconds', edges)
    observed = timeline.observed_between(edges).round(3).tolist()
    periods = [
        dict(
            seconds=[float(low), float(low + step)],
            start=_clock(site, low),
            observed_seconds=seconds,
            count=count,
            **_flux(count, seconds / HOUR, site.width_m),
        )
        for low, seconds, count in zip(edges[:-1], observed, counts, strict=True)
    ]
    return periods, period_of


def _across(site: Site, hours: float, items: list[dict]) -> tuple[list[dict], list[int]]:
    """Equal strips of the line, and the one that each item is in."""
    strip_of, counts = _binned(items, 'across', np.arange(STRIPS + 1) / STRIPS)
    metres = site.width_m and site.width_m / STRIPS
    strips = [
        dict(across=[x / STRIPS, (x + 1) / STRIPS], count=count, **_flux(count, hours, metres))
        for x, count in enumerate(counts)
    ]
    return strips, strip_of


def _notes(site: Site, timeline: Timeline, line: Line | None) -> Iterator[str]:
    if not line:
        yield 'Nothing was seen to drift, so no line could be chosen.'
    created = site.created
    if len(created) > 1 and not all(created):
        yield 'Not every clip has a creation time, so they are laid end to end in order of name.'
    elif timeline.delayed:
        yield (
            f'By their creation times {timeline.delayed} of the clips overlap an earlier one. '
            'Each is taken to follow it.'
        )
