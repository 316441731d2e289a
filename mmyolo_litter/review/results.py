"""What a review comes to: the corrected figures, and the items that were kept or added."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

import numpy as np
from filelock import FileLock

from mmyolo_litter.review.estimate import Estimate, Stage, checks_needed, estimate
from mmyolo_litter.review.pictures import crop_of
from mmyolo_litter.review.state import Box, Review, State
from mmyolo_litter.surveying.findings import Reviewed, exposures, significant
from mmyolo_litter.surveying.outputs import write_survey
from mmyolo_litter.surveying.tables import day_exposures

FEWEST_IN_A_DAY = 10


class Sample:
    """The checks so far, as the estimate needs them."""

    def __init__(self, state: State) -> None:
        review = state.review
        self._review, self._findings, self._units = review, review.first, review.first.units
        self._exposure = np.array([x.exposure for x in self._units])
        checked = [x for x in state.checked if x < review.population]
        self._classes = {unit: Counter(x.name for x in state.kept(unit)) for unit in checked}
        self.stages = [self._stage(state, x) for x in range(state.number + 1)]

    def _stage(self, state: State, number: int) -> Stage:
        """Its sample ends at the first unit in the order that was not checked in its time."""
        review, marks = state.review, state.review.count(number).marks
        unknown, found = np.ones(review.population, bool), np.zeros(review.population)
        unknown[state.known[number]] = False
        found[list(marks)] = list(map(len, marks.values()))
        done = set(state.known[number + 1]) if number < state.number else state.checked
        sample = list(takewhile(done.__contains__, review.order[unknown[review.order]]))
        uneven = len(found) and self._exposure.std() > 0.2 * self._exposure.mean()
        predictors = np.column_stack([found, *[self._exposure] * bool(uneven)])
        return Stage(predictors, unknown, np.array(sample, int))

    def _stages_of(self, name: str) -> list[Stage]:
        """For one class, the model's count of that class comes first."""
        stages = []
        for number, stage in enumerate(self.stages):
            count, found = self._review.count(number), np.zeros(len(stage.unknown))
            for unit, marks in count.marks.items():
                found[unit] = sum(count.findings.marks[x].name == name for x in marks)
            stages.append(stage._replace(predictors=np.column_stack([found, stage.predictors])))
        return stages

    def counts(self, name: str | None = None) -> np.ndarray:
        counts = np.full(len(self._units), np.nan)
        for unit, classes in self._classes.items():
            counts[unit] = classes.total() if name is None else classes[name]
        return counts

    @property
    def needed(self) -> int | None:
        return checks_needed(self.stages, self.counts()) if self._units else None

    def corrected(self) -> dict[str, Any] | None:
        exposure = exposures(self._findings.summary)
        if not self._units or not (whole := self._figures(self.stages, self.counts(), exposure)):
            return None
        names = sum(self._classes.values(), Counter[str]())
        whole['by_class'] = {}
        for name, _ in names.most_common():
            stages = self._stages_of(name) if len(names) > 1 else self.stages
            whole['by_class'][name] = self._figures(stages, self.counts(name), exposure)
        return whole

    def by_day(self) -> dict[str, dict[str, Any]]:
        days, counts, figures = np.array([x.day or '' for x in self._units]), self.counts(), {}
        for day, exposure in day_exposures(self._findings).items():
            own = counts[days == day]
            if np.isfinite(own).sum() >= min(FEWEST_IN_A_DAY, len(own)):
                figures[day] = self._figures(self.stages, counts, exposure, days == day)
        return {day: x for day, x in figures.items() if x}

    def _figures(
        self,
        stages: list[Stage],
        counts: np.ndarray,
        exposure: dict[str, float],
        part: np.ndarray | None = None,
    ) -> dict[str, Any] | None:
        part = np.ones(len(counts), bool) if part is None else part
        if not (total := estimate(stages, counts, part)):
            return None
        figures = _entries('total', total, 1)
        figures.update(checked=int(np.isfinite(counts[part]).sum()), units=int(part.sum()))
        rated = estimate(stages, counts, part & (self._exposure > 0))
        for key, divisor in exposure.items():
            figures |= _entries(key, rated, divisor) if rated and divisor else {}
        return figures


def _entries(key: str, found: Estimate, divisor: float) -> dict[str, Any]:
    value, *ends = (significant(x / divisor) for x in found)
    return {key: value, f'{key}_interval': ends}


class Item(NamedTuple):
    """One of the latest count's, with its place there, or one that only a person's check holds."""

    box: Box
    row: dict[str, Any]
    place: int | None
    unit: int | None


def items_of(state: State) -> Iterator[Item]:
    """With those that are struck out. In a unit that was checked earlier, the person's stand."""
    latest, units = state.latest, state.review.units
    older = {unit for unit, number in state.shown_with.items() if number != state.number}
    replaced = {latest.findings.marks[x].item for unit in older for x in latest.marks.get(unit, ())}
    first_marks = {x.item: index for index, x in reversed(list(enumerate(latest.findings.marks)))}
    for index, row in enumerate(latest.findings.items):
        if row['id'] not in replaced:
            box = state.model_box(state.number, first_marks[row['id']])
            yield Item(box, row | {'class': box.name}, index, None)
    number = len(latest.findings.items)
    for unit in sorted(x for x in state.shown_with if x < state.review.population):
        for box in state.boxes(unit) if unit in older else state.added.get(unit, []):
            number += 1
            row = {'id': number, 'class': box.name, 'source': units[unit].source}
            row |= dict(zip(('x1', 'y1', 'x2', 'y2'), box.box, strict=True))
            yield Item(box, row | dict(time=units[unit].time), None, unit)


def reviewed(state: State) -> Reviewed:
    sample, findings, items = Sample(state), state.latest.findings, list(items_of(state))
    points = Reviewed.untouched(findings).points
    kept = [x for x in items if not x.box.struck]
    return Reviewed(
        sample.corrected(),
        sample.by_day(),
        [x.row for x in kept],
        [crop_of_item(state, x) for x in kept],
        [None if x.place is None else points[x.place] for x in kept],
        struck=sum(x.box.struck and x.box.id[0].isdecimal() for x in items),
        added=sum(not x.box.id[0].isdecimal() for x in kept),
    )


def crop_of_item(state: State, item: Item) -> str:
    if item.place is not None:
        return state.latest.findings.crops[item.place]
    number, _, index = item.box.id.partition('-')
    if number.isdecimal():
        earlier = state.review.count(int(number)).findings
        return earlier.crops[earlier.marks[int(index)].item - 1]
    assert item.unit is not None
    return crop_of(state.review, item.unit, item.box.stamp, tuple(item.box.box))


def write_results(review: Review) -> dict[str, Any]:
    """Write the survey's files again, and return its summary."""
    with FileLock(review.folder / '.writing'):  # so that the last to read is the last to write
        state = review.state()
        findings = replace(state.latest.findings, units=review.first.units)
        return write_survey(findings, review.folder, reviewed(state))
