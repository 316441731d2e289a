"""When the camera was looking: within a clip, and over a series of them."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import median

import numpy as np

GAP = 1.0
"""A pause of more seconds than this, and of more than ``GAP_FRAMES`` usual frames, is a gap."""
GAP_FRAMES = 4
ROUNDING = 1.5
"""Creation times are in whole seconds, so clips this close follow each other directly."""


class Clock:
    """Turns a clip's timestamps into times that always rise, and notes the spans without gaps.

    Args:
        interval: The seconds between frames that the header states.
    """

    def __init__(self, interval: float) -> None:
        self._intervals = deque([interval], maxlen=15)
        self._spans: list[tuple[float, float]] = []
        self._stamp: float | None = None
        self._since = self._now = 0.0

    def tick(self, stamp: float) -> float:
        if self._stamp is not None:
            step = stamp - self._stamp
            if step < 1e-3:  # a recorder may start its timestamps again
                step = median(self._intervals)
            elif step > GAP and step > GAP_FRAMES * median(self._intervals):
                self._spans, self._since = self.spans, self._now + step
            self._intervals.append(step)
            self._now += step
        self._stamp = stamp
        return self._now

    @property
    def spans(self) -> list[tuple[float, float]]:
        """So far. The last frame of each lasts as long as frames usually do."""
        usual = sorted(self._intervals)[(len(self._intervals) - 1) // 2]
        return [*self._spans, (self._since, self._now + usual)]


@dataclass(frozen=True)
class Timeline:
    starts: list[float]
    """Of each clip, in seconds from the first."""
    spans: np.ndarray
    """The start and end of each stretch of unbroken footage."""
    firsts: list[float]
    """When each clip starts to show what no earlier clip does."""
    delayed: int
    """How many clips start later than they say."""

    @property
    def observed(self) -> float:
        return float(np.diff(self.spans).sum())

    def covers(self, time: float) -> bool:
        return bool(np.searchsorted(self.spans.ravel(), time, 'right') % 2)

    def observed_between(self, edges: np.ndarray) -> np.ndarray:
        """The seconds of footage from each time to the next."""
        totals = np.concatenate([[0], np.diff(self.spans).ravel().cumsum()]).repeat(2)[1:-1]
        return np.diff(np.interp(edges, self.spans.ravel(), totals))


def lay_out(
    spans: Sequence[Sequence[Sequence[float]]],
    created: Sequence[datetime | None],
    follows: Sequence[bool],
) -> Timeline:
    """Each clip starts at its creation time. What an earlier clip shows too is cut from it.

    Args:
        follows: Whether each clip comes after the one before it, whatever its time says.
    """
    starts, firsts, merged, delayed = [], [], [[0.0, 0.0]], 0
    for own, moment, after in zip(spans, created, follows, strict=True):
        end = merged[-1][1]
        stated = (moment - created[0]).total_seconds() if all(created) else end  # type: ignore[operator]
        start = end if abs(stated - end) < ROUNDING or (after and stated < end) else stated
        starts.append(start)
        firsts.append(max(start, end))
        delayed += start > stated + ROUNDING
        for low, high in own:
            if start + low > merged[-1][1]:
                merged.append([start + low, 0])
            merged[-1][1] = max(merged[-1][1], start + high)
    return Timeline(starts, np.array(merged), firsts, delayed)
