"""When checkpoints are saved."""

from pathlib import Path
from typing import Any

from mmengine.hooks import Hook

from mmyolo_litter.core.run_folder import BEST, LAST
from mmyolo_litter.registry import HOOKS


@HOOKS.register_module()
class AtomicCheckpointHook(Hook):
    """Saves ``last.pth`` after every epoch, and ``best.pth`` at the highest validation figure."""

    priority = 'VERY_LOW'

    def __init__(self, save_best: str = 'AP') -> None:
        self.save_best = save_best
        self.best, self.improved = -1.0, False

    def before_train(self, runner: Any) -> None:
        for draft in Path(runner.work_dir).glob('.[lb][ae]st.*.pth'):  # left by a killed run
            draft.unlink(missing_ok=True)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        self.improved = metrics[self.save_best] >= self.best
        self.best = max(self.best, metrics[self.save_best])

    def after_whole_epoch(self, runner: Any) -> None:
        # In this order a kill between the two repeats the epoch, and loses no best.
        if self.improved:
            runner.save_checkpoint(runner.work_dir, BEST, save_optimizer=False)
        runner.save_checkpoint(runner.work_dir, LAST)
        self.improved = False

    def before_save_checkpoint(self, runner: Any, checkpoint: dict) -> None:
        checkpoint['meta']['best'] = self.best

    def after_load_checkpoint(self, runner: Any, checkpoint: dict) -> None:
        if runner.cfg.resume:
            self.best = checkpoint['meta']['best']
