"""The survey of a fixed camera: items an hour across a line."""

import math
from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.findings import (
    HOUR,
    SIGHTING,
    Findings,
    Mark,
    Unit,
    rate,
    sighting_cells,
    tally,
)
from mmyolo_litter.surveying.objects import xy
from mmyolo_litter.surveying.video.clips import Clip
from mmyolo_litter.surveying.video.joining import joined
from mmyolo_litter.surveying.video.line import Line, across_flow, flow_of
from mmyolo_litter.surveying.video.scene import Move
from mmyolo_litter.surveying.video.site import Site
from mmyolo_litter.surveying.video.timeline import Timeline, lay_out
from mmyolo_litter.surveying.video.tracks import Track

COLUMNS = 'id', 'class', 'direction', 'time', 'seconds', 'across', 'across_m', *SIGHTING
DAY = 24 * HOUR
STEPS = 5, 10, 30, 60, 120, 300, 600, 1800, HOUR, 3 * HOUR, 6 * HOUR, DAY, 7 * DAY
"""The seconds that a period of the time series may last."""
PERIODS, STRIPS = 36, 10
UNIT_SECONDS = 5
"""How long a stretch that a person checks lasts, times the site's pace."""
FOLLOWED = 0.5
"""Where frames are far apart and a smaller share of the boxes is in tracks, they are stills."""


class River:
    """The tracks of a site's clips on one clock. The clips are given by name, in its order."""

    def __init__(self, site: Site, clips: dict[str, Clip]) -> None:
        self.site, self.clips = site, clips
        self.timeline = lay_out([x.spans for x in clips.values()], site.created, site.follows)
        earlier = [clip.move for clip in clips.values()][:-1]
        self._moves = list(accumulate(earlier, lambda a, b: b.then(a), initial=Move()))
        self.objects = joined(self._tracks, site.water, site.pace)

    def _tracks(self) -> Iterator[Track]:
        times = self.timeline.starts, self.timeline.firsts
        for clip, move, start, first in zip(self.clips.values(), self._moves, *times, strict=True):
            yield from filter(None, (x.after(first) for x in clip.tracks(start, move)))

    @property
    def can_be_followed(self) -> bool:
        """In a time-lapse of a fast river, an item is in too few frames."""
        if self.site.pace == 1:
            return True
        moving = still = 0
        for track in self.objects():
            if abs(track.points[-1] - track.points[0]) > track.size:
                moving += track.sightings
            else:
                still += track.sightings
        return moving >= FOLLOWED * (sum(x.boxes for x in self.clips.values()) - still)

    def findings(self) -> Findings:
        site, timeline = self.site, self.timeline
        line = site.line or self._chosen_line()
        findings = self._count(line)
        items, hours = findings.items, timeline.observed / HOUR
        ways = Counter((x['class'], x['direction']) for x in items)
        directions = line.directions if line else ()
        findings.summary.update(
            kind='video',
            total=len(items),
            by_class=tally(items, 'class'),
            by_direction=dict.fromkeys(directions, 0) | tally(items, 'direction'),
            by_class_and_direction={
                name: {way: ways[name, way] for way in directions} for name in tally(items, 'class')
            },
            observed_seconds=round(timeline.observed, 3),
            gap_seconds=round(float(timeline.spans[-1, 1]) - timeline.observed, 3) + 0,
            start=_clock(site, 0),
            **_flux(len(items), hours, site.width_m),
            width_m=site.width_m,
            line=line and abs(xy(np.array([line.start, line.end]))).ravel().round(1).tolist(),
            line_given=bool(site.line),
            region=site.region and shapely.get_coordinates(site.region)[:-1].tolist(),
            over_time=_over_time(site, timeline, items),
            across=_across(site, hours, items),
            clips=[
                dict(
                    name=name,
                    frames=clip.frames,
                    frames_used=clip.frames_used,
                    seconds=round(start, 3),
                    start=_clock(site, start),
                    observed_seconds=round(float(np.diff(clip.spans).sum()), 3),
                )
                for (name, clip), start in zip(self.clips.items(), timeline.starts, strict=True)
            ],
            notes=[*site.notes, *_notes(site, timeline, line)],
        )
        size = next(iter(site.headers.values()))[:2]
        findings.page.update(size=list(size), preview=next(iter(self.clips.values())).preview())
        findings.units = list(self._units())
        return findings

    def _chosen_line(self) -> Line | None:
        flows = [(name, flow_of(x.tracks(0, Move()))) for name, x in self.clips.items()]
        known = [(name, flow) for name, flow in flows if flow]
        for name, flow in known:
            if abs(np.angle((flow / known[0][1]) ** 2, deg=True)) > 2 * 60:
                raise UserError(
                    f'{name}: things drift across the way that they take in {known[0][0]}. Survey '
                    'each view by itself, with its own --site. If it is one view, give --line.'
                )
        return across_flow(self.objects(), self.site.water)

    def _count(self, line: Line | None) -> Findings:
        site, timeline, findings = self.site, self.timeline, Findings({}, COLUMNS, [], [], {})
        counted = sorted(
            (crossing, track.votes.most_common(1)[0][0], track.best, track.sightings, track.size)
            for track in self.objects()
            if line and (crossing := line.crossing(track)) and timeline.covers(crossing.time)
        )
        names, speedups = list(self.clips), [site.speedups[x] for x in site.headers]
        for number, (crossing, name, best, sightings, size) in enumerate(counted, 1):
            assert line
            time, across, direction = crossing
            metres = site.width_m and round(across * site.width_m, 2)
            place = _clock(site, time), round(time, 3), round(across, 4), metres
            cells = number, name, direction, *place, *sighting_cells(best, sightings)
            findings.items.append(dict(zip(COLUMNS, cells, strict=True)))
            findings.crops.append(best.crop)
            findings.stamps.append(best.stamp)
            clip = int(np.searchsorted(timeline.firsts, time, 'right')) - 1
            stamp = (time - timeline.starts[clip]) / speedups[clip]
            point = line.start + across * (line.end - line.start)
            box = xy(point + np.array([-1, 1]) * size * (0.5 + 0.5j)).ravel().round(1).tolist()
            findings.marks.append(Mark(names[clip], stamp, box, name, number))
        return findings

    def _units(self) -> Iterator[Unit]:
        site, times = self.site, (self.timeline.starts, self.timeline.firsts)
        for (name, clip), file, start, first in zip(
            self.clips.items(), site.headers, *times, strict=True
        ):
            window, speedup = [0, 0, *site.headers[file][:2]], site.speedups[file]
            for low, high in clip.spans:
                low = max(low, first - start)
                count = max(round((high - low) / (UNIT_SECONDS * site.pace)), 1)
                edges = np.linspace(low, high, count + 1).tolist() if high > low else []
                for a, b in pairwise(edges):
                    time = _clock(site, start + (a + b) / 2)
                    yield Unit(name, a / speedup, (b - a) / speedup, window, None, time, b - a)


