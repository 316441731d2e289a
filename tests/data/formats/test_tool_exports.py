"""What labelling tools write beyond the plain formats, with boxes worked out by hand."""

import numpy as np
import pytest
from PIL import Image

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError


def boxes(sets, path=None, **use):
    contents = sets.contents(load_data(path or sets.root, training=False, **use))
    return {name: found for name, (*_, found) in contents.items()}


def coco(annotation, name='a.jpg', size=(100, 80), **others):
    images = [dict(id=1, file_name=name, width=size[0], height=size[1])]
    annotations = [dict(id=1, image_id=1, category_id=1, **annotation)]
    return dict(others, images=images, annotations=annotations, categories=[dict(id=1, name='can')])


def test_cvat_keeps_a_turn_in_an_attribute(sets):
    sets.photo('a.jpg')
    turn = dict(bbox=[30, 35, 40, 10], attributes=dict(occluded=False, rotation=90.0))
    as_coco = sets.file('a.json', coco(turn))
    as_voc = sets.file(
        'a.xml',
        '<annotation><filename>a.jpg</filename><object><name>can</name><bndbox><xmin>30</xmin>'
        '<ymin>35</ymin><xmax>70</xmax><ymax>45</ymax></bndbox><attributes><attribute>'
        '<name>rotation</name><value>270.0</value></attribute></attributes></object></annotation>',
    )
    assert boxes(sets, as_coco) == boxes(sets, as_voc) == {'train/a': [('can', 45, 20, 55, 60)]}


def test_a_mask_from_cvat_is_an_object_and_a_crowd_from_coco_is_not(sets):
    sets.photo('a.jpg')
    mask = dict(bbox=[10, 10, 20, 20], iscrowd=1, segmentation=dict(counts=[0], size=[80, 100]))
    sets.file('a.json', coco(dict(mask, attributes=dict(occluded=False))))
    assert boxes(sets) == {'train/a': [('can', 10, 10, 30, 30)]}
    sets.file('a.json', coco(mask))
    with pytest.raises(UserError, match='no image has a usable box'):
        boxes(sets)


def test_cvat_yolo_subsets_of_any_name_and_its_empty_images(sets):
    for subset, name in ('Monday', 'a'), ('Monday', 'empty'), ('Validation', 'b'):
        sets.photo(f'images/{subset}/{name}.jpg')
        if name != 'empty':
            sets.file(f'labels/{subset}/{name}.txt', '0 0.5 0.5 0.2 0.5')
    sets.file('Monday.txt', 'data/images/Monday/a.jpg\ndata/images/Monday/empty.jpg\n')
    sets.file('Validation.txt', 'data/images/Validation/b.jpg\n')
    sets.file(
        'data.yaml', 'Monday: Monday.txt\nValidation: Validation.txt\nnames: {0: can}\npath: .'
    )
    can = [('can', 40, 20, 60, 60)]
    assert sets.contents(load_data(sets.root)) == {
        'train/a': (100, 80, can),
        'train/empty': (100, 80, []),
        'val/b': (100, 80, can),
    }


def test_cvat_for_video(sets):
    shape = '<box frame="{}" outside="{}" xtl="{}" ytl="5" xbr="40" ybr="25"/>'
    track = shape.format(0, 0, 10) + shape.format(1, 0, 20) + shape.format(2, 1, 20)
    sets.file('annotations.xml', f'<annotations><track label="can">{track}</track></annotations>')
    with pytest.raises(UserError, match='Save images'):
        boxes(sets)
    for frame in range(3):
        sets.photo(f'images/frame_{frame:06}.PNG')
    assert list(boxes(sets).values()) == [[('can', 10, 5, 40, 25)], [('can', 20, 5, 40, 25)], []]


def test_label_studio_states_the_unturned_size_of_a_portrait_photo(sets):
    exif = Image.Exif()
    exif[274] = 6
    sets.photo('images/a.jpg', (300, 200), exif=exif)
    info = dict(contributor='Label Studio')
    sets.file(
        'result.json', coco(dict(bbox=[30, 80, 60, 40]), 'images/a.jpg', (300, 200), info=info)
    )
    assert boxes(sets) == {'train/a': [('can', 30, 80, 90, 120)]}


