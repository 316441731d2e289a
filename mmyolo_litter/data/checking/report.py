"""The facts that ``check_data`` gives: counts, box sizes, problems and a sheet of samples."""

from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.core.drawing import draw_boxes, sheet
from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.index import Index
from mmyolo_litter.data.labelled import class_names
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import RecordTable
from mmyolo_litter.data.splitting.fingerprints import fingerprints
from mmyolo_litter.data.splitting.similarity import NEAR_DUPLICATE, likenesses
from mmyolo_litter.errors import UserError

TINY = 8
"""A box under this many pixels is smaller than one cell of the usual finest feature map."""

_TOLERABLE_TINY_SHARE = 0.1
_LARGEST_TRAINING_SIZE = 1920
_SAMPLES, _SAMPLE_SIDE, _COLUMNS = 12, 640, 3


def describe(index: Index, img_size: int, near_duplicates: bool = True) -> dict[str, Any]:
    """The report, as plain values. Problems that take a view of the whole set are added."""
    classes = class_names(index)
    tables = {name: index.table.take(members) for name, members in index.members().items()}
    _check_classes(index, classes, tables)
    _check_duplicates(index, near_duplicates)
    return {
        'source': index.source,
        'format': index.format,
        'classes': list(classes),
        'splits': {name: _counts(table, classes) for name, table in tables.items()},
        'box_sizes': _box_sizes(index.table, img_size),
        'problems': [
            {**problem._asdict(), 'kind': problem.kind.name.lower(), 'fatal': problem.kind.fatal}
            for problem in index.problems.listed
        ],
        'problem_counts': {kind.name.lower(): n for kind, n in index.problems.counts.items()},
    }


def _counts(table: RecordTable, classes: tuple[str, ...]) -> dict[str, Any]:
    return {
        'images': len(table),
        'boxes': int((~table.ignored).sum()),
        'ignored_boxes': int(table.ignored.sum()),
        'backgrounds': len(table) - len(np.unique(table.owners()[~table.ignored])),
        'per_class': dict(zip(classes, table.class_counts(len(classes)).tolist(), strict=True)),
    }


def _box_sizes(table: RecordTable, img_size: int) -> dict[str, Any] | None:
    """A box's size is the side of a square of its area, as in COCO's small, medium and large."""
    boxes = table.boxes[~table.ignored].astype(float)
    if not len(boxes):
        return None
    native = np.sqrt((boxes[:, 2:] - boxes[:, :2]).prod(1))
    long_sides = table.sizes.max(1)[table.owners()[~table.ignored]]

    def spread(sizes: np.ndarray) -> dict[str, float]:
        values = np.percentile(sizes, [10, 50, 90]).round(1).tolist()
        return dict(zip(('p10', 'median', 'p90'), values, strict=True))

    def tiny_share(side: int) -> float:
        return float((native * side / long_sides < TINY).mean())

    enlarged = range(img_size // 32 * 32 + 32, _LARGEST_TRAINING_SIZE + 1, 32)
    enough = next((side for side in enlarged if tiny_share(side) <= _TOLERABLE_TINY_SHARE), None)
    if tiny_share(img_size) <= _TOLERABLE_TINY_SHARE:
        advice = 'This size will do.'
    elif (native < TINY).mean() > _TOLERABLE_TINY_SHARE:
        advice = (
            f'{(native < TINY).mean():.0%} are that small in the photos themselves. Train with '
            f'--img-size {enough or int(np.median(long_sides)) // 32 * 32 + 32} on a config with '
            'a P2 level, or take the photos closer.'
        )
    elif enough:
        advice = f'Train with --img-size {enough}, where {tiny_share(enough):.1%} are, or on tiles.'
    else:
        advice = f'Train on tiles: at full size {(native < TINY).mean():.1%} are.'
    return {
        'img_size': img_size,
        'in_photos': spread(native),
        'at_img_size': spread(native * img_size / long_sides),
        'share_under_8_px': tiny_share(img_size),
        'advice': advice,
    }


def _check_classes(index: Index, classes: tuple[str, ...], tables: dict[str, RecordTable]) -> None:
    for split, table in tables.items():
        for label in (table.class_counts(len(classes)) == 0).nonzero()[0]:
            message = f'the class {classes[label]!r} has no boxes in {split}'
            index.problems.add(Kind.MISSING_CLASS, index.source, message)


def _check_duplicates(index: Index, near: bool) -> None:
    members, path = index.members(), index.table.path
    near = near and len(members) > 1
    twins = _twins(index, near)
    for (split, earlier), (_, later) in combinations(members.items(), 2):
        originals = dict(zip(index.copy_of[earlier].tolist(), earlier.tolist(), strict=True))
        copied = np.isin(index.copy_of[later], index.copy_of[earlier])
        for image in later[copied]:
            message = f'a duplicate of {path(originals[index.copy_of[image]])} in {split}'
            index.problems.add(Kind.DUPLICATE, path(image), message)
        for image in later[~copied]:
            if (twin := twins[split][image]) >= 0:
                message = (
                    f'a near-duplicate of {path(twin)} in {split}, which flatters scores. '
                    'Keep both in one split.'
                )
                index.problems.add(Kind.NEAR_DUPLICATE, path(image), message)


def _twins(index: Index, near: bool) -> dict[str, NDArray[np.int64]]:
    """For each split, and each image of the set: its near-duplicate in that split, or -1."""
    count, members = len(index.table), index.members()
    twins = {split: np.full(count, -1) for split in members}
    inside = {split: np.isin(np.arange(count), images) for split, images in members.items()}
    for images, likeness in likenesses(fingerprints(index.table.all_paths() if near else [])):
        for split in members:
            within = likeness * inside[split][images]
            found = within.max(1) >= NEAR_DUPLICATE
            twins[split][images[found]] = images[within.argmax(1)[found]]
    return twins


def sample_sheet(index: Index) -> NDArray[np.uint8] | None:
    """Labelled photos, one for each of the rarest classes and the rest at random."""
    table, classes = index.table, class_names(index)
    random, owners, counts = np.random.default_rng(0), table.owners(), table.class_counts()
    rarest = [label for label in counts.argsort(kind='stable') if counts[label]][: _SAMPLES // 2]
    chosen = [random.choice(owners[table.labels == label]) for label in rarest]
    chosen += list(random.permutation(np.unique(owners))[:_SAMPLES])
    pictures = []
    for number in list(dict.fromkeys(chosen))[:_SAMPLES]:
        record = table[number]
        try:
            image = read_image(record.path, _SAMPLE_SIDE)
        except UserError:
            continue
        boxes = np.concatenate([record.ignored_boxes, record.boxes])
        boxes *= _SAMPLE_SIDE / max(record.width, record.height)
        labels = [-1] * len(record.ignored_boxes) + record.labels.tolist()
        pictures.append(draw_boxes(image, boxes, labels, classes))
    return sheet(pictures, _COLUMNS) if pictures else None
