"""Following the objects through one clip, on no more of its frames than their speed needs."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

import cv2
import numpy as np
import shapely
from tqdm import tqdm

from mmyolo_litter.core.boxes import STRIDE
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame, Result
from mmyolo_litter.inference.sources.display import Decoded
from mmyolo_litter.inference.sources.video import video_frames
from mmyolo_litter.surveying.detectors import Detector
from mmyolo_litter.surveying.objects import PREVIEW, centres, shown, surroundings, thumbnail, xy
from mmyolo_litter.surveying.table import TableDetector
from mmyolo_litter.surveying.video.scene import Move, camera_moves, fastest_flow, small_grey
from mmyolo_litter.surveying.video.site import Site
from mmyolo_litter.surveying.video.timeline import Clock
from mmyolo_litter.surveying.video.tracking import Tracker
from mmyolo_litter.surveying.video.tracks import Track

CALM_RATE, ROUGH_RATE = 3, 6
"""Frames a second that a model runs on, however slow the water. Waves need the greater."""
SURPRISE = 0.5
"""Between those, most boxes should come within this share of their size of where they were due."""
SIGHTINGS = 14
"""The frames in which the fastest things should be seen, on their way across the water."""
STRETCH = 50
"""After so many frames the rate is chosen anew, and the camera's moves are worked out."""


