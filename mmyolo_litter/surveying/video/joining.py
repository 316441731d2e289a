"""Joining the tracks of an object that was lost for a while, or that ran on into the next clip."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from mmyolo_litter.surveying.video.tracks import EVIDENCE, Track

LONGEST = 5.0
"""The most seconds for which an object can be out of sight."""
OVERLAP = 0.5
"""A lost track may live on false alarms for this many seconds after its successor starts."""
GATE = 3.0
SWING = 5, 3.0
"""A wave may carry an object back unseen by up to this many of its sizes, in this many seconds."""


class _End(NamedTuple):
    time: float
    point: complex
    velocity: complex
    velocity_sd: float
    """The standard deviation of the velocity."""
    drift: float
    """How far it went in the time that the velocity is of."""
    size: float
    track: int


def joined(
    read: Callable[[], Iterable[Track]], water: shapely.Geometry, pace: float = 1
) -> Callable[[], Iterator[Track]]:
    """Something that gives a track for each object, like ``read`` as often as it is called.

    Args:
        read: Gives the tracks in the order in which they ended. They need not fit in memory.
        water: An object that drifts out of it is gone.
        pace: As for ``Tracker``.
    """
    successors = _successors((replace(x, times=x.times / pace) for x in read()), water)

    def objects() -> Iterator[Track]:
        unfinished: dict[int, Track] = {}
        for index, track in enumerate(read()):
            if index in unfinished:
                track = unfinished.pop(index) + track
            if index in successors:
                unfinished[successors[index]] = track
            elif track.evidence >= EVIDENCE:
                yield track

    return objects


def _successors(tracks: Iterable[Track], water: shapely.Geometry) -> dict[int, int]:
    starts, ends = [], []
    for index, track in enumerate(tracks):
        starts.append(_end(track, index, 0))
        ends.append(_end(track, index, -1))
    starts.sort(key=lambda x: x.time)
    times, pairs = [x.time for x in starts], []
    for end in ends:
        soon = slice(bisect_left(times, end.time - OVERLAP), bisect_left(times, end.time + LONGEST))
        for start in starts[soon]:
            expected = end.point + end.velocity * max(start.time - end.time, OVERLAP)
            if (
                start.track > end.track
                and ends[start.track].time > end.time
                and (cost := _cost(end, start)) is not None
                and shapely.contains_xy(water, expected.real, expected.imag)
            ):
                pairs.append((cost, end.track, start.track))
    successors: dict[int, int] = {}
    taken = set()
    for _, earlier, later in sorted(pairs):
        if earlier not in successors and later not in taken:
            successors[earlier] = later
            taken.add(later)
    return successors


def _end(track: Track, index: int, which: int) -> _End:
    """The first or last point, and the drift over the nearest seconds, which evens out waves."""
    time, point = float(track.times[which]), complex(track.points[which])
    other = float(np.clip(time + (-2 if which else 2), track.times[0], track.times[-1]))
    velocity = complex(np.interp(other, track.times, track.points) - point) / (other - time)
    span = abs(other - time)
    velocity_sd, drift = track.size / 2 / span, abs(velocity) * span
    return _End(time, point, velocity, velocity_sd, drift, track.size, index)


def _cost(end: _End, start: _End) -> float | None:
    """Minus the log likelihood that the two are one object, or None where they cannot be."""
    gap, size = start.time - end.time, (end.size + start.size) / 2
    trust = start.velocity_sd**2 / (start.velocity_sd**2 + end.velocity_sd**2)
    velocity = trust * end.velocity + (1 - trust) * start.velocity
    wander = 0.15 * abs(velocity) + size / 4
    spread = math.hypot(size / 2 + 3, gap * wander, gap * min(end.velocity_sd, start.velocity_sd))
    misfit = math.hypot(
        abs(start.point - end.point - velocity * gap) / spread,
        abs(start.velocity - end.velocity)
        / math.hypot(2 * wander, end.velocity_sd, start.velocity_sd),
        unlike := abs(math.log(start.size / end.size)) / 0.4,
    )
    if misfit < GATE:
        return misfit**2 / 2 + 2 * math.log(spread)
    sizes = abs(start.point - end.point) / size
    rocking = max(sizes, end.drift / size) < SWING[0] and 0 < gap < SWING[1] and unlike < 1
    return 100 + sizes if rocking else None  # a last resort
