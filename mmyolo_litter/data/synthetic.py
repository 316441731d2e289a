"""A synthetic data set of coloured shapes on water, for the demo and the tests."""

from pathlib import Path

import cv2
import numpy as np
import yaml

from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.data.formats.writing import yolo_rows

CLASSES = ('bottle', 'can', 'foam')
_COLOURS = ((90, 200, 110), (50, 50, 210), (235, 240, 240))
_ELONGATION = (2.2, 1.5, 1.0)


def write_synthetic(folder: Path, train: int, val: int, size: int, seed: int = 0) -> Path:
    """Write a YOLO folder with that many pictures, ``size`` pixels wide, and return it."""
    rng = np.random.default_rng(seed)
    for split, count in ('train', train), ('valid', val):
        (folder / split / 'labels').mkdir(parents=True)
        for index in range(count):
            image, rows = _picture(rng, size, size * 3 // 4)
            save_picture(folder / split / 'images' / f'{split}-{index:03}.jpg', image)
            (folder / split / 'labels' / f'{split}-{index:03}.txt').write_text(rows)
    description = dict(train='train/images', val='valid/images', names=list(CLASSES))
    (folder / 'data.yaml').write_text(yaml.safe_dump(description))
    return folder


def _picture(rng: np.random.Generator, width: int, height: int) -> tuple[np.ndarray, str]:
    waves = cv2.resize(rng.normal(0, 14, (height // 6, width // 24)), (width, height))
    water = rng.uniform((100, 80, 30), (150, 120, 70))
    image = (water + waves[..., None]).clip(0, 255).astype(np.uint8)
    boxes, labels = [], []
    for cell in rng.choice(12, rng.integers(2, 7), replace=False):  # a 4 x 3 grid keeps them apart
        label = int(rng.integers(len(CLASSES)))
        reach = width * rng.uniform(0.04, 0.08)
        axes = round(reach), round(reach / _ELONGATION[label])
        x, y = (np.add((cell % 4, cell // 4), rng.uniform(0.35, 0.65, 2)) * width / 4).astype(int)
        mask = np.zeros((height, width), np.uint8)
        cv2.ellipse(mask, (int(x), int(y)), axes, rng.uniform(0, 180), 0, 360, (1,), -1)
        image[mask > 0] = _COLOURS[label] * rng.uniform(0.85, 1, 3)
        left, top, w, h = cv2.boundingRect(mask)
        boxes.append([left, top, left + w, top + h])
        labels.append(label)
    return image, yolo_rows(np.array(boxes), labels, (width, height))
