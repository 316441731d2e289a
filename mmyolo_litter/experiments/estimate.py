"""How long a training run will take, from a few of its own steps."""

import io
import tempfile
import time
from contextlib import redirect_stdout
from itertools import chain, islice, repeat
from typing import Any

from mmyolo_litter.errors import UserError

TIMED_STEPS = 2
SCORING_COST = 1 / 3
"""Predicting an image costs about this share of training on it."""


def estimate_seconds(config: str, options: dict[str, Any]) -> float:
    """Call it in a process of its own, which gives its memory back before the training starts."""
    from mmyolo_litter.registry import RUNNERS, register_all_modules
    from mmyolo_litter.training.config import load_config

    register_all_modules()
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        alone = {'work_dir': folder, 'launcher': 'none', 'train_dataloader.num_workers': 0}
        alone['env_cfg.mp_cfg.mp_start_method'] = 'spawn'  # this process's own, or MMEngine warns
        try:
            runner = RUNNERS.build(load_config(config, options | alone))
            return _seconds(runner)
        except RuntimeError as error:  # torch's, for want of memory
            raise UserError(f'{config}: {error}') from None


def _seconds(runner: Any) -> float:
    loader = runner.train_dataloader
    optimizer = runner.build_optim_wrapper(runner.optim_wrapper)
    runner.message_hub.update_info('epoch', 0)  # YOLOv6's head asks for it
    ends = []
    for batch in islice(chain.from_iterable(repeat(loader)), 1 + TIMED_STEPS):
        float(runner.model.train_step(batch, optimizer)['loss'].detach())  # waits for a GPU
        ends.append(time.perf_counter())
    scoring = SCORING_COST * len(runner.plan.data.splits['val']) / runner.train_loop.val_interval
    steps = len(loader) + scoring / loader.batch_size
    return runner.max_epochs * steps * (ends[-1] - ends[0]) / TIMED_STEPS
