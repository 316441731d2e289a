"""Saving results as they come: the table, and drawn pictures or video."""

from collections import Counter
from pathlib import Path, PurePosixPath
from typing import Any

import cv2
import numpy as np

from mmyolo_litter.core.names import folded
from mmyolo_litter.core.outputs import csv_text
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import DRAWN, TABLE

COLUMNS = 'source', 'frame', 'class', 'score', 'x1', 'y1', 'x2', 'y2'
JPEG_QUALITY = 90
DRAWN_SIDE = 1280
"""Larger pictures are shrunk to this longer side for drawing, unless full size is asked for."""


def to_jpeg(pixels: np.ndarray) -> np.ndarray:
    return cv2.imencode('.jpg', pixels, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1]


class Stems:
    """Gives out names without suffix that differ on any file system: a.jpg and A.png get a, A-2."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def claim(self, name: str) -> str:
        wanted = stem = name.removesuffix(PurePosixPath(name).suffix)
        while self._uses[folded(stem)]:
            self._uses[folded(wanted)] += 1
            stem = f'{wanted}-{self._uses[folded(wanted)]}'
        self._uses[folded(stem)] = 1
        return stem


class Table:
    """``detections.csv``. It is whole after each result, so it can be read while it grows."""

    def __init__(self, folder: Path) -> None:
        self._file = (folder / TABLE).open(
            'x', newline='', encoding='utf-8', errors='backslashreplace'
        )
        self._file.write(csv_text([COLUMNS]))

    def write(self, result: Result) -> None:
        columns = result.class_names, result.scores.tolist(), result.boxes.tolist()
        rows = (
            (result.source, result.frame, name, f'{score:.4f}', *(f'{x:.2f}' for x in box))
            for name, score, box in zip(*columns, strict=True)
        )
        self._file.write(csv_text(rows))
        self._file.flush()

    def close(self) -> None:
        self._file.close()


class Drawings:
    """A JPEG for each photo and an MP4 for each video, in the source's own subfolders."""

    def __init__(self, folder: Path, full_size: bool = False) -> None:
        self._folder, self._stems = folder / DRAWN, Stems()
        self._long_side = None if full_size else DRAWN_SIDE
        self._video: Any = None
        self._source = ''

    def prepare(self, result: Result) -> np.ndarray:
        """The slow part, which any thread may do: a photo's JPEG, or a frame's pixels."""
        pixels = result.draw(self._long_side)
        return to_jpeg(pixels) if result.time is None else pixels

    def write(self, result: Result, drawing: np.ndarray) -> None:
        if result.source != self._source:
            self.close()
        self._source = result.source
        if result.time is None:
            self._path(result, '.jpg').write_bytes(drawing.data)
            return
        if self._video is None:
            from mmyolo_litter.inference.writers.video import VideoWriter

            self._video = VideoWriter(self._path(result, '.mp4'), *drawing.shape[1::-1])
        self._video.write(drawing, result.time)

    def close(self) -> None:
        if self._video:
            self._video.close()
        self._video = None

    def _path(self, result: Result, suffix: str) -> Path:
        path = self._folder / (self._stems.claim(result.name) + suffix)
        path.parent.mkdir(parents=True, exist_ok=True)
        return path
