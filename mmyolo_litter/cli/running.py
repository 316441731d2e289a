"""What long commands share: skipped files, and being stopped."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from mmyolo_litter.errors import UserError

SKIPPED = 3
"""The exit status when some files could not be read, and the rest were done."""


class Skips:
    """An ``on_skip`` that prints each cause and keeps it."""

    def __init__(self) -> None:
        self.causes: list[str] = []

    def __call__(self, error: UserError) -> None:
        from tqdm import tqdm

        self.causes.append(str(error))
        tqdm.write(f'skipped {error}', sys.stderr)

    def exit_status(self) -> int:
        if self.causes:
            print(f'{len(self.causes):,} skipped in whole or in part: see above', file=sys.stderr)
        return SKIPPED if self.causes else 0


@contextmanager
def sigterm_as_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)
