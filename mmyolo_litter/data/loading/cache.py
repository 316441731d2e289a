"""Decoded photos at training size, in one block of memory that all loader processes share."""

import mmap
import os
from collections.abc import Callable

import numpy as np
import psutil
from numpy.typing import ArrayLike


def default_budget() -> int:
    """Bytes for one cache: a quarter of the free memory, divided among this machine's ranks."""
    return psutil.virtual_memory().available // 4 // int(os.environ.get('LOCAL_WORLD_SIZE', 1))


class ImageCache:
    """Keeps the first images that fit in ``budget`` bytes; the rest are decoded at each use.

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

    def get(self, index: int, decode: Callable[[], np.ndarray]) -> np.ndarray:
        """The image, read-only. Two processes may both decode it, and then write the same bytes."""
        if index >= self.capacity:
            return decode()
        width, height = self.sizes[index]
        image = self._pixels[self.offsets[index] : self.offsets[index + 1]]
        image = image.reshape(height, width, 3)
        if not self._filled[index]:
            image[:] = decode()
            self._filled[index] = 1
        image.flags.writeable = False
        return image

    def __reduce__(self) -> tuple:
        """Only forked processes can share the block. A spawned one keeps nothing."""
        return ImageCache, (self.sizes, 0)
