"""What ``metrics.json`` says of a run beyond its scores, so that comparing needs no checkpoint."""

import hashlib
import json
from os.path import commonpath
from pathlib import Path
from typing import Any

from mmyolo_litter.training.config import leaves, to_json
from mmyolo_litter.training.model_size import model_size

_RECIPE = (
    'model',
    'img_size',
    'tile',
    'data_root',
    'load_from',
    'train_cfg.max_epochs',
    'train_dataloader',
    'optim_wrapper.optimizer',
    'param_scheduler',
    'custom_hooks',
)
_NO_EFFECT = 'workers', 'cache_gb', 'pin_memory'


def run_facts(runner: Any) -> dict:
    """Size, origin and identity. Runs that differ only in their seed have the same ``recipe``."""
    plan, tested = runner.plan, not runner.cfg.get('train_cfg')
    trained = plan.checkpoint.config if tested else json.loads(to_json(runner.cfg))
    settings = dict(leaves(trained))
    recipe = sorted(
        (key, value)
        for key, value in settings.items()
        if key.startswith(_RECIPE) and not key.endswith(_NO_EFFECT) and value is not None
    )
    return dict(
        model_size(runner.cfg),
        weights_mb=round(sum(x.nbytes for x in runner.detector.state_dict().values()) / 1e6, 2),
        pretraining=pretraining(settings),
        seed=settings.get('randomness.seed'),
        recipe=hashlib.sha256(json.dumps(recipe).encode()).hexdigest()[:12],
        images_root=commonpath([x.path.parent for x in plan.data.splits[plan.split]]),
    )


def pretraining(settings: dict[str, Any]) -> str:
    """Where the first weights came from, by a config's dotted settings."""
    if source := settings.get('load_from'):
        return '/'.join(Path(source).parts[-2:])
    sources = [
        'ImageNet' if value is True else str(value).rpartition('://')[2]
        for key, value in settings.items()
        if value and key.startswith('model.') and key.endswith(('.checkpoint', '.pretrained'))
    ]
    return ', '.join(sources) or 'none'
