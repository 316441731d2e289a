"""The scene that stays put behind the water: whether two clips show it, and how it moves."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from mmyolo_litter.core.views import View
from mmyolo_litter.surveying.objects import shrunk, xy

SIDE = 480
"""The longer side of the grey pictures that all of this works on."""
CORNERS, FEWEST = 120, 10
"""How many corners are followed, and how many must agree to be taken for the scene."""
STILL = 0.5
"""A camera that has moved by fewer of those pixels has not moved."""
_WINDOW = 15, 15
_FLOW = dict(winSize=_WINDOW, maxLevel=4)


class Move(NamedTuple):
    """Takes a point z of a picture to ``turn * z + shift``, where an earlier picture showed it."""

    turn: complex = 1
    shift: complex = 0

    def __call__(self, points: np.ndarray) -> np.ndarray:
        return self.turn * points + self.shift

    def then(self, earlier: 'Move') -> 'Move':
        return Move(earlier.turn * self.turn, earlier.turn * self.shift + earlier.shift)

    def undone(self, points: np.ndarray) -> np.ndarray:
        return (points - self.shift) / self.turn


def small_grey(view: View) -> np.ndarray:
    return shrunk(cv2.cvtColor(view.pixels, cv2.COLOR_BGR2GRAY), SIDE)


def camera_moves(greys: Sequence[np.ndarray], width: int) -> list[Move]:
    """From each of some seconds of pictures to the first, in pixels of that full ``width``."""
    paths, moves = _paths_of_scene(greys), [Move()]
    scale = width / greys[0].shape[1]
    for points in paths[1:]:
        seen = np.isfinite(points)
        here, there, move = points[seen], paths[0, seen], moves[-1]
        if len(here) >= FEWEST and np.median(abs(here - there)) < STILL:
            move = Move()
        elif len(here) >= FEWEST:
            fit, agree = cv2.estimateAffinePartial2D(xy(here), xy(there), ransacReprojThreshold=1)
            if fit is not None and agree.sum() >= FEWEST:
                move = Move(complex(*fit[:, 0]), complex(*fit[:, 2]) * scale)
        moves.append(move)
    return moves


def has_scene(greys: Sequence[np.ndarray]) -> bool:
    """Whether much of those pictures stays put, as open water does not."""
    return _paths_of_scene(greys).shape[1] >= 3 * FEWEST


def _paths_of_scene(greys: Sequence[np.ndarray]) -> np.ndarray:
    """Where each fixed corner of the first picture is in each, or NaN: (pictures, corners).

    Water changes its look, so its corners are lost. What floats keeps its look, but its usual step
    is not zero, as that of the scene is even when the camera shakes or is nudged.
    """
    first = greys[0]
    corners = cv2.goodFeaturesToTrack(first, CORNERS, 0.02, 12, blockSize=5)
    if corners is None or len(greys) < 3:
        return np.zeros((len(greys), 0), complex)
    corners = corners.reshape(-1, 2)
    contrast = [cv2.getRectSubPix(first, _WINDOW, x).std() for x in corners.tolist()]
    paths = np.full((len(greys), len(corners)), np.nan, complex)
    paths[0], guess = corners @ [1, 1j], corners.copy()
    lost = np.zeros(len(corners), int)
    for number, grey in enumerate(greys[1:], 1):
        if not len(live := np.flatnonzero(lost < 5)):
            break
        found, status, error = cv2.calcOpticalFlowPyrLK(  # type: ignore[call-overload]
            first, grey, corners[live], guess[live], flags=cv2.OPTFLOW_USE_INITIAL_FLOW, **_FLOW
        )
        good = status.ravel() > 0
        good[good] = error.ravel()[good] < 0.5 * np.take(contrast, live[good])
        paths[number, live[good]] = found[good] @ [1, 1j]
        lost[live] = np.where(good, 0, lost[live] + 1)
        if good.any():  # a lost corner is looked for where the others have gone
            guess += np.median(found[good] - guess[live[good]], axis=0)
            guess[live[good]] = found[good]
    paths = paths[:, np.isfinite(np.diff(paths, axis=0)).mean(0) > 0.6]
    steps = np.diff(paths, axis=0)
    usual = np.nanmedian(steps.real, 0) + 1j * np.nanmedian(steps.imag, 0)
    shake = np.nanmedian(abs(steps - usual), 0)
    return paths[:, abs(usual) < 0.05 + 3 * shake / np.sqrt(len(steps))]


def fastest_flow(first: np.ndarray, second: np.ndarray, water: np.ndarray) -> complex:
    """The step from one frame to the next of the faster part of the water, in its own pixels."""
    corners = cv2.goodFeaturesToTrack(first, CORNERS, 0.02, 12, mask=water, blockSize=5)
    if corners is None:
        return 0
    there = cv2.calcOpticalFlowPyrLK(first, second, corners, None, **_FLOW)[0]  # type: ignore[call-overload]
    back = cv2.calcOpticalFlowPyrLK(second, first, there, None, **_FLOW)[0]  # type: ignore[call-overload]
    steps = ((there - corners) @ [1, 1j])[abs((back - corners) @ [1, 1j]) < 0.5]
    return complex(steps[abs(steps).argsort()[len(steps) * 3 // 4]]) if len(steps) >= FEWEST else 0


class Look:
    """A picture's features, by which its view is known again in other light."""

    def __init__(self, grey: np.ndarray) -> None:
        even = cv2.createCLAHE(2).apply(grey)
        points, self._descriptors = cv2.SIFT.create(600).detectAndCompute(even, None)
        self._points = np.array([x.pt for x in points], np.float32)

    def is_like(self, other: 'Look') -> bool:
        """Whether both show one scene, at most a tenth of the picture apart."""
        if min(len(self._points), len(other._points)) < FEWEST:
            return False
        rivals = cv2.BFMatcher().knnMatch(self._descriptors, other._descriptors, k=2)
        pairs = {a.trainIdx: a.queryIdx for a, b in rivals if a.distance < 0.8 * b.distance}
        if len(pairs) < FEWEST:
            return False
        here, there = self._points[list(pairs.values())], other._points[list(pairs)]
        agree = cv2.estimateAffinePartial2D(here, there)[1].ravel() > 0
        apart = np.linalg.norm(here - there, axis=1)[agree]
        return bool(agree.sum() >= FEWEST and np.median(apart) < SIDE / 10)
