"""Choosing what runs a model, and keeping the conversion of a checkpoint for the next time."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from mmyolo_litter import __version__
from mmyolo_litter.core import cache
from mmyolo_litter.core.outputs import atomic_write, file_digest
from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.core.views import View
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.card import VERSION, Card
from mmyolo_litter.inference.runtimes.openvino_runtime import OpenVinoRuntime, read_graph
from mmyolo_litter.shipped import shipped_int8
from mmyolo_litter.training.run_folder import is_export


class Runtime(Protocol):
    """Runs a network, and does nothing more: ``core.postprocess`` makes the detections."""

    card: Card
    batch_size: int
    workers: int
    """How many threads may call ``candidates`` at once."""

    def candidates(
        self, views: Sequence[View], img_size: int, conf: float, alone: bool
    ) -> list[Candidates]:
        """For views of one size, resized to ``img_size``: at least the boxes over ``conf``.

        Args:
            alone: No other call is under way.
        """


def load_runtime(
    path: Path, device: str = 'auto', fp32: bool = False, config: str | Path | None = None
) -> Runtime:
    """OpenVINO for an export, and on a CPU for a checkpoint that converts. Otherwise torch."""
    device = str(device).lower()
    if is_export(path):
        if device not in ('auto', 'cpu'):
            raise UserError(f'{path}: an export runs on the CPU. Use its checkpoint on {device}.')
        return OpenVinoRuntime(*read_graph(path), fp32, keep_kernels=True)
    if device == 'auto':
        device = _automatic_device()
    if device == 'cpu' and not (fp32 or config) and (int8 := shipped_int8(path)):
        return OpenVinoRuntime(*read_graph(int8), keep_kernels=True)
    cached = _cache_file(path)
    if device == 'cpu' and not config:  # a user's own blocks may have changed since
        with suppress(UserError):  # an absent or damaged file is made again
            cache.mark_used(cached)
            return OpenVinoRuntime(*read_graph(cached), fp32, keep_kernels=True)

    from mmyolo_litter.inference.export.conversion import ConversionError, convert
    from mmyolo_litter.inference.model import Model
    from mmyolo_litter.inference.runtimes.torch_runtime import TorchRuntime
    from mmyolo_litter.training.checkpoint import read_checkpoint

    checkpoint = read_checkpoint(path)
    if _cache_file(path) != cached:  # a run that is still training has just replaced it
        return load_runtime(path, device, fp32, config)
    model = Model(checkpoint, config)
    if device != 'cpu':
        return TorchRuntime(model, device, fp32)
    try:
        onnx, _ = convert(model, sparse=True)
    except ConversionError as error:
        return TorchRuntime(model, device, fp32, error.cause)
    if not config:
        cache.prune()
        with suppress(OSError), atomic_write(cached) as draft:  # a full cache only costs time
            draft.write_bytes(onnx)
    return OpenVinoRuntime(*read_graph(path, onnx), fp32, keep_kernels=True)


def _automatic_device() -> str:
    if not shutil.which('nvidia-smi'):  # spares the import of torch
        return 'cpu'
    from mmyolo_litter.training.hardware import choose_device

    return str(choose_device('auto'))


def _cache_file(checkpoint: Path) -> Path:
    name = f'{file_digest(checkpoint)[:32]}-{__version__}-{VERSION}.onnx'
    return cache.cache_dir() / 'graphs' / name
