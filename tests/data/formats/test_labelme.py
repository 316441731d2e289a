from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import ANY_CLASS


def test_shapes_groups_and_ignored_regions(sets):
    shapes = [
        ('net', 'polygon', 0, [[10, 10], [20, 10], [15, 20]]),
        ('net', 'polygon', 0, [[40, 30], [50, 30], [45, 35]]),
        ('buoy', 'circle', 0, [[60, 40], [63, 44]]),
        ('rope', 'line', None, [[1, 1], [9, 9]]),
        ('__ignore__', 'rectangle', None, [[0, 70], [9, 79]]),
    ]
    keys = 'label', 'shape_type', 'group_id', 'points'
    sets.file('a.json', {'shapes': [dict(zip(keys, shape, strict=True)) for shape in shapes]})
    sets.photo('a.jpg')
    data = load_data(sets.root, training=False)
    assert sets.contents(data)['train/a'][2] == [('net', 10, 10, 50, 35), ('buoy', 55, 35, 65, 45)]
    assert data.classes == ('buoy', 'net')
    assert data.splits['train'][0].ignored_labels.tolist() == [ANY_CLASS]
    assert 'points and lines dropped: 1' in data.notes[0]
