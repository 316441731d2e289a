"""Photos are known by their content."""

import shutil

import numpy as np
import pytest
from PIL import Image, ImageEnhance

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.splitting.fingerprints import fingerprints
from mmyolo_litter.data.splitting.scenes import bursts
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.errors import UserError

COPIES = {
    'resized.png': lambda x: x.resize((150, 170)),
    'mirrored.jpg': lambda x: x.transpose(Image.Transpose.TRANSVERSE),
    'darker.jpg': lambda x: ImageEnhance.Brightness(x).enhance(0.6),
    'tilted.jpg': lambda x: x.rotate(7, Image.Resampling.BILINEAR),
    'cropped.jpg': lambda x: x.crop((12, 12, 228, 228)),
    '0_jpg.rf.0a1b2c.jpg': lambda x: x.rotate(35, Image.Resampling.BILINEAR),
}


def photos(sets, numbers, folder='train'):
    for number in numbers:
        sets.photo(f'{folder}/images/{number}.jpg', (240, 240))
        sets.file(f'{folder}/labels/{number}.txt', '0 0.5 0.5 0.2 0.2')
    return [str(sets.root / f'{folder}/images/{number}.jpg') for number in numbers]


def after(data, earlier=None):
    trained = (earlier or Seen()).with_training(data.splits['train'].all_paths()).trained
    return Seen(trained, fingerprints(data.splits['val'].all_paths())['digest'])


def contents(table):
    return {record.path.read_bytes() for record in table}


def test_copies_are_recognised_and_other_photos_are_not(sets):
    trained, others = photos(sets, range(40)), photos(sets, range(40), 'other')
    for name, change in COPIES.items():
        change(Image.open(trained[0])).save(sets.root / name)
    copies = [str(sets.root / name) for name in COPIES]
    known = Seen().with_training(trained).recognise([*copies, *others]).known
    assert known.tolist() == [True] * len(copies) + [False] * 40


def test_a_set_that_grows_and_is_renamed_keeps_trained_photos_out_of_validation(sets, tmp_path):
    photos(sets, range(50))
    first = load_data(sets.root)
    seen, trained, held = after(first), *map(contents, first.splits.values())
    photos(sets, range(50, 70))
    for path in list(sets.root.rglob('*.*')):
        path.rename(path.with_stem(f'again-{97 * int(path.stem) % 71}'))
    moved = sets.root.rename(tmp_path / 'moved')
    assert contents(load_data(moved).splits['val']) & trained
    val = contents(load_data(moved, seen=seen).splits['val'])
    assert not val & trained and val > held and len(val) >= 13


def test_no_split_is_made_of_photos_that_are_all_known(sets):
    seen = Seen().with_training(photos(sets, range(9)))
    with pytest.raises(UserError, match='trained on every one of its photos'):
        load_data(sets.root, seen=seen)


def test_a_given_split_is_scored_without_the_known_photos(sets):
    photos(sets, range(6))
    val = photos(sets, range(10, 16), 'val')
    Image.open(sets.root / 'train/images/0.jpg').resize((99, 99)).save(val[0])
    data = load_data(sets.root, seen=Seen().with_training(val[1:3]))
    assert data.splits['val'].all_paths() == val[3:]
    assert data.left_out == 3 and '3 of the 6 val images are left out' in data.notes[-1]


def test_in_a_set_without_splits_only_trained_photos_are_training_photos(sets):
    paths = photos(sets, range(8), '.')
    data = load_data(sets.root, training=False, seen=Seen().with_training(paths[:5]))
    assert (data.scored, len(data.splits['val']), data.scored_is_trained) == ('val', 3, False)
    data = load_data(sets.root, training=False, seen=Seen())
    assert (data.scored, len(data.splits['val']), data.scored_is_trained) == ('val', 8, False)
    assert load_data(sets.root, training=False, seen=Seen().with_training(paths)).scored_is_trained


def stills(sets, count):
    scene, paths = np.array(Image.open(sets.photo('scene.png', (240, 240)))), []
    for number, (x, y) in enumerate(np.random.default_rng(0).integers(0, 220, (count, 2))):
        still = scene.copy()
        still[y : y + 20, x : x + 20] = 255
        Image.fromarray(still).save(sets.root / f'{number}.jpg')
        paths.append(str(sets.root / f'{number}.jpg'))
    return paths


def test_the_stills_of_a_fixed_camera_are_not_all_one_photo(sets):
    paths = stills(sets, 25)
    Image.open(paths[0]).save(paths[-1], quality=60)
    found = Seen().with_training(paths[:16]).recognise(paths[16:])
    assert found.fixed_camera and found.known.tolist() == [False] * 8 + [True]
    assert bursts(paths[:16]).tolist() == np.repeat(range(4), 4).tolist()


def test_photos_taken_seconds_apart_are_one_burst(sets):
    times = '100000', '100003', '100008', '110000', '120000', '120001'
    paths = [str(sets.photo(f'IMG_20240501_{time}.jpg')) for time in times]
    assert bursts(paths).tolist() == [0, 0, 0, 1, 2, 2]


def test_a_changed_file_gets_a_new_fingerprint(sets):
    first, second = photos(sets, range(2))
    before = fingerprints([first, second])
    shutil.copy(second, first)
    assert fingerprints([first])['digest'][0] == before['digest'][1] != before['digest'][0]
