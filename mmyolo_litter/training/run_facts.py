"""What ``metrics.json`` says of a run beyond its scores, so that comparing needs no checkpoint."""

from os.path import commonpath
from pathlib import Path
from typing import Any

from torch import nn

from mmyolo_litter.training.identity import recipe_digest
from mmyolo_litter.training.model_size import model_size
from mmyolo_litter.training.prepare import Plan
from mmyolo_litter.training.settings import leaves, plain


def run_facts(plan: Plan, detector: nn.Module, history: list[dict]) -> dict:
    """Its data, budget, size and origin. Runs that differ only in their seed share a ``recipe``."""
    cfg, tested = plan.cfg, None if plan.training else plan.checkpoint
    trained = tested.config if tested else plain(cfg.to_dict())
    settings, last = dict(leaves(trained)), history[-1] if history else {}
    seen = plan.split == 'train' or (plan.split == 'val' and plan.data.val_is_train)
    return dict(
        config=plan.name,
        data=cfg.data_root,
        split=plan.split,
        scored_on_training_split=seen,
        img_size=cfg.img_size,
        tile=cfg.tile,
        train_epochs=last.get('epoch'),
        train_images_seen=last.get('images_seen'),
        train_seconds=last.get('seconds'),
        **model_size(cfg),
        weights_mb=round(sum(x.nbytes for x in detector.state_dict().values()) / 1e6, 2),
        pretraining=pretraining(settings) if trained else 'not known',
        seed=settings.get('randomness.seed'),
        recipe=recipe_digest(trained or dict(load_from=cfg.load_from)),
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
