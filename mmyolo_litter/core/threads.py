"""Overlapping the stages of prediction. Decoding, inference and encoding all release the GIL."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar('T')
R = TypeVar('R')

MAX_WORKERS = 16


def cores() -> int:
    """How many threads a stage takes: one for each core that this process may use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, 'sched_getaffinity') else os.cpu_count()
    return min(usable or 1, MAX_WORKERS)


def in_threads(
    function: Callable[[T], R], items: Iterable[T], workers: int, item_size: int = 1
) -> Generator[R, None, None]:
    """``map`` on that many threads, a few items ahead. With none it is ``map`` itself.

    A call that has begun always ends before this does, also after Ctrl-C.

    Args:
        item_size: The pictures in an item. Fewer large items are under way, to hold no more.
    """
    if not workers:
        yield from map(function, items)
        return
    ahead = max((2 * workers + 1) // item_size - 1, 1)
    pool = ThreadPoolExecutor(workers)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool.submit(function, item))
            while pending and (len(pending) > ahead or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
