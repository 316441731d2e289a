"""What a reader is given to read, and where it puts what it finds."""

import csv
import json
import re
import unicodedata
from array import array
from collections.abc import Collection, Iterable, Iterator, Set
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree.ElementTree import ParseError

import yaml

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.data.formats.layout import ImageFinder, split_of, without_suffix
from mmyolo_litter.data.formats.parsing import number
from mmyolo_litter.data.listing import Listing, absolute, folder_of, name_of, suffix_of
from mmyolo_litter.data.problems import Kind, Problems

BAD_INPUT = (
    ArithmeticError,
    AttributeError,
    LookupError,
    OSError,
    ParseError,
    RecursionError,
    TypeError,
    ValueError,
    csv.Error,
    yaml.YAMLError,
)
"""What reading raises when a file is not shaped as its format says."""


class Row(NamedTuple):
    """One box of a label file.

    Args:
        label: What ``Source.label`` gave for its class.
        ignored: It is neither an object nor background.
        place: Its line in the file, or its number there, for messages.
    """

    x1: float
    y1: float
    x2: float
    y2: float
    label: int
    ignored: bool = False
    place: int = 0


ROW = len(Row._fields)


class Entry(NamedTuple):
    """An image, and what its label file says of it."""

    image: str
    split: str | None
    label_file: str | None
    size: tuple[float, float]
    """The width and height that the boxes were drawn on, or zeros."""
    boxes: int
    """How many rows it added."""


