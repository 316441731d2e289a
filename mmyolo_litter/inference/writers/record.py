"""``predict.json``: what made a ``detections.csv``, and how far it got."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import write_json
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import RECORD

SECONDS_BETWEEN_SAVES = 10


class Recorded(NamedTuple):
    """A ``predict.json`` as read."""

    model: dict[str, Any]
    finished_files: list[str]
    unfinished_files: list[str]


class Recorder:
    """Never claims more than the table holds, wherever the run is stopped.

    Args:
        model: What ``Predictor.facts`` says.
        files: Those of the source, in the order of their results.
    """

    def __init__(self, folder: Path, model: dict[str, Any], files: Sequence[str]) -> None:
        self._path, self._model, self._files = folder / RECORD, model, files
        self._done = self._pictures = 0
        self._finished = False
        self.close()

    def write(self, result: Result) -> None:
        """Note a result that is in the table. The files before its own are done."""
        self._pictures += 1
        if self._files:
            self._done = self._files.index(result.source, self._done) + (result.time is None)
        if time.monotonic() - self._saved > SECONDS_BETWEEN_SAVES:
            self.close()

    def finish(self) -> None:
        """Note that the source has ended."""
        self._done, self._finished = len(self._files), True

    def close(self) -> None:
        content = dict(
            version=__version__,
            finished=self._finished,
            model=self._model,
            pictures=self._pictures,
            finished_files=self._files[: self._done],
            unfinished_files=self._files[self._done :],
        )
        write_json(self._path, content, indent=1)
        self._saved = time.monotonic()


def read_record(folder: Path) -> Recorded | None:
    """The record in that folder, if there is one."""
    path = folder / RECORD
    if not path.exists():
        return None
    try:
        content = json.loads(path.read_bytes())
        files = ([str(x) for x in content[key]] for key in Recorded._fields[1:])
        return Recorded(
            dict(content['model'], threshold=float(content['model']['threshold'])), *files
        )
    except (KeyError, TypeError, ValueError) as error:
        raise UserError(f'{path}: it is damaged ({error!r}). Run predict again.') from None
