"""CVAT's own XML: an element for each image, or for video one for each track."""

import re
from collections import defaultdict
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from mmyolo_litter.data.formats.layout import split_named, split_of_document
from mmyolo_litter.data.formats.parsing import (
    Box,
    bounds,
    is_set,
    line_of,
    number,
    opening,
    read_xml,
    turned,
)
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.listing import name_of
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
            if root.find('track') is not None:
                _read_tracks(source, file, root, split)


def _read_image(source: Source, file: str, image: Element, split: str | None) -> None:
    subset, name = image.get('subset', ''), image.attrib['name']
    split = split_named(subset) or split
    path = source.locate([f'{subset}/{name}' if subset else name], file, split, line_of(image))
    if path:
        rows = _rows(source, file, image)
        source.add(path, split, file, rows, (image.get('width'), image.get('height')))


def _read_tracks(source: Source, file: str, root: Element, split: str | None) -> None:
    """CVAT writes a track's shape at every frame, and saves every frame as an image."""
    if not any(name_of(image).startswith('frame_') for image in source.images):
        raise ValueError(
            'this is "CVAT for video", and its frames, such as frame_000000.png, are not here. '
            'Export it with "Save images" on, or as "CVAT for images".'
        )
    frames: dict[tuple[str, int], list[Element]] = defaultdict(list)
    for track in root.iterfind('track'):
        for shape in track:
            with source.reading(file, line_of(shape)):
                if 'frame' in shape.attrib and not is_set(shape.get('outside')):
                    shape.set('label', track.attrib['label'])
                    frames[track.get('subset', ''), int(shape.attrib['frame'])].append(shape)
    sizes = {(x.findtext('width'), x.findtext('height')) for x in root.iter('original_size')}
    size = sizes.pop() if len(sizes) == 1 else (None, None)
    for (subset, frame), shapes in frames.items():
        own_split, name = split_named(subset) or split, f'{subset}/frame_{frame:06}'.lstrip('/')
        if path := source.locate([name], file, own_split, line_of(shapes[0])):
            source.add(path, own_split, file, _rows(source, file, shapes), size)
    source.complete = True
    source.add_backgrounds()


def _rows(source: Source, file: str, shapes: Iterable[Element]) -> list[Row]:
    rows: list[Row] = []
    for shape in shapes:
        line = line_of(shape)
        with source.reading(file, line):
            if shape.tag in _WITH_AREA:
                rows.append(Row(*_box(shape), source.label(shape.attrib['label']), False, line))
            elif shape.tag != 'tag':
                source.report(Kind.NO_AREA, file, line, f'a shape of type {shape.tag} is not a box')
    return rows


def _box(shape: Element) -> Box:
    def values(*names: str) -> list[float]:
        return [number(shape.attrib[name]) for name in names]

    if shape.tag == 'polygon':
        return bounds(point.split(',') for point in shape.attrib['points'].split(';'))
    if shape.tag == 'mask':
        left, top, width, height = values('left', 'top', 'width', 'height')
        return left, top, left + width, top + height
    if shape.tag == 'ellipse':
        x, y, a, b = values('cx', 'cy', 'rx', 'ry')
        return turned((x - a, y - b, x + a, y + b), shape.get('rotation'), ellipse=True)
    return turned(bounds([values('xtl', 'ytl'), values('xbr', 'ybr')]), shape.get('rotation'))
