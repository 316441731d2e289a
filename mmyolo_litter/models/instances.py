"""``core.postprocess`` in MMDetection's terms: its ``test_cfg``, samples and instances."""

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData

from mmyolo_litter.core.postprocess import NMS, Candidates, select


def final_stage(test_cfg: dict) -> dict:
    """The settings of the stage that gives a detector's results."""
    return test_cfg.get('rcnn', test_cfg)


def nms_of(test_cfg: dict) -> NMS:
    """The NMS that a detector's ``test_cfg`` asks for. With none, it drops no box."""
    settings = final_stage(test_cfg)
    nms = settings.get('nms') or {}
    return NMS(
        iou_threshold=nms.get('iou_threshold', 1.0),
        class_agnostic=bool(nms.get('class_agnostic')),
        multi_label=bool(settings.get('multi_label', True)),
        # Beside ``multi_label`` it is MMYOLO's limit for an image. MMDetection's is for a level.
        max_candidates=settings.get('nms_pre', 100_000) if 'multi_label' in settings else 100_000,
        max_detections=settings.get('max_per_img', NMS.max_detections),
    )


def in_photo(candidates: Candidates, sample: DetDataSample) -> Candidates:
    """The candidates without the padding that a pipeline put above and left of the photo."""
    top, _, left, _ = sample.get('pad_param', (0, 0, 0, 0))
    return candidates._replace(boxes=candidates.boxes - np.array([left, top] * 2, np.float32))


def to_instances(
    candidates: Candidates, sample: DetDataSample, nms: NMS, conf: float, rescale: bool = True
) -> InstanceData:
    """The detections of a sample: in its original's pixels if ``rescale``, or else the input's."""
    if rescale:
        size = sample.ori_shape[::-1]
        found = select(in_photo(candidates, sample), sample.scale_factor, size, nms, conf)
    else:
        found = select(candidates, (1, 1), sample.img_shape[::-1], nms, conf)
    arrays = dict(bboxes=found.boxes, scores=found.scores, labels=found.labels)
    return InstanceData(**{name: torch.from_numpy(x) for name, x in arrays.items()})
