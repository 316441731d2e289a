"""Several sets as one, and the rules of ``--classes``."""

import shutil
from collections import Counter

import pytest

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.joining import named_sets
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.loading.batching import DrawSampler
from mmyolo_litter.data.loading.dataset import LitterDataset
from mmyolo_litter.errors import UserError


@pytest.fixture
def roots(sets):
    """A YOLO set, a VOC set without a val split, and a folder of bare photos."""
    base, box = sets.root, (10, 10, 30, 30)
    sets.root = base / 'river'
    photos = {'train/a': [('can', *box), ('bag', *box)], 'val/b': [('can', *box)]}
    sets.write('yolo', {key: (100, 80, boxes) for key, boxes in photos.items()})
    sets.root = base / 'beach'
    sets.write(
        'voc', {f'train/{n}': (100, 80, [('Can', *box), ('shell', *box)]) for n in range(10)}
    )
    sets.root = base
    for number in range(5):
        sets.photo(f'lake/{number}.jpg')
    return [base / name for name in ('river', 'beach', 'lake')]


def tally(data, split):
    names, table = list(data.sets), data.splits[split]
    return Counter(
        (names[x.part], None if label == UNKNOWN else data.classes[label])
        for x in table
        for label in x.labels
    )


def test_sets_are_joined_by_class_name_and_each_has_its_own_split(roots):
    data = load_data(roots[:2])
    assert data.classes == ('bag', 'can', 'shell')
    assert tally(data, 'val') == {('river', 'can'): 1, ('beach', 'can'): 2, ('beach', 'shell'): 2}
    assert data.splits['train'].parts.tolist() == [0] + [1] * 8
    assert len(data.held_out) == 2 and all(x.startswith('beach/') for x in data.held_out)
    assert load_data(roots[:2], held_out=data.held_out, seed=9).held_out == data.held_out


@pytest.mark.parametrize(('start', 'end'), [('', '\n'), ('\ufeff', '\r\n\r\n')])
def test_rules_rename_drop_and_forget_classes(sets, roots, start, end):
    lines = [
        'rename: {CAN: metal, bag: plastic}',
        'sets:',
        '  beach: {unknown: [can], drop: all}',
        '  Lake: {drop: all}',
    ]
    rules = ClassMap(sets.file('rules.yaml', start + end.join(lines)))
    data = load_data(roots, class_map=rules)
    assert data.classes == ('plastic', 'metal')
    assert tally(data, 'train') == {
        ('river', 'plastic'): 1,
        ('river', 'metal'): 1,
        ('beach', None): 8,
    }
    assert Counter(data.splits['train'].parts.tolist()) == {0: 1, 1: 8, 2: 4}


@pytest.mark.parametrize(
    ('text', 'cause'),
    [
        ('rename: {cna: metal}', "no class called 'cna', only bag, can"),
        ('sets: {pond: {drop: all}}', "no set called 'pond', only river, beach"),
        ('sets: {river: {drop: [shell]}}', "no class in river called 'shell'"),
        ('remove: [can]', "'remove' is not a rule"),
        ('drop: [can]\nunknown: [can]', 'two rules'),
        ('rename: [can]', 'name: value'),
        ('rename: {can: [', 'line 1: not valid YAML'),
    ],
)
def test_a_slip_in_the_rules_is_named(sets, roots, text, cause):
    with pytest.raises(UserError, match=rf'rules\.yaml.*{cause}'):
        load_data(roots[:2], class_map=ClassMap(sets.file('rules.yaml', text)))


def test_a_photo_that_one_set_trains_on_is_not_scored_in_another(roots):
    for number in range(10):
        shutil.copy(roots[1] / f'train/images/{number}.JPG', roots[0] / f'val/images/{number}.jpg')
        (roots[0] / f'val/labels/{number}.txt').write_text('0 0.5 0.5 0.2 0.2')
    data = load_data(roots[:2])
    trained = {x.path.read_bytes() for x in data.splits['train']}
    assert data.left_out == 8
    assert not any(x.path.read_bytes() in trained for x in data.splits['val'])


def test_sets_of_one_name_are_told_apart(tmp_path):
    assert list(named_sets([tmp_path / 'a/data', tmp_path / 'b/data', tmp_path / 'c'])) == [
        'a/data',
        'b/data',
        'c',
    ]
    with pytest.raises(UserError, match='given twice'):
        named_sets([tmp_path / 'a', tmp_path / 'b/../a'])


def test_weights_decide_how_often_a_set_is_drawn(roots):
    table = load_data(roots[:2]).splits['train']
    dataset = LitterDataset(table, 'abc', 64, set_weights=[6, 0.25])
    sampler, images = DrawSampler(dataset, seed=0), Counter()
    for epoch in range(50):
        sampler.set_epoch(epoch)
        drawn = [draw.image for draw in sampler]
        assert len(drawn) == 8 and drawn.count(0) == 6
        images.update(drawn)
    assert len(images) == 9
    assert [dataset.pick() for _ in range(2000)].count(0) == pytest.approx(1500, abs=100)
