import numpy as np
import pytest

from mmyolo_litter.core.drawing import class_colour, draw_boxes, save_picture, sheet
from mmyolo_litter.core.images import read_image
from mmyolo_litter.errors import UserError


def test_tiny_objects_stay_visible_under_outlines_and_captions():
    image = np.full((100, 100, 3), 77, np.uint8)
    drawn = draw_boxes(image, [[50, 50, 53, 53], [50, 60, 53, 63]], [0, 1], 'ab', [0.5, 0.6])
    assert (image == 77).all()
    assert (drawn[50:53, 50:53] == 77).all()
    assert tuple(drawn[51, 49]) == class_colour(0) != class_colour(1) == tuple(drawn[61, 49])
    assert np.array_equal(draw_boxes(image, [], [], 'ab'), image)


def test_a_sheet_holds_each_image_and_is_saved(tmp_path):
    page = sheet([np.full((10 + n, 20, 3), 100 + n, np.uint8) for n in range(3)], 2)
    assert [(page[..., 0] == 100 + n).sum() for n in range(3)] == [200, 220, 240]
    save_picture(tmp_path / 'new/río.png', page)
    assert np.array_equal(read_image(tmp_path / 'new/río.png'), page)
    with pytest.raises(UserError, match='needs a suffix'):
        save_picture(tmp_path / 'page.txt', page)
