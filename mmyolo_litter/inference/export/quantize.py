"""INT8 by NNCF: calibrated on the training photos, and scored on the validation photos."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import onnx
import openvino as ov
from mmengine.config import Config
from openvino import passes

from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.views import cut
from mmyolo_litter.data.joining import Paths, as_list
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import Evaluation, detection_cap
from mmyolo_litter.inference.card import Card
from mmyolo_litter.inference.predictor import Predictor, refuse
from mmyolo_litter.inference.runtimes.openvino_runtime import OpenVinoRuntime, read_graph
from mmyolo_litter.inference.sources.source import Photo
from mmyolo_litter.training import run_data
from mmyolo_litter.training.checkpoint import Checkpoint

CALIBRATION_PHOTOS = 128
SCORED_FROM = 0.001
_HEAD = r'(cls|reg)_preds\.\d+/\w+\.\d+\.[01]/'
_LATE = r'backbone/(?!stem|stage[12]|stage3/.*\.0/dw_start)|neck'
"""The first stages stay in float. Their rounding costs the most accuracy, and saves little time.

So does MobileNetV4's next layer, which in INT8 loses small, faint items.
"""
SCOPES = {
    'the layers after stage 2': f'{_LATE}|{_HEAD}',
    'those between stage 2 and the head': _LATE,
}
"""What to quantize, by the start of the nodes' names. Each is tried if the last loses too much."""


class Calibration:
    """The user's labelled data, with the checkpoint's classes."""

    def __init__(self, checkpoint: Checkpoint, card: Card, root: Paths | None) -> None:
        if not all(map(find_spec, ('nncf', 'onnxruntime'))):
            raise UserError("--int8 needs NNCF: pip install 'mmyolo_litter[int8]'")
        root = as_list(root) if root else run_data.trained_data(checkpoint)
        cfg = Config(dict(class_names=card.classes, data_root=root), ' ', str(checkpoint.path))
        data = run_data.for_scoring(cfg, checkpoint)
        self.split = data.scored
        self.card, self.source = card, checkpoint.path
        self.records = data.splits[self.split]
        self.photos = data.splits.get('train', self.records)

    def quantize(self, model: Path, max_loss: float, say: Callable[[str], None]) -> Path:
        """Write the INT8 model beside the float one, keeping more in float until it scores well."""
        before, quantized = self._score(model, fp32=True), model.with_stem('int8')
        for part, pattern in SCOPES.items():
            self._write(model, quantized, pattern)
            after = self._score(quantized)
            changes = (
                f'{x} {before[x]:.4f} to {after[x]:.4f} ({after[x] - before[x]:+.4f})'
                for x in ('AP', 'AP50')
            )
            images = f'{len(self.records):,} {self.split} images'
            say(f'With {part} in INT8, on {images}: {", ".join(changes)}')
            if before['AP50'] - after['AP50'] <= max_loss:
                return quantized
        raise UserError(
            f'{self.source}: INT8 loses more than {max_loss} of AP50, so no model was written. '
            'Export it in float, or accept the loss with --max-loss.'
        )

    def _write(self, model: Path, quantized: Path, scope: str) -> None:
        import nncf

        nncf.set_log_level(logging.ERROR)
        is_onnx = model.suffix == '.onnx'
        graph = onnx.load(model) if is_onnx else _with_plain_biases(read_graph(model)[0])
        sparse = not is_onnx and len(graph.inputs) == 2
        extra = dict(threshold=np.array([SCORED_FROM], np.float32)) if sparse else {}
        inputs = [dict(extra, images=x) for x in self._inputs()]
        graph = nncf.quantize(
            graph,
            nncf.Dataset(inputs),
            subset_size=len(inputs),
            preset=nncf.QuantizationPreset.MIXED,
            ignored_scope=nncf.Scope(patterns=[f'^(?!/({scope}))']),
            # Weights of 7 bits. With 8, sums saturate on a CPU without VNNI, wherever it was made.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                overflow_fix=nncf.OverflowFix.ENABLE
            ),
        )
        if is_onnx:
            onnx.save(_with_unsigned_activations(graph), quantized)
        else:
            ov.save_model(graph, quantized, compress_to_fp16=False)

    def _inputs(self) -> Iterator[np.ndarray]:
        """Photos from all over the split. Of a tiled model's, a tile or the whole by turns."""
        rng, card = np.random.default_rng(0), self.card
        for turn, index in enumerate(rng.permutation(len(self.photos))[:CALIBRATION_PHOTOS]):
            _, views = cut(Photo(self.photos.path(index)), card.img_size, card.tile)
            view = views[rng.integers(len(views)) if turn % 2 else 0]
            yield view.padded(card.side_for(view), card.stride)

    def _score(self, model: Path, fp32: bool = False) -> dict:
        cap = detection_cap(self.records)
        runtime = OpenVinoRuntime(
            read_graph(model)[0], replace(self.card, max_detections=cap), fp32
        )
        predictor = Predictor(runtime, SCORED_FROM, one_per_object=False)
        results = predictor.stream([x.path for x in self.records], refuse)
        found = list(progress(results, 'Scoring', len(self.records)))
        return Evaluation(self.records, found, self.card.classes, cap).summary()


def _with_plain_biases(graph: ov.Model) -> ov.Model:
    """NNCF corrects only biases that are constants, and those read from ONNX are computed."""
    folding = passes.Manager()
    folding.register_pass(passes.ConstantFolding())
    folding.run_passes(graph)
    return graph


def _with_unsigned_activations(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same model in uint8. OpenVINO gives wrong results for int8 with a zero point."""
    names = {node.input[2] for node in model.graph.node if node.op_type == 'QuantizeLinear'}
    for tensor in model.graph.initializer:
        if tensor.name in names and tensor.data_type == onnx.TensorProto.INT8:
            moved = onnx.numpy_helper.to_array(tensor).astype(int) + 128
            tensor.CopyFrom(onnx.numpy_helper.from_array(np.asarray(moved, np.uint8), tensor.name))
    del model.graph.value_info[:]
    return model
