"""From unchecked labels to records: mending what is harmless and reporting what is not."""

import hashlib
import os
from collections import defaultdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.images import ORIENTATIONS, Header, inspect_image
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.source import Entry, Source
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import SPLITS, RecordTable
from mmyolo_litter.errors import UserError

_ROUNDING = 0.5
"""A box this many pixels over the edge comes of rounding, and is clipped without remark."""
_THINNEST = 0.01


def check(source: Source) -> tuple[RecordTable, dict[str, np.ndarray]]:
    """The usable images, and the columns of an ``Index`` for them.

    Problems are added to the source.
    """
    entries = source.entries
    rows = np.frombuffer(source.rows).reshape(-1, 7)
    ends = np.cumsum([entry.boxes for entry in entries], dtype=int)
    kept, headers = [], []
    for number in progress(_labelled_once(source), 'Checking images'):
        entry = entries[number]
        try:
            header = inspect_image(entry.image)
        except UserError as error:
            cause = str(error).removeprefix(f'{entry.image}: ')
            source.problems.add(Kind.UNREADABLE, entry.image, cause)
            continue
        if min(entry.size) > 0 and entry.size != header[:2]:
            _refit(source, entry, header, rows[ends[number] - entry.boxes : ends[number], :4])
        if entry.label_file is None:
            message = 'it has no labels' + ', so it is background' * source.complete
            source.problems.add(Kind.NO_LABELS, entry.image, message)
        kept.append(number)
        headers.append(header)

    position = np.full(len(entries), -1)
    position[kept] = range(len(kept))
    owners = np.repeat(position, np.diff(ends, prepend=0))
    entries = [entries[number] for number in kept]
    sizes = np.array([header[:2] for header in headers], np.int64).reshape(-1, 2)
    rows, owners = _check_boxes(source, entries, sizes, rows[owners >= 0], owners[owners >= 0])
    order = owners.argsort(kind='stable')
    table = RecordTable(
        paths=np.array([os.fsencode(entry.image) for entry in entries], np.bytes_),
        sizes=sizes,
        starts=np.searchsorted(owners[order], np.arange(len(entries) + 1)),
        boxes=rows[order, :4].astype(np.float32),
        labels=rows[order, 4].astype(np.int64),
        ignored=rows[order, 5].astype(bool),
        parts=np.zeros(len(entries), np.int64),
    )
    splits = np.array([SPLITS.index(entry.split or 'train') for entry in entries], np.int64)
    _check_whole(source, entries, table)
    unsettled = np.array([not (x.label_file or source.complete) for x in entries], bool)
    return table, dict(split=splits, copy_of=_first_copies(entries, headers), unsettled=unsettled)


def _labelled_once(source: Source) -> list[int]:
    """The entries to use, in the order of their paths.

    A file of all labels often lies beside the files that it was split into, and gives way to them.
    """
    in_a_split = {entry.image for entry in source.entries if entry.split}
    chosen: dict[tuple[str, str], int] = {}
    for number, entry in enumerate(source.entries):
        if entry.split is None and entry.image in in_a_split:
            continue
        first = chosen.setdefault((entry.image, entry.split or ''), number)
        other = source.entries[first].label_file
        if first != number and (other != entry.label_file or not source.fractions):
            where = 'twice in' if other == entry.label_file else f'in both {other} and'
            message = f'it is labelled {where} {entry.label_file}. Keep one.'
            source.problems.add(Kind.AMBIGUOUS, entry.image, message)
    return [chosen[key] for key in sorted(chosen)]


def _refit(source: Source, entry: Entry, header: Header, boxes: np.ndarray) -> None:
    """Move boxes, in place, from the frame that they were drawn on to the upright image."""
    width, height = entry.size
    swap, mirror_x, mirror_y = ORIENTATIONS[header.orientation]
    sizes = (
        f'the labels are for {width:g} x {height:g} pixels, '
        f'but {entry.image} is {header.width} x {header.height}'
    )
    file = entry.label_file or entry.image
    if swap and (height, width) == header[:2]:
        if source.upright or (boxes[:, 2:] > np.add(entry.size, 1)).any():
            return  # only the stated size is unturned
        boxes[:] = boxes[:, [1, 0, 3, 2]]
        if mirror_x:
            boxes[:, 0::2] = header.width - boxes[:, 2::-2]
        if mirror_y:
            boxes[:, 1::2] = header.height - boxes[:, 3::-2]
        source.problems.add(Kind.REFITTED, file, f'{sizes} once upright, so they are turned too')
    elif abs(width * header.height - height * header.width) <= max(width, height):
        boxes *= [header.width / width, header.height / height] * 2
        source.problems.add(Kind.REFITTED, file, f'{sizes}, so they are scaled')
    elif len(boxes):
        source.problems.add(Kind.SIZE, file, f'{sizes}. Correct the size, or restore the image.')


