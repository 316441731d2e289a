import pytest

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError


def document(file_name='a.jpg', categories=({'id': 1, 'name': 'can'},), extra=(), size=(100, 80)):
    return {
        'images': [{'id': 0, 'file_name': file_name, 'width': size[0], 'height': size[1]}],
        'categories': list(categories),
        'annotations': [{'image_id': 0, 'category_id': 1, 'bbox': [10, 20, 30, 40]}, *extra],
    }


def read(sets, **options):
    sets.photo('images/a b.jpg')
    return load_data(sets.file('result.json', document('a b.jpg', **options)), training=False)


@pytest.mark.parametrize(
    'name',
    [
        'images\\a b.jpg',
        '../../label-studio/media/upload/3/a b.jpg',
        '/data/local-files/?d=shoot/a%20b.jpg',
        'https://example.com/photos/a%20b.jpg?token=1',
        'A B.JPEG',
    ],
)
def test_file_names_from_other_places(sets, name):
    image = sets.photo('images/a b.jpg')
    path = sets.file('annotations/result.json', document(name))
    assert [record.path for record in load_data(path, training=False).splits['train']] == [image]


def test_folders_in_a_name_tell_namesakes_apart(sets):
    sets.photo('batch_1/a.jpg')
    image = sets.photo('batch_2/a.jpg')
    path = sets.file('all.json', document('/old/batch_2/a.jpg'))
    assert load_data(path, training=False).splits['train'][0].path == image
    with pytest.raises(UserError, match=r'a\.jpg could be'):
        load_data(sets.file('all.json', document('a.jpg')), training=False)


@pytest.mark.parametrize('parent', ['litter', 'can'])
def test_roboflow_parent_category_is_no_class(sets, parent):
    categories = [
        {'id': 0, 'name': parent, 'supercategory': 'none'},
        {'id': 1, 'name': 'bag', 'supercategory': parent},
        {'id': 2, 'name': 'can', 'supercategory': parent},
    ]
    assert read(sets, categories=categories).classes == ('bag', 'can')


def test_crowds_are_ignored_and_outlines_become_boxes(sets):
    crowd = {'image_id': 0, 'category_id': 1, 'bbox': [1, 2, 3, 4], 'iscrowd': 1}
    outline = {'image_id': '0', 'category_id': 1, 'segmentation': [[5, 9, 8, 6, 7, 12]]}
    (record,) = read(sets, extra=[crowd, outline]).splits['train']
    assert record.boxes.tolist() == [[10, 20, 40, 60], [5, 6, 8, 12]]
    assert (record.ignored_boxes.tolist(), record.ignored_labels.tolist()) == ([[1, 2, 4, 6]], [0])


def test_an_unknown_category_stops_the_run(sets):
    with pytest.raises(UserError, match=r'result\.json: annotation 2: category_id 9'):
        read(sets, extra=[{'image_id': 0, 'category_id': 9, 'bbox': [1, 2, 3, 4]}])


def test_the_file_of_all_labels_gives_way_to_its_splits(sets):
    sets.photo('images/a.jpg')
    sets.photo('images/b.jpg')
    for name, image in ('all', 'b'), ('train', 'a'), ('val', 'b'):
        sets.file(f'{name}.json', document(f'{image}.jpg'))
    assert list(sets.contents(load_data(sets.root))) == ['train/a', 'val/b']
    sets.file('val.json', '')
    with pytest.raises(UserError, match=r'val\.json, line 1: not valid JSON'):
        load_data(sets.root)
