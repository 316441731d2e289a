"""Writing labels in YOLO and COCO format."""

import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import yaml

from mmyolo_litter.core.outputs import write_text
from mmyolo_litter.data.formats.yolo import FORMAL_SPLIT


def yolo_rows(boxes: np.ndarray, labels: Sequence[int] | np.ndarray, size: Sequence[int]) -> str:
    """The label file of an image of that width and height.

    >>> yolo_rows(np.array([[10, 20, 40, 60]]), [3], (200, 100))
    '3 0.125000 0.400000 0.150000 0.400000\\n'
    """
    centred = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]])
    shares = centred.astype(float) / np.tile(size, 2)
    rows = zip(labels, shares.tolist(), strict=True)
    return ''.join(f'{label} {" ".join(f"{x:.6f}" for x in box)}\n' for label, box in rows)


def coco_rows(image_id: int, boxes: np.ndarray, labels: np.ndarray) -> Iterator[dict]:
    """The annotations of one image, without their ids. Categories count from 1."""
    boxes = boxes.astype(float)
    sized = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).round(6)
    for box, label in zip(sized.tolist(), labels.tolist(), strict=True):
        yield dict(image_id=image_id, category_id=label + 1, bbox=box)


def coco_annotation(row: dict, number: int, crowd: bool = False) -> dict:
    """One of ``coco_rows`` as a label. Ids count from 1: pycocotools never matches an id of 0."""
    return dict(row, id=number, area=row['bbox'][2] * row['bbox'][3], iscrowd=int(crowd))


def coco_categories(classes: Sequence[str]) -> list[dict]:
    return [dict(id=number, name=name) for number, name in enumerate(classes, 1)]


class YoloWriter:
    """A data set that grows an image at a time. The caller puts each image in ``images``.

    Ultralytics needs a val split, and CVAT reads each split as images of its own. So the last
    fifth of the images end up in one.
    """

    def __init__(self, folder: Path, classes: Sequence[str], description: str) -> None:
        self.images, self._labels = folder / 'images/train', folder / 'labels/train'
        self._folder, self._classes, self._description = folder, list(classes), description
        self._names: list[str] = []
        self.images.mkdir(parents=True)
        self._labels.mkdir(parents=True)
        self._describe(val='images/train')

    def add(self, name: str, size: Sequence[int], boxes: np.ndarray, labels: np.ndarray) -> None:
        """Label the image of that file name, width and height."""
        (self._labels / f'{Path(name).stem}.txt').write_text(yolo_rows(boxes, labels, size))
        self._names.append(name)

    def close(self) -> None:
        if len(self._names) < 2:
            return
        for name in self._names[len(self._names) * 4 // 5 :]:
            for file in self.images / name, self._labels / f'{Path(name).stem}.txt':
                (val := file.parent.with_name('val')).mkdir(exist_ok=True)
                file.rename(val / file.name)
        self._describe(val='images/val')

    def _describe(self, val: str) -> None:
        settings = dict(train='images/train', val=val, names=dict(enumerate(self._classes)))
        text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
        write_text(self._folder / 'data.yaml', f'# {self._description}\n{FORMAL_SPLIT}\n{text}')


class CocoWriter:
    """The same for COCO. The annotations wait in a temporary file, and follow the images."""

    def __init__(self, folder: Path, classes: Sequence[str], description: str) -> None:
        self.images = folder / 'images'
        self.images.mkdir(parents=True)
        head = dict(info=dict(description=description), categories=coco_categories(classes))
        self._file = (folder / 'annotations.json').open('x')
        self._file.write(f'{json.dumps(head)[:-1]}, "images": [')
        self._later = tempfile.TemporaryFile('w+', dir=folder)  # noqa: SIM115
        self._images = self._boxes = 0

    def add(self, name: str, size: Sequence[int], boxes: np.ndarray, labels: np.ndarray) -> None:
        self._images += 1
        entry = dict(id=self._images, file_name=name, width=size[0], height=size[1])
        self._file.write((',' if self._images > 1 else '') + json.dumps(entry))
        for row in coco_rows(self._images, boxes.astype(float).round(2), labels):
            self._boxes += 1
            annotation = json.dumps(coco_annotation(row, self._boxes))
            self._later.write((',' if self._boxes > 1 else '') + annotation)

    def close(self) -> None:
        with self._file, self._later:
            self._file.write('], "annotations": [')
            self._later.seek(0)
            shutil.copyfileobj(self._later, self._file)
            self._file.write(']}')


WRITERS: dict[str, type[YoloWriter | CocoWriter]] = dict(yolo=YoloWriter, coco=CocoWriter)
