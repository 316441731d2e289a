"""From a config to everything that a run needs: hardware, data, checkpoint and folder."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from mmengine.config import Config
from mmengine.dist import broadcast_object_list, get_world_size, is_main_process

from mmyolo_litter.core import run_folder
from mmyolo_litter.core.boxes import check_sizes
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import detection_cap
from mmyolo_litter.training.checkpoint import Checkpoint, read_checkpoint
from mmyolo_litter.training.config import leaves, set_classes, set_everywhere, to_json
from mmyolo_litter.training.hardware import Hardware, set_up
from mmyolo_litter.training.sizes import choose_img_size, fit_anchors
from mmyolo_litter.training.weights import match_classes

_KEPT_ON_RESUME = (
    'training images',
    'class_names',
    'img_size',
    'tile',
    'randomness',
    'model',
    'optim_wrapper',
    'train_dataloader',
    'param_scheduler',
    'custom_hooks',
)
_FREE_ON_RESUME = 'workers', 'cache_gb', 'pin_memory', 'max_per_img', 'optim_wrapper.type'


@dataclass
class Plan:
    """What ``LitterRunner`` needs beyond the config."""

    hardware: Hardware
    data: LabelledData
    split: str
    """The split to score."""
    checkpoint: Checkpoint | None
    label_map: list[int] | None = None
    """The model's class for each of the data's, where they differ."""


def config_name(cfg: Config) -> str:
    return Path(cfg.filename or 'run').stem


def plan_training(cfg: Config) -> Plan:
    """Check a training run and complete its config in place."""
    _check_numbers(cfg)
    hardware = set_up(cfg)
    last = Path(cfg.get('work_dir') or '') / run_folder.LAST
    cfg.resume = bool(cfg.get('resume') and cfg.get('work_dir')) and last.exists()
    source = last if cfg.resume else cfg.get('load_from')
    checkpoint = read_checkpoint(source) if source else None
    # Images that the checkpoint held out stay out, also when it is fine-tuned on the same set.
    held_out = _held_out(cfg, checkpoint)
    data = load_data(_data_root(cfg), seed=cfg.randomness.seed, held_out=held_out)
    plan = Plan(hardware, data, 'val', checkpoint)
    if _size_follows_data(cfg):
        cfg.img_size = choose_img_size(data.splits['train'], *cfg.img_size_range)
        _settle_sizes(cfg)
    _fit_model(cfg, plan, data.classes)
    if 'nominal_batch_size' in (groups := cfg.optim_wrapper.get('paramwise_cfg', {})):
        groups.batch_size = cfg.train_dataloader.batch_size * get_world_size()
    if hardware.precision == 'fp16':
        cfg.optim_wrapper.type = 'ScaledOptimWrapper'
    if checkpoint and cfg.resume:
        _require_same_run(cfg, checkpoint, data)
    else:
        _claim_folder(cfg, config_name(cfg), resumable=True)
    return plan


def plan_test(cfg: Config) -> Plan:
    """Check a test of the checkpoint ``load_from`` and complete its config in place."""
    _check_numbers(cfg)
    hardware = set_up(cfg)
    checkpoint = read_checkpoint(cfg.load_from)
    held_out = checkpoint.meta.get('held_out')
    data = load_data(_data_root(cfg), held_out=held_out, training=False, classes=checkpoint.classes)
    split = _choose_split(data, cfg.get('split'))
    places = match_classes(data.classes, checkpoint.classes)
    used = np.unique(np.concatenate([record.labels for record in data.splits[split]]))
    if unknown := [data.classes[label] for label in used if places[label] is None]:
        raise UserError(
            f'{checkpoint.path}: it detects {", ".join(checkpoint.classes)}, but {data.source} '
            f'also has the classes {", ".join(unknown)}. Classes are matched by name.'
        )
    if not len(used):
        raise UserError(f'{data.source}: none of the {split} images has a box to score against')
    unused = len(checkpoint.classes)  # no detection has this label
    plan = Plan(hardware, data, split, checkpoint, [unused if x is None else x for x in places])
    _fit_model(cfg, plan, checkpoint.classes)
    _claim_folder(cfg, f'{config_name(cfg)}_test')
    return plan


def _check_numbers(cfg: Config) -> None:
    counts = {}
    if cfg.get('train_cfg'):
        counts['train_cfg.max_epochs'] = cfg.train_cfg.max_epochs
        counts['train_dataloader.batch_size'] = cfg.train_dataloader.batch_size
    for key, value in counts.items():
        if not isinstance(value, int) or value < 1:
            raise UserError(f'{key} must be a whole number above 0, not {value}')
    if not _size_follows_data(cfg):
        _settle_sizes(cfg)
    if not isinstance(seed := cfg.randomness.seed, int) or not 0 <= seed < 2**32:
        raise UserError(f'the seed must be a whole number from 0 to {2**32 - 1}, not {seed}')


def _size_follows_data(cfg: Config) -> bool:
    return cfg.img_size is None and 'img_size_range' in cfg and bool(cfg.get('train_cfg'))


def _settle_sizes(cfg: Config) -> None:
    cfg.tile = cfg.img_size if cfg.get('tile') is True else cfg.get('tile') or None
    check_sizes(cfg.img_size, cfg.tile)


def _data_root(cfg: Config) -> Path:
    root = Path(cfg.data_root).expanduser()
    if not root.exists():
        # The hint is about the config's own data set, which is under data/.
        hint = cfg.get('data_hint', '') if root.parts[:1] == ('data',) else ''
        raise UserError(f'{root}: no such file or folder. {hint}'.strip())
    cfg.data_root = str(root.absolute())
    return root


def _held_out(cfg: Config, checkpoint: Checkpoint | None) -> list[str] | None:
    same_set = checkpoint and checkpoint.config.get('data_root') == str(_data_root(cfg).absolute())
    return checkpoint.meta.get('held_out') if checkpoint and (cfg.resume or same_set) else None


def _choose_split(data: LabelledData, name: str | None) -> str:
    if name is None:
        return next(x for x in ('val', 'test', 'train') if x in data.splits)
    split = {'valid': 'val', 'validation': 'val'}.get(name.lower(), name.lower())
    if split not in data.splits:
        raise UserError(f'{data.source}: it has no {name} split, only {", ".join(data.splits)}')
    return split


def _fit_model(cfg: Config, plan: Plan, classes: tuple[str, ...] | list[str]) -> None:
    set_classes(cfg, classes)
    final_stage = cfg.model.test_cfg.get('rcnn', cfg.model.test_cfg)
    set_everywhere(final_stage, 'max_per_img', detection_cap(plan.data.splits[plan.split]))
    fit_anchors(cfg, plan.data.splits.get('train', ()), plan.checkpoint)


def _claim_folder(cfg: Config, name: str, resumable: bool = False) -> None:
    chosen = [cfg.get('work_dir')]
    if is_main_process():
        chosen = [str(run_folder.claim_folder(chosen[0], name, resumable))]
    broadcast_object_list(chosen)
    cfg.work_dir = chosen[0]


def _require_same_run(cfg: Config, checkpoint: Checkpoint, data: LabelledData) -> None:
    if 'optimizer' not in checkpoint.content:
        raise UserError(f'{checkpoint.path}: it holds no optimizer. Fine-tune it with --weights.')
    then, now = dict(leaves(checkpoint.config)), dict(leaves(json.loads(to_json(cfg))))
    then['training images'] = checkpoint.meta['train_images']
    now['training images'] = len(data.splits['train'])
    for key in [*_KEPT_ON_RESUME, *then, *now]:
        kept = key.startswith(_KEPT_ON_RESUME) and not key.endswith(_FREE_ON_RESUME)
        if kept and then.get(key) != now.get(key):
            raise UserError(
                f'{checkpoint.path}: cannot resume, because {key} was {then.get(key)} and is now '
                f'{now.get(key)}. Repeat the setting, or start a new run with --weights.'
            )
    if cfg.train_cfg.max_epochs < checkpoint.meta['epoch']:
        raise UserError(
            f'{checkpoint.path}: the run has already had {checkpoint.meta["epoch"]} epochs'
        )
