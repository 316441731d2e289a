"""MMYOLO's ``YOLOXModeSwitchHook`` builds a new loader without the runner, and is lost on resuming.

This can go when it swaps the pipeline, as ``PipelineSwitchHook`` does.
"""

from typing import Any

from mmdet.engine.hooks import PipelineSwitchHook

from mmyolo_litter.registry import HOOKS


@HOOKS.register_module()
class YOLOXSwitchHook(PipelineSwitchHook):
    """From ``switch_epoch`` on, trains with ``switch_pipeline`` and with YOLOX's L1 loss."""

    def before_train_epoch(self, runner: Any) -> None:
        super().before_train_epoch(runner)
        runner.detector.bbox_head.use_bbox_aux = self._has_switched
