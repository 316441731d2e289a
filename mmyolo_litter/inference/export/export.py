"""Writing a checkpoint as an ONNX or OpenVINO model, which is checked before it is kept."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export.conversion import convert
from mmyolo_litter.inference.export.graphs import DenseGraph, SparseGraph
from mmyolo_litter.inference.export.quantize import Calibration
from mmyolo_litter.inference.runtimes.choice import SUFFIXES, find_model
from mmyolo_litter.inference.stored import StoredModel
from mmyolo_litter.shipped import WEIGHTS
from mmyolo_litter.training.checkpoint import read_checkpoint


def export(
    checkpoint: str | Path,
    kind: str | None = None,
    out: str | Path | None = None,
    int8: bool = False,
    data: str | Path | None = None,
    max_loss: float = 0.015,
    say: Callable[[str], None] = print,
) -> Path:
    """Export a YOLOv8-family checkpoint, and return the model's path.

    Args:
        kind: onnx or openvino. By default as the suffix of ``out`` says, or else onnx.
        out: A file or a folder. By default the checkpoint's folder, or this one for litter_n.
        data: Labelled photos to calibrate and score INT8 on. By default those of the training.
        max_loss: The most AP50 that INT8 may lose.
    """
    source = find_model(checkpoint)
    if data and not int8:
        raise UserError(f'{data}: only --int8 uses --data')
    target = _target(source, kind, out, int8)
    opened = read_checkpoint(source)
    stored = StoredModel(opened)
    if not stored.exportable:
        raise UserError(
            f'{source}: only YOLOv8-family detectors can be exported, and this one was trained '
            f'with {opened.meta.get("config_name")}. predict takes the checkpoint as it is.'
        )
    calibration = Calibration(opened, stored.card, data) if int8 else None

    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix='.export') as scratch:
        draft = Path(scratch, f'float{target.suffix.lower()}')
        say(convert(stored, DenseGraph if draft.suffix == '.onnx' else SparseGraph, draft))
        if calibration:
            draft = calibration.quantize(draft, max_loss, say)
        if draft.suffix == '.xml':
            draft.with_suffix('.bin').replace(target.with_suffix('.bin'))
        draft.replace(target)
    return target


def _target(source: Path, kind: str | None, out: str | Path | None, int8: bool) -> Path:
    target = Path(out or (Path() if source == WEIGHTS else source.parent)).expanduser()
    if target.suffix.lower() not in SUFFIXES.values():
        target /= f'{source.stem}{"_int8" * int8}{SUFFIXES[kind or "onnx"]}'
    elif kind and target.suffix.lower() != SUFFIXES[kind]:
        raise UserError(f'{target}: the name of an {kind} model ends in {SUFFIXES[kind]}')
    weights = [target.with_suffix('.bin')] if target.suffix.lower() == '.xml' else []
    for file in target, *weights:
        if file.exists():
            raise UserError(f'{file}: it exists already. Remove it, or choose another --out.')
    return target
