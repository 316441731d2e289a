"""Running an exported graph on the CPU with OpenVINO."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock

import numpy as np
import openvino as ov

from mmyolo_litter.core import cache
from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.core.threads import cores
from mmyolo_litter.core.views import View
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.card import KEY, Card, read_card

FIXED_SHAPES = 4
"""So many input shapes get kernels of their own. Any others share slower ones that fit all."""

Shape = tuple[int, ...]


def read_graph(path: Path, onnx: bytes | None = None) -> tuple[ov.Model, Card]:
    """The export at ``path``, or else the ``onnx`` that was made from that file."""
    try:
        graph = ov.Core().read_model(onnx or path)
    except RuntimeError as error:
        parts = ', or its .bin file is missing' if path.suffix.lower() == '.xml' else ''
        raise UserError(f'{path}: the file is damaged or not a model{parts}') from error
    if not graph.has_rt_info(['framework', KEY]):
        raise UserError(f'{path}: not an export of mmyolo_litter, so its classes are unknown')
    return graph, read_card(graph.get_rt_info(['framework', KEY]).astype(str), path)


class OpenVinoRuntime:
    """Takes either graph of ``graphs``. It runs in bf16 where the CPU has that, unless ``fp32``.

    Args:
        keep_kernels: Keep what is compiled in the cache, if that can be written.
    """

    batch_size = 1
    """A CPU gains from one image on each core, and nothing from batches."""

    def __init__(
        self, graph: ov.Model, card: Card, fp32: bool = False, keep_kernels: bool = False
    ) -> None:
        self.graph, self.card, self.workers = graph, card, cores()
        ov.Type.u8.to_dtype()  # its first call deadlocks if two threads make it at once
        self._core = ov.Core()
        self._keep_kernels = keep_kernels
        self._core.set_property('CPU', dict(ENABLE_CPU_PINNING=False))
        if fp32:
            self._core.set_property('CPU', dict(INFERENCE_PRECISION_HINT='f32'))
        self._sparse = len(graph.inputs) == 2
        self._compiled: dict[tuple[Shape, bool], tuple[ov.CompiledModel, SimpleQueue]] = {}
        self._compiling = Lock()

    def __str__(self) -> str:
        precision = self._core.get_property('CPU', 'INFERENCE_PRECISION_HINT').get_type_name()
        if any(op.get_type_name() == 'FakeQuantize' for op in self.graph.get_ops()):
            precision = 'int8'
        return f'OpenVINO on CPU, {precision.replace("f32", "fp32")}, {self.workers} threads'

    def candidates(
        self, views: Sequence[View], img_size: int, conf: float, alone: bool
    ) -> list[Candidates]:
        return [self.infer(view.padded(img_size, self.card.stride), conf, alone) for view in views]

    def infer(self, images: np.ndarray, conf: float, alone: bool = True) -> Candidates:
        """The graph's boxes and scores for a batch of one."""
        compiled, idle = self._compile(images.shape, alone or self.workers == 1)
        try:
            request = idle.get_nowait()
        except Empty:
            request = compiled.create_infer_request()
        inputs = [images, np.array([conf], np.float32)] if self._sparse else [images]
        outputs = request.infer(inputs, share_inputs=True)
        idle.put(request)
        return Candidates(outputs[0][0], outputs[1][0])

    def _compile(self, shape: Shape, alone: bool) -> tuple[ov.CompiledModel, SimpleQueue]:
        with self._compiling:
            if (shape, alone) not in self._compiled and len(self._compiled) >= FIXED_SHAPES:
                shape = 1, -1, -1, 3
            if (shape, alone) not in self._compiled:
                graph = self.graph.clone()
                graph.reshape({'images': list(shape)})
                settings = dict(PERFORMANCE_HINT='LATENCY')
                if not alone:
                    settings = dict(NUM_STREAMS=str(self.workers))
                self._compiled[shape, alone] = self._kernels(graph, settings), SimpleQueue()
            return self._compiled[shape, alone]

    def _kernels(self, graph: ov.Model, settings: dict) -> ov.CompiledModel:
        if self._keep_kernels:
            with suppress(RuntimeError):  # a read-only or full cache only costs time
                folder = dict(CACHE_DIR=str(cache.cache_dir() / 'kernels'))
                compiled = self._core.compile_model(graph, 'CPU', settings | folder)
                if not compiled.get_property('LOADED_FROM_CACHE'):
                    cache.prune()
                return compiled
        return self._core.compile_model(graph, 'CPU', settings)
