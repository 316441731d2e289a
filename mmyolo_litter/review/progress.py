"""How far the improving of a model has got, where any tab of the page can read it."""

import time
from types import TracebackType
from typing import Any, Self

from filelock import FileLock, Timeout

from mmyolo_litter.review.state import Review, State
from mmyolo_litter.review.store import fact, set_fact

IMPROVING = '.improving'
"""The lock that is held meanwhile."""


class Progress:
    def __init__(self, review: Review) -> None:
        self._review, self._last = review, ('', 0.0)

    def __enter__(self) -> Self:
        self.set('Starting', 0)
        return self

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> None:
        if error:
            self.end(str(error).removeprefix(f'{self._review.folder}: ') or 'It was stopped.')

    def set(self, text: str, share: float) -> None:
        if text != self._last[0] or time.monotonic() > self._last[1] + 0.5:
            self._last = text, time.monotonic()
            self._save(dict(text=text, share=share))

    def end(self, text: str) -> str:
        self._save(dict(text=text[:1].upper() + text[1:], share=None))
        return text

    def _save(self, content: dict[str, Any]) -> None:
        with self._review.transaction() as state:
            set_fact(state.db, 'progress', content)


def progress_of(state: State) -> dict[str, Any] | None:
    """Its words, and while it runs the share that is done."""
    progress = fact(state.db, 'progress')
    if progress and progress['share'] is not None:
        try:
            with FileLock(state.review.folder / IMPROVING, blocking=False):
                return dict(
                    text='It was stopped before the end, and nothing has changed.', share=None
                )
        except Timeout:
            pass
    return progress
