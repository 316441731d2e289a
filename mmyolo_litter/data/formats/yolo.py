"""YOLO: a text file for each image, with rows of a class and fractions of the image's size."""

import math
import os
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.core.names import folded
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_named, split_of, without_suffix
from mmyolo_litter.data.formats.parsing import (
    numbers_in,
    opening,
    read_json,
    read_lines,
    read_yaml,
)
from mmyolo_litter.data.formats.source import Row, Source, class_name
from mmyolo_litter.data.listing import absolute, folder_of, name_of, suffix_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import SPLITS
from mmyolo_litter.errors import UserError

NAME = 'YOLO'
MAX_CLASSES = 10_000
FORMAL_SPLIT = '# The split is for tools that need one. mmyolo_litter makes its own.'
"""A line of the data.yaml that we write."""

_YAML = ('.yaml', '.yml')
_ROW = re.compile(rb'^[ \t"]*-?\d\S*([ \t,;|"]+-?[\d.][\d.e-]*){4}', re.MULTILINE)
_NAMES_KEY = re.compile(rb"""(^|[\r{,])\s*["']?(names|nc)["']?\s*:""", re.MULTILINE)
_IMAGES_FOLDER = re.compile(r'(.*/)(?:images|JPEGImages)(/|$)', re.IGNORECASE)
_USUAL_BACKGROUNDS = 0.1
_LARGEST_FRACTION = 1.5
"""Past this a coordinate is in pixels, not a little over the edge."""

Images = list[tuple[str, str | None]]
"""Paths, each with its split."""


def recognise(source: Source) -> list[str]:
    """The data.yaml, or failing that a label file."""
    if source.file and suffix_of(source.file) in _YAML:
        return [source.file]
    if not source.candidates('.txt', '.data', '.names', *_YAML):
        return []
    settings = [
        file
        for file in source.files(*_YAML)
        if _is_data_yaml(file) or _NAMES_KEY.search(opening(file, 65536))
    ]
    label_file = next(filter(_holds_rows, source.files('.txt')), None)
    if label_file is None and source.files('.json', '.xml'):
        return []
    if not settings:
        return [label_file] if label_file else []
    depth = min(file.count('/') for file in settings)
    settings = [file for file in settings if file.count('/') == depth]
    settings = list(filter(_is_data_yaml, settings)) or settings
    if len(settings) > 1:
        raise UserError(f'{settings[0]} and {settings[1]} each describe a data set. Give one.')
    return settings


def read(source: Source, files: list[str]) -> None:
    source.fractions = True
    settings: dict[str, Any] = {}
    images: Images = []
    with source.reading(files[0]):
        if suffix_of(files[0]) in _YAML:
            settings = _read_settings(files[0])
            source.root = folder_of(files[0])
            source.classes = _names_in(settings)
            images = list(_listed_images(source, files[0], settings))
            if FORMAL_SPLIT.encode() in opening(files[0]):
                images = [(image, 'train') for image, _ in images]
    if source.problems.counts[Kind.MALFORMED]:
        return
    source.classes = source.classes or _label_studio_names(source) or _names_beside(source)
    pairs = _pair_listed(source, images) if images else _pair_found(source)
    for image, split, label_file in progress(pairs, 'Reading labels'):
        rows: list[Row] = []
        if label_file:
            with source.reading(label_file):
                rows = _read_rows(source, label_file, 'kpt_shape' in settings)
        source.add(image, split, label_file, rows)
    # YOLO lets a few background images go without a file, unless a set marks them otherwise.
    bare = sum(label_file is None and split != 'test' for _, split, label_file in pairs)
    marked = any(entry.label_file and not entry.boxes for entry in source.entries)
    source.complete |= bare <= _USUAL_BACKGROUNDS * len(pairs) and not marked


def _is_data_yaml(file: str) -> bool:
    return name_of(file).lower() == 'data.yaml'


def _holds_rows(file: str) -> bool:
    return bool(_ROW.search(opening(file, 256)))


def _read_settings(file: str) -> dict[str, Any]:
    settings = read_yaml(file)
    if not isinstance(settings, dict):
        raise ValueError('expected the keys names, train and val')
    return {key.lower(): value for key, value in settings.items()}


def _names_in(settings: dict[str, Any]) -> list[str]:
    names = settings.get('names') or []
    if isinstance(names, dict):
        numbered = {int(key): name for key, name in names.items()}
        if sorted(numbered) != list(range(len(names))):
            raise ValueError('names must be numbered from 0 without gaps')
        names = [numbered[key] for key in sorted(numbered)]
    if not isinstance(names, list):
        raise ValueError('names must be a list, or a map from numbers to names')
    if names and int(settings.get('nc') or len(names)) != len(names):
        raise ValueError(f'nc is {settings["nc"]}, but names has {len(names)} classes')
    return _distinct(names)


