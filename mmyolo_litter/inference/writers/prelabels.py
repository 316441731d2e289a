"""Detections as a model-labelled data set, for people to correct and then train on."""

import json
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import yaml

from mmyolo_litter.core.boxes import areas, ious
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import LABELLED, Photo
from mmyolo_litter.inference.writers.files import Stems, to_jpeg

NOTICE = 'Model-labelled by mmyolo_litter. No person has checked these boxes.'
SAME_OBJECT_IOU = 0.8


class PreLabels:
    """Copies each picture into one ``images`` folder. A subclass writes its labels."""

    def __init__(self, folder: Path, classes: Sequence[str]) -> None:
        self.folder, self.classes, self._stems = folder / LABELLED, list(classes), Stems()
        (self.folder / 'images').mkdir(parents=True)
        self.begin()

    def write(self, result: Result) -> None:
        name = Path(result.name.replace('/', '_'))
        if isinstance(result.picture, Photo):
            image = self.folder / 'images' / (self._stems.claim(name.name) + name.suffix)
            shutil.copyfile(result.picture.path, image)
        else:
            stem = self._stems.claim(f'{name.stem}_{result.frame:06}.jpg')
            (image := self.folder / 'images' / f'{stem}.jpg').write_bytes(
                to_jpeg(result.image).data
            )
        # A detector may offer one box under two classes. A label takes the likelier.
        boxes = result.boxes.astype(float)
        kept = ~np.tril(ious(boxes, boxes) > SAME_OBJECT_IOU, -1).any(1) & (areas(boxes) > 0)
        self.add(image, result, boxes[kept], result.labels[kept].tolist())

    def begin(self) -> None:
        raise NotImplementedError

    def add(self, image: Path, result: Result, boxes: np.ndarray, labels: list[int]) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass


class YoloLabels(PreLabels):
    def begin(self) -> None:
        (self.folder / 'labels').mkdir()
        settings = dict(description=NOTICE, train='images', names=self.classes)
        text = yaml.safe_dump(settings, allow_unicode=True, sort_keys=False)
        (self.folder / 'data.yaml').write_text(text, encoding='utf-8')

    def add(self, image: Path, result: Result, boxes: np.ndarray, labels: list[int]) -> None:
        centred = np.hstack([(boxes[:, :2] + boxes[:, 2:]) / 2, boxes[:, 2:] - boxes[:, :2]])
        shares = (centred / ((result.width, result.height) * 2)).tolist()
        rows = (
            f'{label} {" ".join(f"{x:.6f}" for x in box)}\n'
            for label, box in zip(labels, shares, strict=True)
        )
        (self.folder / 'labels' / f'{image.stem}.txt').write_text(''.join(rows))


class CocoLabels(PreLabels):
    """The annotations wait in a temporary file, and follow the images at the end."""

    def begin(self) -> None:
        categories = [dict(id=i, name=name) for i, name in enumerate(self.classes, 1)]
        head = json.dumps(dict(info=dict(description=NOTICE), categories=categories))
        self._file = (self.folder / 'annotations.json').open('x')
        self._file.write(f'{head[:-1]}, "images": [')
        self._later = tempfile.TemporaryFile('w+', dir=self.folder)  # noqa: SIM115
        self._images = self._boxes = 0

    def add(self, image: Path, result: Result, boxes: np.ndarray, labels: list[int]) -> None:
        self._images += 1
        entry = dict(
            id=self._images, file_name=image.name, width=result.width, height=result.height
        )
        self._file.write(',' * (self._images > 1) + json.dumps(entry))
        sized = np.hstack([boxes[:, :2], boxes[:, 2:] - boxes[:, :2]]).round(2).tolist()
        for label, box in zip(labels, sized, strict=True):
            self._boxes += 1
            entry = dict(id=self._boxes, image_id=self._images, category_id=label + 1)
            entry |= dict(bbox=box, area=round(box[2] * box[3], 2), iscrowd=0)
            self._later.write(',' * (self._boxes > 1) + json.dumps(entry))

    def close(self) -> None:
        with self._file, self._later:
            self._file.write('], "annotations": [')
            self._later.seek(0)
            shutil.copyfileobj(self._later, self._file)
            self._file.write(']}')


FORMATS = {'yolo': YoloLabels, 'coco': CocoLabels}
