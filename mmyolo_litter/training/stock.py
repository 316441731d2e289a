"""Running a stock MMYOLO config here.

It keeps its model, augmentation, optimizer and schedule. It gets our data set, metric and
checkpoints, and the keys that the flags set.
"""

import math

from mmengine.config import Config, ConfigDict

from mmyolo_litter.core.boxes import STRIDE
from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import config_path
from mmyolo_litter.training.settings import sections, set_everywhere

_REPLACED = 'val_cfg', 'val_evaluator', 'val_dataloader', 'test_dataloader'
_LEFT_OUT = 'LoadImageFromFile', 'LoadAnnotations', 'Albu'
"""Our data set loads photos and boxes itself, and ``Albu`` fails with current albumentations."""
_IN_PIXELS = 'img_scale', 'scale', 'border', 'crop_size', 'size', 'random_size_range'
_WARMUPS = dict(
    YOLOv5ParamSchedulerHook=('warmup_mim_iter', 3),
    PPYOLOEParamSchedulerHook=('warmup_min_iter', 5),
)
"""For each of these hooks, its key for the least steps of warm-up, and its default in epochs."""


def adopt(cfg: Config) -> None:
    """Change in place a config that was written for MMYOLO's own ``tools/train.py``."""
    if not (cfg.get('model') and cfg.get('train_dataloader') and cfg.get('train_cfg')):
        raise UserError(
            f'{cfg.filename}: a config needs a model, a train_dataloader and a train_cfg. '
            "Inherit them, such as by _base_ = 'mmyolo_litter::yolov8n_marine.py'."
        )
    if 'max_epochs' not in cfg.train_cfg:
        raise UserError(f'{cfg.filename}: train_cfg must count epochs, and has no max_epochs')
    cfg.setdefault('img_size', _input_size(cfg))
    cfg.setdefault('data_root', 'data')
    cfg.data_hint = 'Give your own photos with --data.'
    cfg.written_for = dict(img_size=_input_size(cfg), max_epochs=cfg.train_cfg.max_epochs)
    for key, value in Config.fromfile(config_path('_base_/runtime.py')).items():
        if key == 'default_hooks':
            cfg[key] = dict(cfg.get(key, {}), **value)
        elif key in _REPLACED or key not in cfg:
            cfg[key] = value
    cfg.default_hooks.pop('visualization', None)
    cfg.get('visualizer', {}).pop('name', None)  # each run has its own
    set_everywhere(cfg.val_dataloader, 'size_divisor', coarsest_stride(cfg.model))

    cfg.train_cfg.type = 'LitterTrainLoop'
    loader = cfg.train_dataloader
    loader.setdefault('collate_fn', dict(type='pseudo_collate'))
    loader.collate_fn.pop('_scope_', None)  # MMEngine would pass it on to the function
    cfg.train_dataloader = dict(
        batch_size=loader.batch_size,
        sampler=dict(type='DrawSampler'),
        collate_fn=loader.collate_fn,
        dataset=dict(type='LitterDataset', pipeline=_pipeline(loader.dataset)),
    )
    cfg.custom_hooks = [_hook(x, cfg.train_cfg.max_epochs) for x in cfg.get('custom_hooks', ())]
    for section in sections([cfg.train_dataloader, cfg.custom_hooks]):
        for key in {'pipeline', 'pre_transform', 'switch_pipeline'} & set(section):
            _leave_out_loading(section, key, cfg)


def fit_to_run(cfg: Config, photos: int) -> None:
    """Carry another ``img_size``, ``max_epochs`` or ``batch_size`` to where the config copies it.

    Args:
        photos: How many each process trains on in an epoch. A warm-up is cut to a tenth of the run.
    """
    epochs, batch_size = cfg.train_cfg.max_epochs, cfg.train_dataloader.batch_size
    zoom, stretch = cfg.img_size / cfg.written_for.img_size, epochs / cfg.written_for.max_epochs
    cfg.written_for = dict(img_size=cfg.img_size, max_epochs=epochs)
    set_everywhere(cfg.optim_wrapper, 'batch_size_per_gpu', batch_size)
    for section in sections([cfg.train_dataloader, cfg.custom_hooks, cfg.model.data_preprocessor]):
        for key in set(_IN_PIXELS) & set(section):
            if zoom != 1 and isinstance(section[key], tuple | list):
                step = STRIDE // 2 if key == 'border' else STRIDE
                section[key] = tuple(round(x * zoom / step) * step for x in section[key])

    longest_warmup = math.ceil(epochs * math.ceil(photos / batch_size) / 10)
    for hook in sections([cfg.default_hooks, cfg.custom_hooks]):
        for key in {'max_epochs', 'total_epochs', 'switch_epoch'} & set(hook):
            hook[key] = max(round(hook[key] * stretch), 1)
        if hook.get('type') in _WARMUPS:
            steps, usual = _WARMUPS[hook['type']]
            hook[steps] = min(hook.get(steps, 1000), longest_warmup)
            hook['warmup_epochs'] = min(hook.get('warmup_epochs', usual), epochs / 10)
    for scheduler in sections(cfg.get('param_scheduler')):
        _stretch(scheduler, stretch, longest_warmup)
    if intervals := cfg.train_cfg.get('dynamic_intervals'):
        cfg.train_cfg.dynamic_intervals = [(round(x * stretch), every) for x, every in intervals]


def coarsest_stride(model: dict) -> int:
    """What an input's sides must be multiples of: 32, or 64 with a P6 level."""
    head = model.get('bbox_head', {}).get('head_module', {})
    return max([STRIDE, *head.get('featmap_strides', ())])


def _input_size(cfg: Config) -> int:
    scales = [max(x['scale']) for x in sections(cfg.get('val_dataloader')) if 'scale' in x]
    return math.ceil(max(scales, default=640) / STRIDE) * STRIDE


def _pipeline(dataset: ConfigDict) -> list[dict]:
    """That of a data set, after those of any that it wraps."""
    inner = dataset.get('dataset') or next(iter(dataset.get('datasets', ())), None)
    return [*(_pipeline(inner) if inner else ()), *dataset.get('pipeline', ())]


def _leave_out_loading(section: dict, key: str, cfg: Config) -> None:
    steps = section[key] or []
    if any(step.get('with_mask') or step.get('with_keypoints') for step in steps):
        raise UserError(f'{cfg.filename}: it trains on masks or keypoints, and we read only boxes')
    section[key] = [x for x in steps if str(x['type']).rpartition('.')[2] not in _LEFT_OUT]


def _hook(hook: dict, max_epochs: int) -> dict:
    if hook['type'] != 'YOLOXModeSwitchHook':
        return hook
    return dict(
        type='YOLOXSwitchHook',
        switch_epoch=max_epochs - hook.get('num_last_epochs', 15) - 1,
        switch_pipeline=hook['new_train_pipeline'],
    )


def _stretch(scheduler: dict, stretch: float, longest_warmup: int) -> None:
    if not scheduler.get('by_epoch', True):
        if not scheduler.get('begin') and 'end' in scheduler:
            scheduler['end'] = min(scheduler['end'], max(longest_warmup, 2))
        return
    scheduler['begin'] = round(scheduler.get('begin', 0) * stretch)
    if 'end' in scheduler:
        scheduler['end'] = max(round(scheduler['end'] * stretch), scheduler['begin'] + 1)
    if 'T_max' in scheduler:
        scheduler['T_max'] = max(round(scheduler['T_max'] * stretch), 1)
    if 'milestones' in scheduler:
        scheduler['milestones'] = [round(x * stretch) for x in scheduler['milestones']]
