"""A checkpoint, built into a detector that is ready to predict or to be exported."""

from dataclasses import asdict
from pathlib import Path

from mmengine.dataset import Compose
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import DefaultScope

from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.card import Card
from mmyolo_litter.models.candidates import is_yolo
from mmyolo_litter.models.instances import final_stage, nms_of
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.provenance import trained_on
from mmyolo_litter.training.stock import coarsest_stride
from mmyolo_litter.training.stored import config_for
from mmyolo_litter.training.weights import load_detector

MOST_CANDIDATES = 3000
"""What a detector with an NMS of its own may return, so that its cap does not cut a crowd short."""


class Model:
    """Its ``detector`` with the weights, its validation ``pipeline`` and its ``card``.

    Args:
        config: A config that the user trusts. By default the checkpoint's own, vetted.
    """

    def __init__(self, checkpoint: Checkpoint, config: str | Path | None = None) -> None:
        self.path, cfg = checkpoint.path, config_for(checkpoint, config)
        try:
            nms, steps = nms_of(cfg.model.test_cfg), cfg.val_dataloader.dataset.pipeline
            self.card = Card(
                cfg.class_names,
                cfg.img_size,
                cfg.tile,
                coarsest_stride(cfg.model),
                checkpoint.meta.get('measured'),
                cfg.get('max_zoom'),
                checkpoint.meta.get('conf', CONFIDENCE),
                trained_on(checkpoint),
                **asdict(nms),
            )
            final_stage(cfg.model.test_cfg)['max_per_img'] = MOST_CANDIDATES
            with DefaultScope.overwrite_default_scope('mmyolo'):
                self.pipeline = Compose(steps)
        except (
            AssertionError,
            AttributeError,
            LookupError,
            TypeError,
            ValueError,
            UserError,
        ) as error:
            raise UserError(f'{cfg.filename}: cannot use its config ({error})') from error
        self.detector = revert_sync_batchnorm(load_detector(cfg, checkpoint)).eval()

    @property
    def obstacle(self) -> str | None:
        """Why it cannot be exported, if that is known beforehand."""
        if not is_yolo(self.detector):
            return (
                f"only MMYOLO's heads can be exported, and it is a {type(self.detector).__name__}"
            )
        steps = {type(step).__name__ for step in self.pipeline.transforms}
        if extra := steps - {'Pad', 'PackDetInputs'}:
            return f'an export would lack the {min(extra)} of its validation pipeline'
        return None
