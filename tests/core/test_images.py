import cv2
import numpy as np
import pytest
from PIL import Image, ImageOps

from mmyolo_litter.core import images
from mmyolo_litter.core.images import image_size, inspect_image, read_image
from mmyolo_litter.errors import UserError


def picture(size=(90, 60)):
    patches = np.random.default_rng(0).integers(0, 256, (4, 6, 3), np.uint8)
    return Image.fromarray(patches).resize(size)


@pytest.mark.parametrize('suffix', ['JPG', 'png', 'tif', 'webp'])
@pytest.mark.parametrize('orientation', range(10))
def test_photos_are_upright(tmp_path, suffix, orientation):
    path, exif = tmp_path / f'río 1.{suffix}', Image.Exif()
    exif[274] = orientation if suffix != 'tif' or 0 < orientation < 9 else 1
    picture().save(path, exif=exif)
    with Image.open(path) as image:
        expected = np.asarray(ImageOps.exif_transpose(image))[..., ::-1]
    assert np.array_equal(read_image(path), expected)
    assert image_size(path) == inspect_image(path)[:2] == expected.shape[1::-1]


@pytest.mark.parametrize(('side', 'shape'), [(100, (67, 100)), (1500, (1000, 1500)), (1, (1, 1))])
def test_resizing_matches_a_full_decode(tmp_path, side, shape):
    picture((1203, 802)).save(path := tmp_path / 'a.jpg')
    expected = cv2.resize(cv2.imread(str(path)), shape[::-1], interpolation=cv2.INTER_AREA)
    assert np.abs(read_image(path, side) - expected.astype(float)).mean() < 2


@pytest.mark.parametrize(
    ('name', 'image', 'bgr'),
    [
        ('grey.jpg', Image.new('L', (8, 6), 90), [90, 90, 90]),
        ('alpha.png', Image.new('RGBA', (8, 6), (1, 2, 3, 200)), [3, 2, 1]),
        ('deep.png', Image.new('I;16', (8, 6), 90 * 257), [90, 90, 90]),
        ('print.tif', Image.new('CMYK', (8, 6), (255, 0, 0, 0)), [255, 255, 0]),
        ('palette.bmp', Image.new('RGB', (8, 6), (255, 0, 0)).convert('P'), [0, 0, 255]),
    ],
)
def test_every_mode_becomes_bgr(tmp_path, name, image, bgr):
    image.save(tmp_path / name)
    pixels = read_image(tmp_path / name)
    assert (pixels.dtype, pixels.shape, pixels[3, 3].tolist()) == (np.uint8, (6, 8, 3), bgr)


def test_an_mpo_gives_its_first_picture_and_a_trailer_is_no_flaw(tmp_path):
    path = tmp_path / 'drone.jpg'
    picture().save(path, 'MPO', save_all=True, append_images=[picture((9, 6))])
    path.write_bytes(path.read_bytes() + b'what a phone appends')
    assert read_image(path).shape == (60, 90, 3)
    assert inspect_image(path)[:2] == (90, 60)


@pytest.mark.parametrize('suffix', ['jpg', 'png', 'bmp', 'webp', 'avif'])
@pytest.mark.parametrize('kept', [0, 0.02, 0.8])
@pytest.mark.parametrize('read', [read_image, inspect_image])
def test_a_cut_file_is_named(tmp_path, suffix, kept, read):
    picture().save(path := tmp_path / f'cut.{suffix}')
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(UserError, match=path.name):
        read(path)


def test_too_many_pixels_are_refused(tmp_path, monkeypatch):
    picture().save(path := tmp_path / 'a.png')
    monkeypatch.setattr(images, 'MAX_PIXELS', 90 * 60 - 1)
    with pytest.raises(UserError, match=r'a\.png: the image is over the limit'):
        image_size(path)


@pytest.mark.parametrize(
    ('dtype', 'white', 'channels'),
    [('uint16', 1023, 1), ('uint16', 4095, 3), ('uint16', 65535, 3), ('float32', 1, 1)],
)
def test_a_deep_tiff_is_scaled_by_the_depth_that_it_uses(tmp_path, dtype, white, channels):
    levels = np.array([[0, 0.2, 0.6, 1]] * 2)[..., None].repeat(channels, 2)
    cv2.imwrite(str(path := tmp_path / 'deep.tif'), (levels * white).astype(dtype))
    assert read_image(path).tolist() == [[[x] * 3 for x in (0, 51, 153, 255)]] * 2
