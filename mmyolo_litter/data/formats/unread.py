"""Formats that are known and not read, so that a user is told what to export instead."""

import re

from mmyolo_litter.data.formats.parsing import opening
from mmyolo_litter.data.formats.source import Source
from mmyolo_litter.data.listing import suffix_of
from mmyolo_litter.errors import UserError

_FROM_ROBOFLOW = 'Export the set as YOLOv8 or COCO instead.'
_FORMATS = (
    ('CreateML', '.json', rb'(?s)\A\[.*"coordinates"\s*:\s*\{', _FROM_ROBOFLOW),
    ('VIA', '.json', rb'"shape_attributes"|"_via_', 'Export the annotations as COCO instead.'),
    ('VIA', '.csv', rb'region_shape_attributes', 'Export the annotations as COCO instead.'),
    ('Supervisely', '.json', rb'"classTitle"', 'Export the project as COCO or YOLO instead.'),
    ('Datumaro', '.json', rb'"categories"\s*:\s*\{\s*"label"', 'Export it as COCO instead.'),
    ('Label Studio CSV', '.csv', rb'""original_width""', 'Export the project as JSON instead.'),
    ('roLabelImg', '.xml', rb'<robndbox', 'Convert it to Pascal VOC with upright boxes.'),
    (
        'YOLOv5 oriented boxes, or DOTA',
        '.txt',
        rb'(?m)^(-?[\d.]+ +){8}[^\d\s-].* \d\s*$',
        'Export the set as YOLOv8 oriented boxes or as COCO instead.',
    ),
    (
        'MOT',
        '.txt',
        rb'\A\d+,\s*-?\d+(,\s*-?[\d.]+){7,8}\s*(\n|\Z)',
        'Export the task as "CVAT for video" or as COCO, with its images, instead.',
    ),
    ('KITTI', '.txt', rb'\A[^\d\s]\S*( -?[\d.]+){14}', 'Export the set as COCO instead.'),
    ('YOLO Keras', '.txt', rb'\A\S+\.\w{3,4}( (\d+,){4}\d+)+', _FROM_ROBOFLOW),
    ('RetinaNet Keras', '.csv', rb'\A[^,\n]+\.\w{3,4}(,[\d.]+){4},', _FROM_ROBOFLOW),
    ('TFRecord', '.pbtxt', rb'item\s*\{', _FROM_ROBOFLOW),
    ('JSON Lines', '.jsonl', rb'\A\{', 'Export the set as COCO instead.'),
)
"""Each one's name, the suffix and the pattern of its files, and the advice."""
_FILES_TRIED = 200


def refuse_known(source: Source) -> None:
    """Raise a UserError that names the source's format, if it is one of these."""
    for suffix in dict.fromkeys(suffix for _, suffix, *_ in _FORMATS):
        for file in source.candidates(suffix)[:_FILES_TRIED]:
            start = opening(file)
            for name, own_suffix, pattern, advice in _FORMATS:
                if suffix_of(file) == own_suffix and re.search(pattern, start):
                    raise UserError(f'{file}: its format, {name}, cannot be read. {advice}')
