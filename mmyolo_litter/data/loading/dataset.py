"""The one dataset class: records of any format, served to MMDetection's pipelines."""

import random
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
from mmdet.structures.bbox import HorizontalBoxes
from mmengine.dataset import Compose
from torch.utils.data import Dataset

from mmyolo_litter.core.boxes import GREY, cut_boxes
from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.views import crop_view
from mmyolo_litter.data.loading.cache import ImageCache, default_budget
from mmyolo_litter.data.loading.views import Views
from mmyolo_litter.data.records import Record
from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import DATASETS

POOL = 16
"""Where the cache is too small, a run of samples takes its further photos from this many."""
_TRIES = 1000
_MOSTLY_CACHED = 0.8


class Draw(NamedTuple):
    """One training sample. It fixes the augmentation, whichever process loads it and when."""

    image: int
    epoch: int
    seed: int
    pool: int = 0
    """Equal for a run of samples that share their ``POOL``."""


@DATASETS.register_module()
class LitterDataset(Dataset):
    """Photos with their longer side at ``img_size``, and their boxes, passed through a pipeline.

    ``LitterRunner`` supplies every argument but ``pipeline`` and ``cache_gb``.

    Args:
        records: The images of one split. Those without boxes are kept.
        classes: The model's classes.
        tile: Serve each photo's tiles of this side too, each as if it were a photo.
        max_zoom: Enlarge no photo more than this, even if it then falls short of ``img_size``.
        set_weights: For each ``part`` of the records, how often its photos are drawn.
        max_epochs: The length of training, for transforms that change towards its end.
        test_mode: Leave ignored regions visible.
        cache_gb: The most memory that decoded photos may take.
    """

    def __init__(
        self,
        records: Sequence[Record],
        classes: Sequence[str],
        img_size: int,
        pipeline: Sequence[dict] = (),
        tile: int | None = None,
        max_zoom: float | None = None,
        set_weights: Sequence[float] = (1,),
        max_epochs: int = 1,
        test_mode: bool = False,
        cache_gb: float | None = None,
    ) -> None:
        self.records, self.img_size = records, img_size
        self.max_epochs, self.test_mode = max_epochs, test_mode
        self.views = Views(records, img_size, tile, max_zoom)
        self.photo_weights = np.array([set_weights[x.part] for x in records], float)
        self.weights = self.photo_weights[self.views.photos]
        """How often each view is drawn."""
        self._cumulative = self.weights.cumsum()
        self.metainfo = dict(classes=tuple(classes))
        self.pipeline = Compose(pipeline)
        budget = default_budget() if cache_gb is None else int(cache_gb * 2**30)
        self.cache = ImageCache(self.views.sizes, budget)
        self.pooled = self.cache.capacity < _MOSTLY_CACHED * len(self)
        self._pool = np.random.default_rng(0).random(POOL)

    def __len__(self) -> int:
        return len(self.views.photos)

    def __getitem__(self, key: int | Draw) -> dict:
        epoch = 0
        if isinstance(key, Draw):  # MMDetection's transforms use the global generators
            np.random.seed(key.seed)
            random.seed(key.seed)
            if self.pooled:
                self._pool = np.random.default_rng(key.pool).random(POOL)
            epoch, key = key.epoch, key.image
        for _ in range(_TRIES):
            results = self.get_data_info(key)
            results.update(img=results['img'].copy(), dataset=self)
            results.update(epoch=epoch, max_epochs=self.max_epochs)
            if (sample := self.pipeline(results)) is not None:
                return sample
            if self.test_mode:
                break
            key = self.pick()  # a transform refused this one, as a crop without boxes does
        path = self.records[self.views.photos[key]].path
        raise UserError(f"{path}: the config's pipeline gives no sample of it. Check its filters.")

    def pick(self, cumulative: np.ndarray | None = None) -> int:
        """A further view for this sample, at random by ``weights`` or by another running sum."""
        cumulative = self._cumulative if cumulative is None else cumulative
        share = self._pool[np.random.randint(POOL)] if self.pooled else np.random.rand()
        return int(cumulative.searchsorted(share * cumulative[-1], 'right'))

    def get_data_info(self, index: int) -> dict:
        """One view before the pipeline, under MMDetection's keys. Its pixels are read-only."""
        record = self.records[self.views.photos[index]]
        image = self.cache.get(index, lambda: self._decode(index, record))
        window = self.views.windows[index]
        width, height = (window[2:] - window[:2]).tolist()
        scale = image.shape[1] / width, image.shape[0] / height
        boxes, kept = cut_boxes(record.boxes, window)
        boxes = (boxes[kept] - np.tile(window[:2], 2)) * (scale * 2)
        return dict(
            img=image,
            img_id=index,
            img_path=str(record.path),
            img_shape=image.shape[:2],
            ori_shape=(height, width),
            scale_factor=scale,
            gt_bboxes=HorizontalBoxes(boxes.astype(np.float32), clone=False),
            gt_bboxes_labels=record.labels[kept],
            gt_ignore_flags=np.zeros(len(boxes), bool),
        )

    def _decode(self, index: int, record: Record) -> np.ndarray:
        whole, *tiles = self.views.of_photo(self.views.photos[index])
        if index == whole:
            return self._read(record, int(self.views.sizes[index].max()))
        photo = self._read(record, None)
        for tile in tiles:  # one decoding serves them all
            if tile < self.cache.capacity:
                self.cache.get(tile, partial(self._cut, photo, tile))
        return self._cut(photo, index)

    def _cut(self, photo: np.ndarray, index: int) -> np.ndarray:
        return crop_view(photo, self.views.windows[index]).resized(
            int(self.views.sizes[index].max())
        )

    def _read(self, record: Record, long_side: int | None) -> np.ndarray:
        image = read_image(record.path, long_side)
        if self.test_mode or not len(record.ignored_boxes):
            return image
        # Unlabelled objects must not be learnt as background, by any detector: paint them out.
        hidden = np.zeros(image.shape[:2], bool)
        scale = max(hidden.shape) / max(record.width, record.height)
        for boxes, value in (record.ignored_boxes, True), (record.boxes, False):
            for x1, y1, x2, y2 in (boxes * scale).round().clip(min=0).astype(int):
                hidden[y1:y2, x1:x2] = value
        image[hidden] = GREY
        return image
