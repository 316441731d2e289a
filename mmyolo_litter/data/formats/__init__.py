"""One module for each label format, and the list of them, which a user's own reader can join."""

import re
from typing import Protocol, TypeVar

from mmyolo_litter.core.names import folded
from mmyolo_litter.data.formats import coco, cvat, labelme, visdrone, voc, yolo
from mmyolo_litter.data.formats.layout import split_of, without_suffix
from mmyolo_litter.data.formats.parsing import opening
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.errors import UserError

__all__ = ['READERS', 'Reader', 'Row', 'Source', 'read', 'register_reader']


class Reader(Protocol):
    """A module, or a class with static methods, that reads one format."""

    NAME: str

    def recognise(self, source: Source) -> list[str]:
        """The files that show the source to be in this format, or none."""

    def read(self, source: Source, files: list[str]) -> None:
        """Add what those files hold to the source."""


READERS: list[Reader] = [visdrone, yolo, coco, cvat, voc, labelme]
AnyReader = TypeVar('AnyReader', bound=Reader)

_AN_OBJECT = re.compile(rb'<bndbox|"points"|\A\d')


def register_reader(reader: AnyReader) -> AnyReader:
    """Try this reader before ours. It serves as a class decorator."""
    READERS.insert(0, reader)
    return reader


def read(source: Source) -> str:
    """Read the source in the first format that it holds, and return the format's name."""
    for reader in READERS:
        if files := reader.recognise(source):
            reader.read(source, files)
            _check_for_other_labels(source, reader.NAME)
            return reader.NAME
    names = ', '.join(reader.NAME for reader in READERS)
    raise UserError(
        f'{source.file or source.root}: found no labels in a known format ({names}). '
        'Give the folder or zip that holds both the images and their labels.'
    )


def _check_for_other_labels(source: Source, name: str) -> None:
    """Stop where an image would pass for background because its labels are in another format.

    That happens when someone switches format halfway through labelling. A set that was converted,
    with the originals kept, has such files for its labelled images too, and is in order.
    """
    if source.file or source.problems.fatal() or all(entry.label_file for entry in source.entries):
        return

    def key(file: str) -> tuple[str | None, str]:
        return split_of(file, source.root), folded(without_suffix(name_of(file)))

    used = {entry.label_file for entry in source.entries}
    others = {key(f): f for f in source.files('.json', '.txt', '.xml') if f not in used}
    converted = [key(entry.image) in others for entry in source.entries if entry.label_file]
    if sum(converted) > len(converted) / 2:
        return
    for entry in source.entries:
        other = None if entry.label_file else others.get(key(entry.image))
        if other and _AN_OBJECT.search(opening(other)):
            message = (
                f'it labels {entry.image}, which has no labels where this {name} set keeps them. '
                'Save all labels in one format and one place.'
            )
            source.problems.add(Kind.AMBIGUOUS, other, message)
