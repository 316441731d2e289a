"""Running any detector with torch, on the CPU or a GPU."""

from collections.abc import Sequence
from threading import Lock

import numpy as np
import torch
from mmengine.dataset import pseudo_collate

from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.core.threads import cores
from mmyolo_litter.core.views import View
from mmyolo_litter.inference.model import Model
from mmyolo_litter.models.candidates import find_candidates
from mmyolo_litter.models.instances import in_photo
from mmyolo_litter.training.fast_path import prepare_for_inference
from mmyolo_litter.training.hardware import Hardware, choose_device, choose_precision

GPU_BATCH = 16


class TorchRuntime:
    """Treats each view as ``test`` treats a photo: with the same pipeline and precision.

    Args:
        fp32: Use no half precision.
        cause: Why OpenVINO does not run the model, if it was tried.
    """

    def __init__(self, model: Model, device: str, fp32: bool = False, cause: str = '') -> None:
        where = choose_device(device)
        self.hardware = Hardware(where, choose_precision(not fp32, where), workers=0)
        self.card, self.workers, self.cause = model.card, cores(), cause
        self.batch_size = GPU_BATCH if where.type == 'cuda' else 1
        self._pipeline = model.pipeline
        self._detector = prepare_for_inference(model.detector, self.hardware)
        self._running = Lock()

    def __str__(self) -> str:
        cause = f' (not OpenVINO, because {self.cause})' if self.cause else ''
        return f'torch on {self.hardware}{cause}'

    def candidates(
        self, views: Sequence[View], img_size: int, conf: float, alone: bool
    ) -> list[Candidates]:
        batch = pseudo_collate([self._sample(view, img_size) for view in views])
        with self._running, torch.no_grad():
            ready = self._detector.data_preprocessor(batch)  # type: ignore[operator]
            found = find_candidates(self._detector, ready['inputs'], ready['data_samples'], conf)
        results = []
        for view, sample, own in zip(views, ready['data_samples'], found, strict=True):
            boxes, scores = in_photo(own, sample)
            unzoom = np.divide(view.scale(img_size), sample.scale_factor)  # if the pipeline zooms
            results.append(Candidates(boxes * np.tile(unzoom, 2).astype(np.float32), scores))
        return results

    def _sample(self, view: View, img_size: int) -> dict:
        pixels = view.resized(img_size).copy()
        return self._pipeline(
            dict(
                img=pixels,
                img_id=0,
                img_path='',
                img_shape=pixels.shape[:2],
                ori_shape=(view.height, view.width),
                scale_factor=view.scale(img_size),
            )
        )
