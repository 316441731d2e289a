"""Writing a checkpoint as an ONNX or OpenVINO model, which is checked before it is kept."""

import tempfile
from collections.abc import Callable
from pathlib import Path

import openvino as ov

from mmyolo_litter.core.outputs import refuse_overwrite
from mmyolo_litter.data.joining import Paths
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export.conversion import convert
from mmyolo_litter.inference.export.quantize import Calibration
from mmyolo_litter.inference.model import Model
from mmyolo_litter.inference.runtimes.openvino_runtime import read_graph
from mmyolo_litter.shipped import WEIGHTS
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.run_folder import EXPORTS, find_model, is_export


def export(
    checkpoint: str | Path,
    kind: str | None = None,
    out: str | Path | None = None,
    int8: bool = False,
    data: Paths | None = None,
    max_loss: float = 0.015,
    say: Callable[[str], None] = print,
    config: str | Path | None = None,
) -> Path:
    """Export a checkpoint that has one of MMYOLO's heads, and return the model's path.

    Args:
        checkpoint: A file, a run folder or a shipped model's name.
        kind: onnx or openvino. By default as the suffix of ``out`` says, or else onnx.
        out: A file or a folder. By default the checkpoint's, or this one for a shipped model.
        int8: Quantize it.
        data: Labelled photos to calibrate and score INT8 on. By default those of the training.
        max_loss: The most AP50 that INT8 may lose.
        say: Is told how well the export matches the checkpoint.
        config: A trusted config, for a model with the user's own blocks.
    """
    source = find_model(checkpoint)
    if data and not int8:
        raise UserError(f'{data}: only --int8 uses --data')
    target = _target(source, kind, out, int8)
    for_openvino = target.suffix.lower() == '.xml'
    opened = read_checkpoint(source)
    model = Model(opened, config)
    calibration = Calibration(opened, model.card, data) if int8 else None
    onnx, match = convert(model, sparse=for_openvino)
    say(match)

    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent, prefix='.export') as scratch:
        draft = Path(scratch, f'float{target.suffix.lower()}')
        if for_openvino:
            ov.save_model(read_graph(source, onnx)[0], draft, compress_to_fp16=False)
        else:
            draft.write_bytes(onnx)
        if calibration:
            draft = calibration.quantize(draft, max_loss, say)
        if for_openvino:
            draft.with_suffix('.bin').replace(target.with_suffix('.bin'))
        draft.replace(target)
    return target


def _target(source: Path, kind: str | None, out: str | Path | None, int8: bool) -> Path:
    target = Path(out or (Path() if source.parent == WEIGHTS else source.parent)).expanduser()
    if not is_export(target):
        stem = f'{source.stem}_int8' if int8 else source.stem
        target /= stem + EXPORTS[kind or 'onnx']
    elif kind and target.suffix.lower() != EXPORTS[kind]:
        raise UserError(f'{target}: the name of an {kind} model ends in {EXPORTS[kind]}')
    weights = [f'{target.stem}.bin'] if target.suffix.lower() == '.xml' else []
    refuse_overwrite(target.parent, [target.name, *weights])
    return target
