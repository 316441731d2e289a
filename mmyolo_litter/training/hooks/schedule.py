"""YOLOv8's learning rate, as a function of the step and the length of the run alone."""

from typing import TYPE_CHECKING, Any

from mmengine.hooks import Hook

from mmyolo_litter.registry import HOOKS

if TYPE_CHECKING:
    from mmyolo_litter.training.runner import LitterRunner


@HOOKS.register_module()
class WarmupDecayHook(Hook):
    """Warms the rate up, and lets it fall in a straight line to ``final_factor`` of itself.

    Args:
        warmup_epochs: The warm-up, which is at least 100 steps but at most a tenth of the run.
        warmup_bias_lr: The rate that biases start at. Other weights start at 0.
        warmup_momentum: The momentum that SGD starts at.
    """

    priority = 'HIGHEST'

    def __init__(
        self,
        final_factor: float = 0.01,
        warmup_epochs: float = 3,
        warmup_bias_lr: float = 0.1,
        warmup_momentum: float = 0.8,
    ) -> None:
        self.final_factor, self.warmup_epochs = final_factor, warmup_epochs
        self.warmup_bias_lr, self.warmup_momentum = warmup_bias_lr, warmup_momentum

    def before_train_iter(
        self, runner: 'LitterRunner', batch_idx: int, data_batch: Any = None
    ) -> None:
        per_epoch = len(runner.train_dataloader)
        step, steps = runner.epoch * per_epoch + batch_idx, runner.max_epochs * per_epoch
        warmup = min(max(self.warmup_epochs * per_epoch, 100), steps / 10)
        warm = min((step + 1) / warmup, 1)
        decay = 1 - (1 - self.final_factor) * step / steps
        for group in runner.optim_wrapper.param_groups:
            start = self.warmup_bias_lr if group.get('is_bias') else 0
            rate = group.setdefault('initial_lr', group['lr']) * decay
            group['lr'] = start + (rate - start) * warm
            if group.get('momentum'):
                momentum = group.setdefault('initial_momentum', group['momentum'])
                group['momentum'] = self.warmup_momentum + (momentum - self.warmup_momentum) * warm
