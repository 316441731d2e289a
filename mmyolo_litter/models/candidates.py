"""The candidates of any detector, which ``core.postprocess`` turns into detections."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from mmdet.structures import DetDataSample
from mmyolo.models.dense_heads import YOLOv5Head
from torch import Tensor

from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.models.heads import SparseYOLOv8Head


def is_yolo(detector: Any) -> bool:
    """Whether its head gives a box and scores at each anchor, and leaves the rest to plain NMS."""
    head: Any = type(getattr(detector, 'bbox_head', None))
    return (
        issubclass(head, YOLOv5Head)
        and head.predict_by_feat is YOLOv5Head.predict_by_feat
        and head.predict in (YOLOv5Head.predict, SparseYOLOv8Head.predict)
    )


def class_scores(head: YOLOv5Head, logits: Tensor, dim: int) -> Tensor:
    """The score of each class, from its logits along ``dim``."""
    return (
        head.class_scores(logits, dim) if isinstance(head, SparseYOLOv8Head) else logits.sigmoid()
    )


def decode_anchors(head: YOLOv5Head, features: Sequence[Tensor]) -> tuple[Tensor, Tensor]:
    """The (batch, anchors, 4) boxes and (batch, anchors, classes) scores of an MMYOLO head."""
    logits, offsets, *objectness = head(features)
    sizes = [x.shape[2:] for x in logits]
    priors = head.prior_generator.grid_priors(sizes, device=logits[0].device)
    strides = [
        torch.full_like(x[:, 0], n) for x, n in zip(priors, head.featmap_strides, strict=True)
    ]
    boxes = head.bbox_coder.decode(torch.cat(priors)[None], _rows(offsets, 4), torch.cat(strides))
    scores = class_scores(head, _rows(logits, head.num_classes), 2)
    if objectness:
        scores = scores * _rows(objectness[0], 1).sigmoid()
    return boxes, scores


def find_candidates(
    detector: Any, inputs: Tensor, samples: list[DetDataSample], conf: float
) -> list[Candidates]:
    """For each image of a preprocessed batch, at least the boxes with a score over ``conf``."""
    if not is_yolo(detector):
        return _predicted(detector, inputs, samples, conf)
    head, features = detector.bbox_head, detector.extract_feat(inputs)
    if isinstance(head, SparseYOLOv8Head):
        return head.candidates(features, conf)
    candidates = []
    for boxes, scores in zip(*decode_anchors(head, features), strict=True):
        confident = scores.amax(1) > conf
        candidates.append(Candidates(*(x[confident].numpy(force=True) for x in (boxes, scores))))
    return candidates


def _predicted(
    detector: Any, inputs: Tensor, samples: list[DetDataSample], conf: float
) -> list[Candidates]:
    """From a detector's own ``predict``, in which each box has one class."""
    for module in detector.modules():
        if 'score_thr' in (getattr(module, 'test_cfg', None) or {}):
            module.test_cfg['score_thr'] = conf
    candidates = []
    for sample in detector.predict(inputs, samples, rescale=False):
        found = sample.pred_instances.cpu().numpy()
        scores = np.zeros((len(found), found.labels.max(initial=0) + 1), np.float32)
        scores[np.arange(len(found)), found.labels] = found.scores
        candidates.append(Candidates(found.bboxes, scores))
    return candidates


def _rows(maps: Sequence[Tensor], width: int) -> Tensor:
    return torch.cat([x.permute(0, 2, 3, 1).reshape(x.shape[0], -1, width) for x in maps], 1)
