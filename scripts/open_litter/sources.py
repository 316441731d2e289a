"""The public sets that the shipped model is trained and scored on, and how each is cleaned."""

import re
import subprocess
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from mmyolo_litter.data.formats.parsing import read_yaml
from mmyolo_litter.data.splitting.fingerprints import original_name


class Photo(NamedTuple):
    """Its labels are lines of a YOLO file."""

    path: Path
    split: str
    labels: list[str]
    speckled: bool = False


class Source(NamedTuple):
    """Each of ``parts`` is a commit and a path in it. The first path is given to ``photos``."""

    repository: str
    parts: list[tuple[str, str]]
    photos: Callable[[Path], Iterator[Photo]]
    classes: list[str] | None = None
    """By default those of its data.yaml."""

    def fetch(self, folder: Path, remote: str) -> Path:
        owner, name = self.repository.split('/')
        if not (done := folder / '.fetched').exists():
            if not folder.exists():
                url = remote.format(owner=owner, name=name)
                clone = ['git', 'clone', '--no-checkout', '--filter=blob:none', url, folder]
                subprocess.run(clone, check=True)
            for commit, path in self.parts:
                subprocess.run(['git', '-C', folder, 'checkout', commit, '--', path], check=True)
            done.touch()
        return folder / self.parts[0][1]

    def names(self, root: Path) -> list[str]:
        return read_yaml(str(root / 'data.yaml'))['names'] if self.classes is None else self.classes


def _images(root: Path, pattern: str = '*/images/*') -> list[Path]:
    return sorted(x for x in root.glob(pattern) if x.suffix.lower() == '.jpg')


def _lines(image: Path, folder: str = 'labels') -> list[str]:
    text = (image.parent.parent / folder / f'{image.stem}.txt').read_text()
    return [line for line in text.splitlines() if line.strip()]


def _share(name: str, share: float, chosen: str = 'val', rest: str = 'train') -> str:
    """The split of a name, the same on every machine."""
    return chosen if zlib.crc32(name.encode()) < share * 2**32 else rest


def _given(image: Path) -> str:
    return {'valid': 'val'}.get(image.parts[-3], image.parts[-3])


def _one_copy(images: list[Path], key: Callable[[Path], object] | None = None) -> list[Path]:
    """Of the augmented copies of each photo, the sharpest that has its colours."""
    copies = defaultdict(list)
    for image in images:
        copies[original_name(image.name), key and key(image)].append(image)

    def merit(path: Path) -> tuple[bool, float]:
        pixels = cv2.imread(str(path))
        return np.ptp(pixels, axis=2).mean() > 3, float(cv2.Laplacian(pixels, cv2.CV_32F).var())

    return [max(group, key=merit) if group[1:] else group[0] for group in copies.values()]


def marine(root: Path) -> Iterator[Photo]:
    for image in _images(root):
        yield Photo(image, _given(image), _lines(image))


def floating(root: Path) -> Iterator[Photo]:
    """It has few sites, so its own splits test nothing."""
    for image in _one_copy(_images(root)):
        split = _share(original_name(image.name), 0.04)
        yield Photo(image, split, _lines(image), _given(image) == 'train')


def uavvaste(root: Path) -> Iterator[Photo]:
    """Without the stock photos that were mixed into this copy. One flight is held out."""
    for image in _images(root):
        if not re.match(r'img\d+_jpg', image.name):
            yield Photo(
                image, 'val' if image.name.startswith('batch_01') else 'train', _lines(image)
            )


def taco(root: Path) -> Iterator[Photo]:
    """Its valid and test photos are the test split. Different photos may share a name."""

    def classes(image: Path) -> frozenset[str]:
        return frozenset(line.split()[0] for line in _lines(image))

    for image in _one_copy(_images(root, 'train/images/*'), classes):
        if labels := _lines(image):  # an empty label file may have litter in view
            yield Photo(image, _share(original_name(image.name), 0.06), labels)
    for image in _images(root, 'valid/images/*') + _images(root, 'test/images/*'):
        yield Photo(image, 'test', _lines(image))


