"""What a model was trained on, in words."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.settings import leaves, plain


def trained_on(checkpoint: Checkpoint) -> list[str]:
    """A line for its pretraining, and for each set that it or an ancestor was trained on."""
    meta, config = checkpoint.meta, checkpoint.config
    if not config:
        return [checkpoint.path.name]
    if isinstance(lines := meta.get('trained_on'), list):
        return list(map(str, lines))
    own = f'{Path(str(config.get("data_root"))).name} ({meta.get("train_images")} photos)'
    return [*pretraining(config), own]


def after_run(config: Mapping[str, Any], start: Checkpoint | None, data: LabelledData) -> list[str]:
    """The same for a run's own checkpoints. A set is named by ``data_credits``, or its folder."""
    counts = np.bincount(data.splits['train'].parts, minlength=len(data.sets))
    credits = config.get('data_credits') or {}
    own = [f'{credits.get(x, x)} ({n} photos)' for x, n in zip(data.sets, counts, strict=True)]
    return list(dict.fromkeys([*(trained_on(start) if start else pretraining(config)), *own]))


def pretraining(config: Mapping[str, Any]) -> list[str]:
    """Where the first weights came from."""
    if source := config.get('load_from'):
        return ['/'.join(Path(source).parts[-2:])]
    return [
        'ImageNet' if value is True else str(value).rpartition('://')[2]
        for key, value in leaves(plain(config.get('model')), 'model.')
        if value and key.endswith(('.checkpoint', '.pretrained'))
    ]
