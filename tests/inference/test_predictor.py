import json
import time
from itertools import count

import numpy as np
import pytest

from mmyolo_litter import Predictor
from mmyolo_litter.core.boxes import ious
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import Evaluation
from mmyolo_litter.inference.model import Model
from mmyolo_litter.inference.runtimes import openvino_runtime
from mmyolo_litter.inference.runtimes.choice import load_runtime
from mmyolo_litter.inference.runtimes.torch_runtime import TorchRuntime
from mmyolo_litter.training.checkpoint import read_checkpoint


@pytest.fixture(scope='module')
def photo(shapes_data):
    return shapes_data / 'valid' / 'images' / 'valid-000.jpg'


def both_runtimes(path):
    by_torch = TorchRuntime(Model(read_checkpoint(path)), 'cpu', fp32=True)
    return load_runtime(path, 'cpu', fp32=True), by_torch


@pytest.fixture(scope='module')
def runtimes(checkpoint):
    return both_runtimes(checkpoint)


@pytest.mark.parametrize('batch_size', [1, 4])
def test_tiles_find_small_objects_once(red_finder, scene, batch_size):
    objects = [[30, 30, 32, 32], [110, 110, 112, 112], [120, 20, 140, 30], [150, 150, 450, 350]]
    picture = scene(*objects, size=(640, 480))
    assert len(red_finder()(picture)[0]) == 2
    for result in red_finder(tile=True, batch_size=batch_size)([picture, picture]):
        assert sorted(result.boxes.tolist()) == objects


def test_a_stream_reads_only_a_few_frames_ahead(red_finder, scene):
    made = count()
    for result in red_finder().stream(scene() for _ in made):
        if result.frame == 200:
            break
    assert next(made) < 220


def test_results_convert_to_supervision(red_finder, scene):
    found, empty = (x.to_supervision() for x in red_finder()([scene((8, 8, 40, 24)), scene()]))
    assert found.xyxy.tolist() == [[8, 8, 40, 24]]
    assert (found.class_id[0], found.confidence[0], found['class_name'][0]) == (0, 0.9, 'red')
    assert len(empty) == 0


@pytest.mark.parametrize('conf', [0.001, 0.05, 1])
def test_openvino_finds_what_the_head_itself_does(runtimes, photo, conf):
    pixels = read_image(photo)
    ours, theirs = (Predictor(x, conf)([pixels, pixels[:, :101]]) for x in runtimes)
    for got, expected in zip(ours, theirs, strict=True):
        assert got.scores == pytest.approx(expected.scores, abs=1e-4)
        rows, expected_rows = (np.column_stack([x.boxes, x.labels]) for x in (got, expected))
        assert all(abs(expected_rows - row).max(1).min() < 0.02 for row in rows)
    assert bool(len(ours[0])) == (conf < 1)


def test_shapes_past_the_limit_share_kernels(checkpoint, runtimes, photo, monkeypatch):
    expected = Predictor(runtimes[0], 0.05)(photo)[0]
    monkeypatch.setattr(openvino_runtime, 'FIXED_SHAPES', 0)
    predictor = Predictor(checkpoint, 0.05, device='cpu', amp=False)
    predictor(np.zeros((50, 20, 3), np.uint8))
    assert predictor(photo)[0].boxes == pytest.approx(expected.boxes, abs=0.01)


def test_ap50_is_that_of_the_runs_own_test(trained_run, checkpoint, shapes_data):
    data = load_data(shapes_data)
    results = Predictor(checkpoint, conf=0.001, one_per_object=False)(
        [x.path for x in data.splits['val']]
    )
    found = [Detections(x.boxes, x.scores, x.labels) for x in results]
    ap50 = Evaluation(data.splits['val'], found, data.classes, 300).summary()['AP50']
    expected = json.loads((trained_run / 'metrics.json').read_text())['AP50']
    assert 0.2 < expected == pytest.approx(ap50, abs=0.01)


def test_the_cache_follows_the_files_content(altered, photo):
    def silenced(weights):
        return {
            k: x - 50 * ('cls_preds' in k and k.endswith('.2.bias')) for k, x in weights.items()
        }

    assert len(Predictor(altered({'tile': 200}), 0.05)(photo)[0])
    predictor = Predictor(altered({'tile': 200}, silenced), 0.05)
    assert not len(predictor(photo)[0])
    assert predictor.card.tile == 200
    assert Predictor(predictor.runtime, tile=False).card.tile is None


@pytest.mark.parametrize(
    ('options', 'cause'),
    [
        (dict(conf=25), 'from 0 to 1'),
        (dict(img_size=100), 'multiple of 32'),
        (dict(tile=3), 'a tile must be'),
    ],
)
def test_bad_settings(runtimes, options, cause):
    with pytest.raises(UserError, match=cause):
        Predictor(runtimes[0], **options)


@pytest.mark.parametrize('class_agnostic', [True, False])
def test_both_runtimes_find_the_same_in_a_crowd(altered, shapes_data, class_agnostic):
    pictures = [read_image(x, 128) for x in sorted(shapes_data.glob('*/images/*'))[:36]]
    crowd = np.vstack([np.hstack(pictures[row::6]) for row in range(6)])
    settings = {
        'model.test_cfg.max_per_img': 20,
        'model.test_cfg.nms.class_agnostic': class_agnostic,
    }
    both = both_runtimes(altered(settings))
    assert both[0].card.class_agnostic == class_agnostic
    for once in True, False:
        ours, theirs = (Predictor(x, 0.05, 768, one_per_object=once)(crowd)[0] for x in both)
        assert len(ours) > 40 and ours.scores.min() > 0.25  # the cap drops only weak ones
        assert ours.scores == pytest.approx(theirs.scores, abs=1e-4)
        assert np.sort(ours.boxes, 0) == pytest.approx(np.sort(theirs.boxes, 0), abs=0.02)


@pytest.mark.parametrize('tile', [False, 128])
def test_each_object_is_reported_once(runtimes, photo, tile):
    def repeats(result):
        return int(np.triu(ious(result.boxes, result.boxes) > 0.7, 1).sum())

    assert repeats(Predictor(runtimes[0], 0.001, tile=tile, one_per_object=False)(photo)[0])
    assert not repeats(Predictor(runtimes[0], 0.001, tile=tile)(photo)[0])


def test_batches_hold_no_more_frames_than_single_ones(red_finder, scene):
    made, predictor = [], red_finder(batch_size=16, wait=lambda: time.sleep(0.05))
    predictor.runtime.workers = 16
    results = predictor.stream(made.append(x) or scene() for x in range(300))
    in_flight = [len(made) - done for done, _ in enumerate(results)]
    assert 16 <= max(in_flight) <= 2 * (2 * 16 + 1)  # one picture a thread would hold as many


def test_a_cache_that_cannot_be_written_only_costs_time(checkpoint, photo, monkeypatch):
    monkeypatch.setenv('MMYOLO_LITTER_CACHE', str(photo / 'cache'))
    predictor = Predictor(checkpoint, 0.05, device='cpu')
    assert str(predictor).startswith('OpenVINO') and len(predictor(photo)[0])


def test_measured_scores_hold_only_for_the_settings_that_gave_them(checkpoint):
    last, measured = read_checkpoint(checkpoint).meta['history'][-1], Predictor(checkpoint).measured
    assert (measured['precision'], measured['recall']) == (last['precision'], last['recall'])
    for change in dict(conf=0.5), dict(img_size=64), dict(tile=True):
        assert Predictor(checkpoint, **change).measured is None
