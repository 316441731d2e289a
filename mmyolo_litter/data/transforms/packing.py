"""Batches for MMDetection's own detectors, from the pipeline that the YOLOs train on."""

from collections.abc import Sequence

from mmdet.datasets.transforms import PackDetInputs
from mmengine.dataset import COLLATE_FUNCTIONS, pseudo_collate


@COLLATE_FUNCTIONS.register_module()
def mmdet_collate(samples: Sequence[dict]) -> dict:
    """In place of ``channels_last_collate``: lists of images and of ``DetDataSample``."""
    pack = PackDetInputs(meta_keys=('img_id', 'img_shape'))
    return pseudo_collate([pack(sample) for sample in samples])
