"""One module for each label format, and the list of them, which a user's own reader can join."""

from contextlib import suppress
from pathlib import Path
from typing import Protocol, TypeVar

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.core.names import folded
from mmyolo_litter.data.formats import (
    box_table,
    coco,
    cvat,
    label_studio,
    labelme,
    visdrone,
    voc,
    yolo,
)
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.formats.unread import refuse_known
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.errors import UserError

__all__ = [
    'BACKGROUND',
    'READERS',
    'Reader',
    'Row',
    'Source',
    'read',
    'read_as_background',
    'register_reader',
]


class Reader(Protocol):
    """A module, or a class with static methods, that reads one format."""

    NAME: str

    def recognise(self, source: Source) -> list[str]:
        """The files that show the source to be in this format, or none."""

    def read(self, source: Source, files: list[str]) -> None:
        """Add what those files hold to the source."""


READERS: list[Reader] = [visdrone, yolo, coco, cvat, voc, labelme, label_studio, box_table]
BACKGROUND = 'images alone'
"""The format of a set that shows no objects."""
AnyReader = TypeVar('AnyReader', bound=Reader)


def register_reader(reader: AnyReader) -> AnyReader:
    """Try this reader before ours. It serves as a class decorator."""
    READERS.insert(0, reader)
    return reader


def read(source: Source) -> str:
    """Read the source in the first format that it holds, and return the format's name."""
    for reader in READERS:
        if files := reader.recognise(source):
            reader.read(source, files)
            if source.problems.fatal() or not source.rows:
                refuse_known(source)
            else:
                _check_for_other_labels(source, reader.NAME, files)
            return reader.NAME
    refuse_known(source)
    names = ', '.join(reader.NAME for reader in READERS)
    raise UserError(
        f'{source.file or source.root}: found no labels in a known format ({names}). '
        'Give the folder or zip that holds both the images and their labels.'
    )


def read_as_background(source: Source) -> str:
    """Take every image to show no object, whatever its labels say."""
    source.complete = True
    for image in source.images:
        source.add(image, None, image, [])
    return BACKGROUND


def _check_for_other_labels(source: Source, name: str, files: list[str]) -> None:
    """Stop where the folder holds labels that were not read, for images that so have none.

    It may hold two sets, or someone switched format halfway. A set that was converted, with the
    originals kept, has such labels for its labelled images too, and is in order.
    """
    labelled = {entry.image for entry in source.entries if entry.label_file}
    if source.file or labelled.issuperset(source.listing.files(source.path, IMAGE_SUFFIXES)):
        return
    used = {*files, *(entry.label_file for entry in source.entries if entry.label_file)}
    if name == yolo.NAME:  # labels of images that its lists leave out are no flaw
        used.update(source.files('.txt', '.yaml', '.yml'))
    for reader in READERS:
        other = Source(source.path, source.listing, used)
        with suppress(UserError):
            if its_files := reader.recognise(other):
                reader.read(other, its_files)
        boxed = [entry for entry in other.entries if entry.boxes]
        photos = set(map(_photo, labelled)) if boxed else set()
        unread = [entry for entry in boxed if _photo(entry.image) not in photos]
        if 2 * len(unread) > len(boxed):
            message = (
                f'it labels {unread[0].image} in {reader.NAME} format, beside a {name} set that '
                'has no labels for that image. If these are two sets, give each its own --data. '
                'Otherwise save all labels in one format and one place.'
            )
            source.problems.add(Kind.AMBIGUOUS, unread[0].label_file or source.root, message)


def _photo(path: str) -> tuple[str, int]:
    """Equal for a photo and its copy in another export."""
    return folded(name_of(path)), Path(path).stat().st_size if Path(path).exists() else 0
