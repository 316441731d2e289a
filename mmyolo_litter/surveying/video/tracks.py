"""What is kept of an object that was followed through a video."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from mmyolo_litter.surveying.findings import Sighting
from mmyolo_litter.surveying.objects import xy

EVIDENCE = 6.0
"""What a track must have in all, to be taken for an object: odds of 400 to 1."""


@dataclass
class Track:
    times: np.ndarray
    points: np.ndarray
    """Smoothed centres in pixels. Those that add nothing to the path are left out."""
    size: float
    """The usual longer side of its box."""
    sightings: int
    evidence: float
    """The log of how much likelier its boxes are from one object than from false alarms."""
    votes: Counter[str]
    """The sum of its scores under each class."""
    best: Sighting

    def __add__(self, later: 'Track') -> 'Track':
        new = later.times > self.times[-1]
        sightings = self.sightings + later.sightings
        return Track(
            np.concatenate([self.times, later.times[new]]),
            np.concatenate([self.points, later.points[new]]),
            (self.size * self.sightings + later.size * later.sightings) / sightings,
            sightings,
            self.evidence + later.evidence,
            self.votes + later.votes,
            max(self.best, later.best, key=lambda x: x.score),
        )

    def after(self, time: float) -> 'Track | None':
        """The part from that time on, if there is one."""
        if self.times[0] >= time:
            return self
        if not (later := self.times > time + 1e-3).any():
            return None
        points = np.append(np.interp(time, self.times, self.points), self.points[later])
        return replace(self, times=np.append(time, self.times[later]), points=points)

    def to_json(self) -> dict:
        return dict(
            vars(self), times=self.times.round(4).tolist(), points=xy(self.points).round(2).tolist()
        )

    @classmethod
    def from_json(cls, fields: dict, start: float) -> 'Track':
        """The track with its times counted from ``start`` seconds before its clip's."""
        restored = dict(
            times=np.array(fields['times']) + start,
            points=np.array(fields['points']) @ [1, 1j],
            votes=Counter(fields['votes']),
            best=Sighting(*fields['best']),
        )
        return cls(**fields | restored)
