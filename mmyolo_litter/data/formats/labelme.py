"""LabelMe: a JSON file of shapes for each image."""

import math
from typing import Any

from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_of
from mmyolo_litter.data.formats.parsing import Box, bounds, is_set, number, opening, read_json
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import ANY_CLASS

NAME = 'LabelMe'

_WITHOUT_AREA = ('point', 'points', 'line', 'linestrip')


def recognise(source: Source) -> list[str]:
    """Every JSON file, if any is LabelMe's, so that a broken one is reported."""
    starts = map(opening, source.candidates('.json'))
    found = any(b'"shapes"' in start or b'"imageData"' in start for start in starts)
    return source.files('.json') if found else []


def read(source: Source, files: list[str]) -> None:
    source.place = 'shape'
    for file in progress(files, 'Reading labels'):
        with source.reading(file):
            content = read_json(file)
            if 'shapes' not in content and 'imagePath' not in content:
                continue
            if image := source.locate_namesake(file, content.get('imagePath') or ''):
                size = content.get('imageWidth'), content.get('imageHeight')
                rows = _rows(source, file, content['shapes'])
                source.add(image, split_of(file, source.root), file, rows, size)
    source.add_backgrounds()
    source.sort_classes()


def _rows(source: Source, file: str, shapes: list[dict]) -> list[Row]:
    """One row for each object. Shapes with the same label and group are parts of one object."""
    objects: dict[Any, Row] = {}
    for place, shape in enumerate(shapes, 1):
        with source.reading(file, entry=f'shape {place}'):
            form, name = shape.get('shape_type') or 'polygon', shape['label']
            if form in _WITHOUT_AREA:
                source.report(Kind.NO_AREA, file, place, f'a {form} is not a box')
                continue
            if name == '_background_':
                continue
            box = _circle(*shape['points']) if form == 'circle' else bounds(shape['points'])
            label = ANY_CLASS if name == '__ignore__' else source.label(name)
            key = place if shape.get('group_id') is None else (label, shape['group_id'])
            if other := objects.get(key):
                box = bounds([box[:2], box[2:], other[:2], other[2:4]])
            objects[key] = Row(
                *box,
                label,
                label == ANY_CLASS or is_set(shape.get('difficult')),
                place,
            )
    return list(objects.values())


def _circle(centre: list, on_rim: list) -> Box:
    x, y = map(number, centre)
    radius = math.dist((x, y), list(map(number, on_rim)))
    return x - radius, y - radius, x + radius, y + radius
