"""Turning a checkpoint into a float graph, and checking that against MMYOLO's own code."""

import warnings
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import openvino as ov
import torch

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export.graphs import DenseGraph, to_onnx
from mmyolo_litter.inference.runtimes.openvino_runtime import OpenVinoRuntime, read_graph
from mmyolo_litter.inference.stored import StoredModel

MAX_SCORE_GAP, MAX_BOX_GAP = 1e-3, 0.5
"""How far a graph's scores, and its boxes in pixels, may be from the checkpoint's."""
CHECKED_SIZE = 224, 160
"""Another shape than the graph is traced with."""


def convert(stored: StoredModel, graph: type[DenseGraph], path: Path) -> str:
    """Write an .onnx file, and from it an .xml one if ``path`` is that. Say how well it matches."""
    blotches = np.random.default_rng(0).integers(256, size=(12, 16, 3), dtype=np.uint8)
    picture = cv2.resize(blotches, CHECKED_SIZE, interpolation=cv2.INTER_CUBIC)[None]
    true_boxes, true_scores = _reference(stored.detector, picture)

    (onnx := path.with_suffix('.onnx')).write_bytes(to_onnx(graph(stored.detector), stored.card))
    if path != onnx:
        ov.save_model(ov.convert_model(onnx), path, compress_to_fp16=False)
    mismatch = f'{stored.path}: its export does not match it, so none was written'
    try:
        boxes, scores = OpenVinoRuntime(*read_graph(path), fp32=True).candidates(picture, conf=-1)
        box_gap, score_gap = abs(boxes - true_boxes).max(), abs(scores - true_scores).max()
    except (RuntimeError, ValueError) as error:
        raise UserError(f'{mismatch}: {error}') from error
    gaps = f'boxes differ by at most {box_gap:.1g} px and scores by {score_gap:.1g}'
    if not (box_gap <= MAX_BOX_GAP and score_gap <= MAX_SCORE_GAP):
        raise UserError(f'{mismatch}: {gaps}')
    return f'Checked against the checkpoint at {len(boxes):,} anchors: {gaps}'


@torch.no_grad()
def _reference(detector: Any, picture: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Every anchor's box and scores by MMYOLO's own code, with nothing folded."""
    bgr = torch.from_numpy(picture[0, ..., ::-1].copy()).permute(2, 0, 1)
    head, inputs = detector.bbox_head, detector.data_preprocessor(dict(inputs=[bgr]))['inputs']
    logits, distances = head.head_module(detector.extract_feat(inputs))
    sizes = [x.shape[2:] for x in logits]
    with warnings.catch_warnings():
        warnings.filterwarnings('ignore', 'torch.meshgrid')
        priors = torch.cat(head.prior_generator.grid_priors(sizes, device='cpu', with_stride=True))
    logits, distances = (torch.cat([x[0].flatten(1).T for x in xs]) for xs in (logits, distances))
    boxes = head.bbox_coder.decode(priors[None, :, :2], distances[None], priors[:, 2])[0]
    return boxes.numpy(), logits.sigmoid().numpy()
