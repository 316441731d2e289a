"""Going on with a run: finding it, and holding it to the flags and recipe that it began with."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import WORK_DIRS, numbered_paths
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import Checkpoint, read_checkpoint
from mmyolo_litter.training.config import apply_options, config_name, read_config
from mmyolo_litter.training.identity import RECIPE, difference
from mmyolo_litter.training.run_folder import BEST, LAST, METRICS, OPTIONS
from mmyolo_litter.training.settings import with_absolute_paths
from mmyolo_litter.training.stored import restored

_REPEATED = 'data_root', 'class_map', 'missing_labels', 'load_from', 'amp'
_KEPT = *RECIPE, 'randomness'
_BY_RELEASE = 'model', 'optim_wrapper', 'train_dataloader', 'custom_hooks', 'img_size'
"""The parts of a recipe that a later release may write differently."""


def resumed_options(config: str | Path, options: dict[str, Any], run: str | Path | None) -> dict:
    """The options, with the folder to resume and the flags that its run was started with.

    Args:
        run: A run's folder or its last checkpoint. By default ``work_dir``, or the latest run.
    """
    folder = options.get('work_dir')
    if run:
        named = Path(run).parent if Path(run).name == LAST else Path(run)
        if not any((named / name).is_file() for name in (LAST, OPTIONS)):
            raise UserError(f'{run}: --resume takes a run folder or its {LAST}')
        if Path(folder or named).resolve() != named.resolve():
            raise UserError(f'{named}: a run resumes in its own folder, so leave out --work-dir')
        folder = named
    if not folder:
        cfg = read_config(config)
        earlier = numbered_paths(WORK_DIRS, config_name(cfg))
        begun = [number for number, path in earlier.items() if (path / OPTIONS).exists()]
        folder = cfg.get('work_dir') or (earlier[max(begun)] if begun else None)
    if not (folder and (Path(folder) / LAST).exists()):
        print(f'{folder or WORK_DIRS}: no checkpoint to resume yet, so starting afresh')
    remembered = {}
    if folder and (path := Path(folder) / OPTIONS).exists():
        try:
            remembered = repeatable(json.loads(path.read_bytes()))
        except (AttributeError, TypeError, ValueError) as error:
            raise UserError(f'{path}: cannot read the options of the run ({error})') from None
    return remembered | options | dict(work_dir=folder and str(folder), resume=True)


def repeatable(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that a resumed run takes from its folder. None of them can name code to run."""
    return {
        key: value
        for key, value in with_absolute_paths(options).items()
        if key in _REPEATED or (isinstance(value, int | float) and key not in ('device', 'resume'))
    }


def died_in_first_save(folder: Path) -> bool:
    """Whether the folder holds only a first epoch's best checkpoint, which is written first."""
    if (folder / METRICS).exists() or not (folder / BEST).exists():
        return False
    return read_checkpoint(folder / BEST).meta.get('epoch') == 1


def first_release(checkpoint: Checkpoint) -> str:
    """The version of this package that its run began with."""
    return checkpoint.meta.get('began_with', checkpoint.meta['version'])


def continue_recipe(
    cfg: Config, options: Mapping[str, Any], checkpoint: Checkpoint, data: LabelledData
) -> None:
    """Refuse a change of recipe. A run that another release began gets its own in ``cfg``."""
    path, meta = checkpoint.path, checkpoint.meta
    if 'optimizer' not in checkpoint.content:
        raise UserError(f'{path}: it holds no optimizer. Fine-tune it with --weights.')
    release = first_release(checkpoint)
    change = difference(checkpoint.config, cfg.to_dict(), _BY_RELEASE)
    if change and release != __version__ and meta['config_name'] == config_name(cfg):
        try:
            for key in _BY_RELEASE:
                cfg[key] = restored(cfg.get(key), checkpoint.config.get(key), key)
        except UserError as error:
            raise UserError(f'{path}: cannot resume with its recipe ({error})') from None
        apply_options(cfg, {k: x for k, x in options.items() if k.startswith(_BY_RELEASE)})
        data.notes.append(f'The run keeps the recipe that it began with, that of {release}.')
    change = difference(checkpoint.config, cfg.to_dict(), _KEPT)
    if not change and meta['train_images'] != len(data.splits['train']):
        change = f'it had {meta["train_images"]} training images, not {len(data.splits["train"])}'
    if change:
        raise UserError(
            f'{path}: cannot resume, because {change}. Repeat the setting, or start a new run '
            'with --weights.'
        )
    if cfg.train_cfg.max_epochs < meta['epoch']:
        raise UserError(f'{path}: the run has already had {meta["epoch"]} epochs')
