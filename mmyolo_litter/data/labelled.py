"""The one way in for labelled data: from paths to checked splits that are safe to train on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.index import Index, index_of
from mmyolo_litter.data.joining import Paths, joined_classes, named_sets
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind, Problems
from mmyolo_litter.data.records import SPLITS, LabelledData, RecordTable
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.data.splitting.splits import Splits
from mmyolo_litter.errors import UserError

MISSING_LABELS = 'background', 'skip'
_CAUSES_SHOWN = 5


@dataclass(frozen=True)
class Use:
    """What data are loaded for.

    Args:
        training: Require a train and a val split, and make the latter if there is none.
        split: Otherwise the one to score. By default the first there is of val, test and train.
        seed: Decides the validation images of a set that has none.
        held_out: The ``held_out`` of an earlier result, to make that split again.
        classes: Names for a set that has only numbers for its classes.
        class_map: Renames, merges and drops classes.
        missing_labels: What an image without labels is, where its format does not say:
            background, or one to skip.
        seen: What the model was trained on, which is kept out of the split that is scored.
        may_be_empty: A set without any box is in order.
    """

    training: bool = True
    split: str | None = None
    seed: int = 0
    held_out: Sequence[str] | None = None
    classes: Sequence[str] | None = None
    class_map: ClassMap = field(default_factory=ClassMap)
    missing_labels: str | None = None
    seen: Seen | None = None
    may_be_empty: bool = False


def load_data(paths: Paths, **use: Any) -> LabelledData:
    """Read, check, split and join the labelled data in folders, label files or zips.

    Args:
        use: The arguments of ``Use``.

    Raises:
        UserError: The data would make training, or scoring, wrong or empty.
    """
    purpose = Use(**use)
    return prepare(indexes_of(paths, purpose.class_map), purpose)


def indexes_of(paths: Paths, class_map: ClassMap) -> dict[str, Index]:
    """The index of each set, by its name."""
    sets = named_sets(paths)
    class_map.check_sets(list(sets))
    return {name: index_of(path, class_map.is_background(name)) for name, path in sets.items()}


def prepare(indexes: Mapping[str, Index], use: Use) -> LabelledData:
    """``load_data`` for sets that are already indexed."""
    classes, sets = _relabelled(indexes, use)
    data = LabelledData({name: index.source for name, index in indexes.items()}, classes, {})
    for name, splits in sets.items():
        prefix = f'{name}/' if len(sets) > 1 else ''
        _settle_missing_labels(splits, use)
        splits.drop_copies()
        saved = [x.removeprefix(prefix) for x in use.held_out or () if x.startswith(prefix)]
        _divide(splits, use, saved)
        if splits.held_out:
            data.held_out = [*(data.held_out or ()), *(prefix + x for x in splits.held_out)]
    if not use.training:
        data.scored = _choose_split([x for own in sets.values() for x in own.members], use, data)
    data.notes = [
        f'{name}: {note}' if len(sets) > 1 else note for name in sets for note in sets[name].notes
    ]
    _leave_out_known(list(sets.values()), use, data)
    for split in SPLITS:
        if tables := [x.table.take(x.members[split]) for x in sets.values() if split in x.members]:
            data.splits[split] = RecordTable.joined(tables)
    for split in ('train', 'val') if use.training else ():
        if split not in data.splits:
            raise UserError(f'{data.source}: no images are left for the {split} split')
        if not data.splits[split].class_counts().any():
            kind = 'box' if data.splits[split].ignored.all() else 'box of a known class'
            raise UserError(f'{data.source}: none of the {split} images has a {kind}')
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


def _relabelled(
    indexes: Mapping[str, Index], use: Use
) -> tuple[tuple[str, ...], dict[str, Splits]]:
    """The classes of the whole, and each set with labels that are places among them."""
    allowed = {Kind.NO_BOXES} if len(indexes) > 1 or use.may_be_empty else set()
    for name, index in indexes.items():
        harmless = {Kind.NO_BOXES} if use.class_map.is_background(name) else allowed
        _stop_on_fatal(index, harmless | (set() if use.training else {Kind.UNTRAINABLE}))
    own = {name: class_names(index, use.classes) for name, index in indexes.items()}
    use.class_map.check_classes(own)
    classes, labels = joined_classes({name: use.class_map.fates(name, own[name]) for name in own})
    sets = {}
    for part, (name, index) in enumerate(indexes.items()):
        table = index.table.relabelled(labels[name])
        table = replace(table, parts=np.full(len(table), part))
        sets[name] = splits = Splits(index, table, index.members())
        if own[name] and not index.classes and not use.classes:
            splits.notes.append(
                'The set has no class names (data.yaml or classes.txt): using numbers.'
            )
        if flaws := _summary(index.problems):
            splits.notes.append(flaws)
    return classes, sets


def _stop_on_fatal(index: Index, harmless: set[Kind]) -> None:
    causes = [problem for problem in index.problems.fatal() if problem.kind not in harmless]
    if causes:
        lines = [str(problem) for problem in causes[:_CAUSES_SHOWN]]
        if len(causes) > _CAUSES_SHOWN:
            lines.append('There are more: check_data lists them.')
        raise UserError('\n'.join(lines))


def _summary(problems: Problems) -> str:
    parts = [
        f'{kind.value}: {count:,} ({"first in " * (count > 1)}{name_of(problems.first(kind).file)})'
        for kind, count in problems.counts.items()
        if not kind.fatal and kind is not Kind.NO_LABELS
    ]
    return f'Harmless flaws, which check_data lists: {"; ".join(parts)}.' if parts else ''


def _settle_missing_labels(splits: Splits, use: Use) -> None:
    """Ask what the images without labels are, among those that would be used."""
    if use.missing_labels not in (None, *MISSING_LABELS):
        raise UserError(f'missing_labels must be background or skip, not {use.missing_labels}')
    index, members = splits.index, splits.members
    if use.training:
        used = [x for x in members if x != 'test'] or ['test']
    else:
        used = [next(x for x in (_split_name(use), 'val', 'test', 'train') if x in members)]
    images = np.concatenate([members[split] for split in used])
    bare = images[index.unsettled[images]]
    if len(bare) and not use.missing_labels:
        raise UserError(
            f'{index.source}: {len(bare):,} of {len(images):,} images have no labels, such as '
            f'{index.table.path(bare[0])}. If they show no objects, add --missing-labels '
            'background. If nobody has labelled them yet, add --missing-labels skip.'
        )
    count = index.problems.counts[Kind.NO_LABELS]
    if use.missing_labels == 'skip' and (skipped := int(index.unsettled.sum())):
        splits.notes.append(f'Images without labels left out: {skipped:,}.')
        for split in list(members):
            splits.keep(split, ~index.unsettled[members[split]])
    elif count:
        first = name_of(index.problems.first(Kind.NO_LABELS).file)
        splits.notes.append(
            f'Images without labels taken as background: {count:,} ({first} first).'
        )


def _divide(splits: Splits, use: Use, saved: Sequence[str]) -> None:
    """Give a set without a val split one. To score, that is all that the model does not know."""
    if not (pool := splits.pool):
        return
    if use.training and not saved:
        splits.hold_out(pool, use.seed, use.seen or Seen())
    elif use.training or (saved and not use.seen and splits.has_most_of(pool, saved)):
        splits.hold_out_again(pool, saved)
    elif use.seen:
        splits.hold_out_unseen(pool, use.seen)


def _split_name(use: Use) -> str | None:
    name = use.split and use.split.lower()
    return 'val' if name in ('valid', 'validation') else name


def _choose_split(present: Sequence[str], use: Use, data: LabelledData) -> str:
    names = [name for name in ('val', 'test', 'train') if name in present]
    if use.split and _split_name(use) not in names:
        only = ', '.join(name for name in SPLITS if name in names)
        raise UserError(f'{data.source}: it has no {use.split} split, only {only}')
    return _split_name(use) or names[0]


def _leave_out_known(sets: Sequence[Splits], use: Use, data: LabelledData) -> None:
    """Take out of the scored split what the model knows, or will know after this training."""
    sets_scored = [x for x in sets if data.scored in x.members]
    if not use.training and not use.seen:
        return
    found = []
    for splits in sets_scored:
        seen = use.seen or Seen()
        if use.training:  # a split of ours is already apart from its own training images
            others = [x for x in sets if x is not splits or not splits.held_out]
            checked = use.held_out or (splits.held_out and len(sets) == 1)
            validated = seen.validated if checked else Seen().validated
            seen = seen.with_training([path for x in others for path in x.paths('train')])
            seen = replace(seen, validated=validated)
        found.append(seen.recognise(splits.paths(data.scored)))
    known = np.concatenate([[], *(x.known for x in found)]).astype(bool)
    if known.any() and (known.all() or data.scored == 'train'):
        data.scored_is_trained = True
        data.notes.append(
            f'{known.sum():,} of the {len(known):,} {data.scored} images are training images, '
            'so scores show how well the model memorises, not how it will do on new photos.'
        )
    elif known.any():
        first = [path for x in sets_scored for path in x.paths(data.scored)][known.argmax()]
        data.left_out = int(known.sum())
        data.notes.append(
            f'{data.left_out:,} of the {len(known):,} {data.scored} images are left out of the '
            f'score, because they, their near-duplicates or their copies are training images '
            f'({name_of(first)} first).'
        )
        for splits, own in zip(sets_scored, found, strict=True):
            splits.keep(data.scored, ~own.known)
    if any(x.fixed_camera for x in found):
        data.notes.append(
            'Training had the views of the scored images, as from a fixed camera, so scores say '
            'little about other scenes.'
        )