class Follower:
    """Hands each of a clip's tracks to ``on_end``, in the pixels of the clip's first frame."""

    def __init__(
        self, detector: Detector, site: Site, file: str, name: str, on_end: Callable[[Track], None]
    ) -> None:
        self._detector, self._site, self._file, self._name = detector, site, file, name
        self._header = header = site.headers[file]
        self._interval = site.speedups[file] / header.rate
        self._clock, self._on_end = Clock(self._interval), on_end
        self._tracker = Tracker(name, header.width, header.height, self._ended, site.pace)
        self._problems: list[UserError] = []
        self._speeds: deque[complex] = deque(maxlen=20)
        self._rate: float = ROUGH_RATE
        self._step = 1
        """One frame in so many is run."""
        self._times: dict[int, float] = {}
        self._frames = self._used = self._boxes = 0
        self._move, self._preview, self._last = Move(), '', list[np.ndarray]()

    def run(self) -> dict[str, Any]:
        """The facts of the clip."""
        header = self._header
        decoded = video_frames(self._file, self._name, self._problems.append, lambda: self._step)
        with closing(decoded):
            expected = round(header.seconds * header.rate) or None
            shown_progress = dict(unit=' frames', delay=1, leave=False, disable=None)
            frames = iter(tqdm(self._timed(decoded), self._name, expected, **shown_progress))
            while self._follow(self._stretch(frames)):
                pass
        if isinstance(self._detector, TableDetector) and not self._problems:
            self._detector.require_end(self._file, self._frames)
        self._tracker.close(self._clock.spans[-1][1])
        return dict(
            frames=self._frames,
            frames_used=self._used,
            boxes=self._boxes,
            spans=self._clock.spans,
            move=xy(np.array(self._move, complex)).tolist(),
            problems=[str(x).removeprefix(f'{self._file}: ') for x in self._problems],
            preview=self._preview,
        )

    def _timed(self, frames: Iterator[Frame]) -> Iterator[tuple[Frame, float]]:
        """Each frame with its true time, for as long as the picture keeps its size."""
        first = None
        for frame in frames:
            if isinstance(frame.picture, Decoded):
                size = frame.picture.frame.width, frame.picture.frame.height
                if size != (first := first or size):
                    cause = f'{self._file}: its size changes at frame {frame.number}'
                    self._problems.append(UserError(cause))
                    return
            self._frames += 1
            yield frame, self._clock.tick((frame.time or 0) * self._site.speedups[self._file])

    def _stretch(self, frames: Iterator[tuple[Frame, float]]) -> Iterator[Frame]:
        """The next frames to run. The first two tell how fast the water flows."""
        window, pause, due, before = self._window(), 0.0, -math.inf, None
        self._times.clear()
        for frame, time in frames:
            if not isinstance(frame.picture, Decoded):
                continue
            if len(self._times) == 1 and before and not self._site.every_frame:
                pause = self._pause(before, frame)
                self._step = max(int(pause / self._interval), 1)
                due, before = due + pause, None
            if time < due - self._interval / 2:
                continue
            before, due = (None if self._times else frame), max(due, time - pause / 2) + pause
            self._times[frame.number] = time
            yield frame._replace(window=window)
            if len(self._times) == STRETCH:
                break
        self._step = 1
        for _ in range(max(round(pause / self._interval) - 1, 0)):  # up to the next stretch
            next(frames, None)

    def _pause(self, first: Frame, second: Frame) -> float:
        """The seconds from one frame that is run to the next."""
        if self._interval * ROUGH_RATE > 0.7:
            return 0
        greys = [small_grey(x.picture.view(None)) for x in (first, second)]
        scale = self._header.width / greys[0].shape[1]
        outline = shapely.get_coordinates(self._site.water) / scale
        water = cv2.fillPoly(np.zeros_like(greys[0]), [outline.astype(np.int32)], [255])
        seconds = (second.number - first.number) * self._interval
        flow = fastest_flow(greys[0], greys[1], water) * scale / seconds
        crossings = sorted(map(self._crossings_a_second, self._speeds))
        fastest = max([self._crossings_a_second(flow), *crossings[len(crossings) * 9 // 10 :][:1]])
        self._rate = max(SIGHTINGS * fastest, self._rate_for_waves())
        return 1 / self._rate

    def _rate_for_waves(self) -> float:
        """A track's error shrinks about as the frames come closer. At first nothing is known."""
        if not self._used:
            return ROUGH_RATE
        surprise = np.quantile(self._tracker.surprises or [0], 0.75)
        return float(np.clip(self._rate * surprise / SURPRISE, CALM_RATE, ROUGH_RATE))

    def _crossings_a_second(self, velocity: complex) -> float:
        """The speed, over the water's mean length in that direction."""
        across = (shapely.get_coordinates(self._site.water) @ [1, 1j] * velocity.conjugate()).imag
        return float(np.ptp(across) / self._site.water.area)

    def _window(self) -> tuple[int, int, int, int] | None:
        """The water with a margin, in whole strides so that few shapes need kernels."""
        if not self._site.region:
            return None
        size = np.array([self._header.width, self._header.height])
        corners = np.reshape(self._site.water.bounds, (2, 2)) @ [1, 1j]
        low, high = xy(self._move.undone(corners)) / STRIDE
        low, high = (np.floor(low) - 1) * STRIDE, (np.ceil(high) + 1) * STRIDE
        window = np.r_[low.clip(0, size - STRIDE), high.clip(STRIDE, size)].clip(0)
        return tuple(window.astype(int).tolist())

    def _follow(self, frames: Iterator[Frame]) -> bool:
        """Track those frames, and tell whether there were any."""
        results, patches, greys = [], [], self._last
        with closing(self._detector.results(frames, self._problems.append)) as stream:
            for result in stream:
                view = shown(result)
                self._preview = self._preview or thumbnail(view.pixels, PREVIEW)
                greys.append(small_grey(view))
                patches.append([surroundings(view, box) for box in result.boxes])
                results.append(replace(result, picture=None, shown=None))
        if not results:
            return False
        moves, before = camera_moves(greys, self._header.width)[-len(results) :], self._move
        for result, own, move in zip(results, patches, moves, strict=True):
            self._move = move.then(before)
            self._update(result, own)
        self._last = greys[-1:]
        return True

    def _update(self, result: Result, patches: list[np.ndarray]) -> None:
        points = self._move(centres(result.boxes.astype(float)))
        kept = np.arange(len(points))
        if self._site.region:
            kept = kept[shapely.contains_xy(self._site.region, xy(points))]
        self._used, self._boxes = self._used + 1, self._boxes + len(kept)
        time = self._times[result.frame]
        self._tracker.update(result.take(kept), time, points[kept], [patches[x] for x in kept])

    def _ended(self, track: Track) -> None:
        if track.sightings > 3:
            self._speeds.append(complex(track.points[-1] - track.points[0]) / np.ptp(track.times))
        self._on_end(track)
