"""Following objects from frame to frame by their motion, since small ones do not overlap.

Each track keeps a log-likelihood ratio against false alarms (Sittler, 1964). Boxes go to tracks so
that the sum of those is greatest.
"""

import math
from collections import Counter, deque
from collections.abc import Callable, Sequence

import lap
import numpy as np

from mmyolo_litter.inference.results import Result
from mmyolo_litter.surveying.findings import Sighting
from mmyolo_litter.surveying.objects import CROP, thumbnail
from mmyolo_litter.surveying.video import motion
from mmyolo_litter.surveying.video.initiation import Box, TrackInitiator
from mmyolo_litter.surveying.video.tracks import EVIDENCE, Track

MAX_AGE = 4, 0.4
"""A track ends once it has had no box for both this many frames and this many seconds."""
GATE = 5
"""The most standard deviations between a track and its next box."""
DOUBTFUL = 2.0
"""A last box with less evidence, after which a track is lost, is taken for a false alarm."""
MAX_POINTS = 1024


class _ActiveTrack:
    """A track that is still growing."""

    def __init__(self, run: list[Box], evidence: float) -> None:
        first, second, *rest = run
        self.size, self.evidence, self.sightings = second.size, evidence, 0
        self.motion = motion.Motion(first.point, second.point, second.time - first.time, self.size)
        self.votes: Counter[str] = Counter()
        self.best: Sighting | None = None
        self.last_gain = evidence
        """What its last box added to the evidence."""
        self._path = [(first.time, first.point)]
        self._note(first, first.point)
        self._note(second, second.point)
        for box in rest:
            self.motion.predict(motion.step_of(box.time - self.last.time), self.size)
            self.take(box)

    def take(self, box: Box) -> None:
        self.motion.correct(box.point, self.size)
        self._note(box, self.motion.point)

    def _note(self, box: Box, point: complex) -> None:
        self.last, self.sightings = box, self.sightings + 1
        self.size += (box.size - self.size) / min(self.sightings, 10)
        self.votes[box.name] += box.score  # type: ignore[assignment]
        path = self._path
        if box.time > path[-1][0]:
            if len(path) > 1 and abs(path[-1][1] - path[-2][1]) < self.size / 4:
                path.pop()
            path.append((box.time, point))
        if len(path) > MAX_POINTS:  # an object may bob in view for hours
            del path[1 : MAX_POINTS // 2 : 2]

    def coast(self, until: float) -> None:
        time, point = self._path[-1]
        if until > time:
            self._path.append((until, point + self.motion.velocity * (until - time)))

    def finished(self, lost: bool, pace: float) -> Track:
        assert self.best
        if lost and self.last_gain < DOUBTFUL and len(self._path) > 2:
            self._path.pop()
        times, points = map(np.array, zip(*self._path, strict=True))
        facts = self.size, self.sightings, self.evidence, self.votes, self.best
        return Track(times * pace, points, *facts)


class Tracker:
    """Takes the frames of one clip in order, and hands over each track when it ends.

    Args:
        pace: Treat so many seconds as one, for frames that are far apart.
    """

    def __init__(
        self, name: str, width: int, height: int, on_end: Callable[[Track], None], pace: float = 1
    ) -> None:
        self._pace = pace
        self._name, self._width, self._height, self._on_end = name, width, height, on_end
        self._initiator = TrackInitiator(math.hypot(width, height))
        self._tracks: list[_ActiveTrack] = []
        self._time, self._frames = 0.0, 0
        self._unmatched = 0.5
        """The usual number of boxes in a frame that no track takes."""
        self.surprises: deque[float] = deque(maxlen=300)
        """How far the latest boxes were from where their tracks expected them, in their sizes."""

    def update(
        self, result: Result, time: float, points: np.ndarray, patches: Sequence[np.ndarray]
    ) -> None:
        """Take the objects in a frame, at a time after the last.

        Args:
            points: Their centres, as a camera that had not moved would see them.
            patches: Their pictures.
        """
        time /= self._pace
        self._frames += 1
        self._retire(time)
        if self._tracks:
            step = motion.step_of(time - self._time)
            for track in self._tracks:
                track.motion.predict(step, track.size)
        self._time, false_alarms = time, 0
        if len(result):
            corners = result.boxes.astype(float)
            sizes = (corners[:, 2:] - corners[:, :2]).max(axis=1).clip(min=1)
            columns = points, sizes, result.scores, result.labels
            rows = zip(*(x.tolist() for x in columns), strict=True)
            boxes = [
                Box(point, size, time, self._frames, score, result.classes[label])
                for point, size, score, label in rows
            ]
            clutter = math.log(max(self._unmatched, 0.02) / (self._width * self._height))
            owners = self._assign(boxes, points, sizes, clutter) if self._tracks else {}
            unmatched = [x for index, x in enumerate(boxes) if index not in owners]
            false_alarms = len(unmatched)
            for run, evidence in self._initiator.offer(unmatched, clutter):
                false_alarms -= len(run)  # they were counted as such in their own frames
                owners[boxes.index(run[-1])] = born = _ActiveTrack(run, evidence)
                self._tracks.append(born)
            _photograph(owners, self._name, result, patches)
        self._unmatched += (false_alarms - self._unmatched) / min(self._frames + 3, 100)

    def close(self, end: float | None = None) -> None:
        """End every track. Those seen last go on until ``end``, when the footage does."""
        for track in self._tracks:
            if end and track.last.frame == self._frames:
                track.coast(end / self._pace)
            self._on_end(track.finished(False, self._pace))
        self._tracks = []

    def _retire(self, time: float) -> None:
        living = []
        for track in self._tracks:
            missed = self._frames - track.last.frame - 1
            point = track.motion.point
            in_view = 0 < point.real < self._width and 0 < point.imag < self._height
            if missed and (
                not in_view
                or (track.sightings == 3 and missed > 2)
                or (missed >= MAX_AGE[0] and time - track.last.time > MAX_AGE[1])
            ):
                self._on_end(track.finished(in_view, self._pace))
            else:
                living.append(track)
        self._tracks = living

    def _assign(
        self, boxes: list[Box], points: np.ndarray, sizes: np.ndarray, clutter: float
    ) -> dict[int, _ActiveTrack]:
        """Give boxes to tracks, and tell which track took which."""
        expected = np.array([[x.motion.point] for x in self._tracks])
        state = np.array([[x.motion.variance, x.size, x.evidence] for x in self._tracks])
        variance, size, evidence = state.T[:, :, None]
        distance = abs(points - expected)
        gain = motion.log_density(distance, variance) + motion.log_likeness(sizes, size)
        gain += motion.HIT - clutter
        doubt = np.logaddexp(0, 3 - evidence)  # a new track yields to one that has proved itself
        cost = np.where(distance**2 < GATE**2 * variance, doubt - gain, 1e3)
        choices = lap.lapjv(cost, extend_cost=True, cost_limit=0)[1].tolist()
        owners = {}
        for row, (track, choice) in enumerate(zip(self._tracks, choices, strict=True)):
            if choice >= 0:
                missed = self._frames - track.last.frame - 1
                track.last_gain = float(gain[row, choice]) + min(missed, MAX_AGE[0]) * motion.MISS
                track.evidence += track.last_gain
                self.surprises.append(distance[row, choice] / track.size)
                track.take(boxes[choice])
                owners[choice] = track
                if track.sightings == 5 and track.evidence > EVIDENCE:
                    self._initiator.learn(track.motion.velocity)
        return owners


def _photograph(
    owners: dict[int, _ActiveTrack], name: str, result: Result, patches: Sequence[np.ndarray]
) -> None:
    """Renew a track's picture when it is seen clearly better, so that few are encoded."""
    for index, track in owners.items():
        if not track.best or track.last.score > track.best.score + 0.1:
            box, crop = result.boxes[index].tolist(), thumbnail(patches[index], CROP)
            track.best = Sighting(name, result.frame, track.last.score, box, crop, result.time)
