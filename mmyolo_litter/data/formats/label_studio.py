"""Label Studio's own JSON and JSON-MIN: a list of tasks, with shapes in percent of the image."""

import math
import re
from collections.abc import Iterator
from typing import Any

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_of_document
from mmyolo_litter.data.formats.parsing import Box, bounds, number, opening, read_json, turned
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.listing import suffix_of
from mmyolo_litter.data.problems import Kind

NAME = 'Label Studio'

_KEY = re.compile(rb'"(\w+labels|original_width|was_cancelled)"\s*:')


def recognise(source: Source) -> list[str]:
    files = [file for file in source.candidates('.json') if opening(file).startswith(b'[')]
    return [file for file in files if _KEY.search(opening(file, 2**22))]


def read(source: Source, files: list[str]) -> None:
    source.place, source.fractions = 'task', True
    for file in files:
        with source.reading(file):
            latest: dict[str, tuple[int, list[dict]]] = {}
            for place, task in enumerate(progress(read_json(file), 'Reading labels'), 1):
                with source.reading(file, entry=f'task {place}'):
                    name, shapes = _image_name(task.get('data', task)), _shapes(task)
                    if shapes is None:
                        source.report(Kind.UNLABELLED, file, place, f'nobody has labelled {name}')
                    else:
                        latest[name] = place, shapes
            split = split_of_document(file, source.root)
            for name, (place, shapes) in latest.items():
                with source.reading(file, entry=f'task {place}'):
                    if image := source.locate([name], file, split):
                        source.add(image, split, file, list(_rows(source, file, place, shapes)))
    source.sort_classes()


def _image_name(data: dict) -> str:
    """The project chooses the key."""
    if isinstance(data.get('image'), str):
        return data['image']
    for value in data.values():
        if isinstance(value, str) and IMAGE_SUFFIXES & set(map(suffix_of, value.split('?'))):
            return value
    raise ValueError('it names no image. Only projects that label images can be read.')


def _shapes(task: dict) -> list[dict] | None:
    """Those of its latest annotation, as JSON-MIN lists them. None if it was not labelled."""
    if 'data' not in task:
        lists = [value for value in task.values() if isinstance(value, list)]
        shapes = [x for items in lists for x in items if isinstance(x, dict)]
        shapes = [x for x in shapes if 'original_width' in x]
        return shapes if shapes or task.get('annotation_id') else None
    done = task.get('annotations') or task.get('completions') or []
    done = [x for x in done if not (x.get('was_cancelled') or x.get('skipped'))]
    if not done:
        return None
    latest = max(reversed(done), key=lambda x: str(x.get('updated_at') or x.get('created_at')))
    regions: dict[Any, dict] = {}  # a bare rectangle's class is in a second result with its id
    for place, result in enumerate(latest['result']):
        if 'value' in result:
            sizes = {key: value for key, value in result.items() if key.startswith('original_')}
            regions.setdefault(result.get('id', place), {}).update(result['value'], **sizes)
    return [x for x in regions.values() if not x.keys().isdisjoint({'x', 'points', 'rle'})]


def _rows(source: Source, file: str, place: int, shapes: list[dict]) -> Iterator[Row]:
    for shape in shapes:
        if 'rle' in shape:
            raise ValueError('brush masks cannot be read. Label with rectangles or polygons.')
        if shape.keys().isdisjoint({'height', 'points', 'radiusX'}):
            source.report(Kind.NO_AREA, file, place, 'a key point is not a box')
            continue
        names = [name for key, value in shape.items() if key.endswith('labels') for name in value]
        if len(names) != 1:
            raise ValueError(f'a shape must have one class, and this has {len(names)}')
        yield Row(*_box(shape), source.label(names[0]), False, place)


def _box(shape: dict) -> Box:
    """In fractions of the image. Angles hold in pixels, so shapes are turned in those."""
    width, height = (number(shape.get(f'original_{side}') or 1) for side in ('width', 'height'))

    def pair(across: str, down: str) -> tuple[float, float]:
        return number(shape[across]) * width, number(shape[down]) * height

    degrees = number(shape.get('rotation') or 0)
    if 'points' in shape:
        x1, y1, x2, y2 = (value / 100 for value in bounds(shape['points']))
        return x1, y1, x2, y2
    x, y = pair('x', 'y')
    if 'radiusX' in shape:
        a, b = pair('radiusX', 'radiusY')
    else:  # a rectangle turns clockwise about its top left corner
        a, b = (side / 2 for side in pair('width', 'height'))
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        x, y = x + a * cos - b * sin, y + a * sin + b * cos
    x1, y1, x2, y2 = turned((x - a, y - b, x + a, y + b), degrees, ellipse='radiusX' in shape)
    return x1 / width / 100, y1 / height / 100, x2 / width / 100, y2 / height / 100