def _check_boxes(
    source: Source, entries: list[Entry], sizes: np.ndarray, rows: np.ndarray, owners: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The rows worth keeping, in pixels and clipped to the frame, and the image of each."""
    frames = np.tile(sizes, 2)[owners]
    boxes = rows[:, :4].clip(-1e9, 1e9) * (frames if source.fractions else 1)
    rows[:, :4] = clipped = boxes.clip(0, frames)
    sides, clipped_sides = boxes[:, 2:] - boxes[:, :2], clipped[:, 2:] - clipped[:, :2]
    empty = (sides < _THINNEST).any(1)
    outside = ~empty & (clipped_sides < _THINNEST).any(1)
    repeated = ~empty & ~outside & _repeats(rows, owners)
    keep = ~(empty | outside | repeated)
    over = keep & (abs(boxes - clipped) > _ROUNDING).any(1)

    def report(kind: Kind, row: int, what: str) -> None:
        x1, y1, x2, y2 = boxes[row].tolist()
        frame = '{} x {}'.format(*frames[row])
        message = f'the box ({x1:.1f}, {y1:.1f}, {x2:.1f}, {y2:.1f}) {what.format(frame)}'
        source.report(kind, entries[owners[row]].label_file or '', int(rows[row, 6]), message)

    for kind, found, what in (
        (Kind.EMPTY, empty, 'is empty'),
        (Kind.OUTSIDE, outside, 'lies outside the {} image'),
        (Kind.REPEATED, repeated, 'is there twice'),
        (Kind.CLIPPED, over, 'reaches over the edge of the {} image'),
    ):
        for row in found.nonzero()[0]:
            report(kind, row, what)

    senseless = empty | (clipped_sides.prod(1) < sides.prod(1) / 2)
    if senseless.sum() > max(5, len(rows) / 4):
        what = f'and {senseless.sum() - 1:,} more of {len(rows):,} are empty or mostly outside'
        report(Kind.UNUSABLE, senseless.argmax(), f'{what} their images. Check the label format.')
    elif not source.fractions and (fractions := (boxes <= 2).all(1)).sum() > len(rows) / 2:
        what = 'and most others look like fractions of the image, but this format needs pixels'
        report(Kind.UNUSABLE, fractions.argmax(), what)
    return rows[keep], owners[keep]


def _repeats(rows: np.ndarray, owners: np.ndarray) -> NDArray[np.bool_]:
    """Which rows say again what an earlier row of the same image said."""
    keys = np.column_stack([owners, rows[:, :6]])
    _, firsts = np.unique(keys.view(f'V{keys.itemsize * 7}'), return_index=True)
    repeats = np.ones(len(rows), bool)
    repeats[firsts] = False
    return repeats


def _check_whole(source: Source, entries: list[Entry], table: RecordTable) -> None:
    """Stop where so much was left out that the rest is not the set the user meant."""
    problems = source.problems
    if any(problem.kind is not Kind.UNTRAINABLE for problem in problems.fatal()):
        return
    where = source.file or source.root
    lost = [kind for kind in (Kind.NO_IMAGE, Kind.UNREADABLE) if problems.counts[kind]]
    count = sum(problems.counts[kind] for kind in lost)
    if count > sum(entry.label_file is not None for entry in entries):
        first = problems.first(max(lost, key=problems.counts.__getitem__))
        message = f'most labelled images ({count:,}) are missing or unreadable, such as {first}'
        problems.add(Kind.UNUSABLE, where, message)
    elif not entries:
        problems.add(Kind.UNUSABLE, where, 'found no images with labels')
    elif table.ignored.all():
        example = f', such as {problems.listed[0]}' if problems.listed else ''
        problems.add(Kind.NO_BOXES, where, f'no image has a usable box{example}')


def _first_copies(entries: list[Entry], headers: list[Header]) -> NDArray[np.int64]:
    """For each image, the first with the same bytes. Only likely copies are read in full."""
    alike = defaultdict(list)
    for number, header in enumerate(headers):
        alike[header.checksum].append(number)
    suspects = [number for group in alike.values() if len(group) > 1 for number in group]
    copy_of = np.arange(len(entries))
    firsts: dict[bytes, int] = {}
    for number in progress(suspects, 'Comparing copies'):
        digest = hashlib.sha256(Path(entries[number].image).read_bytes()).digest()
        copy_of[number] = firsts.setdefault(digest, number)
    return copy_of
