"""Running any detector through its own ``predict``, on the CPU or a GPU."""

from collections.abc import Sequence
from threading import Lock

import torch
from mmengine.dataset import pseudo_collate

from mmyolo_litter.core.threads import cores
from mmyolo_litter.evaluation.matching import Detections
from mmyolo_litter.inference.card import Card
from mmyolo_litter.inference.stored import StoredModel
from mmyolo_litter.inference.views import View
from mmyolo_litter.training.config import set_everywhere
from mmyolo_litter.training.fast_path import prepare_for_inference
from mmyolo_litter.training.hardware import Hardware, choose_device, choose_precision

GPU_BATCH = 16


class TorchRuntime:
    """Treats each view as ``test`` treats a photo: the same pipeline, precision and NMS."""

    def __init__(self, stored: StoredModel, device: str, fp32: bool = False) -> None:
        where = choose_device(device)
        self.hardware = Hardware(where, choose_precision(not fp32, where), workers=0)
        self.card, self.workers = stored.card, cores()
        self.batch_size = GPU_BATCH if where.type == 'cuda' else 1
        self._pipeline = stored.pipeline
        self._detector = prepare_for_inference(stored.detector, self.hardware)
        self._limits = stored.detector.test_cfg.get('rcnn', stored.detector.test_cfg)
        self._running = Lock()

    def __str__(self) -> str:
        return f'torch on {self.hardware}'

    def detect(
        self, views: Sequence[View], card: Card, conf: float, alone: bool
    ) -> list[Detections]:
        batch = pseudo_collate([self._sample(view, card.img_size) for view in views])
        with self._running, torch.no_grad():
            set_everywhere(self._limits, 'score_thr', conf)
            samples = self._detector.test_step(batch)  # type: ignore[operator]
        found = [x.pred_instances.cpu().numpy() for x in samples]
        return [Detections(x.bboxes, x.scores, x.labels).take(x.scores > conf) for x in found]

    def _sample(self, view: View, long_side: int) -> dict:
        pixels = view.resized(long_side).copy()
        return self._pipeline(
            dict(
                img=pixels,
                img_id=0,
                img_path='',
                img_shape=pixels.shape[:2],
                ori_shape=(view.height, view.width),
                scale_factor=(pixels.shape[1] / view.width, pixels.shape[0] / view.height),
                record=None,
            )
        )
