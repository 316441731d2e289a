"""Objects whose class is not given, and objectness apart from class, by hand."""

import math

import pytest
import torch

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.weights import build_detector

ODDS = torch.tensor([[1.0, 3.0], [0.5, 0.25]])
"""Of two classes at two anchors. The first anchor is positive, and should score 1."""


def head(kind):
    options = {'model.bbox_head.type': kind, 'model.bbox_head.loss_cls.loss_weight': 1.0}
    return build_detector(load_config('yolov8n_marine', options), num_classes=2).bbox_head


def losses(kind, label):
    found = head(kind)._class_losses(
        ODDS.log(), torch.tensor([0]), torch.tensor([label]), torch.ones(1)
    )
    return {name: math.exp(-value) for name, value in found.items()}


def test_an_unknown_object_is_learnt_as_its_likeliest_class_and_lowers_no_other():
    background = 2 / 3 * 4 / 5
    assert losses('SparseYOLOv8Head', 1) == dict(loss_cls=pytest.approx(3 / 4 / 2 * background))
    assert losses('SparseYOLOv8Head', UNKNOWN) == dict(loss_cls=pytest.approx(3 / 4 * background))


def test_objectness_pools_the_classes():
    objectness = pytest.approx(4 / 5 * 4 / 7)
    assert losses('ObjectnessHead', UNKNOWN) == dict(loss_cls=objectness, loss_kind=1)
    assert losses('ObjectnessHead', 0) == dict(loss_cls=objectness, loss_kind=pytest.approx(0.5))
    scores = head('ObjectnessHead').class_scores(ODDS.log(), 1)
    assert scores.flatten().tolist() == pytest.approx([4 / 15, 4 / 5, 3 / 7, 3 / 14])


@pytest.mark.parametrize('kind', ['SparseYOLOv8Head', 'ObjectnessHead'])
def test_an_unknown_object_teaches_its_box(kind):
    torch.manual_seed(0)
    network = head(kind)
    maps = [torch.randn(1, 64 * n, 8 // n, 8 // n) for n in (1, 2, 4)]
    rows = torch.tensor([[0, UNKNOWN, 8, 8, 60, 60.0]])
    assert network.loss(maps, dict(bboxes_labels=rows))['loss_bbox'] > 0.1
