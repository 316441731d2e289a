"""Finding photos that look alike, even when flipped, turned, resized or brightened."""

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.progress import progress

NEAR_DUPLICATE = 0.9
"""The likeness from which two photos count as the same picture."""
SAME_VIEW = 0.7
"""The one from which they show one scene from one place."""

ALL_PAIRS = 4096
"""Up to this many images, every two are compared. Beyond, only likely pairs are."""

_LEAF, _TREES = 512, 8


def unit(patterns: np.ndarray) -> NDArray[np.float32]:
    """The (n, side, side) patterns scaled so that the dot product of two is their likeness."""
    patterns = patterns.astype(np.float32)
    return patterns / np.maximum(np.linalg.norm(patterns, axis=(1, 2), keepdims=True), 1)


def likeness_of(first: NDArray[np.float32], second: NDArray[np.float32]) -> NDArray[np.float32]:
    """That of each ``unit`` pattern of the first with each of the second, in its best pose."""
    flat = second.reshape(len(second), -1).T
    likeness = np.full((len(first), len(second)), -1, np.float32)
    for turn in (np.rot90(first, turns, (1, 2)) for turns in range(4)):
        for pose in turn, turn[:, ::-1]:
            np.maximum(likeness, pose.reshape(len(first), -1) @ flat, out=likeness)
    return likeness


def likenesses(prints: np.ndarray) -> Iterator[tuple[NDArray[np.int64], np.ndarray]]:
    """Groups of fingerprints, each with the likeness of every two of its members."""
    patterns = unit(prints['pattern'])
    for members in progress(_candidates(patterns), 'Matching images'):
        yield members, likeness_of(patterns[members], patterns[members])


def _candidates(patterns: NDArray[np.float32]) -> list[NDArray[np.int64]]:
    """All of a small set. Of a large one, runs of neighbours and the leaves of random trees."""
    everyone = np.arange(len(patterns))
    if len(patterns) <= ALL_PAIRS:
        return [everyone] if len(patterns) else []
    # Flips change only the signs of a cosine transform, and turns also transpose it.
    spectra = np.abs([cv2.dct(pattern) for pattern in patterns])
    signatures = (spectra + spectra.transpose(0, 2, 1)).reshape(len(patterns), -1)
    random = np.random.default_rng(0)

    def leaves(members: NDArray[np.int64]) -> list[NDArray[np.int64]]:
        if len(members) <= _LEAF:
            return [members]
        a, b = signatures[random.choice(members, 2, replace=False)]
        halves = np.array_split(members[np.argsort(signatures[members] @ (a - b))], 2)
        return leaves(halves[0]) + leaves(halves[1])

    runs = [everyone[start : start + _LEAF] for start in range(0, len(patterns), _LEAF // 2)]
    return runs + [leaf for _ in range(_TREES) for leaf in leaves(everyone)]
