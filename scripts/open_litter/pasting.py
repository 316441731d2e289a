"""Synthetic scenes: real litter, cut out by its outline and pasted small onto water and ground.

Leaves, reeds, stones and time stamps are pasted in the same way and have no label, so that a
model learns the item and not the seam.
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from mmyolo_litter.core.boxes import cut_boxes, intersections
from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.formats.parsing import read_yaml
from mmyolo_litter.data.labelled import load_data

SIDE = 640
WATER = {'marine': 0.3, 'brown-river': 0.17, 'lake': 0.13, 'floating': 0.1}
GROUND = {'uavvaste': 0.08, 'taco': 0.12, 'beach': 0.05, 'building-site': 0.05}
"""The share of the scenes that each set gives the background of."""
_NATURAL = {'charcoal', 'coral', 'pinecone', 'rock', 'seaweed', 'shell'}
_LEAVES = (60, 190, 210), (50, 130, 200), (70, 160, 110), (50, 90, 120), (110, 180, 190)
_STEMS = (150, 175, 195), (170, 180, 185), (60, 75, 95), (60, 140, 100), (110, 165, 185)
_LEGIBLE = 24
"""An item of fewer pixels is labelled without its class."""


class Paster:
    """Makes scenes from the training photos of the sets in ``root``."""

    def __init__(self, root: Path, class_map: ClassMap) -> None:
        names = [*WATER, *GROUND]
        data = load_data([root / name for name in names], class_map=class_map, training=False)
        table = data.splits['train']
        self.classes = list(data.classes)
        self._backgrounds = [
            table.take(np.flatnonzero(table.parts == n)) for n in range(len(names))
        ]
        self._litter, self._natural = [], []
        for name, least in ('taco', 20), ('uavvaste', 18), ('beach', 30):
            for kind, cut_out in _cut_outs(root / name, least):
                (fate,) = class_map.fates(name, [kind])
                if kind in _NATURAL:
                    self._natural.append(cut_out)
                elif fate is not None and kind not in ('Cigarette', 'Food waste', 'Broken glass'):
                    label = self.classes.index(fate) if isinstance(fate, str) else UNKNOWN
                    self._litter.append((label, cut_out))

    def scene(self, seed: int) -> tuple[np.ndarray, np.ndarray, list[int]]:
        """A picture, its boxes and their labels."""
        random = np.random.default_rng(seed)
        part = random.choice(len(self._backgrounds), p=[*WATER.values(), *GROUND.values()])
        afloat = part < len(WATER)
        image, boxes, labels = self._background(part, random)
        for _ in range(random.integers(30) * (random.random() < 0.7)):
            cut_out, side = self._distractor(afloat, random)
            _paste(image, _posed(cut_out, side, random), random.uniform(0.6, 1), boxes, random)
        # People leave a margin when they draw a box around a small thing, and more on water.
        margin = random.uniform(1.5, 5) if afloat else random.uniform(0, 2)
        for _ in range(random.integers(4, 20 if afloat else 10)):
            label, cut_out = self._litter[random.integers(len(self._litter))]
            side = np.exp(random.uniform(*np.log((8, 48) if afloat else (14, 80))))
            sunken = afloat and random.random() < 0.4
            opacity = random.uniform(0.15, 0.6) if sunken else random.uniform(0.85, 1)
            box = _paste(image, _posed(cut_out, side, random), opacity, boxes, random)
            if box is not None:
                boxes = np.vstack([boxes, (box + np.repeat([-margin, margin], 2)).clip(0, SIDE)])
                labels.append(UNKNOWN if sunken or side < _LEGIBLE else label)
        if random.random() < 0.2:
            _overgrow(image, random)
        if random.random() < 0.4:
            _stamp(image, boxes, random)
        return image, boxes, labels

    def _background(
        self, part: int, random: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray, list[int]]:
        record = self._backgrounds[part][int(random.integers(len(self._backgrounds[part])))]
        scale = max(SIDE / min(record.width, record.height), 1) * random.uniform(1.01, 1.5)
        photo = read_image(record.path, round(max(record.width, record.height) * scale))
        y, x = (random.integers(side - SIDE + 1) for side in photo.shape[:2])
        boxes, kept = cut_boxes(record.boxes * scale - (x, y, x, y), np.array([0, 0, SIDE, SIDE]))
        image = photo[y : y + SIDE, x : x + SIDE]
        grey = image.mean(2, keepdims=True)
        image = grey + (image - grey) * (random.uniform(0.1, 1) if part < len(WATER) else 1)
        return image.round().astype(np.uint8), boxes[kept], record.labels[kept].tolist()

    def _distractor(self, afloat: bool, random: np.random.Generator) -> tuple[np.ndarray, float]:
        """A cut-out that is not litter, and the size to paste it at."""
        kind, cut_out = random.random(), np.zeros((64, 64, 4), np.uint8)
        if kind < 0.4 and not afloat:
            return self._natural[random.integers(len(self._natural))], random.uniform(6, 30)
        colour = np.array(_LEAVES[random.integers(len(_LEAVES))]) * random.uniform(0.6, 1.15)
        cut_out[..., :3] = (colour * random.normal(1, 0.1, (64, 64, 1))).clip(0, 255)
        mask, along = np.zeros((64, 64), np.uint8), np.linspace(0, 1, 12)
        if kind < 0.55:  # a leaf
            half = np.sin(along ** random.uniform(0.6, 1) * np.pi) * random.uniform(7, 20)
            outline = np.r_[along, along[::-1]] * 60 + 2, 32 + np.r_[half, -half[::-1]]
            cv2.fillPoly(mask, [np.column_stack(outline).astype(np.int32)], 255)
            side = random.uniform(5, 18)
        elif kind < 0.8:  # twigs or weed
            for _ in range(random.integers(1, 6)):
                path = 32 + (random.normal(0, 3, 2) + random.normal(0, 2.5, (10, 2))).cumsum(0)
                cv2.polylines(mask, [path.astype(np.int32)], False, 255, int(random.integers(1, 3)))
            side = random.uniform(15, 45)
        else:  # a fleck of foam
            cv2.circle(mask, (32, 32), 24, 255, -1)
            cut_out[:], side = random.integers(170, 256), random.uniform(2, 5)
        cut_out[..., 3] = mask
        return cut_out, side


def _cut_outs(root: Path, least: int) -> Iterator[tuple[str, np.ndarray]]:
    """The class and BGRA pixels of each outline, and of the middle of each stone or shell."""
    names = read_yaml(str(root / 'data.yaml'))['names']
    with ThreadPoolExecutor() as pool:
        paths = sorted((root / 'train/images').iterdir())
        for found in pool.map(lambda path: list(_cut_photo(path, names, least)), paths):
            yield from found


def _cut_photo(path: Path, names: list[str], least: int) -> Iterator[tuple[str, np.ndarray]]:
    read = cache(lambda: cv2.imread(str(path)))
    for line in (path.parent.parent / 'labels' / f'{path.stem}.txt').read_text().splitlines():
        kind, points = names[int(line.split()[0])], np.array(line.split()[1:], float)
        points = points.reshape(-1, 2)
        if len(points) == 2 and kind in _NATURAL:
            angles = np.linspace(0, 2 * np.pi, 10)[:-1]
            points = points[0] + np.c_[np.cos(angles), np.sin(angles)] * points[1] * 0.4
        if len(points) < 6 or points.min() < 0.005 or points.max() > 0.995:
            continue
        points = (points * read().shape[1::-1]).astype(np.int32)
        x, y, width, height = cv2.boundingRect(points)
        if cv2.contourArea(points) >= least**2 / 2:
            mask = cv2.fillPoly(np.zeros((height, width), np.uint8), [points - (x, y)], 255)
            mask = cv2.erode(mask, np.ones((3, 3), np.uint8), borderValue=0)
            yield kind, np.dstack([read()[y : y + height, x : x + width], mask])


def _posed(cut_out: np.ndarray, side: float, random: np.random.Generator) -> np.ndarray:
    """Resized to about that side, turned, and with its colours multiplied by its alpha."""
    pixels = cut_out.astype(np.float32)
    pixels[..., 3] /= 255
    pixels[..., :3] = (pixels[..., :3] * random.uniform(0.8, 1.7)).clip(0, 255) * pixels[..., 3:]
    size = np.array(cut_out.shape[1::-1]) * random.uniform(0.8, 1.2, 2)
    size = np.maximum(size * side / np.sqrt(size.prod()), 2).round().astype(int)
    pixels = cv2.resize(pixels, size.tolist(), interpolation=cv2.INTER_AREA)
    room = int(np.hypot(*size)) + 6
    matrix = cv2.getRotationMatrix2D((size / 2).tolist(), random.uniform(0, 360), 1)
    matrix[:, 2] += (room - size) / 2
    turned = cv2.warpAffine(pixels, matrix, (room, room))
    return cv2.GaussianBlur(turned, (0, 0), random.uniform(0.2, 0.7))


def _paste(
    image: np.ndarray,
    pixels: np.ndarray,
    opacity: float,
    taken: np.ndarray,
    random: np.random.Generator,
) -> np.ndarray | None:
    """Its box, or None if it would cover an item or could not be seen."""
    room, alpha = len(pixels), pixels[..., 3:]
    solid = alpha[..., 0] > 0.3 * alpha.max()
    if room >= SIDE or not solid.any():
        return None
    x, y = random.integers(SIDE - room, size=2)
    left, top, width, height = cv2.boundingRect(solid.astype(np.uint8))
    box = np.array([x + left, y + top, x + left + width, y + top + height], float)
    behind = image[y : y + room, x : x + room]
    shadow = np.roll(alpha, random.integers(-2, 3, 2), (0, 1)) * random.uniform(0, 0.4) * opacity**2
    blend = behind * (1 - shadow) * (1 - alpha * opacity) + pixels[..., :3] * opacity
    contrast = np.abs(blend - behind)[solid].mean()
    clutter = behind.std((0, 1)).mean()
    if intersections(box[None], taken).max(initial=0) > 0.1 * width * height:
        return None
    if contrast < 7 + 1.2 * clutter:
        return None
    behind[:] = blend.round().clip(0, 255)
    return box


def _overgrow(image: np.ndarray, random: np.random.Generator) -> None:
    """Draw reeds or branches in front of everything, as on a river bank."""
    wood = np.array(_STEMS[random.integers(len(_STEMS))])
    heading, spread, bend = random.uniform(0, (2 * np.pi, 2, 0.35))
    for _ in range(random.integers(20, 120)):
        angles = random.normal(heading, spread) + random.normal(0, bend, 14).cumsum()
        steps = np.c_[np.cos(angles), np.sin(angles)] * random.uniform(5, 25)
        path = (random.uniform(-50, SIDE + 50, 2) + steps.cumsum(0)).astype(np.int32)
        colour, width = wood * random.uniform(0.4, 1.3), min(int(random.geometric(0.6)), 8)
        cv2.polylines(image, [path + 1], False, (colour / 2).tolist(), width, cv2.LINE_AA)
        cv2.polylines(image, [path], False, colour.tolist(), width, cv2.LINE_AA)


def _stamp(image: np.ndarray, boxes: np.ndarray, random: np.random.Generator) -> None:
    """Write as a fixed camera does, clear of the items."""
    letters = list('0123456789-: /' * 4 + 'ABCDEFGHIKLMNOPRSTUVWabcdeghimnorstu')
    text, font = ''.join(random.choice(letters, random.integers(4, 20))), int(random.integers(5))
    scale, weight = random.uniform(0.5, 1.4), int(random.integers(1, 3))
    (width, height), _ = cv2.getTextSize(text, font, scale, weight)
    x, y = random.integers(SIDE - 100, size=2).tolist()
    if not intersections(np.array([[x, y, x + width, y + height]]), boxes).any():
        for (right, down), grey in ((1, 1), 0), ((-1, -1), 0), ((0, 0), 255):
            cv2.putText(
                image, text, (x + right, y + height + down), font, scale, (grey,) * 3, weight
            )
