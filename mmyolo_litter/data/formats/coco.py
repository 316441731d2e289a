"""COCO: a JSON file for each split, with images, categories and annotations."""

import re
from collections import defaultdict
from typing import Any

from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.formats.layout import split_of_document
from mmyolo_litter.data.formats.parsing import (
    Box,
    bounds,
    is_set,
    number,
    opening,
    read_json,
    turned,
)
from mmyolo_litter.data.formats.source import Row, Source
from mmyolo_litter.data.listing import name_of
from mmyolo_litter.data.problems import Kind
from mmyolo_litter.data.records import SPLITS

NAME = 'COCO'

_KEY = re.compile(rb'"(images|annotations)"\s*:\s*\[')


def recognise(source: Source) -> list[str]:
    """The JSON files with COCO's keys. COCO's own captions and keypoints are passed over."""
    files = [file for file in source.candidates('.json') if _is_coco(file)]
    if files:  # an empty file beside them is a split whose export failed
        files += [file for file in source.candidates('.json') if not opening(file)]
    if any(name_of(file).startswith('instances') for file in files):
        return [file for file in files if not name_of(file).startswith(('captions', 'person_key'))]
    return files


def _is_coco(file: str) -> bool:
    start = opening(file)
    if start.startswith(b'[') or b'"shapes"' in start:
        return False
    return bool(_KEY.search(start) or _KEY.search(opening(file, 2**22)))


def read(source: Source, files: list[str]) -> None:
    source.place = 'annotation'
    splits = {file: split_of_document(file, source.root) for file in files}
    for file in sorted(files, key=lambda file: (*SPLITS, None).index(splits[file])):
        with source.reading(file):
            _read_file(source, file, splits[file])


def _read_file(source: Source, file: str, split: str | None) -> None:
    content = read_json(file)
    if 'annotations' not in content and split == 'test':  # its labels are kept secret
        return
    annotations = content['annotations']
    info = content.get('info')
    source.upright |= isinstance(info, dict) and info.get('contributor') == 'Label Studio'
    labels = _labels(source, content['categories'], annotations)
    rows: dict[str, list[Row]] = defaultdict(list)
    for place, annotation in enumerate(progress(annotations, 'Reading labels'), 1):
        with source.reading(file, entry=f'annotation {place}'):
            category = _key(annotation['category_id'])
            if category not in labels:
                message = f'category_id {category} is not among the categories'
                source.report(Kind.CLASS_ID, file, place, message)
                continue
            row = Row(*_box(annotation), labels[category], _is_ignored(annotation), place)
            rows[_key(annotation['image_id'])].append(row)
    seen = set()
    for image in content['images']:
        key = _key(image['id'])
        if key in seen:
            raise ValueError(f'two images have the id {key}')
        seen.add(key)
        own = rows.pop(key, [])
        if path := source.locate([image['file_name']], file, split):
            source.add(path, split, file, own, (image.get('width'), image.get('height')))
    for key, own in rows.items():
        source.report(Kind.NO_IMAGE, file, own[0].place, f'image_id {key} is not among the images')


def _key(value: Any) -> str:
    """An id, whether it is written 7, 7.0 or "7"."""
    return str(value).removesuffix('.0')


def _labels(source: Source, categories: list[dict], annotations: list[dict]) -> dict[str, int]:
    """Each category id's label. Names decide it, so ids may differ from split to split."""
    used = {_key(annotation.get('category_id')) for annotation in annotations}
    parents = {category.get('supercategory') for category in categories}
    names = [category['name'] for category in categories]
    labels: dict[str, int] = {}
    for category in sorted(categories, key=lambda c: (len(_key(c['id'])), _key(c['id']))):
        key = _key(category['id'])
        # Roboflow lists the project as a category above the real ones.
        is_project = category.get('supercategory') == 'none' and category['name'] in parents
        if is_project and key not in used:
            continue
        if labels.setdefault(key, label := source.label(category['name'], names)) != label:
            raise ValueError(f'two categories have the id {key}')
    return labels


def _attributes(annotation: dict) -> dict:
    """What CVAT adds to an annotation."""
    attributes = annotation.get('attributes')
    return attributes if isinstance(attributes, dict) else {}


def _is_ignored(annotation: dict) -> bool:
    """CVAT marks every mask as a crowd, only because COCO stores crowds as masks."""
    attributes = _attributes(annotation)
    if 'occluded' in attributes and isinstance(annotation.get('segmentation'), dict):
        return is_set(attributes.get('is_crowd'))
    return is_set(annotation.get('iscrowd')) or is_set(annotation.get('ignore'))


def _box(annotation: dict) -> Box:
    if not annotation.get('bbox') and isinstance(annotation.get('segmentation'), list):
        outline = [value for polygon in annotation['segmentation'] for value in polygon]
        if outline:
            return bounds(zip(outline[::2], outline[1::2], strict=True))
    if not isinstance(annotation['bbox'], list) or len(annotation['bbox']) != 4:
        raise ValueError('bbox must be a list of x, y, width and height')
    x, y, width, height = map(number, annotation['bbox'])
    box = x, y, x + width, y + height
    # The box around an outline has its turn in it already.
    return turned(
        box, not annotation.get('segmentation') and _attributes(annotation).get('rotation')
    )
