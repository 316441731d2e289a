"""When checkpoints are saved."""

from pathlib import Path
from typing import TYPE_CHECKING

from mmengine.hooks import Hook

from mmyolo_litter.registry import HOOKS
from mmyolo_litter.training.run_folder import BEST, LAST

if TYPE_CHECKING:
    from mmyolo_litter.training.runner import LitterRunner


@HOOKS.register_module()
class AtomicCheckpointHook(Hook):
    """Saves ``last.pth`` after every epoch, and ``best.pth`` at the highest validation figure.

    Args:
        save_best: That figure's name in ``history.csv``.
    """

    priority = 'VERY_LOW'

    def __init__(self, save_best: str = 'AP') -> None:
        self.save_best = save_best

    def before_train(self, runner: 'LitterRunner') -> None:
        for draft in Path(runner.work_dir).glob('.[lb][ae]st.*.pth'):  # left by a killed run
            draft.unlink(missing_ok=True)

    def after_whole_epoch(self, runner: 'LitterRunner') -> None:
        figures = [row.get(self.save_best, -1) for row in runner.history]
        # In this order a kill between the two repeats the epoch, and loses no best.
        if figures[-1] >= max(*figures, 0):
            runner.save_checkpoint(runner.work_dir, BEST, save_optimizer=False)
        runner.save_checkpoint(runner.work_dir, LAST)
