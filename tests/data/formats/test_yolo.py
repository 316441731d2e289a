import pytest

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError

ROW = '1 0.5 0.5 0.2 0.5\n'
READ = (100, 80, [('bag', 40, 20, 60, 60)])
SPLIT = {'train/a': READ, 'val/b': READ}


def write(sets, images='{}/images', labels='{}/labels', val='valid', row=ROW):
    for split, name in ('train', 'a'), (val, 'b'):
        sets.photo(f'{images.format(split)}/{name}.jpg')
        sets.file(f'{labels.format(split)}/{name}.txt', row)
    sets.file('classes.txt', 'can\nbag\n')


@pytest.mark.parametrize(
    'paths',
    [
        'train: ../train/images\nval: ../valid/images\ntest: ../test/images',
        'train: old-2/train/images\nval: old-2/valid/images',
        'path: /gone/set\ntrain: train/images\nval: [valid/images]\ntest:',
        'train: C:\\Users\\me\\set\\train\\images\nvalid: C:\\Users\\me\\set\\valid\\images',
        'train: train\nval: valid',
        '',
    ],
)
@pytest.mark.parametrize('names', ['[can, bag]', '{1: bag, 0: can}'])
def test_paths_and_names_in_data_yaml(sets, paths, names):
    write(sets)
    (sets.root / 'classes.txt').unlink()
    sets.photo('../train/images/neighbour.jpg')
    settings = sets.file('data.yaml', f'{paths}\nnames: {names}\n')
    assert sets.contents(load_data(settings)) == sets.contents(load_data(sets.root)) == SPLIT


@pytest.mark.parametrize(
    ('images', 'labels'),
    [('images/{}', 'labels/{}'), ('{}', '{}'), ('Images/{}', 'Labels/{}'), ('{}/img', '{}/txt')],
)
def test_folder_layouts(sets, images, labels):
    write(sets, images, labels)
    assert sets.contents(load_data(sets.root)) == SPLIT


def test_cvat_darknet_export(sets):
    write(sets, 'obj_{}_data', 'obj_{}_data')
    (sets.root / 'classes.txt').rename(sets.root / 'obj.names')
    sets.file('train.txt', 'data/obj_train_data/a.jpg\n')
    sets.file('valid.txt', 'data/obj_valid_data/b.jpg\n')
    settings = sets.file('obj.data', 'classes = 2\ntrain = data/train.txt\n')
    assert sets.contents(load_data(settings)) == SPLIT


@pytest.mark.parametrize('settings', ['train: train.txt\nval: val.txt\nnames: [can, bag]', None])
def test_list_files_split_one_folder(sets, settings):
    write(sets, 'images', 'labels')
    sets.photo('images/unlisted.jpg')
    sets.file('labels/unlisted.txt', ROW)
    sets.file('train.txt', './images/a.jpg\n')
    sets.file('val.txt', 'D:\\old\\images\\b.jpg\r\n')
    if settings:
        sets.file('data.yaml', settings)
    assert sets.contents(load_data(sets.root)) == SPLIT


def test_label_studio_ids_come_from_its_notes(sets):
    write(sets, 'images', 'labels')
    sets.file('classes.txt', 'bag\ncan\n')
    sets.file('notes.json', {'categories': [{'id': 1, 'name': 'bag'}, {'id': 0, 'name': 'can'}]})
    assert sets.contents(load_data(sets.root, training=False)) == {'train/a': READ, 'train/b': READ}


@pytest.mark.parametrize('row', ['1 0.4 0.25 0.6 0.5 0.5 0.75', '1.0 0.5 0.5 0.2 0.5 17'])
def test_polygons_and_track_ids(sets, row):
    write(sets, row=row)
    assert sets.contents(load_data(sets.root)) == SPLIT


def test_keypoints_are_not_a_polygon(sets):
    write(sets, row='1 0.5 0.5 0.2 0.5 0.45 0.3')
    sets.file('data.yaml', 'names: [can, bag]\nkpt_shape: [1, 2]')
    assert sets.contents(load_data(sets.root)) == SPLIT


def test_names_stay_text(sets):
    write(sets)
    sets.file('data.yaml', 'names: [no, 007]')
    assert load_data(sets.root).classes == ('no', '007')


def test_a_set_without_names(sets):
    write(sets)
    (sets.root / 'classes.txt').unlink()
    assert load_data(sets.root).classes == ('0', '1')
    assert load_data(sets.root, classes='xyz').classes == ('x', 'y', 'z')
    with pytest.raises(UserError, match='class id 1'):
        load_data(sets.root, classes='x')


@pytest.mark.parametrize(
    ('name', 'text', 'cause'),
    [
        ('train/labels/a.txt', ROW + '2 .5 .5 .1 .1', r'a\.txt, line 2: the class id is 2'),
        ('train/labels/a.txt', '\n0 50 40 20 20', r'a\.txt, line 2: 50 looks like pixels'),
        ('train/labels/a.txt', '0 .5 .5 .1', r'a\.txt, line 1: expected a class id'),
        ('train/labels/a.txt', '0 .5 nan .1 .1', r'a\.txt, line 1: expected a class id'),
        ('train/labels/a.txt', ROW.encode('utf-16'), r'a\.txt: the text is not UTF-8'),
        ('train/labels/a.txt', '', 'none of the train images has a box'),
        ('train/labels/classes.txt', 'bag\ncan', 'another list in the set has other classes'),
        ('data.yaml', '', 'expected the keys'),
        ('data.yaml', 'nc: 3\nnames: [a, b]', 'nc is 3, but names has 2'),
        ('data.yaml', 'names: {1: a, 2: b}', 'numbered from 0'),
        ('data.yaml', 'names: [a, a]', "two classes are named 'a'"),
        ('data.yaml', 'names: [a, b]\ntrain: gone\nval: valid', 'train is gone'),
        ('data.yaml', 'names: [a, b\nval: c: d', r'data\.yaml, line 2: not valid YAML'),
        ('data.yaml', 'names: !!python/object/apply:os.getcwd {a: b}', r'data\.yaml'),
    ],
)
def test_what_stops_training(sets, name, text, cause):
    write(sets)
    sets.file(name, text)
    with pytest.raises(UserError, match=cause):
        load_data(sets.root)
