"""Detections as a model-labelled data set, for people to correct and then train on."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from mmyolo_litter.data.formats.writing import WRITERS
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import LABELLED, Photo
from mmyolo_litter.inference.writers.files import Stems, to_jpeg

NOTICE = 'Model-labelled by mmyolo_litter. No person has checked these boxes.'


class PreLabels:
    """Copies each picture into one folder, and writes its labels as yolo or coco."""

    def __init__(self, folder: Path, classes: Sequence[str], form: str) -> None:
        self._writer, self._stems = WRITERS[form](folder / LABELLED, classes, NOTICE), Stems()

    def write(self, result: Result) -> None:
        name = Path(result.name.replace('/', '_'))
        if isinstance(result.picture, Photo):
            image = self._writer.images / (self._stems.claim(name.name) + name.suffix)
            shutil.copyfile(result.picture.path, image)
        else:
            stem = self._stems.claim(f'{name.stem}_{result.frame:06}.jpg')
            image = self._writer.images / f'{stem}.jpg'
            image.write_bytes(to_jpeg(result.image).data)
        self._writer.add(image.name, (result.width, result.height), result.boxes, result.labels)

    def close(self) -> None:
        self._writer.close()
