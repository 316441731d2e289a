"""A writable YOLO folder made of some photos of any labelled set."""

import shutil
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
import yaml

from mmyolo_litter.core.boxes import fitted_size
from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.formats.writing import yolo_rows
from mmyolo_litter.data.records import Record


def spread(records: Sequence[Record], count: int) -> list[Record]:
    """That many records, evenly spaced."""
    places = np.linspace(0, len(records) - 1, min(count, len(records))).round().astype(int)
    return [records[place] for place in places]


def write_yolo(
    folder: Path,
    classes: Sequence[str],
    train: Sequence[Record],
    val: Sequence[Record] | None,
    long_side: int | None = None,
) -> Path:
    """Return the ``data.yaml``. Photos are named by number. Without ``val``, val is train."""
    for split, records in ('train', train), ('val', val or ()):
        for kind in 'images', 'labels':
            (folder / split / kind).mkdir(parents=True)
        for number, record in enumerate(records):
            image = folder / split / 'images' / f'{number:06}{record.path.suffix}'
            if long_side:
                save_picture(image, read_image(record.path, long_side))
            else:
                shutil.copyfile(record.path, image)
            rows = yolo_rows(record.boxes, record.labels, (record.width, record.height))
            (folder / split / 'labels' / f'{number:06}.txt').write_text(rows)
    splits = dict(train='train/images', val='val/images' if val else 'train/images')
    (folder / 'data.yaml').write_text(yaml.safe_dump(dict(splits, names=list(classes))))
    return folder / 'data.yaml'


def as_the_peer_shrinks(data: Path, folder: Path, long_side: int) -> Path:
    """A lossless copy of ``write_yolo``'s set at this size, which neither library will resize.

    The peer interpolates between pixels where we average them. That differs below half size.
    """
    shutil.copytree(data.parent, folder)
    for path in list(folder.glob('*/images/*')):
        pixels = read_image(path)
        path.unlink()
        size = fitted_size(pixels.shape[1], pixels.shape[0], long_side)
        save_picture(path.with_suffix('.png'), cv2.resize(pixels, size))
    return folder / data.name
