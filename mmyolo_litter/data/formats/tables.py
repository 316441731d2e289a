"""Reading a CSV table by its headers, also after a spreadsheet has saved it."""

import csv
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import TextIO

from mmyolo_litter.data.formats.parsing import number

HEADER_LINES = 20
"""How far down the column names may stand."""

_GROUPED = re.compile(r'[1-9]\d{0,2},\d{3}')
"""Such as 1,200, whose comma may be a decimal mark or not."""


class Table:
    """The rows below the first line whose cells ``is_header`` accepts.

    Args:
        file: Opened with ``newline=''``.
        is_header: It is given the cells of a line, stripped and in lower case.

    Attributes:
        names: The header's cells, or an empty list if there is none.
    """

    def __init__(self, file: TextIO, is_header: Callable[[list[str]], bool]) -> None:
        self.names: list[str] = []
        self._file = file
        for self._above, line in enumerate(islice(file, HEADER_LINES), 1):
            for self._delimiter in ',;\t|':
                cells = next(csv.reader([line], delimiter=self._delimiter, skipinitialspace=True))
                if is_header(_names(cells)):
                    self.names = _names(cells)
                    return

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        """Each line's number and stripped cells. Blank lines and repeated headers are skipped."""
        reader = csv.reader(
            self._file, delimiter=self._delimiter, skipinitialspace=True, strict=True
        )
        for cells in reader:
            if any(map(str.strip, cells)) and _names(cells) != self.names:
                yield self._above + reader.line_num, [cell.strip() for cell in cells]

    def row(self, cells: list[str]) -> dict[str, str]:
        """A line's cells by their columns' names. Raises a ValueError unless they fit those."""
        if any(cells[len(self.names) :]):
            raise ValueError('it has more cells than there are columns')
        return dict(zip(self.names, cells, strict=False))


def plain_number(cell: str) -> float:
    """A number with either decimal mark, and no separator of thousands."""
    with suppress(ValueError):
        if ',' not in cell or not _GROUPED.fullmatch(cell):
            return number(cell)
    raise ValueError(f'{cell!r} is not a plain number. Write one such as 1200.5.')


def _names(cells: list[str]) -> list[str]:
    return [x.strip().lower() for x in cells]
