"""Decoded photos at training size, in one block of memory that all loader processes share."""

import mmap
import os
from collections import OrderedDict
from collections.abc import Callable

import numpy as np
import psutil
from numpy.typing import ArrayLike

RECENT = 24
"""Each process also keeps this many of the images that it decoded last."""


def default_budget() -> int:
    """Bytes for one cache: a quarter of the free memory, divided among this machine's ranks."""
    return psutil.virtual_memory().available // 4 // int(os.environ.get('LOCAL_WORLD_SIZE', 1))


class ImageCache:
    """Keeps the first images that fit in ``budget`` bytes; the rest are decoded when needed.

    Epochs visit images in random order, so no eviction rule would get more hits than that.
    Memory is taken as images are first used. It is anonymous, so it needs no room in /dev/shm
    or on disk, and nothing outlives the process.
    """

    def __init__(self, sizes: ArrayLike, budget: int) -> None:
        self.sizes = np.array(sizes, np.int64).reshape(-1, 2)
        offsets = np.concatenate([[0], (self.sizes.prod(1) * 3).cumsum()])
        self.offsets = offsets[offsets <= budget]
        self.capacity = len(self.offsets) - 1
        memory = np.frombuffer(mmap.mmap(-1, int(self.offsets[-1]) + self.capacity + 1), np.uint8)
        self._pixels, self._filled = np.split(memory, [self.offsets[-1]])
        self._recent: OrderedDict[int, np.ndarray] = OrderedDict()

    def get(self, index: int, decode: Callable[[], np.ndarray]) -> np.ndarray:
        """The image, read-only. Two processes may both decode it, and then write the same bytes."""
        if index >= self.capacity:
            return self._get_recent(index, decode)
        width, height = self.sizes[index]
        image = self._pixels[self.offsets[index] : self.offsets[index + 1]]
        image = image.reshape(height, width, 3)
        if not self._filled[index]:
            image[:] = decode()
            self._filled[index] = 1
        image.flags.writeable = False
        return image

    def _get_recent(self, index: int, decode: Callable[[], np.ndarray]) -> np.ndarray:
        image = self._recent.pop(index) if index in self._recent else decode()
        image.flags.writeable = False
        self._recent[index] = image
        if len(self._recent) > RECENT:
            self._recent.popitem(last=False)
        return image

    def __reduce__(self) -> tuple:
        """Only forked processes can share the block. A spawned one keeps nothing."""
        return ImageCache, (self.sizes, 0)
