"""Where a survey's boxes come from: a model, or the table that ``predict`` wrote."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import replace
from typing import Any, Protocol

import numpy as np

from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.results import Frame, Result

OnSkip = Callable[[UserError], None]
Results = Generator[Result, None, None]
NO_CLASS = 'litter'
"""What a survey calls an object whose class the rules make unknown."""


class Detector(Protocol):
    facts: dict[str, Any]
    """What the report says of it. What is not known is None."""
    notes: list[str]
    key: str
    """Differs whenever the boxes may."""
    img_size: int | None
    """The longer side of a model's input. A table has none, and its frames cost nothing."""

    def results(self, frames: Iterable[Frame], on_skip: OnSkip) -> Results:
        """One for each frame that can be read, also where nothing was found."""


class ModelDetector:
    def __init__(self, predictor: Predictor, rules: ClassMap) -> None:
        self._predictor, self._rules = predictor, rules
        rules.check_classes({'the model': predictor.classes})
        self.facts = dict(predictor.facts, detections=None)
        self.notes: list[str] = []
        self.img_size: int | None = predictor.card.img_size
        settings = predictor.conf, predictor.card, str(predictor), rules.settings
        self.key = repr([predictor.facts['sha256'], *settings])

    def results(self, frames: Iterable[Frame], on_skip: OnSkip) -> Results:
        with closing(self._predictor.stream(iter(frames), on_skip)) as results:
            yield from (renamed(result, self._rules) for result in results)


def renamed(result: Result, rules: ClassMap) -> Result:
    """With its classes as the rules call them, and without those that they drop."""
    if not rules.settings:
        return result
    fates = rules.fates('', result.classes)
    kept = np.array([fate is not None for fate in fates], bool)[result.labels]
    return replace(
        result.take(kept), classes=[x if isinstance(x, str) else NO_CLASS for x in fates]
    )
