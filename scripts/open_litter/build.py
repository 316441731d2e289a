"""Build the shipped model's training sets from their public sources, and the sets that score it.

    python scripts/open_litter/build.py data/open-litter

It needs git, and about 3 GB. Sets that are finished are left as they are.
"""

import multiprocessing
import shutil
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import cv2
import numpy as np
import yaml
from pasting import SIDE, Paster
from sources import NEVER_TRAINED, TRAINED, Photo

from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.training.config import read_config

LONGEST = 1280
QUALITY = 72
"""Training photos are stored as WebP of this quality. Test photos keep their bytes."""
SCENES = dict(train=4000, val=40)
_paster: Paster


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('out', type=Path)
    parser.add_argument('--remote', default='https://github.com/{owner}/{name}')
    parser.add_argument('--only', nargs='+', help='the names of some sets')
    args = parser.parse_args()
    cv2.setNumThreads(0)
    for name in args.only or [*TRAINED, *NEVER_TRAINED, 'pasted']:
        if (folder := args.out / name).joinpath('data.yaml').exists():
            continue
        if name == 'pasted':
            classes = _write_pasted(folder)
        else:
            source = (TRAINED | NEVER_TRAINED)[name]
            root = source.fetch(args.out / 'sources' / name, args.remote)
            photos, classes = list(source.photos(root)), source.names(root)
            _in_parallel(partial(_write_photo, folder, name in TRAINED), photos, name)
        splits = {x.name: f'{x.name}/images' for x in folder.iterdir()}
        (folder / 'data.yaml').write_text(yaml.safe_dump(dict(splits, names=classes or ['litter'])))


def _write_photo(folder: Path, trained: bool, photo: Photo) -> None:
    image = _write_labels(folder / photo.split, photo.path.stem, photo.labels)
    if photo.split == 'test' or not trained:
        shutil.copyfile(photo.path, f'{image}.jpg')
        return
    pixels = read_image(photo.path)
    if max(pixels.shape) > LONGEST:
        pixels = read_image(photo.path, LONGEST)
    pixels = cv2.medianBlur(pixels, 3) if photo.speckled else pixels
    cv2.imwrite(f'{image}.webp', pixels, [cv2.IMWRITE_WEBP_QUALITY, QUALITY])


def _write_pasted(folder: Path) -> list[str]:
    global _paster
    _paster = Paster(folder.parent, ClassMap(read_config('litter_n_open').class_map, strict=False))
    splits = [split for split, count in SCENES.items() for _ in range(count)]
    _in_parallel(partial(_write_scene, folder), list(enumerate(splits)), 'pasted')
    return [*_paster.classes, 'litter']


def _write_scene(folder: Path, job: tuple[int, str]) -> None:
    seed, split = job
    pixels, boxes, labels = _paster.scene(seed)
    rows = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]]) / SIDE
    lines = [
        ' '.join(map(str, [label if label >= 0 else len(_paster.classes), *row.round(5)]))
        for label, row in zip(labels, rows, strict=True)
    ]
    image = _write_labels(folder / split, f'synthetic-{seed}', lines)
    cv2.imwrite(f'{image}.jpg', pixels, [cv2.IMWRITE_JPEG_QUALITY, 92])


def _write_labels(split: Path, stem: str, lines: list[str]) -> Path:
    """Return the path of their image, without its suffix."""
    for kind in 'images', 'labels':
        (split / kind).mkdir(parents=True, exist_ok=True)
    (split / 'labels' / f'{stem}.txt').write_text(''.join(f'{line}\n' for line in lines))
    return split / 'images' / stem


def _in_parallel(function: partial, jobs: list, name: str) -> None:
    with multiprocessing.get_context('fork').Pool() as pool:
        list(progress(pool.imap(function, jobs, 8), name, len(jobs)))


if __name__ == '__main__':
    main()
