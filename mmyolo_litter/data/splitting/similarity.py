"""Finding photos that look alike, even when flipped, turned, resized or brightened."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError

NEAR_DUPLICATE = 0.9
"""The likeness from which two photos count as the same picture."""

ALL_PAIRS = 4096
"""Up to this many images, every two are compared. Beyond, only likely pairs are."""

_SIDE = 16
_LEAF, _TREES = 512, 8


class Looks(NamedTuple):
    """What each of some images looks like from afar."""

    patterns: NDArray[np.float32]
    """Tiny grey pictures. The dot product of two is their likeness, up to 1."""
    colours: NDArray[np.float32]
    """The mean colour of each quarter."""


def looks(paths: Sequence[str]) -> Looks:
    result = Looks(
        np.zeros((len(paths), _SIDE, _SIDE), np.float32), np.zeros((len(paths), 12), np.float32)
    )

    def fill(number: int) -> None:
        with suppress(UserError):  # damaged in the middle: whatever decodes it for use will say so
            image = read_image(paths[number], 8 * _SIDE).astype(np.float32)
            small = cv2.resize(image, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
            grey = small.mean(2)
            # Without its slow changes, or every shore under a bright sky would match every other.
            detail = grey - cv2.GaussianBlur(grey, (0, 0), 2)
            result.patterns[number] = detail / max(float(np.linalg.norm(detail)), 1)
            result.colours[number] = cv2.resize(small, (2, 2), interpolation=cv2.INTER_AREA).ravel()

    with ThreadPoolExecutor() as pool:
        list(progress(pool.map(fill, range(len(paths))), 'Comparing images', len(paths)))
    return result


def likenesses(patterns: NDArray[np.float32]) -> Iterator[tuple[NDArray[np.int64], np.ndarray]]:
    """Groups of patterns, each with the likeness of every two of its members in any pose."""
    for members in progress(_candidates(patterns), 'Matching images'):
        block = patterns[members]
        flat = block.reshape(len(block), -1).T
        likeness = np.full((len(block), len(block)), -1, np.float32)
        for turn in (np.rot90(block, turns, (1, 2)) for turns in range(4)):
            for pose in turn, turn[:, ::-1]:
                np.maximum(likeness, pose.reshape(len(block), -1) @ flat, out=likeness)
        yield members, likeness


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
