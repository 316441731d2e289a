import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.errors import UserError

BOX = [16, 24, 48, 40]


@pytest.mark.parametrize('orientation', range(1, 9))
def test_boxes_are_in_the_upright_original(red_finder, scene, tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    stored = scene((64, 96, 192, 160), size=(512, 384))[..., ::-1]
    Image.fromarray(stored).save(path := tmp_path / 'photo.jpg', exif=exif)
    with Image.open(path) as image:
        upright = ImageOps.exif_transpose(image)
        expected = upright.getchannel('R').point(lambda x: x > 128).getbbox()
        for source in path, image:
            (result,) = red_finder()(source)
            assert (result.width, result.height) == upright.size == result.draw().shape[1::-1]
            assert result.boxes.tolist() == [pytest.approx(expected, abs=2)]


def test_folders_globs_and_lists(red_finder, scene, tmp_path):
    root = tmp_path / 'trip [1]'
    for name in 'a/x.JPG', 'b/x.png', '.hidden/x.jpg', 'b/._x.jpg', 'out/drawn/x.jpg':
        save_picture(root / name, scene(BOX))
    (root / 'out' / 'detections.csv').touch()
    (root / 'notes.txt').touch()
    (root / 'b' / 'loop').symlink_to(root / 'b')
    files = [root / 'a/x.JPG', root / 'b/x.png']
    for source in root, str(root), tmp_path / '*/[ab]', tmp_path / '*/?/x.*', files:
        results = red_finder()(source)
        assert [x.source for x in results] == list(map(str, files))
        assert [x.name for x in results] == ['a/x.JPG', 'b/x.png']


def test_a_corrupt_photo_is_named_and_skipped(red_finder, scene, tmp_path):
    for name in 'a.jpg', 'c.jpg':
        save_picture(tmp_path / name, scene(BOX))
    (tmp_path / 'b.jpg').write_bytes((tmp_path / 'a.jpg').read_bytes()[:-150])
    with pytest.warns(UserWarning, match='b.jpg: cannot read'):
        assert [x.name for x in red_finder()(tmp_path)] == ['a.jpg', 'c.jpg']
    with pytest.raises(UserError, match=r'b\.jpg'):
        red_finder()(tmp_path / 'b.jpg')


def test_a_refilled_buffer_gives_each_frame_its_own_result(red_finder, scene):
    def frames():
        buffer = scene()
        for left in range(30):
            buffer[:] = scene((left, 0, left + 9, 9))
            yield buffer

    results = red_finder(batch_size=4)(frames())
    assert [(x.frame, x.boxes[0, 0]) for x in results] == [(x, x) for x in range(30)]


def test_other_array_layouts(red_finder, scene):
    pixels = scene(BOX)
    with_alpha, strided = cv2.cvtColor(pixels, cv2.COLOR_BGR2BGRA), np.asfortranarray(pixels)
    results = red_finder(batch_size=4)([with_alpha, strided, pixels[:50], pixels[..., 0]])
    assert [x.boxes.tolist() for x in results] == [[BOX], [BOX], [BOX], []]
    assert len(red_finder()(np.stack([pixels] * 3))) == 3


@pytest.mark.parametrize(
    ('source', 'cause'),
    [
        ('absent.jpg', 'absent.jpg: no such file'),
        ('', 'no such file'),
        ('.', 'found no photos or videos'),
        (np.zeros((9, 9, 3)), 'not float64'),
        (np.zeros((3, 9, 9), np.uint8), r'\(3, 9, 9\)'),
        (np.zeros((0, 9, 3), np.uint8), r'\(0, 9, 3\)'),
        (None, 'NoneType'),
    ],
)
def test_mistakes_are_named(red_finder, tmp_path, monkeypatch, source, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=cause):
        red_finder()(source)
