"""Turning a detector into a float graph, and checking that against MMYOLO's own code."""

import copy
import warnings
from typing import Any

import cv2
import numpy as np
import torch

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export.graphs import graph_of, to_onnx
from mmyolo_litter.inference.model import Model
from mmyolo_litter.inference.runtimes.openvino_runtime import OpenVinoRuntime, read_graph
from mmyolo_litter.models.candidates import decode_anchors

MAX_SCORE_GAP, MAX_BOX_GAP = 1e-3, 0.5
"""How far a graph's scores, and its boxes in pixels, may be from the checkpoint's."""
CHECKED_CELLS = 7, 5
"""The size of the check's picture, in coarsest strides. The graph is traced with another shape."""


class ConversionError(UserError):
    """A model cannot become a graph. ``cause`` says why."""

    def __init__(self, model: Model, cause: str) -> None:
        super().__init__(f'{model.path}: no export was written, because {cause}')
        self.cause = cause


def convert(model: Model, sparse: bool) -> tuple[bytes, str]:
    """The model in ONNX, and a line on how well that matches it.

    Args:
        sparse: Give the graph a ``threshold`` and compute only boxes over it, if the head allows.
    """
    if model.obstacle:
        raise ConversionError(model, model.obstacle)
    blotches = np.random.default_rng(0).integers(256, size=(12, 16, 3), dtype=np.uint8)
    size = [cells * model.card.stride for cells in CHECKED_CELLS]
    picture = cv2.resize(blotches, size, interpolation=cv2.INTER_CUBIC)[None]
    true_boxes, true_scores = _reference(model.detector, picture)
    try:
        onnx = to_onnx(graph_of(copy.deepcopy(model.detector), sparse), model.card)
        runtime = OpenVinoRuntime(*read_graph(model.path, onnx), fp32=True)
        boxes, scores = runtime.infer(picture, conf=-1)
        reach = -max(size), 2 * max(size)  # an idle anchor's box can be of any size
        box_gap = abs(boxes.clip(*reach) - true_boxes.clip(*reach)).max()
        score_gap = abs(scores - true_scores).max()
    except Exception as error:  # a user's block can fail in any way when it is traced
        detail = ' '.join(str(error.__cause__ or error).split())[:300]
        raise ConversionError(model, f'its conversion failed ({detail})') from error
    gaps = f'boxes differ by at most {box_gap:.1g} px and scores by {score_gap:.1g}'
    if not (box_gap <= MAX_BOX_GAP and score_gap <= MAX_SCORE_GAP):
        raise ConversionError(model, f'its graph does not match it: {gaps}')
    return onnx, f'Checked against the checkpoint at {len(boxes):,} anchors: {gaps}'


@torch.no_grad()
def _reference(detector: Any, picture: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every anchor's box and scores by MMYOLO's own modules, with nothing folded."""
    bgr = torch.from_numpy(picture[0, ..., ::-1].copy()).permute(2, 0, 1)
    inputs = detector.data_preprocessor(dict(inputs=[bgr]))['inputs']
    with warnings.catch_warnings(action='ignore'):
        boxes, scores = decode_anchors(detector.bbox_head, detector.extract_feat(inputs))
    return boxes[0].numpy(), scores[0].numpy()
