"""The splits of one set: as it gives them, or with validation images held out."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mmyolo_litter.data.index import Index
from mmyolo_litter.data.listing import folder_of, name_of
from mmyolo_litter.data.records import SPLITS, RecordTable
from mmyolo_litter.data.splitting.fingerprints import fingerprints
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.data.splitting.validation import choose_validation
from mmyolo_litter.errors import UserError


@dataclass
class Splits:
    """One set on its way to a run.

    Args:
        table: The images of its index, with the labels of the run.
        members: The images of each split that has any, as places in that table.
        held_out: Where the split is ours, the names of the validation images.
    """

    index: Index
    table: RecordTable
    members: dict[str, NDArray[np.int64]]
    notes: list[str] = field(default_factory=list)
    held_out: list[str] | None = None

    def paths(self, split: str) -> list[str]:
        return [self.table.path(number) for number in self.members.get(split, ())]

    def keep(self, split: str, kept: NDArray[np.bool_]) -> None:
        if not kept.all():
            self.members[split] = self.members[split][kept]
            if not kept.any():
                del self.members[split]

    def drop_copies(self) -> None:
        """Take copies of val and test images out of training, unless val is only such copies."""
        train, val, test = (self.index.copy_of[self.members.get(x, [])] for x in SPLITS)
        leaked = np.isin(train, val) | np.isin(train, test)
        if np.isin(val, train).all():
            leaked &= ~np.isin(train, val)
        if leaked.any():
            first = name_of(self.paths('train')[leaked.argmax()])
            self.notes.append(
                f'Copies of val or test images dropped from train: {leaked.sum():,} '
                f'(first {first}).'
            )
            self.keep('train', ~leaked)

    @property
    def pool(self) -> str | None:
        """The split that validation images must come from, if the set gives none of its own."""
        if 'train' in self.members:
            return None if 'val' in self.members else 'train'
        return next(iter(self.members)) if len(set(self.index.split)) == 1 else None

    def hold_out(self, pool: str, seed: int, seen: Seen) -> None:
        """Choose validation images that are like none in training, and none that were seen."""
        paths = self.paths(pool)
        barred = seen.recognise(paths).known
        earlier = np.isin(fingerprints(paths)['digest'], seen.validated)
        table = self.table.take(self.members[pool])
        held, own_scenes = choose_validation(table, seed, barred, earlier)
        if not held.any():
            cause = (
                'the weights were trained on every one of its photos or their like'
                if barred.any()
                else 'one photo with its copies is too little to make one from'
            )
            raise UserError(f'{self.index.source}: there is no val split, and {cause}. Add photos.')
        how = (
            f'with seed {seed}, keeping near-duplicates, bursts and augmented copies together'
            if own_scenes
            else 'from the end in name order, because nearly all show one scene or one burst. '
            'Scores say little about other scenes'
        )
        self._divide(pool, held, how)
        if barred.any():
            self.notes.append(f'The {barred.sum():,} that the weights know stay in training.')

    def hold_out_again(self, pool: str, names: Sequence[str]) -> None:
        """Make the split whose ``held_out`` those names were."""
        own = self._names(pool)
        if gone := sorted(set(names).difference(own)):
            raise UserError(
                f'{self.index.source}: {len(gone):,} of the {len(names):,} images that the run '
                f'held out for validation are gone, such as {gone[0]}. Restore them, or start a '
                'new run.'
            )
        self._divide(pool, np.isin(own, names), 'as saved with the run')

    def hold_out_unseen(self, pool: str, seen: Seen) -> None:
        """To score a model on a set without a val split: val is what it was not trained on."""
        images, digests = self.members[pool], fingerprints(self.paths(pool))['digest']
        trained = np.isin(digests, seen.trained['digest'])
        if trained.any() and not trained.all():
            self._divide(pool, ~trained, 'because the model was not trained on them')
        elif list(self.members) == ['train']:
            self.members['val'] = images

    def has_most_of(self, pool: str, names: Sequence[str]) -> bool:
        return 2 * len(set(names).intersection(self._names(pool))) >= len(names)

    def _names(self, pool: str) -> list[str]:
        paths = self.paths(pool)
        base = posixpath.commonpath({folder_of(path) for path in paths})
        return [path[len(base) + 1 :] for path in paths]

    def _divide(self, pool: str, held: NDArray[np.bool_], how: str) -> None:
        reason = 'no val split' if pool == 'train' else f'only a {pool} split'
        self.notes.append(
            f'The set has {reason}: {held.sum():,} of {len(held):,} images are held out {how}.'
        )
        self.held_out = [x for x, chosen in zip(self._names(pool), held, strict=True) if chosen]
        images = self.members.pop(pool)
        self.members.update(val=images[held], train=images)
        self.keep('train', ~np.isin(self.index.copy_of[images], self.index.copy_of[images[held]]))
