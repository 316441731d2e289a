"""VisDrone-DET: rows of left, top, width, height, score, category, truncation and occlusion."""

import re

from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_of
from mmyolo_litter.data.formats.parsing import numbers_in, opening, read_lines
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.ignored import in_ignored_regions
from mmyolo_litter.data.listing import folder_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import ANY_CLASS

NAME = 'VisDrone'
CLASSES = (
    'pedestrian',
    'people',
    'bicycle',
    'car',
    'van',
    'truck',
    'tricycle',
    'awning-tricycle',
    'bus',
    'motor',
)
"""Categories 1 to 10. Category 0 is an ignored region, and 11, "others", is never scored."""

_ROW = re.compile(rb'^[ \t"]*(-?\d+(\.0+)?[ \t,;|"]+){7}\d+[ \t,;|"]*(\r|$)', re.MULTILINE)
_FILES_TRIED = 20


def recognise(source: Source) -> list[str]:
    """The text files of each folder in which the first few hold rows of eight whole numbers."""
    if not source.candidates('.txt'):
        return []
    folders: dict[str, list[str]] = {}
    for file in source.files('.txt'):
        folders.setdefault(folder_of(file), []).append(file)
    return [
        file
        for files in folders.values()
        if any(_ROW.search(opening(file, 256)) for file in files[:_FILES_TRIED])
        for file in files
    ]


def read(source: Source, files: list[str]) -> None:
    source.classes = list(CLASSES)
    for file in progress(files, 'Reading labels'):
        if image := source.locate_namesake(file):
            with source.reading(file):
                source.add(image, split_of(file, source.root), file, _rows(source, file))
    source.add_backgrounds()


def _rows(source: Source, file: str) -> list[Row]:
    regions: list[Row] = []
    objects: list[Row] = []
    for line, text in read_lines(file):
        with source.reading(file, line):
            if not (values := numbers_in(text)):
                continue
            if len(values) != 8 or not all(value.is_integer() for value in values):
                raise ValueError(f'expected 8 whole numbers, found {text[:80]!r}')
            x, y, width, height, score, category = values[:6]
            box = x, y, x + width, y + height
            if category not in range(12):
                source.report(Kind.CLASS_ID, file, line, f'category {category:g} is not 0 to 11')
            elif category == 0:
                regions.append(Row(*box, ANY_CLASS, True, line))
            elif category <= len(CLASSES):
                objects.append(Row(*box, int(category) - 1, score == 0, line))
    hidden = in_ignored_regions([row[:4] for row in objects], [row[:4] for row in regions])
    return regions + [row for row, drop in zip(objects, hidden, strict=True) if not drop]
