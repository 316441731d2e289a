import numpy as np
import pytest
import torch
from torchvision.ops import batched_nms

from mmyolo_litter.core.postprocess import NMS, Candidates, join_views, select
from mmyolo_litter.core.tiling import view_windows


def selected(boxes, scores, nms, conf=0.25, size=(640, 640)):
    return select(Candidates(np.float32(boxes), np.float32(scores)), (1, 1), size, nms, conf)


def test_the_limit_drops_only_weak_detections():
    corners = np.argwhere(np.ones((30, 30))) * 20
    for confident, kept in (0, 300), (700, 700):
        scores = np.where(np.arange(900) < confident, 0.9, 0.1)[:, None]
        assert len(selected(np.hstack([corners, corners + 10]), scores, NMS(), 0.01)) == kept


def test_one_label_or_several_for_a_box():
    for nms, labels in (NMS(), [1, 0]), (NMS(multi_label=False), [1]):
        assert selected([[0, 0, 9, 9]], [[0.5, 0.8]], nms).labels.tolist() == labels


@pytest.mark.parametrize('class_agnostic', [False, True])
@pytest.mark.parametrize('seed', range(5))
def test_nms_is_torchvisions(seed, class_agnostic):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(0, 100, (400, 2))
    boxes = np.hstack([corners, corners + rng.uniform(5, 60, (400, 2))])
    scores = rng.permutation(1200).reshape(400, 3) / 6000  # all weak, so that the cap holds
    nms = NMS(iou_threshold=0.3, class_agnostic=class_agnostic, max_detections=50)
    found = selected(boxes, scores, nms, conf=0)
    every = torch.tensor(boxes.repeat(3, 0)), torch.tensor(scores.ravel())
    groups = torch.zeros(1200, dtype=int) if class_agnostic else torch.arange(1200) % 3
    kept = batched_nms(*every, groups, 0.3)[:50].numpy()
    assert found.scores == pytest.approx(scores.ravel()[kept])
    assert found.labels.tolist() == (kept % 3).tolist()


def test_an_object_that_two_tiles_name_differently_is_one():
    windows, nms = view_windows(180, 100, 100), NMS().one_per_object()
    found = [
        selected(np.zeros((0, 4)), np.zeros((0, 2)), nms),
        selected([[84, 10, 96, 30]], [[0.5, 0.4]], nms),
        selected([[4, 10, 16, 31]], [[0.3, 0.7]], nms),
    ]
    joined = join_views(windows, found, nms)
    assert (joined.boxes.tolist(), joined.labels.tolist()) == ([[84, 10, 96, 31]], [1])
    assert len(join_views(windows, found, NMS())) == 2


def test_a_vest_inside_its_person_is_another_object():
    boxes, scores = [[0, 0, 40, 100], [0, 20, 40, 80]], [[0.9, 0.1], [0.1, 0.8]]
    assert selected(boxes, scores, NMS().one_per_object()).labels.tolist() == [0, 1]
