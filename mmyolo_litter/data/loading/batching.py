"""Which samples make each batch, and how they are joined."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np
import torch
from mmengine.dataset import COLLATE_FUNCTIONS
from mmengine.dist import get_dist_info
from torch.utils.data import Sampler

from mmyolo_litter.core.boxes import STRIDE
from mmyolo_litter.data.loading.dataset import Draw, LitterDataset
from mmyolo_litter.registry import DATA_SAMPLERS

_POOL_RUN = 8


@DATA_SAMPLERS.register_module()
class DrawSampler(Sampler):
    """Each photo ``versions`` times an epoch, in an order fixed by the seed and the epoch.

    With 2.5 versions, a random half of the photos come three times and the rest twice.
    A set's weight multiplies the versions of its photos.
    With tiles an epoch is as long, and each draw is a tile or a whole photo, at random.
    """

    def __init__(self, dataset: LitterDataset, seed: int, versions: float = 1) -> None:
        self.draws = round(dataset.photo_weights.sum() * versions, 6)
        self.seed, self.versions = seed, dataset.weights * versions
        self.rank, self.ranks = get_dist_info()
        self.epoch = 0

    def set_epoch(self, epoch: int) -> None:
        self.epoch = epoch

    def __len__(self) -> int:
        return math.ceil(self.draws / self.ranks)

    def __iter__(self) -> Iterator[Draw]:
        rng = np.random.default_rng([self.seed, self.epoch])
        fractions, whole = np.modf(self.versions)
        order = np.repeat(np.arange(len(whole)), whole.astype(int))
        # Points one apart along the fractions, so that each is hit as often as its size.
        shuffled = rng.permutation(len(whole))
        ends = fractions[shuffled].cumsum()
        points = np.arange(rng.random() * min(ends[-1], 1), ends[-1])
        order = np.append(order, shuffled[ends.searchsorted(points, 'right')])
        order = rng.permutation(order)
        order = np.resize(order, len(self) * self.ranks)  # every rank takes as many steps
        draws = np.stack([order, rng.integers(2**32, size=len(order))], axis=1)
        own = draws[self.rank :: self.ranks].tolist()
        for number, (image, seed) in enumerate(own):
            yield Draw(image, self.epoch, seed, pool=own[number - number % _POOL_RUN][1])


@DATA_SAMPLERS.register_module()
class ShapeSampler(Sampler):
    """This rank's share of the photos, each once, with those of one padded shape together."""

    def __init__(self, dataset: LitterDataset, seed: int | None = None) -> None:
        self.shapes = (-(-dataset.views.sizes // STRIDE)).tolist()
        rank, ranks = get_dist_info()
        self.order = sorted(range(len(dataset)), key=self.shapes.__getitem__)[rank::ranks]

    def __len__(self) -> int:
        return len(self.order)

    def __iter__(self) -> Iterator[int]:
        return iter(self.order)


@DATA_SAMPLERS.register_module()
class ShapeBatchSampler(Sampler):
    """Batches of one shape, so that a photo's result does not depend on its neighbours'."""

    def __init__(self, sampler: ShapeSampler, batch_size: int) -> None:
        groups = [list(group) for _, group in groupby(sampler, sampler.shapes.__getitem__)]
        self.batches = [x[i : i + batch_size] for x in groups for i in range(0, len(x), batch_size)]

    def __len__(self) -> int:
        return len(self.batches)

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.batches)


@COLLATE_FUNCTIONS.register_module()
def channels_last_collate(samples: Sequence[dict]) -> dict:
    """What ``yolov5_collate`` gives, from unpacked samples and with no pixel transposed."""
    rows = [
        np.column_stack([np.full(len(labels), index), labels, sample['gt_bboxes'].tensor.numpy()])
        for index, sample in enumerate(samples)
        for labels in [sample['gt_bboxes_labels']]
    ]
    images = torch.from_numpy(np.stack([sample['img'] for sample in samples]))
    return dict(
        inputs=images.permute(0, 3, 1, 2),
        data_samples=dict(bboxes_labels=torch.from_numpy(np.concatenate(rows)).float()),
    )
