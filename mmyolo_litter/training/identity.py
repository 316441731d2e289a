"""Is this the same run? The one answer, for resuming, reproducing and comparing. No torch."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from mmyolo_litter.training.settings import leaves, plain

RECIPE = (
    'class_names',
    'class_map',
    'data_weights',
    'split_seed',
    'missing_labels',
    'max_zoom',
    'img_size',
    'tile',
    'model',
    'optim_wrapper',
    'train_dataloader',
    'param_scheduler',
    'default_hooks.param_scheduler',
    'custom_hooks',
)
"""The keys of a config that decide what a run learns, but for its seed, start, length and data."""
WHOLE_RUN = *RECIPE, 'load_from', 'train_cfg.max_epochs', 'data_root'
"""Those in which the runs of one row of a table are equal."""
_NO_EFFECT = (
    'device',
    'amp',
    'launcher',
    'workers',
    'cache_gb',
    'pin_memory',
    'max_per_img',
    'optim_wrapper.type',
    'paramwise_cfg.batch_size',
)
"""The ends of keys that follow the machine or the scoring."""


def significant(settings: Mapping[str, Any], keys: tuple[str, ...] = ('',)) -> dict[str, Any]:
    """By dotted key, the settings under ``keys`` that have an effect on training."""
    return {
        key: value
        for key, value in leaves(plain(settings))
        if key.startswith(keys) and not key.endswith(_NO_EFFECT) and value is not None
    }


def difference(
    then: Mapping[str, Any], now: Mapping[str, Any], keys: tuple[str, ...] = ('',)
) -> str | None:
    """The first significant change in words, if there is one."""
    then, now = significant(then, keys), significant(now, keys)
    for key in then | now:
        if then.get(key) != now.get(key):
            return f'{key} was {then.get(key, "not set")} and is now {now.get(key, "not set")}'
    return None


def recipe_digest(config: Mapping[str, Any]) -> str:
    """Equal for runs that differ only in their seed."""
    text = json.dumps(significant(config, WHOLE_RUN), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]