def beach(root: Path) -> Iterator[Photo]:
    for image in _images(root):
        yield Photo(image, _given(image), _lines(image))


LAWN_CLASSES = [
    'bottle',
    'cups',
    'drink-cans',
    'drink-packets',
    'plastic-trash',
    'styrofoam',
    'wrappers',
]


def lawns(root: Path) -> Iterator[Photo]:
    """Its labels are DOTA's: four corners in pixels of 640, and a name."""
    for image in _one_copy(_images(root)):
        labels = []
        for *corners, name, _ in map(str.split, _lines(image, 'labelTxt')):
            fractions = (np.array(corners, float) / 640).clip(0, 1).round(5)
            labels.append(' '.join(map(str, [LAWN_CLASSES.index(name), *fractions])))
        split = _share(original_name(image.name), 0.04)
        yield Photo(image, split, labels, _given(image) == 'train')


def lake(root: Path) -> Iterator[Photo]:
    """Its valid tiles are the test split."""
    splits = dict(train='train', test='val', valid='test')
    for image in _images(root, '*/*/*'):
        yield Photo(image, splits[image.parent.name], [])


def brown_river(root: Path) -> Iterator[Photo]:
    for image in _one_copy(_images(root, '*/*')):
        yield Photo(image, 'val' if image.parent.name == 'test' else 'train', [])


def building_site(root: Path) -> Iterator[Photo]:
    images = _images(root, '*')
    for image in images:
        yield Photo(image, 'val' if image in images[-3:] else 'train', [])


def park(root: Path) -> Iterator[Photo]:
    for image in _images(root, '*'):
        yield Photo(image, 'test', [])


def banks(root: Path) -> Iterator[Photo]:
    """A third is for tuning, and the rest for reporting."""
    for image in _images(root.parent, 'Dataset Pt*/*'):
        lines = (root.parent / 'labels' / f'{image.stem}.txt').read_text().splitlines()
        labels = [f'0 {line.split(maxsplit=1)[1]}' for line in lines if line.strip()]
        yield Photo(image, _share(image.name, 1 / 3, 'val', 'test'), labels)


TRAINED = {
    'marine': Source(
        'ShamithaReddy2005/MarineDebrisDetection',
        [('c30964d', 'dataset')],
        marine,
        ['can', 'foam', 'plastic', 'plastic bottle', 'unknow'],
    ),
    'floating': Source('abayoral/TRITON', [('b75cac6', 'datasets8')], floating),
    'uavvaste': Source('Lelekhoa1812/Sall-e', [('11c4933', 'dataset')], uavvaste),
    'taco': Source('Jchen26-US/TRASH-E', [('b1dda9d', 'Dataset')], taco),
    'beach': Source(
        'okinawa-ai-beach-robot/beach-cleaning-object-detection',
        [('25a7bd7', 'Datasets/trash_detection.minimal_example.yolov5pytorch')],
        beach,
    ),
    'lawns': Source(
        'ColinFangshu/trash_detection_finetune',
        [('d762aa7', 'yolov5_obb/oriented_object')],
        lawns,
        LAWN_CLASSES,
    ),
    'lake': Source('nakabeppu/ssd_pytorch-lightning', [('8b0d979', 'data')], lake, []),
    'brown-river': Source(
        'awwaliahus/person-detection-porong', [('5f7601a', '.')], brown_river, []
    ),
    'building-site': Source(
        'OpenDroneMap/odm_data_caliterra', [('bec3dc7', 'images')], building_site, []
    ),
}
NEVER_TRAINED = {
    'park': Source('pierotofy/drone_dataset_brighton_beach', [('9506a9b', 'images')], park, []),
    'banks': Source(  # it states no licence
        'surfriderfoundationeurope/surfnet',
        [*(('e68f8f4', f'Dataset Pt{n}') for n in '123'), ('34967fb', 'labels')],
        banks,
        ['litter'],
    ),
}
