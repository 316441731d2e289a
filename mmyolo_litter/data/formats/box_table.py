"""A CSV table with a row for each box, read by its headers."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mmyolo_litter.core.outputs import from_text
from mmyolo_litter.data.formats.layout import split_named, split_of_document
from mmyolo_litter.data.formats.parsing import MAX_DOCUMENT_BYTES, Box, bounds, check_size
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.formats.tables import Table, plain_number
from mmyolo_litter.data.listing import name_of

NAME = 'CSV'

_SPELLINGS = {
    'image': 'filename imagename imagepath imagefile filepath image file path img photo source',
    'class': 'class classname labelname label categoryname category name',
    'split': 'split subset',
    'score': 'score confidence conf',
    'xmin': 'xmin x1 xtl left bboxx bboxleft',
    'ymin': 'ymin y1 ytl top bboxy bboxtop',
    'xmax': 'xmax x2 xbr right',
    'ymax': 'ymax y2 ybr bottom',
    'xcentre': 'xcenter xcentre centerx centrex cx xc',
    'ycentre': 'ycenter ycentre centery centrey cy yc',
    'x': 'x',
    'box_width': 'bboxwidth boxwidth bboxw w',
    'box_height': 'bboxheight boxheight bboxh h',
    'image_width': 'imagewidth imgwidth',
    'image_height': 'imageheight imgheight',
    'width': 'width',
    'height': 'height',
}
"""The headers of each column, the likeliest first, without their spaces and punctuation."""
_BOXES = (
    ('xmin', 'ymin', 'xmax', 'ymax'),
    ('xmin', 'ymin', 'box_width', 'box_height'),
    ('xcentre', 'ycentre', 'box_width', 'box_height'),
)
_ONLY_CLASS = 'object'


def recognise(source: Source) -> list[str]:
    """The tables that name an image and a box. One with scores counts only if it is given."""
    files = []
    for file in source.candidates('.csv', '.tsv'):
        with suppress(csv.Error, ValueError), _opened(file, errors='replace') as table:
            if table.names and (source.file or 'score' not in columns_of(table.names)):
                files.append(file)
    return files


def read(source: Source, files: list[str]) -> None:
    for file in files:
        with source.reading(file), _opened(file) as table:
            _read_table(source, file, table)
    # Roboflow exports only finished images, and gives those without a box no row.
    source.complete = all(name_of(file) == '_annotations.csv' for file in files)
    source.add_backgrounds()
    source.sort_classes()


@contextmanager
def _opened(file: str, errors: str = 'strict') -> Iterator[Table]:
    def is_header(names: list[str]) -> bool:
        columns = columns_of(names)
        return 'image' in columns and not columns.keys().isdisjoint({'xmin', 'xcentre', 'x'})

    with Path(file).open(newline='', encoding='utf-8-sig', errors=errors) as text:
        yield Table(text, is_header)


def columns_of(names: list[str]) -> dict[str, str]:
    """The header of each column that the table has."""
    plain = {re.sub(r'[\W_]', '', name): name for name in names}
    columns = {}
    for column, spellings in _SPELLINGS.items():
        if found := [plain[x] for x in spellings.split() if x in plain]:
            columns[column] = found[0]
    # Beside two corners, a bare width is the image's.
    owner = 'image' if 'xmax' in columns or 'box_width' in columns else 'box'
    for side in {'width', 'height'} & columns.keys():
        columns.setdefault(f'{owner}_{side}', columns[side])
    return columns


def _read_table(source: Source, file: str, table: Table) -> None:
    check_size(file, MAX_DOCUMENT_BYTES)
    columns = columns_of(table.names)
    form = next((form for form in _BOXES if columns.keys() >= set(form)), None)
    if form is None:
        raise ValueError(
            'its headers do not say what the numbers of a box are. Name them xmin, ymin, xmax and '
            'ymax; or left, top, width and height; or x_center, y_center, width and height.'
        )
    if twice := [name for name in columns.values() if table.names.count(name) > 1]:
        raise ValueError(f'two columns are named {twice[0]}')
    rows: dict[tuple, list[Row]] = defaultdict(list)
    first_lines: dict[tuple, int] = {}
    key: tuple
    for line, cells in table:
        with source.reading(file, line):
            row = table.row(cells)
            cell = {column: row.get(name, '') for column, name in columns.items()}
            if not cell['image']:
                raise ValueError('it names no image')
            sides = (cell.get(f'image_{side}') or '0' for side in ('width', 'height'))
            key = from_text(cell['image']), cell.get('split', ''), *map(plain_number, sides)
            first_lines.setdefault(key, line)
            if any(cell[column] for column in form):  # a row without a box is background
                box = _box(form, *(plain_number(cell[column]) for column in form))
                label = source.label(from_text(cell.get('class', _ONLY_CLASS)))
                rows[key].append(Row(*box, label, False, line))
    for key, line in first_lines.items():
        name, subset, width, height = key
        split = split_named(subset) or split_of_document(file, source.root)
        if image := source.locate([name], file, split, line):
            source.add(image, split, file, rows[key], (width, height))


def _box(form: tuple[str, ...], x: float, y: float, a: float, b: float) -> Box:
    if 'xmax' in form:
        return bounds([(x, y), (a, b)])
    if 'xcentre' in form:
        x, y = x - a / 2, y - b / 2
    return x, y, x + a, y + b
