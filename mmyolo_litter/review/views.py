"""What the review page is told, and what it may ask for."""

import math
import re
from typing import Any

import numpy as np

from mmyolo_litter.errors import UserError
from mmyolo_litter.review.exchange import class_names
from mmyolo_litter.review.progress import progress_of
from mmyolo_litter.review.results import Item, Sample, items_of
from mmyolo_litter.review.state import Review, State
from mmyolo_litter.surveying import headline
from mmyolo_litter.surveying.report.writing import caption, colours_of

LONGEST_NAME = 80
_KEY = re.compile(r'(\d{1,4})-(\d{1,9})|x[0-9a-f]{16}')


def overview(state: State, starting: bool) -> dict[str, Any]:
    """``starting`` says that an improvement has been asked for, and has not ended."""
    review, sample, progress = state.review, Sample(state), progress_of(state)
    summary = dict(state.latest.findings.summary, corrected=sample.corrected())
    if starting and not (progress and progress['share'] is not None):
        progress = dict(text='Working', share=0)
    series = dict(sample=review.order, frames=review.pictures)
    done = {name: np.isin(order, list(state.checked)) for name, order in series.items()}
    return dict(
        title=summary.get('site') or review.folder.resolve().name,
        kind=summary['kind'],
        count=state.number,
        figures=headline.headline(summary),
        basis=headline.basis(summary),
        needed=sample.needed,
        size=review.population,
        checked={name: int(x.sum()) for name, x in done.items()},
        next={name: int(np.append(x, False).argmin()) for name, x in done.items()},
        colours=list(colours_of(class_names(state)).items()),
        progress=progress,
    )


def unit(state: State, number: int) -> dict[str, Any]:
    own, summary = state.review.units[number], state.latest.findings.summary
    marks = state.latest.findings.marks[:1000]
    sides = [max(x.box[2] - x.box[0], x.box[3] - x.box[1]) for x in state.kept(number) or marks]
    return dict(
        own._asdict(),
        number=number,
        count=state.shown_with.get(number, state.number),
        checked=number in state.checked,
        line=own.length and summary['line'],
        boxes=[x._asdict() for x in state.boxes(number)],
        usual_side=float(np.median(sides)) if sides else (own.window[2] - own.window[0]) / 50,
    )


class Items:
    """The items as they were last listed, so that each picture need not work them out again."""

    def __init__(self, review: Review) -> None:
        self._review, self._items = review, dict[str, tuple[State, Item]]()

    def listed(self) -> dict[str, Any]:
        state = self._review.state()
        page, items = state.latest.findings.page, list(items_of(state))
        self._items = {x.box.id: (state, x) for x in items}
        rows = [
            dict(
                id=x.box.id,
                name=x.box.name,
                struck=x.box.struck,
                lines=caption(x.row),
                point=page['points'][x.place] if 'points' in page and x.place is not None else None,
            )
            for x in items
        ]
        return dict(items=rows, outlines=page.get('outlines'), cameras=page.get('cameras'))

    def find(self, key: str) -> tuple[State, Item] | None:
        if key not in self._items:
            self.listed()
        return self._items.get(key)


def place_of(state: State, item: Item) -> tuple[str, float | None, list[float]]:
    """The source, the time in it and the box of an item's best picture."""
    box = [item.row[x] for x in ('x1', 'y1', 'x2', 'y2')]
    if item.place is not None:
        return item.row['source'], state.latest.findings.stamps[item.place], box
    assert item.unit is not None
    stamp = state.review.units[item.unit].stamp if item.box.stamp is None else item.box.stamp
    return item.row['source'], stamp, box


def read_change(asked: Any, review: Review) -> dict[str, Any]:
    """The fields of a change, each checked."""

    def is_number(value: Any) -> bool:
        return type(value) in (int, float) and math.isfinite(value)

    def is_key(value: Any) -> bool:
        if not isinstance(value, str) or not (match := _KEY.fullmatch(value)):
            return False
        if not match[1]:
            return True
        number, index = int(match[1]), int(match[2])
        return number <= review.state().number and index < len(review.count(number).findings.marks)

    tests = dict(
        unit=lambda x: type(x) is int and 0 <= x < len(review.units),
        count=lambda x: type(x) is int and x >= 0,
        key=is_key,
        box=lambda x: (
            isinstance(x, list)
            and len(x) == 4
            and all(map(is_number, x))
            and x[0] < x[2]
            and x[1] < x[3]
        ),
        name=lambda x: (
            isinstance(x, str) and 0 < len(x.strip()) <= LONGEST_NAME and x.isprintable()
        ),
        stamp=is_number,
        struck=lambda x: isinstance(x, bool),
    )
    fields: dict[str, Any] = (
        {k: x for k, x in asked.items() if x is not None} if isinstance(asked, dict) else {'': 0}
    )
    for key, value in fields.items():
        if key not in tests or not tests[key](value):
            raise UserError(f'That change was not saved: its {key or "form"} is not valid.')
    if 'name' in fields:  # one spelling for a class, as a data set needs
        names = {x.casefold(): x for x in class_names(review.state())}
        name = ' '.join(fields['name'].split())
        fields['name'] = names.get(name.casefold(), name)
    return fields
