"""Making large blocks of memory cheap to take again."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _M_ARENA_MAX = -1, -4, -8


def keep_freed_memory(threads_too: bool = False) -> None:
    """Have glibc reuse large blocks. It would unmap each, and fault it back in at the next use.

    Args:
        threads_too: Also for threads that start later, which then share one heap and its lock.
    """
    if platform.libc_ver()[0] == 'glibc':
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_MMAP_MAX, 0)
        libc.mallopt(_M_TRIM_THRESHOLD, 2**31 - 1)
        if threads_too:
            libc.mallopt(_M_ARENA_MAX, 1)