def _distinct(names: list[Any]) -> list[str]:
    seen: dict[str, None] = {}
    for name in map(class_name, names):
        if name in seen:
            raise ValueError(f'two classes are named {name!r}. Rename one.')
        seen[name] = None
    return list(seen)


def _label_studio_names(source: Source) -> list[str]:
    """The names in notes.json. Where a project sets its own ids, classes.txt is out of order."""
    for file in (file for file in source.files('.json') if name_of(file) == 'notes.json'):
        with source.reading(file):
            names = {int(c['id']): c['name'] for c in read_json(file).get('categories', [])}
            count = min(max(names, default=-1) + 1, MAX_CLASSES)
            return _distinct([names.get(label, f'unused {label}') for label in range(count)])
    return []


def _names_beside(source: Source) -> list[str]:
    """The names in classes.txt or obj.names. LabelImg leaves a copy in each folder of labels."""
    names: list[str] = []
    for file in source.files('.txt', '.names', '.labels'):
        if suffix_of(file) != '.txt' or name_of(file).lower() == 'classes.txt':
            with source.reading(file):
                found = _distinct([line for _, line in read_lines(file)])
                if any(ours != theirs for ours, theirs in zip(names, found, strict=False)):
                    raise ValueError(f'another list in the set has other classes: {names}')
                names = max(names, found, key=len)
    return names


def _listed_images(source: Source, file: str, settings: dict) -> Iterator[tuple[str, str]]:
    listed: dict[str, list[str]] = {split: [] for split in SPLITS}
    for key, value in settings.items():
        entries = [value] if isinstance(value, str) else value
        # CVAT has a key for each subset, under whatever name the user gave it.
        is_subset = key != 'names' and str(value).lower().endswith(f'{key}.txt')
        is_split = key in (*SPLITS, 'valid', 'validation')
        if (is_split or is_subset) and value not in ('', 'null', '~', 'None'):
            listed[split_named(key) or 'train'] += entries
    for split, entries in listed.items():
        for entry in entries:
            found = _resolve(source, settings.get('path', ''), entry)
            if not found:
                needed = split == 'train' or (split == 'val' and len(entries) > 1)
                kind = Kind.UNTRAINABLE if needed else Kind.ABSENT_SPLIT
                source.problems.add(kind, file, f'{split} is {entry}, where there are no images')
            yield from ((image, split) for image in found)


def _resolve(source: Source, base: str, entry: str) -> list[str]:
    """The images of one entry in data.yaml, whose path is often stale.

    Leading folders are dropped until the rest lies beside the file. That serves Roboflow's
    ``../train/images`` and ``NAME/train/images``, and paths from another machine. Roboflow's
    ``..`` is tried last, so that a neighbouring data set is never taken for this one.
    """
    base, entry = base.replace('\\', '/'), entry.replace('\\', '/')
    if PureWindowsPath(entry).drive:
        base = ''
    parts = [part for part in PurePosixPath(entry).parts if part not in ('/', '..')]
    tails = [PurePosixPath(*parts[start:]) for start in range(len(parts))]
    tails = [tail for tail in tails if split_named(str(tail)) == split_named('/'.join(parts[-2:]))]
    as_written = [PurePosixPath(base, entry), PurePosixPath(entry)]
    stale_first = entry.startswith('../') and not base
    from_above = [PurePosixPath('..', base, entry)] if base else []
    for place in [*tails, *as_written] if stale_first else [*as_written, *tails, *from_above]:
        path = absolute(Path(source.root, place))
        if suffix_of(path) != '.txt':
            if images := source.listing.files(path, IMAGE_SUFFIXES):
                return images
        elif source.listing.files(path):
            return _read_list(source, path)
    return []


def _read_list(source: Source, file: str) -> list[str]:
    """The images that a list file names, one on a line."""
    images = []
    folders: dict[str, set[str]] = {}
    with source.reading(file):
        for line, name in read_lines(file):
            # CVAT lists every image under data/images, and gives an empty one no label file.
            source.complete |= name.startswith('data/images/')
            path = absolute(Path(folder_of(file), name.replace('\\', '/')))
            if (folder := folder_of(path)) not in folders:
                there = source.listing.files(path) and source.listing.files(folder, IMAGE_SUFFIXES)
                folders[folder] = set(there)
            if path in folders[folder] or source.listing.files(path, IMAGE_SUFFIXES):
                images.append(path)
            elif image := source.locate([name], file, None, line):
                images.append(image)
    return images


def _label_folder(folder: str) -> str:
    """The folder with the last ``images`` in its path changed to ``labels``."""
    return _IMAGES_FOLDER.sub(r'\1labels\2', folder, count=1)


def _pair(images: Images, label_files: list[str]) -> list[tuple[str, str | None, str | None]]:
    """Each image with the label file of its name, in the matching folder or its own."""
    by_stem = {folded(without_suffix(file)): file for file in label_files}
    folders = {folder: _label_folder(folder) for folder in {folder_of(path) for path, _ in images}}
    pairs = []
    for image, split in images:
        folder, _, name = image.rpartition('/')
        label_file = by_stem.get(folded(f'{folders[folder]}/{without_suffix(name)}'))
        pairs.append((image, split, label_file or by_stem.get(folded(without_suffix(image)))))
    return pairs


