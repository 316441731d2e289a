"""Fitting a run to its boxes: the input's size, a baseline's anchors, and the overlap of NMS."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from mmengine.config import Config

from mmyolo_litter.core.boxes import STRIDE, ious
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.data.records import Record
from mmyolo_litter.data.transforms.canvas import MIN_SIDE
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.settings import leaves

_SIZES = 'base_sizes', 'min_sizes', 'max_sizes', 'scales'
_KMEANS_ROUNDS = 30
_NMS_PHOTOS = 500
SMALL_BOX = 24
"""The side in pixels that nine boxes in ten should have in the network's input."""


def choose_img_size(records: Sequence[Record], least: int, most: int) -> int:
    """As large as the small boxes need, within the range, and no larger than most photos are."""
    needed = SMALL_BOX * most / _small_side(_box_sides(records, most))
    usual = np.median([max(x.width, x.height) for x in records])
    return max(math.ceil(min(np.clip(needed, least, most), usual) / STRIDE), 2) * STRIDE


def fit_anchors(cfg: Config, records: Sequence[Record], checkpoint: Checkpoint | None) -> None:
    """Complete in place a config whose ``fit_anchors`` is set.

    Weights are of use only with the anchors that they were trained with, so a checkpoint's win.
    Those of another tool's checkpoint are taken to be the config's.
    """
    if not cfg.get('fit_anchors'):
        return
    cfg.fit_anchors = False  # the completed config is saved, and may be run again
    if assigner := cfg.model.get('train_cfg', {}).get('initial_assigner'):
        # YOLOv6 has no sizes to fit, but fails if it asks a level for more anchors than it has.
        assigner.topk = min(assigner.topk, (cfg.img_size // STRIDE) ** 2)
        return
    head_name = 'rpn_head' if 'rpn_head' in cfg.model else 'bbox_head'
    head = cfg.model[head_name]
    name = 'prior_generator' if 'prior_generator' in head else 'anchor_generator'
    trained = dict(leaves(checkpoint.config)) if checkpoint else {}
    path = f'model.{head_name}.{name}.'
    if anchors := {key: trained[path + key] for key in _SIZES if path + key in trained}:
        head[name].update(anchors)
    elif len(records) and (trained or not checkpoint):
        head[name].update(_fitted(head[name], _box_sides(records, cfg.img_size), cfg.img_size))
    if 'loss_obj' in head:  # YOLOv5 and v7 state these weights for 80 classes and 640 px
        head.loss_cls.loss_weight *= len(cfg.class_names) / 80
        head.loss_obj.loss_weight *= (cfg.img_size / 640) ** 2


def fit_nms(cfg: Config, records: Sequence[Record]) -> str | None:
    """With ``fit_nms`` set, loosen an NMS that would drop labelled boxes, and say so.

    ``predict`` keeps one box for each object, so it would take a vest for its wearer.
    """
    nms = cfg.model.test_cfg.nms if cfg.get('fit_nms') else None
    if not nms or nms.iou_threshold >= NMS.iou_threshold:
        return None
    some = (records[x] for x in range(0, len(records), max(len(records) // _NMS_PHOTOS, 1)))
    boxes = (x.boxes[: NMS.max_detections] for x in some)
    worst = np.concatenate([np.triu(ious(x, x), 1).max(1, initial=0) for x in boxes])
    lost = ((worst > nms.iou_threshold) & (worst <= NMS.iou_threshold)).sum() / max(len(worst), 1)
    if lost <= 0.01:
        return None
    nms.iou_threshold = NMS.iou_threshold
    return f'{lost:.0%} of the boxes overlap others, so NMS allows an IoU of {NMS.iou_threshold}.'


def require_anchors(cfg: Config, records: Sequence[Record]) -> None:
    """Stop if most boxes fall between the anchors' centres, so that they would teach nothing."""
    assigner = (cfg.model.get('train_cfg') or {}).get('assigner') or {}
    module = cfg.model.get('bbox_head', {}).get('head_module', {})
    if not assigner.get('type', '').endswith('TaskAlignedAssigner'):
        return
    stride = min(module.get('featmap_strides', [8]))
    sides = _box_sides(records, cfg.img_size, cfg.tile)
    chances = (np.maximum(sides, assigner.get('min_side', 0)) / stride).clip(max=1).prod(1)
    lost = 1 - (chances * (sides > MIN_SIDE).all(1)).mean()
    if lost > 0.5:
        raise UserError(
            f'{cfg.filename}: at {cfg.img_size} px, {lost:.0%} of the boxes are too small to hold '
            f'an anchor, so they would not be learnt. The median is {np.median(sides):.1f} px, '
            f'and anchors are {stride} px apart. Raise --img-size, add --tile, or use a config '
            'with a P2 level or with min_side, such as litter_n.'
        )


def _box_sides(records: Sequence[Record], img_size: int, tile: int | None = None) -> np.ndarray:
    """The width and height of every box, in pixels of the network's input."""
    sides = [
        (x.boxes[:, 2:] - x.boxes[:, :2]) * img_size / min(max(x.width, x.height), tile or math.inf)
        for x in records
    ]
    return np.concatenate(sides, dtype=float).clip(min=1)


def _small_side(sides: np.ndarray) -> float:
    """A tenth of the boxes are smaller than a square of this side."""
    return float(np.percentile(np.sqrt(sides.prod(1)), 10))


def _fitted(generator: Any, sides: np.ndarray, img_size: int) -> dict:
    strides = generator.strides
    if generator.type.endswith('YOLOAnchorGenerator'):
        anchors = cluster(sides, len(strides) * len(generator.base_sizes[0])).round(1)
        by_level = anchors.reshape(len(strides), -1, 2)[np.argsort(np.argsort(strides))]
        return dict(base_sizes=by_level.tolist())
    # These double, or so, from level to level. The smallest suits the smallest tenth of the boxes.
    smallest = max(_small_side(sides), 8)
    if generator.type.endswith('SSDAnchorGenerator'):
        steps = np.geomspace(min(smallest, img_size / 4), img_size, len(strides) + 1)
        # An anchor of less than two strides leaves gaps, so the finest level takes such boxes.
        even = np.linspace(0, img_size, len(steps))
        steps[1:-1] = np.maximum(steps[1:-1], np.minimum(2 * np.array(strides[1:]), even[1:-1]))
        sizes = steps.round(1).tolist()
        return dict(min_sizes=sizes[:-1], max_sizes=sizes[1:])
    return dict(scales=[round(smallest / strides[0], 1)])


def cluster(sides: np.ndarray, count: int) -> np.ndarray:
    """k-means of widths and heights on a log scale, smallest first. It draws no random numbers."""
    points = np.log(sides[np.argsort(sides.prod(1), kind='stable')])
    centres = points[((np.arange(count) + 0.5) / count * len(points)).astype(int)]
    for _ in range(_KMEANS_ROUNDS):
        nearest = np.square(points[:, None] - centres).sum(2).argmin(1)
        for index in np.unique(nearest):
            centres[index] = points[nearest == index].mean(0)
    return np.exp(centres[np.argsort(centres.sum(1))])
