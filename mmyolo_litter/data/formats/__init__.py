"""One module for each label format.

A reader has a ``NAME``, ``recognise(source)``, which returns the files that show the source to be
in its format, and ``read(source, files)``, which adds what they hold to the source.
"""

import re

from mmyolo_litter.data.formats import coco, cvat, labelme, visdrone, voc, yolo
from mmyolo_litter.data.formats.layout import folded, split_of, without_suffix
from mmyolo_litter.data.formats.parsing import opening
from mmyolo_litter.data.formats.source import Source
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.errors import UserError

READERS = (visdrone, yolo, coco, cvat, voc, labelme)

_AN_OBJECT = re.compile(rb'<bndbox|"points"|\A\d')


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
