"""Pascal VOC, as LabelImg and others write it: an XML file for each image."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from mmyolo_litter.core.names import folded
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_of, without_suffix
from mmyolo_litter.data.formats.parsing import (
    bounds,
    is_set,
    line_of,
    opening,
    read_lines,
    read_xml,
    turned,
)
from mmyolo_litter.data.formats.source import ROW, Row, Source
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind

NAME = 'Pascal VOC'

_SPLIT_LIST = re.compile(r'(.*)/imagesets/(?:main/)?(train|trainval|val|valid|test)\.txt')


def recognise(source: Source) -> list[str]:
    """Every XML file, if any is VOC's, so that a broken one is reported and not passed over."""
    is_voc = re.compile(rb'<annotation[\s>]').search
    found = any(is_voc(opening(file)) for file in source.candidates('.xml'))
    return source.files('.xml') if found else []


def read(source: Source, files: list[str]) -> None:
    for file in progress(files, 'Reading labels'):
        with source.reading(file):
            root = read_xml(file)
            if root.tag == 'annotation':
                _read_file(source, file, root)
    source.add_backgrounds()
    source.sort_classes()
    _follow_split_lists(source)


def _read_file(source: Source, file: str, root: Element) -> None:
    image = source.locate_namesake(file, root.findtext('filename', '').strip())
    if image is None:
        return
    rows: list[Row] = []
    for item in root.findall('object'):
        with source.reading(file, line_of(item)):
            corners = {child.tag: child.text for child in item.iterfind('bndbox/*')}
            box = bounds((corners[f'x{end}'], corners[f'y{end}']) for end in ('min', 'max'))
            box = turned(box, item.findtext('attributes/attribute[name="rotation"]/value'))
            label = source.label(item.findtext('name'))
            rows.append(Row(*box, label, is_set(item.findtext('difficult')), line_of(item)))
    size = root.findtext('size/width'), root.findtext('size/height')
    source.add(image, split_of(file, source.root), file, rows, size)


def _follow_split_lists(source: Source) -> None:
    """Apply ImageSets/Main, which lists the names in each split of the folder above it."""
    lists: dict[str, dict[str, set[str]]] = defaultdict(dict)
    for file in source.listing.files(source.root, {'.txt'}):
        if match := _SPLIT_LIST.fullmatch(folded(file)):
            with source.reading(file):
                names = {folded(name_of(line)) for _, line in read_lines(file)}
                lists[match[1]][match[2].replace('valid', 'val')] = names
    entries, rows, start = [], source.rows[:0], 0
    for entry in source.entries:
        own = source.rows[start : (start := start + ROW * entry.boxes)]
        image = folded(entry.image)
        listed = next((v for k, v in lists.items() if image.startswith(f'{k}/')), None)
        splits = [entry.split]
        if listed:
            names = {name_of(image), without_suffix(name_of(image))}
            found = [split for split, members in listed.items() if names & members]
            splits = [split for split in found if split != 'trainval']
            if not splits and (found or not listed.keys() & {'train', 'trainval'}):
                splits = ['train']
            if not splits:
                source.problems.add(Kind.UNLISTED, entry.image, 'no list in ImageSets names it')
        for split in splits:
            entries.append(entry._replace(split=split))
            rows.extend(own)
    source.entries, source.rows = entries, rows
