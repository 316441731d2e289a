"""The one way in for labelled data: from a path to checked splits that are safe to train on."""

import posixpath
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.data.index import Index, index_of
from mmyolo_litter.data.listing import folder_of, name_of
from mmyolo_litter.data.problems import Kind, Problems
from mmyolo_litter.data.records import SPLITS, LabelledData
from mmyolo_litter.data.splitting.validation import choose_validation
from mmyolo_litter.errors import UserError

Members = dict[str, NDArray[np.int64]]
"""The images of each split, as places in the index."""

_CAUSES_SHOWN = 5


def load_data(
    path: str | Path,
    *,
    seed: int = 0,
    held_out: list[str] | None = None,
    training: bool = True,
    classes: Sequence[str] | None = None,
) -> LabelledData:
    """Read, check and split the labelled data in a folder, label file or zip.

    Args:
        seed: Decides the validation images of a set that has none.
        held_out: The ``held_out`` of an earlier result, to make that split again.
        training: Require a train and a val split, and make the latter if there is none.
        classes: Names for a set that has only numbers for its classes.

    Raises:
        UserError: The data would make training, or scoring, wrong or empty.
    """
    return prepare(index_of(path), seed, held_out, training, classes)


def prepare(
    index: Index,
    seed: int = 0,
    held_out: list[str] | None = None,
    training: bool = True,
    classes: Sequence[str] | None = None,
) -> LabelledData:
    """``load_data`` for a set that is already indexed."""
    _stop_on_fatal(index, training)
    data = LabelledData(Path(index.source), class_names(index, classes), {})
    if not index.classes and not classes:
        data.notes.append('The set has no class names (data.yaml or classes.txt): using numbers.')
    if flaws := _summary(index.problems):
        data.notes.append(flaws)
    members = index.members()
    _drop_copies(index, members, data)
    if 'val' not in members or len(members) == 1:
        _hold_out(index, members, data, seed, held_out, training)
    tables = {name: index.table.take(members[name]) for name in SPLITS if name in members}
    for name in ('train', 'val') if training else ():
        if name not in tables:
            raise UserError(f'{index.source}: no images are left for the {name} split')
        if tables[name].ignored.all():
            raise UserError(f'{index.source}: none of the {name} images has a box')
    data.splits = dict(tables)
    return data


def class_names(index: Index, supplied: Sequence[str] | None = None) -> tuple[str, ...]:
    """The set's own names, or else those supplied, or else numbers."""
    needed = len(index.table.class_counts())
    if not index.classes and supplied and needed > len(supplied):
        image = index.table.path(index.table.owners()[index.table.labels.argmax()])
        raise UserError(
            f'{image}: its labels have the class id {needed - 1}, but the set has no class names '
            f'and the {len(supplied)} to use are {", ".join(supplied)}'
        )
    return tuple(index.classes or supplied or map(str, range(needed)))


def _stop_on_fatal(index: Index, training: bool) -> None:
    causes = [p for p in index.problems.fatal() if training or p.kind is not Kind.UNTRAINABLE]
    if causes:
        lines = [str(problem) for problem in causes[:_CAUSES_SHOWN]]
        if len(causes) > _CAUSES_SHOWN:
            lines.append('There are more: check_data lists them.')
        raise UserError('\n'.join(lines))


def _summary(problems: Problems) -> str:
    parts = [
        f'{kind.value}: {count:,} ({"first in " * (count > 1)}{name_of(problems.first(kind).file)})'
        for kind, count in problems.counts.items()
        if not kind.fatal
    ]
    return f'Harmless flaws, which check_data lists: {"; ".join(parts)}.' if parts else ''


def _drop_copies(index: Index, members: Members, data: LabelledData) -> None:
    """Take copies of validation and test images out of training."""
    if 'train' not in members:
        return
    train = index.copy_of[members['train']]
    val, test = (index.copy_of[members.get(name, [])] for name in ('val', 'test'))
    leaked = np.isin(train, val) | np.isin(train, test)
    if len(val) and np.isin(val, train).all():
        data.val_is_train = True
        data.notes.append(
            'Every validation image is also a training image, so scores show how well the model '
            'memorises, not how it will do on new photos.'
        )
        leaked &= ~np.isin(train, val)
    if leaked.any():
        first = name_of(index.table.path(members['train'][leaked.argmax()]))
        data.notes.append(
            f'Copies of val or test images dropped from train: {leaked.sum():,} (first {first}).'
        )
        members['train'] = members['train'][~leaked]
        if leaked.all():
            del members['train']


def _hold_out(
    index: Index,
    members: Members,
    data: LabelledData,
    seed: int,
    held_out: list[str] | None,
    training: bool,
) -> None:
    """Divide the training images, or the only split there is, into train and val."""
    if not (training or held_out) or ('train' not in members and len(set(index.split)) > 1):
        return
    origin = 'train' if 'train' in members else next(iter(members))
    pool = members[origin]
    paths = [index.table.path(number) for number in pool]
    base = posixpath.commonpath({folder_of(path) for path in paths})
    names = [path[len(base) + 1 :] for path in paths]
    if held_out:
        wanted = set(held_out)
        held = np.array([name in wanted for name in names])
        gone = sorted(wanted.difference(names))
        if gone and not training and 2 * len(gone) > len(wanted):  # these are other data
            return
        if gone:
            raise UserError(
                f'{index.source}: {len(gone):,} of the {len(wanted):,} images that the run held '
                f'out for validation are gone, such as {gone[0]}. Restore them, or start a new run.'
            )
        how = 'as saved with the run'
    else:
        held, own_scenes = choose_validation(index.table.take(pool), index.copy_of[pool], seed)
        if not held.any():
            raise UserError(
                f'{index.source}: there is no val split, and one photo with its copies is too '
                'little to make one from. Add photos.'
            )
        how = (
            f'with seed {seed}, keeping near-duplicates, bursts and augmented copies together'
            if own_scenes
            else 'from the end in name order, because nearly all show one scene or one burst. '
            'Scores say little about other scenes'
        )
    reason = 'no val split' if origin == 'train' else f'only a {origin} split'
    data.notes.append(
        f'The set has {reason}: {held.sum():,} of {len(pool):,} images are held out {how}.'
    )
    data.held_out = [name for name, chosen in zip(names, held, strict=True) if chosen]
    del members[origin]
    members['val'] = pool[held]
    if len(rest := pool[~np.isin(index.copy_of[pool], index.copy_of[pool[held]])]):
        members['train'] = rest
