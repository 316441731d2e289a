"""Nested settings by dotted key, and the flags that set them. It imports no torch."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from mmyolo_litter.shipped import weights_path

FLAGS = {
    'data': 'data_root',
    'classes': 'class_map',
    'missing_labels': 'missing_labels',
    'any_class': 'any_class',
    'img_size': 'img_size',
    'tile': 'tile',
    'device': 'device',
    'amp': 'amp',
    'work_dir': 'work_dir',
    'launcher': 'launcher',
    'epochs': 'train_cfg.max_epochs',
    'batch_size': 'train_dataloader.batch_size',
    'seed': 'randomness.seed',
    'weights': 'load_from',
    'split': 'split',
}
"""The key of the config that each flag of ``train`` and ``test``, or each argument, sets."""


def options_of(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """By dotted key: ``cfg_options``, and over them those of ``FLAGS`` that are not None."""
    options = dict(arguments.get('cfg_options') or {})
    for flag, key in FLAGS.items():
        if (value := arguments.get(flag)) is not None:
            options[key] = _as_text(value)
    return options


def _as_text(value: Any) -> Any:
    """Paths as text. A list of one is that one."""
    if isinstance(value, list | tuple):
        return _as_text(value[0]) if len(value) == 1 else list(map(_as_text, value))
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def with_absolute_paths(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options as they would be written from any other folder."""
    options = dict(options)
    for key in 'data_root', 'class_map':
        if isinstance(paths := options.get(key), str | list):
            paths = [paths] if isinstance(paths, str) else paths
            options[key] = _as_text([Path(x).expanduser().absolute() for x in paths])
    if (weights := options.get('load_from')) and '://' not in weights:
        options['load_from'] = str(weights_path(weights).absolute())
    return options


def to_json(settings: Any) -> str:
    """As a checkpoint stores a config."""
    return json.dumps(settings, default=str)


def plain(settings: Any) -> Any:
    """A copy that equals what a checkpoint would give back."""
    return json.loads(to_json(settings))


def leaves(tree: Any, prefix: str = '') -> Iterator[tuple[str, Any]]:
    """Each setting of nested settings, under its dotted key."""
    if isinstance(tree, list | tuple) and any(isinstance(x, dict) for x in tree):
        tree = dict(enumerate(tree))
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from leaves(branch, f'{prefix}{key}.')
    else:
        yield prefix[:-1], tree


def sections(tree: Any) -> Iterator[dict]:
    """Every dict in nested settings. Each may be changed before its own parts are visited."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list | tuple) else ():
        yield from sections(branch)


def set_everywhere(tree: Any, key: str, value: Any) -> None:
    """Replace the value of ``key`` wherever it stands in nested settings."""
    for section in sections(tree):
        if key in section:
            section[key] = value