@pytest.mark.parametrize('minimal', [False, True])
def test_label_studio_json_with_its_upload_names(sets, minimal):
    sets.photo('photos/my can.jpg', (200, 100))
    sets.photo('photos/waiting.jpg')
    size = dict(original_width=200, original_height=100)
    upright = dict(x=10, y=10, width=20, height=10, rotation=0, rectanglelabels=['can'])
    shapes = [upright, dict(upright, x=50, rotation=90, rectanglelabels=['bag'])]
    name, other = '/data/upload/3/0a1b2c3d-my_can.jpg', '/data/upload/3/ffffffff-waiting.jpg'
    tasks = [dict(image=name, annotation_id=1, label=[x | size for x in shapes]), dict(image=other)]
    if not minimal:
        result = [dict(size, id=str(n), value=x) for n, x in enumerate(shapes)]
        tasks = [
            dict(data=dict(image=name), annotations=[dict(result=result)]),
            dict(data=dict(image=other), annotations=[]),
        ]
    sets.file('project.json', tasks)
    assert boxes(sets) == {'train/my can': [('can', 20, 10, 60, 20), ('bag', 90, 10, 100, 50)]}


@pytest.mark.parametrize(
    'text',
    [
        'class,filename,height,width,xmax,xmin,ymax,ymin\ncan,a.jpg,80,100,30.5,10,60,20\n',
        '\ufeffImage Name;Label;Left;Top;Width;Height\r\n\r\na.jpg;can;10;20;20,5;40\r\n',
        'file\tname\tx_center\ty_center\tw\th\nimages/a.jpg\tcan\t20.25\t40\t20.5\t40\n',
    ],
)
def test_a_table_is_read_by_its_headers(sets, text):
    sets.photo('images/a.jpg')
    sets.file('labels.csv', text)
    assert boxes(sets) == {'train/a': [('can', 10, 20, 30.5, 60)]}


def test_a_table_whose_x_could_be_a_corner_or_a_centre_is_refused(sets):
    sets.photo('a.jpg')
    sets.file('labels.csv', 'image,x,y,w,h\na.jpg,10,20,5,5\n')
    with pytest.raises(UserError, match=r'labels\.csv.*do not say what the numbers'):
        boxes(sets)


@pytest.mark.parametrize(
    ('file', 'text', 'name'),
    [
        ('a.json', '[{"image": "a.jpg", "annotations": [{"coordinates": {"x": 1}}]}]', 'CreateML'),
        ('a.json', '{"a.jpg1": {"regions": [{"shape_attributes": {}}]}}', 'VIA'),
        ('labelTxt/a.txt', '1 1 9 1 9 9 1 9 can 0\n', 'DOTA'),
        ('gt/gt.txt', '1,1,10,10,20,20,1,1,1.0\n', 'MOT'),
    ],
)
def test_a_known_format_that_is_not_read_is_named(sets, file, text, name):
    sets.photo('a.jpg')
    sets.file(file, text)
    with pytest.raises(UserError, match=f'{name}, cannot be read. Export'):
        boxes(sets)


def test_a_missing_photo_does_not_borrow_its_namesake(sets):
    content = coco(dict(bbox=[1, 1, 9, 9]), 'batch_1/a.jpg')
    for number, name in enumerate(['batch_2/a.jpg', 'batch_2/b.jpg', 'batch_1/c.jpg'], 2):
        content['images'].append(dict(id=number, file_name=name))
        content['annotations'].append(dict(image_id=number, category_id=1, bbox=[20, 20, 9, 9]))
        sets.photo(name)
    sets.file('a.json', content)
    assert boxes(sets)['train/a'] == [('can', 20, 20, 29, 29)]


def test_a_windows_path_in_data_yaml(sets):
    expected = sets.contents(load_data(sets.write('yolo')))
    names = 'names: [bus, car, van]'
    sets.file('data.yaml', f'path: D:\\sets\\old\ntrain: train\\images\nval: val/images\n{names}')
    assert sets.contents(load_data(sets.root)) == expected


def test_half_labelled_photos_are_asked_about(sets):
    sets.write('yolo')
    for number in range(3):
        sets.photo(f'train/images/new {number}.jpg')
    with pytest.raises(UserError, match=r'3 of 9 images have no labels, such as .*new 0'):
        load_data(sets.root)
    assert len(load_data(sets.root, missing_labels='skip').splits['train']) == 3
    assert len(load_data(sets.root, missing_labels='background').splits['train']) == 6
    assert len(load_data(sets.root, training=False).splits['val']) == 3


def test_a_folder_with_two_sets_is_refused(sets):
    sets.root /= 'first'
    sets.write('yolo')
    sets.root = sets.root.with_name('second')
    sets.write('labelme', sets.sample(seed=1))
    with pytest.raises(UserError, match='give each its own --data'):
        load_data(sets.root.parent)


def test_heic_photos(sets):
    import pillow_heif

    pixels = np.full((80, 100, 3), 200, np.uint8)
    pillow_heif.from_pillow(Image.fromarray(pixels)).save(sets.file('images/IMG_1.HEIC', b''))
    sets.file('labels/IMG_1.txt', '0 0.5 0.5 0.2 0.5')
    assert boxes(sets) == {'train/IMG_1': [('0', 40, 20, 60, 60)]}
