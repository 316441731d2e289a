import pickle
import shutil
import subprocess
import sys

import pytest

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.loading.dataset import LitterDataset
from mmyolo_litter.errors import UserError


def names(data, split):
    return [record.path.stem for record in data.splits[split]]


def copy(sets, source, target):
    for folder, suffix in ('images', 'JPG'), ('labels', 'txt'):
        content = (sets.root / f'{source.format(folder)}.{suffix}').read_bytes()
        sets.file(f'{target.format(folder)}.{suffix}', content)


def test_copies_of_val_and_test_images_are_not_trained_on(sets):
    sets.write('yolo')
    sets.file('data.yaml', 'names: [bus, car, van]')
    copy(sets, 'val/{}/río 0.v2', 'train/{}/leak')
    copy(sets, 'train/{}/río 2.v2', 'test/{}/kept')
    data = load_data(sets.root)
    assert names(data, 'train') == ['río 0.v2', 'río 1.v2']
    assert 'dropped from train: 2' in data.notes[0]
    assert not data.scored_is_trained


@pytest.mark.parametrize('val', ['train', 'again'])
def test_validating_on_the_training_images_is_allowed_and_said(sets, val):
    shutil.copytree(sets.write('yolo') / 'train', sets.root / 'again')
    sets.file('data.yaml', f'train: train/images\nval: {val}/images\nnames: [bus, car, van]')
    data = load_data(sets.root)
    assert data.scored_is_trained
    assert names(data, 'train') == names(data, 'val') == [f'río {n}.v2' for n in range(3)]
    assert '3 of the 3 val images are training images' in data.notes[0]


def test_a_made_split_is_seeded_and_survives_a_move(sets, tmp_path):
    shutil.rmtree(sets.write('yolo', sets.sample(images=30)) / 'val')
    data = load_data(sets.root, seed=1)
    assert len(data.held_out) == len(data.splits['val']) == 6
    assert not set(names(data, 'train')) & set(names(data, 'val'))
    assert load_data(sets.root, seed=1).held_out == data.held_out
    assert load_data(sets.root, seed=2).held_out != data.held_out

    moved = sets.root.rename(tmp_path / 'moved')
    for training in (True, False):
        again = load_data(moved / 'data.yaml', seed=2, held_out=data.held_out, training=training)
        assert sets.contents(again) == sets.contents(data)
    assert list(load_data(moved, training=False).splits) == ['train']
    assert list(load_data(moved, training=False, held_out=['other.jpg']).splits) == ['train']
    (moved / 'train/images' / data.held_out[0]).unlink()
    with pytest.raises(UserError, match='held out for validation are gone'):
        load_data(moved, held_out=data.held_out)


def test_a_lone_split_keeps_its_name_for_scoring_and_is_divided_for_training(sets):
    shutil.rmtree(sets.write('voc') / 'train')
    assert list(load_data(sets.root, training=False).splits) == ['val']
    assert list(load_data(sets.root).splits) == ['train', 'val']


def test_records_pickle_and_slice(sets):
    records = pickle.loads(pickle.dumps(load_data(sets.write('yolo')).splits['train']))
    assert [len(record.boxes) for record in records] == [3, 0, 2]
    assert records[::-1][0].boxes.tolist() == records[-1].boxes.tolist()


def test_paths_that_hold_no_data(sets):
    with pytest.raises(UserError, match='no such file or folder'):
        load_data(sets.root)
    sets.photo('a.jpg')
    with pytest.raises(UserError, match='found no labels'):
        load_data(sets.root)


def test_checking_data_loads_no_torch():
    code = 'import sys, mmyolo_litter.cli.check_data; print(*sys.modules)'
    loaded = subprocess.check_output([sys.executable, '-c', code], text=True).split()
    assert not {'torch', 'mmengine', 'mmcv', 'mmdet', 'mmyolo'} & set(loaded)


def test_a_sample_that_a_transform_refuses_gives_way_to_another(tiny_data):
    records = load_data(tiny_data).splits['train']
    only_last = LitterDataset(records, ['a'], 64, [lambda x: x if x['img_id'] == 3 else None])
    assert only_last[0]['img_id'] == 3
    with pytest.raises(UserError, match='gives no sample'):
        LitterDataset(records, ['a'], 64, [lambda x: None])[0]