def _pair_listed(source: Source, images: Images) -> list[tuple[str, str | None, str | None]]:
    """Pair the images that data.yaml lists. Labels of images that it leaves out are no flaw."""
    label_files: dict[str, None] = {}
    neighbours: set[str] = set()
    for folder in sorted({folder_of(image) for image, _ in images}):
        neighbours.update(source.listing.files(folder, IMAGE_SUFFIXES))
        labels = _label_folder(folder)
        for place in (labels, labels.replace('/labels', '/Labels'), folder):
            label_files.update(dict.fromkeys(source.listing.files(place, {'.txt'})))
    others = neighbours.difference(image for image, _ in images)
    pairs = _pair([*images, *((image, None) for image in others)], list(label_files))
    for file in sorted(label_files.keys() - {label_file for *_, label_file in pairs}):
        if _holds_rows(file):
            source.problems.add(Kind.NO_IMAGE, file, 'no image has this name')
    return pairs[: len(images)]


def _pair_found(source: Source) -> list[tuple[str, str | None, str | None]]:
    """Pair whatever lies under the root. Splits come from list files, or else from folders."""
    label_files = source.files('.txt')
    pairs = _pair([(image, None) for image in source.images], label_files)
    labels = {image: label_file for image, _, label_file in pairs if label_file}
    listed: Images = []
    subsets = _darknet_subsets(source)
    for file in sorted(set(label_files) - set(labels.values())):
        stem = without_suffix(name_of(file))
        found = source.finder.find(stem, file, split_of(file, source.root))
        if len(found := [image for image in found if image not in labels]) == 1:
            labels[found[0]] = file
        elif (split := split_named(stem) or subsets.get(file)) and _lists_images(file):
            listed += [(image, split) for image in _read_list(source, file)]
        elif _holds_rows(file):
            source.problems.add(Kind.NO_IMAGE, file, 'no one image has this name')
    folders = {folder_of(image) for image in labels}
    found_images: Images = [
        (image, None)
        for image in source.images
        if folder_of(image) in folders or '/images/' in image.removeprefix(source.root).lower()
    ]
    in_lists = {image for image, _ in listed}
    listed_splits = {split for _, split in listed}
    for image, _ in found_images if listed else ():
        if image in in_lists:
            continue
        if (split := split_of(image, source.root)) and split not in listed_splits:
            listed.append((image, split))
        elif 'train' not in listed_splits:
            listed.append((image, 'train'))
        else:
            source.problems.add(Kind.UNLISTED, image, 'no list file names this image')
    return [(image, split, labels.get(image)) for image, split in listed or found_images]


def _darknet_subsets(source: Source) -> dict[str, str]:
    """The list files that obj.data names. Those with a name of the user's own are for training."""
    subsets = {}
    for file in source.files('.data'):
        for name in re.findall(rb'([^/\\=\r\n]+\.txt)', opening(file)):
            subsets[f'{folder_of(file)}/{os.fsdecode(name).strip()}'] = 'train'
    return subsets


def _lists_images(file: str) -> bool:
    first_line = opening(file).partition(b'\n')[0].strip()
    return suffix_of(first_line.decode('latin-1')) in IMAGE_SUFFIXES


def _read_rows(source: Source, file: str, keypoints: bool) -> list[Row]:
    rows: list[Row] = []
    classes = len(source.classes) or MAX_CLASSES
    for line, text in read_lines(file):
        try:
            values = numbers_in(text)
            if len(values) in (5, 6) or keypoints:  # a sixth is a score or a track's id
                label, x, y, width, height = values[:5]
                largest = max(x, y, width, height)
                box = x - width / 2, y - height / 2, x + width / 2, y + height / 2
            elif not values:
                continue
            elif len(values) < 5 or len(values) % 2 == 0:
                raise ValueError
            else:
                label, xs, ys = values[0], values[1::2], values[2::2]
                box = min(xs), min(ys), max(xs), max(ys)
                largest = max(box)
            if not math.isfinite(sum(values)):
                raise ValueError
        except ValueError:
            message = f'expected a class id and then a box or a polygon, found {text[:80]!r}'
            source.report(Kind.MALFORMED, file, line, message)
            continue
        if not (0 <= label < classes and label.is_integer()):
            message = f'the class id is {label:g}, but ids run from 0 to {classes - 1}'
            source.report(Kind.CLASS_ID, file, line, message)
        elif largest > _LARGEST_FRACTION:
            message = (
                f'{largest:g} looks like pixels. YOLO coordinates are normalised: '
                "divide them by the image's width and height."
            )
            source.report(Kind.PIXELS, file, line, message)
        else:
            rows.append(Row(*box, int(label), False, line))
    return rows
