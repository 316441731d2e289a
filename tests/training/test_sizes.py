import json
from types import SimpleNamespace

import numpy as np
import pytest

from mmyolo_litter import test, train
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.synthetic import write_synthetic
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.sizes import choose_img_size, cluster, fit_anchors, fit_nms


def fitted(name, data, img_size):
    cfg = load_config(name, dict(img_size=img_size))
    fit_anchors(cfg, load_data(data).splits['train'], None)
    return cfg.model


@pytest.mark.parametrize(
    ('photo', 'box', 'chosen'),
    [(4000, 20, 960), (4000, 150, 640), (4000, 900, 512), (630, 5, 640), (300, 5, 320), (9, 5, 64)],
)
def test_the_image_size_suits_the_small_boxes_and_enlarges_no_photo(photo, box, chosen):
    record = SimpleNamespace(width=photo, height=photo // 2, boxes=np.array([[0, 0, box, box]]))
    assert choose_img_size([record], 512, 960) == chosen


@pytest.mark.parametrize(
    ('config', 'inner', 'iou'),
    [
        ('litter_n', 60, 0.7),
        ('litter_n', 40, 0.5),
        ('litter_n', 100, 0.5),  # one object that was labelled twice
        ('faster-rcnn_r50_marine', 60, None),
    ],
)
def test_nms_is_loosened_for_boxes_that_it_would_drop(config, inner, iou):
    nested = SimpleNamespace(boxes=np.array([[0, 0, 10, 100], [0, 0, 10, inner]], np.float32))
    cfg = load_config(config)
    note = fit_nms(cfg, [nested, SimpleNamespace(boxes=np.zeros((0, 4), np.float32))])
    assert cfg.model.test_cfg.get('nms', {}).get('iou_threshold') == iou
    assert note.startswith('50% of') if iou == 0.7 else note is None


def test_cluster_finds_planted_sizes():
    planted = np.array([[4, 9], [30, 12], [80, 100]])
    sides = np.repeat(planted, [90, 100, 110], 0) * np.random.default_rng(0).normal(
        1, 0.05, (300, 2)
    )
    assert cluster(sides, 3) == pytest.approx(planted, rel=0.03)
    assert cluster(planted[:1], 3) == pytest.approx(planted[[0, 0, 0]])


def test_anchors_follow_the_size_and_the_order_of_the_levels(shapes_data):
    small, large = (fitted('yolov5n_marine', shapes_data, x).bbox_head for x in (320, 640))
    anchors = np.array(large.prior_generator.base_sizes)
    assert anchors == pytest.approx(2 * np.array(small.prior_generator.base_sizes), abs=0.2)
    assert (np.diff(anchors.prod(2).ravel()) > 0).all()
    assert anchors.min() > 20 and anchors.max() < 110  # the shapes reach 16% of the width
    assert small.loss_obj.loss_weight == 0.25
    assert small.loss_cls.loss_weight == pytest.approx(0.5 * 5 / 80)
    coarse_first = fitted('yolov3n_marine', shapes_data, 640).bbox_head.anchor_generator
    assert coarse_first.base_sizes == anchors[::-1].tolist()


def test_the_smallest_ssd_and_rpn_anchors_suit_small_boxes(shapes_data):
    ssd = fitted('ssd300_marine', shapes_data, 640).bbox_head.anchor_generator
    rpn = fitted('faster-rcnn_r50_marine', shapes_data, 640).rpn_head.anchor_generator
    assert 35 < ssd.min_sizes[0] < 60 and ssd.max_sizes[-1] == 640
    assert rpn.scales[0] * 4 == pytest.approx(ssd.min_sizes[0], abs=0.3)


def test_ssds_coarser_anchors_span_two_strides_where_the_input_has_room():
    cfg, boxes = load_config('ssd300_marine'), np.array([[0, 0, 10, 10]], np.float32)
    fit_anchors(cfg, [SimpleNamespace(boxes=boxes, width=320, height=320)], None)
    assert cfg.model.bbox_head.anchor_generator.min_sizes == [10, 32, 64, 128, 213.3, 266.7]


def test_a_test_on_other_data_keeps_the_trained_anchors(tiny_data, tmp_path):
    train('yolov5n_marine', tiny_data, img_size=64, epochs=1, work_dir=tmp_path / 'a')
    other = write_synthetic(tmp_path / 'other', train=2, val=2, size=96, seed=1)
    test(tmp_path / 'a', other, config='yolov5n_marine', img_size=96, work_dir=tmp_path / 'b')
    configs = (load_config(tmp_path / x / 'resolved_config.py') for x in 'ab')
    first, second = (x.model.bbox_head.prior_generator.base_sizes for x in configs)
    assert np.array_equal(first, second) and np.max(first) < 16
    first, second = (json.loads((tmp_path / x / 'metrics.json').read_text()) for x in 'ab')
    for key in 'recipe', 'seed', 'params', 'pretraining', 'weights_mb':
        assert first[key] == second[key]
