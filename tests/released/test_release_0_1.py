"""What release 0.1.0 stored still opens.

That release wrote ``0.1.0.tar.xz``, from ten synthetic photos and ``yolov8s-b_helmet`` narrowed to
a sixty-fourth: a finished run, its exports, a table, a survey, and a run stopped after one epoch.
"""

import csv
import json
import shutil
from pathlib import Path

import numpy as np
import pytest

from mmyolo_litter import Predictor, UserError, compare, survey, test, train
from mmyolo_litter.training.checkpoint import read_checkpoint

CONFIG = 'yolov8s-b_helmet'


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    shutil.unpack_archive(Path(__file__).with_name('0.1.0.tar.xz'), tmp_path)
    monkeypatch.chdir(tmp_path)


def rows_of(path):
    return list(csv.DictReader(Path(path).read_text().splitlines()))


@pytest.mark.parametrize('model', ['finished', 'exports/model.onnx', 'exports/model.xml'])
def test_its_models_find_what_they_found(model):
    rows = rows_of('predicted/detections.csv')
    results = Predictor(model, 0.05, amp=False, one_per_object=False)('photos/images')
    assert [name for x in results for name in x.class_names] == [row['class'] for row in rows]
    boxes = np.array([[row[key] for key in ('x1', 'y1', 'x2', 'y2')] for row in rows], float)
    assert np.vstack([x.boxes for x in results]) == pytest.approx(boxes, abs=0.02)


@pytest.mark.parametrize('config', [None, 'finished/resolved_config.py'])
def test_its_checkpoint_scores_as_it_did(config):
    then = read_checkpoint('finished/best.pth').meta['history'][-1]
    now = test('finished', 'photos', config=config, amp='off')
    assert (now.metrics['images'], now.metrics['AP']) == (2, pytest.approx(then['AP'], abs=1e-3))
    first, second = rows_of(compare(['finished', now]))
    assert float(first['AP50']) == pytest.approx(0.389, abs=1e-3)
    assert float(second['AP']) == pytest.approx(now.metrics['AP'], abs=1e-3)


def test_its_table_gives_the_survey_that_it_gave():
    then = json.loads(Path('surveyed/summary.json').read_text())
    now = survey('photos/images', detections='predicted/detections.csv').summary
    assert now['total'] == then['total'] and now['by_class'] == then['by_class']


def test_its_run_resumes_with_the_recipe_that_it_began_with():
    with pytest.raises(UserError, match='batch_size was 4 and is now 32'):
        train(CONFIG, 'photos', batch_size=32, resume='interrupted')
    for epochs in 3, 4:  # the second goes on from a checkpoint of this release
        run = train(CONFIG, 'photos', epochs=epochs, resume='interrupted')
    assert [row['images_seen'] for row in run.history] == [16, 32, 48, 64]  # twice, not 2.5 times
    checkpoint = read_checkpoint('interrupted/last.pth')
    assert max(x['weight_decay'] for x in checkpoint.content['optimizer']['param_groups']) == 5e-4
    held_out = json.loads(Path('finished/split.json').read_text())
    assert json.loads(Path('interrupted/split.json').read_text()) == held_out
