"""How long a training run will take, from a few of its own steps."""

import io
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, redirect_stdout
from datetime import timedelta
from itertools import chain, islice, repeat
from multiprocessing import get_context
from typing import Any

from mmyolo_litter.core.processes import die_with_parent
from mmyolo_litter.errors import UserError

TIMED_STEPS = 2
SCORING_COST = 1 / 3
"""Predicting an image costs about this share of training on it."""


def print_estimate(configs: Sequence[str], options: dict[str, Any]) -> None:
    """For a run of each config. Raises the first one's error if none can take a step."""
    print('Timing a few steps of each row ...', flush=True)
    total, errors, runs = 0.0, [], Counter(configs)
    with ProcessPoolExecutor(1, get_context('spawn'), die_with_parent) as pool:
        for config, count in runs.items():
            try:
                seconds = pool.submit(_estimate_seconds, config, options).result()
            except BrokenExecutor:
                print(f'  {config}: not timed, because the timing process was killed')
            except Exception as error:  # a row fails in its own way, and the others go on
                errors.append(error)
                print(f'  {config}: not timed', flush=True)
            else:
                total += seconds * count
                print(f'  {config}: about {timedelta(seconds=round(seconds))} a run', flush=True)
    if len(errors) == len(runs) and isinstance(errors[0], UserError):
        raise errors[0]
    print(f'{len(configs)} runs to train: about {timedelta(seconds=round(total))}, one at a time.')


def _estimate_seconds(config: str, options: dict[str, Any]) -> float:
    """Call it in a process of its own, which gives its memory back before the training starts."""
    from mmyolo_litter.training.config import load_config
    from mmyolo_litter.training.runner import LitterRunner

    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        alone = {'work_dir': folder, 'launcher': 'none', 'train_dataloader.num_workers': 0}
        alone['env_cfg.mp_cfg.mp_start_method'] = 'spawn'  # this process's own, or MMEngine warns
        try:
            runner = LitterRunner.from_cfg(load_config(config, options | alone))
            with closing(runner.plan):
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
