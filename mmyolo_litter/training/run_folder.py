"""The files of a run's folder, and finding the model that a user names. It imports no torch."""

import os
from pathlib import Path

from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import weights_path

LAST, BEST, METRICS = 'last.pth', 'best.pth', 'metrics.json'
OPTIONS, SPLIT = 'options.json', 'split.json'
EXPORTS = {'onnx': '.onnx', 'openvino': '.xml'}
"""The suffix of each format of export."""


def find_model(model: str | os.PathLike) -> Path:
    """The file, a shipped model, a run folder's best checkpoint, or a folder's one export."""
    path = weights_path(model)
    if path.is_file():
        return path
    if not path.is_dir():
        raise UserError(f'{path}: no such checkpoint, export or run folder')
    if (path / BEST).exists():
        return path / BEST
    exports = [x for x in path.iterdir() if is_export(x)]
    if len(exports) != 1:
        raise UserError(f'{path}: the folder holds no {BEST} and no single export. Name a file.')
    return exports[0]


def is_export(path: Path) -> bool:
    return path.suffix.lower() in EXPORTS.values()
