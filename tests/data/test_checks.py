import numpy as np
import pytest
from PIL import Image

from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError

BOX = ('car', 10, 20, 40, 30)


def test_harmless_flaws_are_mended_and_counted_in_one_line(sets):
    boxes = [BOX, BOX, ('car', 90, 0, 101, 9), ('car', 5, 5, 5, 9), ('car', 120, 0, 130, 9)]
    photos = {'train/a': (100, 80, boxes), 'train/b': (100, 80, [BOX]), 'val/c': (100, 80, [BOX])}
    cut = sets.write('coco', photos) / 'train/images/b.JPG'
    cut.write_bytes(cut.read_bytes()[:-300])
    data = load_data(sets.root)
    assert sets.contents(data) == {
        'train/a': (100, 80, [BOX, ('car', 90, 0, 100, 9)]),
        'val/c': (100, 80, [BOX]),
    }
    (note,) = data.notes
    for flaw in 'unreadable images left out', 'empty boxes dropped', 'clipped to the frame':
        assert f'{flaw}: 1' in note


@pytest.mark.parametrize('orientation', [5, 6, 7, 8])
def test_boxes_drawn_on_the_stored_pixels_turn_with_the_photo(sets, orientation):
    path = sets.write('voc', {'train/a': (100, 80, [BOX])}) / 'train/images/a.JPG'
    image, exif = Image.new('L', (100, 80)), Image.Exif()
    image.paste(255, BOX[1:])
    exif[274] = orientation
    image.save(path, exif=exif, quality=95)
    ys, xs = np.nonzero(read_image(path)[..., 0] > 128)
    (record,) = load_data(sets.root, training=False).splits['train']
    assert record.boxes.tolist() == [[xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]]


def test_photos_resized_after_labelling(sets):
    sets.write('voc', {'train/a': (100, 80, [BOX])})
    sets.photo('train/images/a.JPG', (50, 40))
    assert sets.contents(load_data(sets.root, training=False))['train/a'][2] == [
        ('car', 5, 10, 20, 15)
    ]
    sets.photo('train/images/a.JPG', (50, 50))
    with pytest.raises(UserError, match='the labels are for 100 x 80 pixels'):
        load_data(sets.root, training=False)


@pytest.mark.parametrize(
    ('boxes', 'cause'),
    [
        ([('car', 95, n, 195, 70) for n in range(9)], 'mostly outside'),
        ([('car', 0.1, 0.1, 0.5, 0.6)], 'look like fractions'),
        ([], 'no image has a usable box'),
    ],
)
def test_boxes_that_make_no_sense_stop_the_run(sets, boxes, cause):
    with pytest.raises(UserError, match=cause):
        load_data(sets.write('coco', {'train/a': (100, 80, boxes)}), training=False)


def test_a_set_without_most_of_its_images_or_labels_stops_the_run(sets):
    sets.write('yolo')
    for number in range(7):
        sets.photo(f'train/images/new {number}.jpg')
    with pytest.raises(UserError, match='7 of 13 images have no labels'):
        load_data(sets.root)
    for path in list(sets.root.rglob('*.JPG'))[1:]:
        path.write_text('lost')
    with pytest.raises(UserError, match=r'most labelled images \(5\) are missing or unreadable'):
        load_data(sets.root)
