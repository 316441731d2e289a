import json
from pathlib import Path

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmyolo_litter.core.detections import UNKNOWN, Detections
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.data.records import ANY_CLASS, Record
from mmyolo_litter.evaluation.report import ground_truth, predictions
from mmyolo_litter.evaluation.scoring import Evaluation, any_class, detection_cap


def record(boxes, labels, ignored=(), ignored_labels=()):
    def arrays(boxes, labels):
        return np.array(boxes, np.float32).reshape(-1, 4), np.array(labels, np.int64)

    return Record(
        Path('/a/b.jpg'), 500, 500, *arrays(boxes, labels), *arrays(ignored, ignored_labels)
    )


def found(boxes, scores, labels):
    return Detections(
        np.array(boxes, float).reshape(-1, 4), np.array(scores), np.array(labels, int)
    )


def random_image(rng):
    def boxes(count):
        corners = rng.integers(0, 12, (count, 2)) * 8.0  # a coarse grid makes ties and exact limits
        return np.hstack([corners, corners + rng.choice([8, 24, 32, 40, 96, 120], (count, 2))])

    count, crowds = rng.integers(0, 25), rng.integers(0, 3)
    truth = record(
        boxes(count), rng.integers(3, size=count), boxes(crowds), rng.integers(3, size=crowds)
    )
    near = np.repeat(truth.boxes, 3, 0) + rng.normal(0, 1.5, (3 * count, 4)).clip(
        -3, 3
    ) * rng.integers(2)
    labels = np.r_[np.repeat(truth.labels, 3), rng.integers(4, size=20)]
    return truth, found(np.vstack([near, boxes(20)]), rng.random(len(labels)).round(2), labels)


@pytest.mark.parametrize('seed', range(8))
def test_every_precision_equals_pycocotools(seed):
    rng = np.random.default_rng(seed)
    evaluation = Evaluation(*zip(*[random_image(rng) for _ in range(12)], strict=True), 'abcd', 100)
    truth = COCO()
    truth.dataset = json.loads(json.dumps(ground_truth(evaluation)))
    truth.createIndex()
    reference = COCOeval(truth, truth.loadRes(predictions(evaluation)), 'bbox')
    for step in reference.evaluate, reference.accumulate, reference.summarize:
        step()
    expected = reference.eval['precision'][..., -1].transpose(2, 3, 0, 1)
    np.testing.assert_allclose(np.nan_to_num(evaluation.curves, nan=-1), expected, atol=1e-9)
    summary = evaluation.summary()
    keys = 'AP', 'AP50', 'AP75', 'AP_small', 'AP_medium', 'AP_large'
    assert [summary[key] for key in keys] == pytest.approx(reference.stats[:6])
    assert summary['per_class']['d']['AP'] is None
    assert min(x['id'] for x in truth.dataset['annotations']) == 1


def test_precision_recall_and_confusion_by_hand():
    a, b, c, d = ([x, 0, x + 10, 10] for x in (0, 20, 40, 60))
    records = [record([a, b, c], [0, 0, 1]), record([], [])]
    detections = [found([a, b, c, d], [0.9, 0.2, 0.8, 0.1], [0, 0, 0, 1]), found([a], [0.95], [0])]
    evaluation = Evaluation(records, detections, ['can', 'foam'], 300)
    summary = evaluation.summary()
    can = summary['per_class']['can']
    # In order of score: a miss on the background image, a hit, a miss, a hit.
    assert (can['precision'], can['recall'], can['AP50']) == pytest.approx((1 / 3, 1 / 2, 1 / 2))
    assert (summary['precision'], summary['recall']) == pytest.approx((1 / 6, 1 / 4))
    assert evaluation.confusion().tolist() == [[1, 0, 1], [1, 0, 0], [1, 0, 0]]


def test_a_dense_image_is_scored_whole():
    boxes = [[x, y, x + 5, y + 5] for x in range(0, 200, 10) for y in range(0, 200, 10)]
    records = [record(boxes, [0] * 400)]
    assert detection_cap(records) == 800
    evaluation = Evaluation(records, [found(boxes, [0.9] * 400, [0] * 400)], 'a', 800)
    assert evaluation.summary()['AP'] == pytest.approx(1)


def test_detections_in_ignored_regions_do_not_count():
    records = [record([[0, 0, 10, 10]], [0], [[100, 100, 200, 200]], [ANY_CLASS])]
    boxes = [[110, 110, 120, 120], [0, 0, 10, 10], [196, 100, 216, 110]]
    evaluation = Evaluation(records, [found(boxes, [0.9, 0.8, 0.7], [0] * 3)], 'a', 300)
    assert [x['score'] for x in predictions(evaluation)] == [0.8, 0.7]
    assert evaluation.summary()['AP50'] == pytest.approx(1)


def test_no_detections_score_zero():
    summary = Evaluation([record([[0, 0, 9, 9]], [0])], [found([], [], [])], 'a', 300).summary()
    assert (summary['AP'], summary['recall'], summary['AP_large']) == (0, 0, None)


def test_f1_and_objects_of_unknown_class():
    boxes = np.float32([[0, 0, 9, 9], [20, 0, 29, 9], [40, 0, 49, 9], [60, 0, 69, 9]])
    none = np.zeros((0, 4), np.float32), np.zeros(0, int)
    photo = Record(Path('a.jpg'), 99, 99, boxes[:3], np.array([0, 0, UNKNOWN]), *none)
    found = Detections(boxes, np.array([0.9, 0.3, 0.8, 0.5]), np.array([0, 0, 1, 0]))
    evaluation = Evaluation([photo], [found], 'ab', 300)
    f1 = evaluation.f1_by_confidence(np.array([0.1, 0.4, 0.6, 0.95]))
    assert f1[0].tolist() == pytest.approx([4 / 5, 2 / 4, 2 / 3, 0]) and np.isnan(f1[1]).all()
    assert evaluation.confusion()[-1].tolist() == [1, 0, 0]
    blind = any_class([photo], [found], NMS()).summary()
    assert (blind['boxes'], blind['precision'], blind['recall']) == (3, 0.75, 1)
