"""What ``train``, ``test`` and ``reproduce`` do when data are joined, grow or change."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from mmyolo_litter.cli import main
from mmyolo_litter.data.synthetic import write_synthetic
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint

QUICK = '--img-size', 64, '--epochs', 1


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    return main([str(word) for word in words])


def train(*words):
    return run('train', 'yolov8n_marine', *QUICK, *words)


def read(path):
    return json.loads(Path(path).read_text())


def scored(folder):
    root = Path(read(f'{folder}/metrics.json')['images_root'])
    images = read(f'{folder}/ground_truth.json')['images']
    return {(root / image['file_name']).read_bytes() for image in images}


def unsplit(name, count, seed=0):
    """Photos of one folder, each in a light of its own, so that they are not one burst."""
    folder = write_synthetic(Path(name), train=count, val=0, size=96, seed=seed)
    for number, path in enumerate(sorted(folder.rglob('*.jpg'))):
        Image.open(path).point(lambda x, n=number: x + 45 * (n % 3)).save(path)
    return folder


def test_a_checkpoint_remembers_its_ancestors_photos():
    first = unsplit('first', 15)
    assert train('--data', first, '--work-dir', 'a') == 0
    trained = {x.read_bytes() for x in first.rglob('*.jpg')} - scored('a')
    assert train('--data', unsplit('other', 10, seed=1), '--weights', 'a', '--work-dir', 'b') == 0
    grown = unsplit('grown', 20)
    shutil.rmtree(first)
    assert train('--data', grown, '--weights', 'b', '--work-dir', 'c', '--seed', 5) == 0
    assert len(trained) >= 10 and not scored('c') & trained
    assert run('test', 'b', '--data', grown, '--work-dir', 'd') == 0
    assert scored('d') == {x.read_bytes() for x in grown.rglob('*.jpg')} - trained
    assert not read('d/metrics.json')['scored_on_training_split']


def test_changed_data_are_refused_by_name_and_all_seeds_share_a_split(capsys):
    data = unsplit('set', 12)
    table = 'reproduce', 'ghost-4', '--rows', 'yolov8n_marine', '--data', data, *QUICK
    assert run(*table, '--seeds', 0, 1, '--jobs', 2, '--work-dir', 't') == 0
    assert scored('t/yolov8n_marine/seed0') == scored('t/yolov8n_marine/seed1')
    label, photo = data / 'train/labels/train-003.txt', data / 'train/images/train-004.jpg'
    changes = (
        (label, b'0 0.5 0.5 0.2 0.2', 'train-003.jpg has other labels'),
        (photo, photo.with_stem('train-005').read_bytes(), 'train-004.jpg is another picture'),
    )
    for path, content, cause in changes:
        before = path.read_bytes()
        path.write_bytes(content)
        assert run(*table, '--work-dir', 't') == 1
        assert train('--resume', 't/yolov8n_marine/seed0') == 1
        assert capsys.readouterr().err.count(cause) == 2
        path.write_bytes(before)
    assert train('--resume', 't/yolov8n_marine/seed0') == 0


def test_joined_sets_train_resume_and_are_scored_each(tiny_data, capsys):
    shutil.copytree(unsplit('bare', 10, seed=2) / 'train/images', 'lake')
    sets = '--data', tiny_data, '--data', unsplit('drone', 10, seed=1), '--data', 'lake'
    Path('rules.yaml').write_text(
        'rename: {can: metal}\nsets: {drone: {unknown: all}, lake: {drop: all}}'
    )
    assert run('check_data', *sets, '--classes', 'rules.yaml') == 0
    assert 'The classes are bottle, metal, foam.' in capsys.readouterr().out
    assert train(*sets, '--classes', 'rules.yaml', '--work-dir', 'a') == 0
    assert run('train', 'yolov8n_marine', '--resume', 'a', '--epochs', 2) == 0
    assert run('test', 'a/last.pth', '--work-dir', 'b') == 0
    metrics, again = read('a/metrics.json'), read('b/metrics.json')
    assert list(metrics['per_class']) == ['bottle', 'metal', 'foam']
    own, drone, lake = metrics['per_set'].values()
    assert own['boxes'] == metrics['boxes'] and (drone['boxes'], drone['AP50']) == (0, None)
    assert drone['AP50_any_class'] is not None and lake['AP50_any_class'] is None
    assert again['per_set'] == metrics['per_set']
    checkpoint = read_checkpoint('a/last.pth')  # with relative paths, as a shipped model has
    config = dict(checkpoint.config, data_root=[str(x) for x in sets[1::2]])
    meta = dict(checkpoint.meta, config=json.dumps(config))
    write_checkpoint(dict(checkpoint.content, meta=meta), Path('shipped.pth'))
    assert run('test', 'shipped.pth', '--work-dir', 'c') == 0
    assert read('c/metrics.json')['per_set'] == metrics['per_set']


def test_any_class_scores_a_site_under_its_own_names(trained_run, shapes_data, capsys):
    site = Path(shutil.copytree(shapes_data, 'site'))
    (site / 'data.yaml').write_text('train: train/images\nval: valid/images\nnames: [a, b, c]')
    assert run('test', trained_run, '--data', site) == 1
    assert '--any-class' in capsys.readouterr().err
    assert run('test', trained_run, '--data', site, '--any-class', '--work-dir', 'a') == 0
    blind, by_class = read('a/metrics.json'), read(trained_run / 'metrics.json')
    assert blind['boxes'] == by_class['boxes'] and blind['AP50'] > 0.6
    assert list(blind['per_class']) == ['any class'] and Path('a/f1_curves.png').exists()
    assert run('test', '--compare', trained_run, trained_run / 'last.pth', '--data', site) == 0
    assert 'Scores are without regard to class.' in capsys.readouterr().out


def test_boxes_too_small_for_any_anchor_stop_the_run(tiny_data, capsys):
    data = Path(shutil.copytree(tiny_data, 'specks'))
    for path in data.glob('*/labels/*.txt'):
        path.write_text('0 0.5 0.5 0.0625 0.0833333')  # 4 px of 64: one in four holds an anchor
    assert train('--data', data) == 1
    assert '75% of the boxes are too small to hold an anchor' in capsys.readouterr().err
    assert run('train', 'yolov8n-p2_marine', *QUICK, '--data', data) == 0
