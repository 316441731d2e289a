"""Where a survey's boxes come from: a model, or the table that ``predict`` wrote."""

from collections.abc import Callable, Generator
from typing import Any, Protocol

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import Source
from mmyolo_litter.shipped import DEFAULT_MODEL, WEIGHTS

OnSkip = Callable[[UserError], None]
ONLY_WATER = 'This model knows only litter on water. On land it takes rocks and trees for litter.'


class Detector(Protocol):
    facts: dict[str, Any]
    """What the report says of it. What is not known is None."""
    notes: list[str]
    key: str
    """Differs whenever the boxes may."""

    def results(self, files: list[str], on_skip: OnSkip) -> Generator[Result, None, None]:
        """One for each photo and frame, also where nothing was found. An object has one box."""


class ModelDetector:
    def __init__(self, predictor: Predictor) -> None:
        self._predictor = predictor
        self.facts = dict(predictor.facts, detections=None)
        self.notes = [ONLY_WATER] if predictor.path == WEIGHTS / f'{DEFAULT_MODEL}.pth' else []
        self.key = repr([predictor.facts['sha256'], predictor.conf, predictor.card, str(predictor)])

    def results(self, files: list[str], on_skip: OnSkip) -> Generator[Result, None, None]:
        return self._predictor.stream(Source(files, on_skip))
