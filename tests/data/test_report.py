"""The report, through the ``check_data`` command."""

import json

import pytest
from PIL import Image

from mmyolo_litter.cli import main


@pytest.fixture
def check(sets, capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)

    def run(*flags):
        status = main(['check_data', str(sets.root), *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out) if '--json' in flags else out, err

    return run


def test_counts_and_the_share_of_tiny_boxes(sets, check):
    boxes = [('can', 0, 0, 10, 10), ('can', 0, 0, 40, 40), ('net', 0, 0, 90, 10)]
    photos = {'train/a': (1280, 200, boxes), 'train/b': (99, 99, [])}
    sets.write('voc', {**photos, 'val/c': (1280, 200, boxes[:1])})
    status, report, _ = check('--json')
    assert (status, report['classes']) == (0, ['can', 'net'])
    assert report['splits']['train'] == {
        'images': 2,
        'boxes': 3,
        'ignored_boxes': 0,
        'backgrounds': 1,
        'per_class': {'can': 2, 'net': 1},
    }
    assert report['box_sizes']['share_under_8_px'] == 0.5
    assert '--img-size 1024' in report['box_sizes']['advice']
    assert [p['message'] for p in report['problems']] == ["the class 'net' has no boxes in val"]
    assert check('--json', '--img-size', '1024')[1]['box_sizes']['share_under_8_px'] == 0


def test_every_problem_has_its_file_and_line(sets, check):
    root = sets.write('yolo')
    rows = '0 .5 .5 .1 .1\n7 .5 .5 .1 .1\n0 50 50 9 9\n0 .5 .5 0 .1\n0 1 .5 .2 .2\n'
    sets.file('train/labels/río 1.v2.txt', rows)
    sets.file('train/labels/orphan.txt', rows)
    sets.file('train/images/broken.jpg', 'text')
    sets.file('val/images/copy.jpg', (root / 'train/images/río 0.v2.JPG').read_bytes())
    Image.open(root / 'train/images/río 2.v2.JPG').rotate(180).save(root / 'val/images/near.png')
    status, report, error = check('--json')
    assert (status, report['trainable']) == (1, False)
    assert 'río 1.v2.txt, line 2' in error
    found = {(p['kind'], p['file'].rpartition('/')[2], p['line']) for p in report['problems']}
    assert found >= {
        ('class_id', 'río 1.v2.txt', 2),
        ('pixels', 'río 1.v2.txt', 3),
        ('empty', 'río 1.v2.txt', 4),
        ('clipped', 'río 1.v2.txt', 5),
        ('no_image', 'orphan.txt', None),
        ('unreadable', 'broken.jpg', None),
        ('duplicate', 'copy.jpg', None),
        ('near_duplicate', 'near.png', None),
    }
    assert report['problem_counts']['near_duplicate'] == 1
    assert 'río 1.v2.txt, line 3: 50 looks like pixels' in check()[1]


def test_a_set_with_nothing_usable_is_still_reported(sets, check):
    sets.file('labels/a.txt', '0 .5 .5 .1 .1')
    status, text, _ = check()
    assert status == 1
    assert 'a.txt' in text


def test_no_sheet_is_overwritten(sets, check, tmp_path):
    sets.write('coco')
    assert check()[0] == check()[0] == 0
    sheets = sorted((tmp_path / 'work_dirs/check_data').iterdir())
    assert [path.name for path in sheets] == ['set-2.jpg', 'set.jpg']
    status, _, error = check('--out', str(sheets[0]))
    assert status == 1
    assert 'of an earlier run' in error
