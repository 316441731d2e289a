"""Training and testing as the commands do them: from a config's name and dotted options."""

import json
import os
from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.dist import is_main_process

from mmyolo_litter.core import run_folder
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.report import write_json
from mmyolo_litter.registry import RUNNERS, register_all_modules
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import find_config, load_config
from mmyolo_litter.training.runner import LitterRunner


def train(config: str, options: dict[str, Any], resume: bool = False) -> LitterRunner:
    """Train, or continue the run in ``work_dir``, or else the config's latest run."""
    options = dict(options)
    if resume:
        folder = options.get('work_dir') or load_config(config).get('work_dir')
        folder = folder or run_folder.latest_folder(find_config(config).stem)
        options['work_dir'] = folder and str(folder)
        if folder and (saved := Path(folder) / run_folder.OPTIONS).exists():
            options = _remembered(saved) | options
        if not (folder and (Path(folder) / run_folder.LAST).exists()):
            print(f'{folder or run_folder.ROOT}: no checkpoint to resume yet, so starting afresh')
    cfg = _load(config, options)
    cfg.resume = resume
    runner = RUNNERS.build(cfg)
    if is_main_process():
        write_json(Path(runner.work_dir) / run_folder.OPTIONS, _repeatable(options), indent=2)
    runner.train()
    return runner


def test(config: str, checkpoint: str, options: dict[str, Any]) -> LitterRunner:
    """Score a checkpoint: by default at the size, and on the data, that it was trained with."""
    trained = read_checkpoint(checkpoint).config
    defaults = dict(work_dir=None, img_size=trained.get('img_size'), tile=trained.get('tile'))
    if Path(str(trained.get('data_root'))).exists():
        defaults['data_root'] = trained['data_root']
    cfg = _load(config, defaults | options)
    cfg.update(load_from=checkpoint, resume=False, test_cfg=dict(cfg.val_cfg, stage='test'))
    cfg.update(test_dataloader=cfg.val_dataloader, test_evaluator=cfg.val_evaluator)
    training = 'train_cfg', 'train_dataloader', 'optim_wrapper', 'param_scheduler'
    cfg.update(dict.fromkeys(training))
    cfg.custom_hooks = [x for x in cfg.get('custom_hooks', ()) if x['type'] != 'EMAHook']
    runner = RUNNERS.build(cfg)
    runner.test()
    return runner


def _load(config: str, options: dict[str, Any]) -> Config:
    register_all_modules()
    launched = 'LOCAL_RANK' in os.environ and 'WORLD_SIZE' in os.environ  # by torchrun
    if options.get('launcher', 'none') == 'none':
        options = options | dict(launcher='pytorch' if launched else 'none')
    if load_config(config).get('runner_type') is None:
        raise UserError(
            f"{config}: this config is for MMYOLO's own tools/train.py. To run it here, put its "
            'model in a config that inherits one of ours, such as yolov8n_marine.py.'
        )
    return load_config(config, options)


def _remembered(path: Path) -> dict[str, Any]:
    try:
        return _repeatable(json.loads(path.read_bytes()))
    except (AttributeError, TypeError, ValueError) as error:
        raise UserError(f'{path}: cannot read the options of the run ({error})') from None


def _repeatable(options: dict[str, Any]) -> dict[str, Any]:
    """The options that a resumed run takes from its folder. None of them can name code to run."""
    kept: dict[str, Any] = {}
    for key, value in options.items():
        if key in ('data_root', 'load_from') and value:
            kept[key] = str(Path(value).expanduser().absolute())
        elif key == 'amp' or (isinstance(value, int | float) and key != 'device'):
            kept[key] = value
    return kept