class Source:
    """A folder or file that the user gave, and the unchecked labels read from it so far.

    Args:
        hidden: Label files to pass over.
    """

    def __init__(self, path: str, listing: Listing, hidden: Set[str] = frozenset()) -> None:
        self.path, self._hidden = path, hidden
        self.file = None if Path(path).is_dir() else path
        self.root = folder_of(path) if self.file else path
        self.listing = listing
        self.problems = Problems()
        self.entries: list[Entry] = []
        self.rows = array('d')
        self.classes: list[str] = []
        """Empty where the set has only numbers for its classes."""
        self.place = 'line'
        """What the last number of a row counts."""
        self.fractions = False
        """Whether boxes are fractions of the image, not pixels."""
        self.upright = False
        """Whether boxes are on the upright image, even where the size stated is the stored one."""
        self.complete = False
        """Whether the format says that an image without labels is background."""
        self._labels: dict[str, int] = {}
        self._spellings: dict[str, str] = {}

    def candidates(self, *suffixes: str) -> list[str]:
        """The file given, or the files under the folder given, that have one of these suffixes."""
        return self._visible(self.file or self.root, suffixes)

    def files(self, *suffixes: str) -> list[str]:
        """The files under the folder, or beside the file, that have one of these suffixes."""
        return self._visible(self.root, suffixes)

    def _visible(self, path: str, suffixes: Iterable[str]) -> list[str]:
        return [x for x in self.listing.files(path, set(suffixes)) if x not in self._hidden]

    @cached_property
    def images(self) -> list[str]:
        """The images under the root, or beside it for a file in a folder of labels alone."""
        images = self.listing.files(self.root, IMAGE_SUFFIXES)
        if self.file and not images:
            self.root = absolute(f'{self.root}/..')
            images = self.listing.files(self.root, IMAGE_SUFFIXES)
        return images

    @cached_property
    def finder(self) -> ImageFinder:
        return ImageFinder(self.images, self.root)

    def label(self, name: Any, listed_with: Collection[Any] = ()) -> int:
        """The label of a class name. A new name becomes the next class.

        Two spellings of one name may be a slip or two classes, and are refused unless one list
        of classes holds both.
        """
        name = class_name(name)
        if name not in self._labels:
            self._labels[name] = len(self.classes)
            self.classes.append(name)
            plain = re.sub(r'[ ._-]+', ' ', unicodedata.normalize('NFKC', name)).strip().casefold()
            other = self._spellings.setdefault(plain, name)
            if other != name and other not in listed_with:
                raise ValueError(
                    f'the class {name!r} is spelled {other!r} elsewhere. Use one spelling, '
                    'or clearly different names.'
                )
        return self._labels[name]

    def sort_classes(self) -> None:
        """Put the classes in alphabetical order, for formats that give them no order."""
        places = {name: place for place, name in enumerate(sorted(self.classes))}
        new = [places[name] for name in self.classes]
        labels = slice(Row._fields.index('label'), None, ROW)
        self.rows[labels] = array('d', (new[int(x)] if x >= 0 else x for x in self.rows[labels]))
        self.classes, self._labels = list(places), places

    def locate(
        self, names: Iterable[str], label_file: str, split: str | None, line: int | None = None
    ) -> str | None:
        """The image with the first of these names that any has. Failure is a problem."""
        names = [name for name in names if name]
        for name in names:
            found = self.finder.find(name, label_file, split)
            if len(found) > 1:
                message = f'{name} could be {found[0]} or {found[1]}. Move or rename one.'
                self.problems.add(Kind.AMBIGUOUS, label_file, message, line)
            if found:
                return found[0]
        self.problems.add(Kind.NO_IMAGE, label_file, f'no image named {" or ".join(names)}', line)
        return None

    def locate_namesake(self, label_file: str, name_inside: str = '') -> str | None:
        """The image of a label file that has its name.

        People rename the two together and leave the name inside stale, so that comes second.
        """
        stem = without_suffix(name_of(label_file))
        agree = without_suffix(name_of(name_inside.replace('\\', '/'))) == stem
        names = [name_inside] if agree else [stem, name_inside]
        return self.locate(names, label_file, split_of(label_file, self.root))

    def add(
        self,
        image: str,
        split: str | None,
        label_file: str | None,
        rows: list[Row],
        size: tuple[Any, Any] = (0, 0),
    ) -> None:
        """Record an image. With no split, it takes the one that its folders name."""
        width, height = (number(str(side or 0).strip() or 0) for side in size)
        self.rows.extend(array('d', chain.from_iterable(rows)))
        split = split or split_of(image, self.root)
        self.entries.append(Entry(image, split, label_file, (width, height), len(rows)))

    def add_backgrounds(self) -> None:
        """Add the images that have no label file but share a folder with some that do."""
        labelled = {entry.image for entry in self.entries}
        splits = {folder_of(entry.image): entry.split for entry in self.entries}
        for image in self.images:
            if image not in labelled and folder_of(image) in splits:
                self.add(image, splits[folder_of(image)], None, [])

    def report(self, kind: Kind, file: str, place: int, message: str) -> None:
        """Add a problem at the place that a row gives."""
        if self.place == 'line':
            self.problems.add(kind, file, message, place)
        else:
            self.problems.add(kind, file, f'{self.place} {place}: {message}')

    @contextmanager
    def reading(self, file: str, line: int | None = None, entry: str = '') -> Iterator[None]:
        """Turn a failure to make sense of a file, or of one entry in it, into a problem."""
        try:
            yield
        except BAD_INPUT as error:
            cause, own_line = explain(error, suffix_of(file)[1:].upper())
            message = f'{entry}: {cause}' if entry else cause
            self.problems.add(Kind.MALFORMED, file, message, own_line or line)


def class_name(name: Any) -> str:
    if not isinstance(name, str | int) or not str(name).strip():
        raise ValueError('a class has no name')
    return unicodedata.normalize('NFC', ' '.join(str(name).split()))


def explain(error: Exception, language: str) -> tuple[str, int | None]:
    """One of ``BAD_INPUT`` in words, and its line if it has one."""
    match error:
        case UnicodeDecodeError() | yaml.reader.ReaderError():
            return 'the text is not UTF-8. Save the file as UTF-8.', None
        case json.JSONDecodeError():
            return f'not valid {language} ({error.msg})', error.lineno
        case ParseError():
            return f'not valid {language} ({error})', error.position[0]
        case yaml.MarkedYAMLError() if error.problem_mark:
            return f'not valid {language} ({error.problem})', error.problem_mark.line + 1
        case KeyError():
            return f'{error} is missing', None
        case OSError():
            return error.strerror or str(error), None
        case ValueError() | csv.Error():
            return str(error)[:300], None
    return f'a value is missing or of the wrong type ({error})', None
