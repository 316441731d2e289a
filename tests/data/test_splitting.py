import numpy as np
import pytest
from PIL import Image, ImageEnhance

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError


def label_all(sets):
    for path in sets.root.glob('*.jpg'):
        path.with_suffix('.txt').write_text('0 0.5 0.5 0.2 0.2')


def brighter_mirror(sets, number, original):
    image = Image.open(original).transpose(Image.Transpose.TRANSVERSE).resize((120, 150))
    path = sets.root / f'z{number * 7 % 20}.jpg'
    ImageEnhance.Brightness(image).enhance(0.7).save(path)
    return path


def roboflow_copy(sets, number, original):
    return sets.photo(f'{original.stem}_jpg.rf.{number:032x}.jpg')


def two_seconds_later(sets, number, original):
    path = sets.root / f'z{number * 7 % 20}.jpg'
    for name, second in (original.name, 10), (path.name, 12):
        exif = Image.Exif()
        exif.get_ifd(0x8769)[36867] = f'2024:05:01 09:{number:02}:{second}'
        sets.photo(name, exif=exif)
    return path


def next_shot_in_the_same_light(sets, number, original):
    path = original.with_stem(f'{original.stem}_2')
    light = Image.open(original).resize((2, 2), Image.Resampling.BOX)
    ripples = sets.random.integers(-60, 60, (16, 16, 1))
    pixels = (np.asarray(light).repeat(8, 0).repeat(8, 1) + ripples).clip(0, 255)
    Image.fromarray(pixels.astype(np.uint8)).resize((100, 80)).save(path)
    return path


@pytest.mark.parametrize(
    'twin', [brighter_mirror, roboflow_copy, two_seconds_later, next_shot_in_the_same_light]
)
def test_twins_stay_on_one_side(sets, twin):
    originals = [sets.photo(f'p{number}.jpg') for number in range(20)]
    pairs = [(path, twin(sets, number, path)) for number, path in enumerate(originals)]
    label_all(sets)
    for seed in range(3):
        data = load_data(sets.root, seed=seed)
        assert f'with seed {seed}' in data.notes[-1]
        assert 4 <= len(data.held_out) <= 12
        assert all((a.name in data.held_out) == (b.name in data.held_out) for a, b in pairs)


def test_a_fixed_camera_is_split_by_time(sets):
    view = Image.open(sets.photo('frame1.jpg'))
    for number in range(2, 21):
        frame = view.copy()
        frame.paste('white', (number * 4, 40, number * 4 + 3, 43))
        frame.save(sets.root / f'frame{number}.jpg')
    label_all(sets)
    data = load_data(sets.root)
    assert data.held_out == [f'frame{number}.jpg' for number in range(17, 21)]
    assert 'one scene' in data.notes[-1]


def test_the_only_example_of_a_class_is_trained_on(sets):
    for number in range(10):
        sets.photo(f'{number}.jpg')
    label_all(sets)
    sets.file('4.txt', '1 0.5 0.5 0.2 0.2')
    assert all('4.jpg' not in load_data(sets.root, seed=seed).held_out for seed in range(12))


def test_copies_of_one_photo_cannot_be_split(sets):
    sets.file('b.jpg', sets.photo('a.jpg').read_bytes())
    label_all(sets)
    with pytest.raises(UserError, match='one photo with its copies'):
        load_data(sets.root)
