"""Opening label files: within the size limits, and without running or expanding anything."""

import json
import math
import os
from collections.abc import Iterable
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder

import yaml
from defusedxml.ElementTree import DefusedXMLParser

MAX_TEXT_BYTES = 64 * 2**20
MAX_DOCUMENT_BYTES = 2**30
"""For JSON and XML, where one file can hold a whole set."""
MAX_YAML_BYTES = 2**20


Box = tuple[float, float, float, float]


def check_size(file: str | int, limit: int) -> None:
    """Refuse a path, or an open file's number, with more than that many bytes."""
    if os.stat(file).st_size > limit:  # noqa: PTH116
        raise ValueError(f'the file is over the limit of {limit // 2**20:,} MiB')


def read_bytes(path: str, limit: int) -> bytes:
    with open(path, 'rb', buffering=0) as file:  # noqa: PTH123
        check_size(file.fileno(), limit)
        return file.readall()


def opening(path: str, size: int = 4096) -> bytes:
    """The start of a file, to recognise it by, as ASCII even if it was saved as UTF-16."""
    with open(path, 'rb') as file:  # noqa: PTH123
        return file.read(size).translate(None, b'\0\xef\xbb\xbf\xfe\xff').lstrip()


def read_lines(path: str) -> list[tuple[int, str]]:
    """The stripped lines that are neither blank nor a ``# comment``, with their numbers."""
    text = read_bytes(path, MAX_TEXT_BYTES).decode('utf-8-sig')
    lines = enumerate(map(str.strip, text.splitlines()), 1)
    return [(number, line) for number, line in lines if line and line[:2] != '# ']


def read_json(path: str) -> Any:
    return json.loads(read_bytes(path, MAX_DOCUMENT_BYTES))


def read_yaml(path: str) -> Any:
    """Plain lists, maps and strings, so that a class named ``no`` or ``007`` keeps its name."""
    return yaml.load(read_bytes(path, MAX_YAML_BYTES), yaml.BaseLoader)


def read_xml(path: str) -> Element:
    """The root element. ``line_of`` tells where an element starts."""

    def numbered(tag: str, attributes: dict[str, str]) -> Element:
        return Element(tag, attributes, _line=parser.parser.CurrentLineNumber)

    parser = DefusedXMLParser(target=TreeBuilder(element_factory=numbered))
    parser.feed(read_bytes(path, MAX_DOCUMENT_BYTES))
    return parser.close()


def line_of(element: Element) -> int:
    return int(element.attrib['_line'])


def numbers_in(line: str) -> list[float]:
    """A row of numbers, separated as a labelling tool or a spreadsheet separates them."""
    try:
        return list(map(float, line.split()))
    except ValueError:
        cells = line.replace('"', ' ').replace(';', ' ').replace('|', ' ').split()
    # Where something else separates the cells, a comma inside one is a decimal point.
    cells = [cell.strip(',') for cell in cells if cell.strip(',')]
    if len(cells) < 5:
        cells = ' '.join(cells).replace(',', ' ').split()
    return [number(cell) for cell in cells]


def number(value: Any) -> float:
    """A finite number, from a number or its text."""
    result = float(value.replace(',', '.') if isinstance(value, str) else value)
    if not math.isfinite(result):
        raise ValueError(f'{value} is not a finite number')
    return result


def bounds(points: Iterable[Iterable[Any]]) -> Box:
    """The box around x, y points."""
    xs, ys = zip(*(map(number, point) for point in points), strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def turned(box: Box, degrees: Any, ellipse: bool = False) -> Box:
    """The upright box around a box, or the ellipse in it, that is turned about its centre."""
    if not (angle := math.radians(number(degrees or 0))):
        return box
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    x1, y1, x2, y2 = box
    x, y, a, b = (x1 + x2) / 2, (y1 + y2) / 2, (x2 - x1) / 2, (y2 - y1) / 2
    if ellipse:
        a, b = math.hypot(a * cos, b * sin), math.hypot(a * sin, b * cos)
    else:
        a, b = a * cos + b * sin, a * sin + b * cos
    return x - a, y - b, x + a, y + b


def is_set(flag: Any) -> bool:
    """Whether a flag is on, however the tool spells it."""
    return str(flag).strip().lower() in {'1', '1.0', 'true', 'yes'}