def _flux(count: int, hours: float, metres: float | None) -> dict[str, Any]:
    per_metre = rate('items_per_hour_per_m', count, metres and hours * metres)
    return rate('items_per_hour', count, hours) | per_metre


def _clock(site: Site, seconds: float) -> str | None:
    if not site.start:
        return None
    return (site.start + timedelta(seconds=seconds)).isoformat(timespec='milliseconds')


def _binned(items: list[dict], column: str, edges: np.ndarray) -> list[int]:
    """The number of items in each bin."""
    bins = np.digitize([x[column] for x in items], edges[1:-1])
    return np.bincount(bins, minlength=len(edges) - 1).tolist()


def _over_time(site: Site, timeline: Timeline, items: list[dict]) -> list[dict]:
    """Periods that start at round times of the clock."""
    end = float(timeline.spans[-1, 1])
    step = next((x for x in STEPS if end <= x * PERIODS), math.ceil(end / DAY / PERIODS) * DAY)
    past = 0.0
    if site.start:
        midnight = site.start.replace(hour=0, minute=0, second=0, microsecond=0)
        past = (site.start - midnight).total_seconds() % step
    edges = np.arange(max(1, math.ceil((end + past - 1e-3) / step)) + 1) * step - past
    counts = _binned(items, 'seconds', edges)
    observed = timeline.observed_between(edges).round(3).tolist()
    return [
        dict(
            seconds=[float(low), float(low + step)],
            start=_clock(site, low),
            observed_seconds=seconds,
            count=count,
            **_flux(count, seconds / HOUR, site.width_m),
        )
        for low, seconds, count in zip(edges[:-1], observed, counts, strict=True)
    ]


def _across(site: Site, hours: float, items: list[dict]) -> list[dict]:
    """Equal strips of the line."""
    counts = _binned(items, 'across', np.arange(STRIPS + 1) / STRIPS)
    metres = site.width_m and site.width_m / STRIPS
    return [
        dict(across=[x / STRIPS, (x + 1) / STRIPS], count=count, **_flux(count, hours, metres))
        for x, count in enumerate(counts)
    ]


def _notes(site: Site, timeline: Timeline, line: Line | None) -> Iterator[str]:
    if not line:
        yield 'Nothing was seen to drift, so no line could be chosen.'
    created = site.created
    if len(created) > 1 and not all(created):
        yield 'Not every clip has a creation time, so they are laid end to end in order of name.'
    if repeated := sum(timeline.firsts) - sum(timeline.starts):
        yield f'Clips overlap by {repeated:,.0f} s in all. That time counts once.'
    if timeline.delayed and site.overlap:
        yield (
            'Clips that are taken to follow an earlier one, against their times: '
            f'{timeline.delayed}.'
        )
    if (speedup := max(site.speedups.values())) != 1:
        yield (
            f'The frames are {site.interval:.3g} s apart, so the video plays {speedup:.3g} times '
            'too fast.'
        )
