"""CVAT for images: one XML file with an element for each image."""

import math
import re
from xml.etree.ElementTree import Element

from mmyolo_litter.data.formats.layout import split_named, split_of_document
from mmyolo_litter.data.formats.parsing import bounds, line_of, number, opening, read_xml
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.problems import Kind

NAME = 'CVAT'

_WITH_AREA = ('box', 'polygon', 'ellipse', 'mask')
_LABEL_TYPES_WITHOUT_AREA = ('tag', 'points', 'polyline', 'skeleton', 'cuboid')


def recognise(source: Source) -> list[str]:
    is_cvat = re.compile(rb'<annotations[\s>]').search
    return [file for file in source.candidates('.xml') if is_cvat(opening(file))]


def read(source: Source, files: list[str]) -> None:
    for file in files:
        with source.reading(file):
            root = read_xml(file)
            if root.find('track') is not None:
                raise ValueError('this is "CVAT for video". Export the task as "CVAT for images".')
            names = [
                label.findtext('name')
                for label in root.iterfind('meta/*/labels/label')
                if label.findtext('type') not in _LABEL_TYPES_WITHOUT_AREA
            ]
            for name in names:
                source.label(name, names)
            split = split_of_document(file, source.root)
            for image in root.iterfind('image'):
                with source.reading(file, line_of(image)):
                    _read_image(source, file, image, split)


def _read_image(source: Source, file: str, image: Element, split: str | None) -> None:
    subset, name = image.get('subset', ''), image.attrib['name']
    split = split_named(subset) or split
    path = source.locate([f'{subset}/{name}' if subset else name], file, split, line_of(image))
    if path is None:
        return
    rows: list[Row] = []
    for shape in image:
        line = line_of(shape)
        with source.reading(file, line):
            if shape.tag in _WITH_AREA:
                rows.append(Row(*_box(shape), source.label(shape.attrib['label']), False, line))
            elif shape.tag != 'tag':
                source.report(Kind.NO_AREA, file, line, f'a shape of type {shape.tag} is not a box')
    source.add(path, split, file, rows, (image.get('width'), image.get('height')))


def _box(shape: Element) -> tuple[float, float, float, float]:
    def values(*names: str) -> list[float]:
        return [number(shape.attrib[name]) for name in names]

    if shape.tag == 'polygon':
        return bounds(point.split(',') for point in shape.attrib['points'].split(';'))
    if shape.tag == 'mask':
        left, top, width, height = values('left', 'top', 'width', 'height')
        return left, top, left + width, top + height
    # Boxes and ellipses are stored unturned, with an angle in degrees about their centre.
    angle = math.radians(number(shape.get('rotation', 0)))
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    if shape.tag == 'ellipse':
        x, y, a, b = values('cx', 'cy', 'rx', 'ry')
        half_width, half_height = math.hypot(a * cos, b * sin), math.hypot(a * sin, b * cos)
    else:
        x1, y1, x2, y2 = values('xtl', 'ytl', 'xbr', 'ybr')
        x, y, a, b = (x1 + x2) / 2, (y1 + y2) / 2, abs(x2 - x1) / 2, abs(y2 - y1) / 2
        half_width, half_height = a * cos + b * sin, a * sin + b * cos
    return x - half_width, y - half_height, x + half_width, y + half_height
