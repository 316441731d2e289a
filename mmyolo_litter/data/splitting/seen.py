"""Which photos a model knows from training: as they are, as near-duplicates or as copies."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.splitting.fingerprints import (
    FINGERPRINT,
    SIDE,
    detail,
    fingerprints,
    thumbnail,
)
from mmyolo_litter.data.splitting.similarity import NEAR_DUPLICATE, SAME_VIEW, likeness_of, unit

SAME_PICTURE = 0.995
"""The likeness of a photo that was only saved again, resized or flipped."""

_WARPED, _WARPED_NAMESAKE = 0.87, 0.8
_ANGLES, _WIDE_ANGLES = range(-14, 15, 7), range(-42, 43, 7)
_ZOOMS = 0.82, 0.9, 1, 1.12
_SHORTLIST = 256
_FINE, _BORDER = 3, 2
"""Warps are made at this many times a pattern's side, and compared without this many cells."""
_PAIRS_AT_ONCE = 2**23


class Recognised(NamedTuple):
    known: NDArray[np.bool_]
    fixed_camera: bool
    """Many show a view that training had many times, so only the same picture counted."""


@dataclass(frozen=True)
class Seen:
    """What a model remembers of its data.

    Args:
        trained: The ``FINGERPRINT`` of each photo that it or an ancestor was trained on.
        validated: The digests of its validation photos, which were checked against those.
    """

    trained: np.ndarray = field(default_factory=lambda: np.zeros(0, FINGERPRINT))
    validated: np.ndarray = field(default_factory=lambda: np.zeros(0, np.uint64))

    def with_training(self, paths: Sequence[str]) -> 'Seen':
        """After training on these too."""
        trained = np.concatenate([self.trained, fingerprints(paths)])
        return Seen(trained[np.unique(trained['digest'], return_index=True)[1]])

    def recognise(self, paths: Sequence[str]) -> Recognised:
        """Which of these photos would flatter its score."""
        prints = fingerprints(paths)
        known = np.isin(prints['digest'], self.trained['digest'])
        doubtful = np.flatnonzero(~known & ~np.isin(prints['digest'], self.validated))
        if not len(doubtful) or not len(self.trained):
            return Recognised(known, False)
        patterns = unit(self.trained['pattern'])
        best, views = np.zeros((2, len(doubtful)))
        step = max(_PAIRS_AT_ONCE // len(patterns), 1)
        for part in (slice(start, start + step) for start in range(0, len(doubtful), step)):
            likeness = likeness_of(unit(prints['pattern'][doubtful[part]]), patterns)
            best[part], views[part] = likeness.max(1), (likeness >= SAME_VIEW).sum(1)
        # The stills of a fixed camera all look alike, though each shows other objects.
        fixed = views >= np.clip(len(patterns) // 2, 2, 8)
        fixed &= fixed.mean() > 1 / 3
        known[doubtful] = best >= np.where(fixed, SAME_PICTURE, NEAR_DUPLICATE)
        hues = _hues(self.trained)
        for number in progress(doubtful[~fixed & ~known[doubtful]], 'Looking for copies'):
            known[number] = self._has_warped(paths[number], prints[number], hues)
        return Recognised(known, bool(fixed.any()))

    def _has_warped(self, path: str, own: np.ndarray, hues: np.ndarray) -> bool:
        """Look for a turned or cropped copy, among its namesakes and those nearest in colour."""
        grey = thumbnail(path, _FINE * SIDE).mean(2)
        distances = np.square(hues - _hues(own)).sum(1)
        nearest = distances.argpartition(min(_SHORTLIST, len(hues) - 1))[:_SHORTLIST]
        named = (self.trained['name'] == own['name']) & (self.trained['is_copy'] | own['is_copy'])
        searches = (nearest, _ANGLES, _WARPED), (named, _WIDE_ANGLES, _WARPED_NAMESAKE)
        for chosen, angles, enough in searches:
            centres = unit(self.trained['pattern'][chosen, _BORDER:-_BORDER, _BORDER:-_BORDER])
            if len(centres) and likeness_of(_warps(grey, angles), centres).max() >= enough:
                return True
        return False


def _hues(prints: np.ndarray) -> np.ndarray:
    """The shares of blue, green and red, which a change of brightness leaves as they are."""
    totals = prints['colours'].sum(-2) + 1.0
    return totals / totals.sum(-1, keepdims=True)


def _warps(grey: np.ndarray, angles: Sequence[int]) -> NDArray[np.float32]:
    """The centre of its pattern when turned, zoomed and shifted in many ways."""
    middle, centres = ((len(grey) - 1) / 2,) * 2, []
    starts = [_FINE * _BORDER + _FINE // 2 + shift for shift in (-2, 0, 2)]
    cells = [slice(start, start + _FINE * (SIDE - 2 * _BORDER), _FINE) for start in starts]
    for angle, zoom in product(angles, _ZOOMS):
        matrix = cv2.getRotationMatrix2D(middle, angle, zoom)
        warped = cv2.warpAffine(grey, matrix, grey.shape, borderMode=cv2.BORDER_REFLECT)
        pattern = detail(cv2.blur(warped, (_FINE, _FINE)))
        centres += [pattern[rows, columns] for rows, columns in product(cells, cells)]
    return unit(np.array(centres))
