"""Choosing what runs a model, and keeping the conversion of a checkpoint for the next time."""

import hashlib
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import atomic_write, cache_dir
from mmyolo_litter.core.run_folder import BEST
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.matching import Detections
from mmyolo_litter.inference.card import VERSION, Card
from mmyolo_litter.inference.runtimes.openvino_runtime import OpenVinoRuntime, read_graph
from mmyolo_litter.inference.views import View
from mmyolo_litter.shipped import weights_path

SUFFIXES = {'onnx': '.onnx', 'openvino': '.xml'}
"""Of each format of export."""


class Runtime(Protocol):
    card: Card
    batch_size: int
    workers: int
    """How many threads may call ``detect`` at once."""

    def detect(
        self, views: Sequence[View], card: Card, conf: float, alone: bool
    ) -> list[Detections]:
        """What is in each of views of one size. ``alone`` says that no other call is under way."""


def find_model(model: str | Path) -> Path:
    """The file itself, a run folder's best checkpoint, or the one export in a folder."""
    path = weights_path(model)
    if path.is_dir():
        exports = [x for x in path.iterdir() if x.suffix.lower() in SUFFIXES.values()]
        if not (path / BEST).exists() and len(exports) != 1:
            raise UserError(
                f'{path}: the folder holds no {BEST} and no single export. Name a file.'
            )
        return path / BEST if (path / BEST).exists() else exports[0]
    if not path.is_file():
        raise UserError(f'{path}: no such model file')
    return path


def load_runtime(model: str | Path, device: str = 'auto', fp32: bool = False) -> Runtime:
    """OpenVINO for an export, and for a YOLOv8-family checkpoint on a CPU. Otherwise torch."""
    path, device = find_model(model), str(device).lower()
    if path.suffix.lower() in SUFFIXES.values():
        if device not in ('auto', 'cpu'):
            raise UserError(f'{path}: an export runs on the CPU. Use its checkpoint on {device}.')
        return _openvino(path, fp32)
    on_cpu = device == 'cpu' or (device == 'auto' and not _has_gpu())
    cached = _cache_file(path)
    if on_cpu and cached.exists():
        with suppress(UserError):  # a damaged file is made again
            return _openvino(cached, fp32)

    from mmyolo_litter.inference.export.conversion import convert
    from mmyolo_litter.inference.export.graphs import SparseGraph
    from mmyolo_litter.inference.runtimes.torch_runtime import TorchRuntime
    from mmyolo_litter.inference.stored import StoredModel
    from mmyolo_litter.training.checkpoint import read_checkpoint

    checkpoint = read_checkpoint(path)
    if _cache_file(path) != cached:  # a run that is still training has just replaced it
        return load_runtime(path, device, fp32)
    stored = StoredModel(checkpoint)
    if on_cpu and stored.exportable:
        with suppress(UserError):  # a network that fails the check stays with torch
            with atomic_write(cached) as draft:
                convert(stored, SparseGraph, draft)
            return _openvino(cached, fp32)
    return TorchRuntime(stored, device, fp32)


def _openvino(path: Path, fp32: bool) -> Runtime:
    return OpenVinoRuntime(*read_graph(path), fp32, cache_dir() / 'kernels')


def _has_gpu() -> bool:
    if not shutil.which('nvidia-smi'):  # spares the import
        return False
    import torch

    return torch.cuda.is_available()


def _cache_file(checkpoint: Path) -> Path:
    with checkpoint.open('rb') as file:
        digest = hashlib.file_digest(file, 'sha256').hexdigest()[:32]
    return cache_dir() / 'graphs' / f'{digest}-{__version__}-{VERSION}.onnx'
