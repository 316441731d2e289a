"""YOLOv8's head, asking "is it an object?" apart from "which class?"."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.models.heads.sparse_yolov8_head import SparseYOLOv8Head
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class ObjectnessHead(SparseYOLOv8Head):
    """Has the same weights, but an object is not lost because its class is in doubt.

    The log-sum-exp of an anchor's logits is the logit of its objectness, and their softmax gives
    the class. The likeliest class scores the objectness, and the others less by their odds against
    it. An object of ``UNKNOWN`` class teaches objectness alone.

    Args:
        kind_weight: The weight of the classes' cross-entropy. ``loss_cls`` is that of objectness.
    """

    def __init__(self, kind_weight: float = 0.5, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.kind_weight = kind_weight

    def class_scores(self, logits: Tensor, dim: int) -> Tensor:
        top = logits.amax(dim, keepdim=True)
        odds = (logits - top).exp()
        return (top + odds.sum(dim, keepdim=True).log()).sigmoid() * odds

    def _fits(self, logits: Tensor) -> Tensor:
        return logits.logsumexp(1, keepdim=True).sigmoid().expand(-1, logits.shape[1] + 1)

    def _class_losses(
        self, logits: Tensor, anchors: Tensor, labels: Tensor, scores: Tensor
    ) -> dict[str, Tensor]:
        objectness = logits.logsumexp(1, keepdim=True)
        wanted = torch.zeros_like(objectness).index_copy_(0, anchors, scores[:, None])
        kinds = F.cross_entropy(logits[anchors], labels, ignore_index=UNKNOWN, reduction='none')
        return dict(
            loss_cls=self.loss_cls(objectness, wanted).sum(),
            loss_kind=self.kind_weight * (kinds * scores).sum(),
        )
