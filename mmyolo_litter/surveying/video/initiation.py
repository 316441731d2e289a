"""Starting tracks. Two boxes cannot tell a fast object from two false alarms; three in line can."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from mmyolo_litter.surveying.video.motion import (
    HIT,
    MISS,
    log_density,
    log_likeness,
    measurement_noise,
    process_noise,
)

FRAMES = 9
"""For how many frames a box waits to become part of a track."""
NEIGHBOURS = 20
"""How many of the waiting boxes are tried with each new one."""
RARE = 0.05
"""The least share of stray boxes that are taken to be the first of an object."""


class Box(NamedTuple):
    point: complex
    size: float
    time: float
    frame: int
    score: float
    name: str


class TrackInitiator:
    """The recent boxes that no track has taken.

    Args:
        diagonal: Of the picture. Few objects move by more than a part of it in a second.
    """

    def __init__(self, diagonal: float) -> None:
        self._usual_speed = diagonal / 8
        self._waiting: list[Box] = []
        self._unmatched = 0
        self._proven: deque[tuple[complex, int]] = deque(maxlen=24)

    def learn(self, velocity: complex) -> None:
        """Note an object that has proved itself. The next is likely to come as soon and as fast."""
        self._proven.append((velocity, self._unmatched))

    def offer(self, new: list[Box], clutter: float) -> list[tuple[list[Box], float]]:
        """The runs of three or more that end in these boxes of a frame, each with its evidence.

        Args:
            clutter: The log of the false alarms in a pixel of a frame.
        """
        if not new:
            return []
        self._unmatched += len(new)
        old = [x for x in self._waiting if x.frame >= new[0].frame - FRAMES]
        boxes, taken, runs = old + new, set[int](), []
        for evidence, *run in self._runs(boxes, len(old), clutter) if len(old) > 1 else ():
            if taken.isdisjoint(run):
                taken.update(run)
                runs.append(([boxes[x] for x in run], evidence))
        self._waiting = [x for index, x in enumerate(boxes) if index not in taken]
        return [self._lengthened(*x, clutter) for x in runs]

    def _lengthened(
        self, run: list[Box], evidence: float, clutter: float
    ) -> tuple[list[Box], float]:
        """The run, after the earlier boxes that lie on its line."""
        while earlier := [x for x in self._waiting if x.frame < run[0].frame]:
            first, last = run[0], run[-1]
            point, size, time, frame = _columns(earlier)
            span, ago = last.time - first.time, first.time - time
            velocity, reach = (last.point - first.point) / span, ago / span
            variance = measurement_noise(first.size) * (1 + (1 + reach) ** 2 + reach**2)
            variance += process_noise(first.size, abs(velocity)) * ago**2 * (ago + span) / 3
            gain = log_density(abs(first.point - velocity * ago - point), variance)
            gain += (
                log_likeness(size, first.size) + (first.frame - frame - 1) * MISS + HIT - clutter
            )
            if gain.max() <= 0:
                break
            run, evidence = [earlier[gain.argmax()], *run], evidence + float(gain.max())
            self._waiting.remove(run[0])
        return run, evidence

    def _runs(self, boxes: list[Box], old: int, clutter: float) -> list[tuple]:
        """Evidence and three places in ``boxes`` for each likely run, best first."""
        point, size, time, frame = _columns(boxes)
        ago = time[-1] - time[:old]
        velocities = (point[old:, None] - point[:old]) / ago
        near = np.argsort(abs(velocities) * np.sqrt(ago), axis=1)[:, :NEIGHBOURS]
        last, first, middle = (frame[near][:, :, None] < frame[near][:, None]).nonzero()
        velocities = np.take_along_axis(velocities, near, axis=1)
        velocity, usual = velocities[last, first], self._log_usual(velocities)[last, first]
        first, middle, last = near[last, first], near[last, middle], last + old
        speed, span, share = abs(velocity), ago[first], ago[middle] / ago[first]
        off_line = abs(point[last] - velocity * ago[middle] - point[middle])
        bend = process_noise(size[last], speed) * span**3 * (share * (1 - share)) ** 2 / 3
        evidence = (
            log_density(off_line, 1.6 * measurement_noise(size[last]) + bend)
            + (usual - 2 * np.log(span))
            + log_likeness(size[first], size[last])
            + log_likeness(size[middle], size[last])
            + (frame[-1] - frame[first] - 2) * MISS
            + (self._log_new() + 2 * (HIT - clutter))
        )
        likely = (evidence > 0).nonzero()[0]
        columns = (x[likely].tolist() for x in (evidence, first, middle, last))
        return sorted(zip(*columns, strict=True), reverse=True)

    def _log_new(self) -> float:
        """How a box's being the first of an object compares with its being a false alarm."""
        unmatched = self._unmatched - self._proven[0][1] if self._proven else 0
        return math.log(max(len(self._proven) / (unmatched + 20), RARE))

    def _log_usual(self, velocities: np.ndarray) -> np.ndarray:
        """The log density of a new object's velocity: near a recent one, or any, by Cauchy's."""
        usual = self._usual_speed
        density = (1 + (abs(velocities) / usual) ** 2) ** -1.5 / (math.tau * usual**2)
        if not self._proven:
            return np.log(density)
        flow = np.array([velocity for velocity, _ in self._proven])
        spread = (usual / 4 + abs(flow) / 5) ** 2
        alike = np.exp(log_density(abs(velocities[..., None] - flow), spread)).mean(axis=-1)
        return np.log(0.3 * density + 0.7 * alike)


def _columns(boxes: list[Box]) -> list[np.ndarray]:
    """Their points, sizes, times and frames."""
    return [np.array(x) for x in list(zip(*boxes, strict=True))[:4]]
