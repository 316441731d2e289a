"""MMYOLO's YOLOv8 head, with boxes decoded only at the anchors that need them."""

from collections.abc import Sequence
from typing import Any

import torch
import torch.nn.functional as F
from mmcv.cnn import ConvModule
from mmdet.structures import DetDataSample
from mmdet.structures.bbox import bbox2distance, distance2bbox, get_box_tensor
from mmengine.dist import get_world_size
from mmengine.structures import InstanceData
from mmyolo.models.dense_heads import YOLOv8Head
from torch import Tensor

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.models.assigners.sparse_task_aligned import AnchorGrid, Targets
from mmyolo_litter.models.instances import nms_of, to_instances
from mmyolo_litter.models.losses import WiseIoULoss
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class SparseYOLOv8Head(YOLOv8Head):
    """Has the weights, the losses and the detections of ``YOLOv8Head``, in less time and memory.

    The last layer of the box branch and its softmax run only inside labelled boxes in training,
    and only at confident anchors in prediction. They run in fp32 under mixed precision, as do the
    losses. Its assigner is ``SparseTaskAlignedAssigner``. An object of ``UNKNOWN`` class is learnt
    as the class that scores highest there, and the others are not marked down.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if isinstance(self.loss_bbox, WiseIoULoss):
            self.loss_bbox.across_ranks = True

    def init_weights(self) -> None:
        """Start the hidden layers as YOLOv8 does, and as MMYOLO starts its backbone and neck.

        MMCV's default makes them 2.4 times larger, and under batch norm 6 times slower to learn.
        """
        super().init_weights()
        for block in self.head_module.modules():
            if isinstance(block, ConvModule) and not self.init_cfg:
                block.conv.reset_parameters()

    def branches(self, feats: Sequence[Tensor]) -> tuple[list[Tensor], list[Tensor]]:
        """For each level, the class logits and the input of the box branch's last layer."""
        module = self.head_module
        return (
            [branch(x) for branch, x in zip(module.cls_preds, feats, strict=True)],
            [branch[1](branch[0](x)) for branch, x in zip(module.reg_preds, feats, strict=True)],
        )

    def _sides(self, grid: AnchorGrid, maps: Sequence[Tensor], anchors: Tensor) -> Tensor:
        """The (anchors, 4, reg_max) logits of the distances to the sides. Anchors are sorted."""
        by_level = anchors.tensor_split(torch.searchsorted(anchors, grid.starts[1:]).tolist())
        logits = []
        for level, branch in enumerate(self.head_module.reg_preds):
            rows = _rows(maps[level]).index_select(0, by_level[level] - grid.starts[level])
            last = branch[-1]
            logits.append(F.linear(rows.float(), last.weight.flatten(1), last.bias))
        return torch.cat(logits).unflatten(1, (4, self.head_module.reg_max))

    def _distances(self, sides: Tensor) -> Tensor:
        return sides.softmax(2) @ self.head_module.proj

    def loss(self, x: Sequence[Tensor], batch_data_samples: list | dict) -> dict[str, Tensor]:
        cls_maps, box_maps = self.branches(x)
        with torch.autocast(x[0].device.type, enabled=False):
            losses = self._losses(cls_maps, box_maps, _targets(batch_data_samples))
        # YOLOv8 sums its losses over the images of a step, on all ranks.
        return {name: value * (len(x[0]) * get_world_size()) for name, value in losses.items()}

    def _losses(
        self, cls_maps: list[Tensor], box_maps: list[Tensor], targets: Targets
    ) -> dict[str, Tensor]:
        grid = AnchorGrid(cls_maps, self.featmap_strides)
        logits = torch.cat([_rows(x) for x in cls_maps]).float()
        anchors = self.assigner.candidates(grid, targets)
        _, centres, strides = grid.locate(anchors)
        sides = self._sides(grid, box_maps, anchors)
        with torch.no_grad():
            boxes = distance2bbox(centres, self._distances(sides) * strides)
            columns = targets.labels.masked_fill(targets.labels == UNKNOWN, -1)
            chosen, owners, scores = self.assigner(
                grid, targets._replace(labels=columns), anchors, boxes, self._fits(logits[anchors])
            )
        class_losses = self._class_losses(logits, anchors[chosen], targets.labels[owners], scores)
        total = scores.sum().clamp(min=1)

        # The box losses count in cells of each anchor's level.
        sides, strides = sides[chosen], strides[chosen]
        centres, truth = centres[chosen] / strides, targets.boxes[owners] / strides
        boxes = distance2bbox(centres, self._distances(sides))
        true_sides = bbox2distance(centres, truth, self.head_module.reg_max - 1, eps=0.01)
        return dict(
            **{name: loss / total for name, loss in class_losses.items()},
            loss_bbox=self.loss_bbox(boxes, truth, weight=scores[:, None]) / total,
            loss_dfl=self.loss_dfl(
                sides.flatten(0, 1),
                true_sides.flatten(),
                weight=scores.repeat_interleave(4),
                avg_factor=total,
            ),
        )

    def class_scores(self, logits: Tensor, dim: int) -> Tensor:
        """The score of each class, from its logits along ``dim``."""
        return logits.sigmoid()

    def _fits(self, logits: Tensor) -> Tensor:
        """How well each anchor suits a box of each class, and in a last column one of any."""
        return torch.cat([logits, logits.amax(1, keepdim=True)], 1).sigmoid()

    def _class_losses(
        self, logits: Tensor, anchors: Tensor, labels: Tensor, scores: Tensor
    ) -> dict[str, Tensor]:
        """Sums over all anchors, given the positive ones with their labels and wanted scores."""
        unknown = labels == UNKNOWN
        labels = torch.where(unknown, logits[anchors].argmax(1), labels)
        wanted, weights = torch.zeros_like(logits), torch.ones_like(logits)
        wanted[anchors, labels] = scores
        weights[anchors] = (~unknown[:, None]).float()
        weights[anchors, labels] = torch.ones_like(scores)
        return dict(loss_cls=(self.loss_cls(logits, wanted) * weights).sum())

    def candidates(self, x: Sequence[Tensor], conf: float) -> list[Candidates]:
        """For each image, the boxes and scores of the anchors that have a score over ``conf``."""
        cls_maps, box_maps = self.branches(x)
        with torch.autocast(x[0].device.type, enabled=False):
            grid = AnchorGrid(cls_maps, self.featmap_strides)
            scores = self.class_scores(torch.cat([_rows(x) for x in cls_maps]).float(), 1)
            anchors = (scores.amax(1) > conf).nonzero()[:, 0]
            images, centres, strides = grid.locate(anchors)
            distances = self._distances(self._sides(grid, box_maps, anchors))
            found = images, distance2bbox(centres, distances * strides), scores[anchors]
        owners, boxes, chances = (tensor.numpy(force=True) for tensor in found)
        return [Candidates(boxes[owners == n], chances[owners == n]) for n in range(len(x[0]))]

    def predict(
        self, x: Sequence[Tensor], batch_data_samples: list[DetDataSample], rescale: bool = False
    ) -> list[InstanceData]:
        nms, conf = nms_of(self.test_cfg), self.test_cfg.get('score_thr', 0)
        return [
            to_instances(found, sample, nms, conf, rescale)[: nms.max_detections].to(x[0].device)
            for found, sample in zip(self.candidates(x, conf), batch_data_samples, strict=True)
        ]


def _rows(maps: Tensor) -> Tensor:
    """One row of channels for each anchor of a level."""
    return maps.permute(0, 2, 3, 1).flatten(0, 2)


def _targets(samples: list[DetDataSample] | dict) -> Targets:
    """From MMYOLO's collated rows of image, label and box, or from MMDetection's samples."""
    if isinstance(samples, dict):
        rows = samples['bboxes_labels']
        return Targets(rows[:, 0].long(), rows[:, 1].long(), rows[:, 2:].float())
    truths = [sample.gt_instances for sample in samples]
    return Targets(
        torch.cat([torch.full_like(x.labels, index) for index, x in enumerate(truths)]),
        torch.cat([x.labels for x in truths]),
        torch.cat([get_box_tensor(x.bboxes) for x in truths]).float(),
    )
