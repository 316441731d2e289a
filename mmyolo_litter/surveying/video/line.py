"""The counting line: where it goes, and which tracks cross it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from mmyolo_litter.surveying.objects import xy
from mmyolo_litter.surveying.video.tracks import EVIDENCE, Track


class Crossing(NamedTuple):
    time: float
    across: float
    """Where on the line, from 0 at its start to 1 at its end."""
    direction: str


@dataclass(frozen=True)
class Line:
    start: complex
    end: complex

    @property
    def directions(self) -> tuple[str, str]:
        """The ways across it in the picture: onto the right hand of its run, and back."""
        way = 1j * (self.end - self.start)
        sideways = abs(way.real) > abs(way.imag)
        names = ('right', 'left') if sideways else ('down', 'up')
        return names if (way.real if sideways else way.imag) > 0 else (names[1], names[0])

    def within(self, water: shapely.Geometry) -> 'Line | None':
        """The part from where it first meets the water to where it last leaves it."""
        shared = shapely.LineString(xy(np.array([self.start, self.end]))) & water
        if shared.length < 1:
            return None
        points = shapely.get_coordinates(shared) @ [1, 1j]
        order = abs(points - self.start).argsort()
        return Line(complex(points[order[0]]), complex(points[order[-1]]))

    def crossing(self, track: Track) -> Crossing | None:
        """The one crossing that the track counts for, if any.

        It has crossed if it ends on the other side, further on by its own size, or if it has been
        that far from the line on both sides. Less than that is jitter.
        """
        place = (track.points - self.start) / (self.end - self.start)
        offset = place.imag * abs(self.end - self.start)
        beyond = offset > 0
        clear = (abs(offset) > track.size).nonzero()[0]
        if beyond[0] != beyond[-1] and abs(offset[-1] - offset[0]) >= track.size:
            origin = 0
        elif len(clear) and (beyond[clear] != beyond[clear[0]]).any():
            origin = int(clear[0])
        else:
            return None
        steps = origin + (beyond[origin:-1] != beyond[origin + 1 :]).nonzero()[0]
        for step in steps[beyond[steps] == beyond[origin]].tolist():
            share = offset[step] / (offset[step] - offset[step + 1])
            time, across = (
                x[step] + share * (x[step + 1] - x[step]) for x in (track.times, place.real)
            )
            if 0 <= across <= 1:
                return Crossing(float(time), float(across), self.directions[int(beyond[origin])])
        return None


def _moves(tracks: Iterable[Track]) -> np.ndarray:
    """The first points of the tracks that get anywhere, and their last."""
    ends = (x.points[[0, -1]] for x in tracks if abs(x.points[-1] - x.points[0]) > x.size)
    return np.reshape(list(ends), (-1, 2)).T


def _axis(steps: np.ndarray) -> complex:
    """Squaring doubles each angle, so the ebb and flood of a tide do not cancel."""
    return complex(np.sqrt((steps**2 / abs(steps)).sum() / abs(steps).sum()))


def flow_of(tracks: Iterable[Track]) -> complex | None:
    """The way that things drift, or its opposite, if five or more agree on one."""
    first, last = _moves(x for x in tracks if x.evidence >= EVIDENCE)
    return flow if len(first) >= 5 and abs(flow := _axis(last - first)) > 0.9 else None


def across_flow(tracks: Iterable[Track], water: shapely.Geometry) -> Line | None:
    """A line square to the dominant flow, where most tracks pass. None if nothing moves."""
    first, last = _moves(tracks)
    if not len(first):
        return None
    flow = np.exp(1j * np.angle(_axis(last - first)))
    lows, highs = np.sort(np.sort([(first / flow).real, (last / flow).real], axis=0), axis=1)
    offsets = np.linspace(lows[0], highs[-1], 202)[1:-1]
    passing = np.searchsorted(lows, offsets) - np.searchsorted(highs, offsets)
    busy = offsets[passing >= 0.98 * passing.max()]
    middle, reach = busy[len(busy) // 2] * flow, 2j * flow * np.hypot(*water.bounds[2:])
    line = Line(middle - reach, middle + reach)
    line = Line(line.end, line.start) if reach.real + reach.imag < 0 else line
    return line.within(water.convex_hull)
