"""Where a survey's boxes come from: a model, or the table that ``predict`` wrote."""

import hashlib
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any, Protocol

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import Source
from mmyolo_litter.shipped import WEIGHTS

OnSkip = Callable[[UserError], None]
ONLY_WATER = 'This model knows only litter on water. On land it takes rocks and trees for litter.'


class Finder(Protocol):
    facts: dict[str, Any]
    """What the report says of it. What is not known is None."""
    notes: list[str]
    key: str
    """Differs whenever the boxes may."""

    def results(self, files: list[str], on_skip: OnSkip) -> Generator[Result, None, None]:
        """One for each photo and frame, also where nothing was found."""


class ModelFinder:
    """A predictor, and the file that it was loaded from."""

    def __init__(self, predictor: Predictor, file: Path) -> None:
        self._predictor, measured = predictor, predictor.measured or {}
        parts = [file, file.with_suffix('.bin')] if file.suffix.lower() == '.xml' else [file]
        digests = [digest(x) for x in parts]
        self.facts = dict(
            name=Path(predictor.name).name,
            sha256=digests[-1],
            detections=None,
            threshold=predictor.conf,
            runtime=str(predictor),
            precision=measured.get('precision'),
            recall=measured.get('recall'),
            validation_images=measured.get('images'),
        )
        self.notes = [ONLY_WATER] if file == WEIGHTS else []
        self.key = repr([digests, predictor.conf, str(predictor)])

    def results(self, files: list[str], on_skip: OnSkip) -> Generator[Result, None, None]:
        return self._predictor.stream(Source(files, on_skip))


def digest(path: Path) -> str:
    with path.open('rb') as file:
        return hashlib.file_digest(file, 'sha256').hexdigest()
