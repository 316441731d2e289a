"""What ``metrics.json`` says of a run beyond its scores, so that comparing needs no checkpoint."""

from os.path import commonpath

from torch import nn

from mmyolo_litter.training.identity import recipe_digest
from mmyolo_litter.training.model_size import model_size
from mmyolo_litter.training.prepare import Plan
from mmyolo_litter.training.provenance import pretraining
from mmyolo_litter.training.settings import leaves, plain


def run_facts(plan: Plan, detector: nn.Module, history: list[dict]) -> dict:
    """Its data, budget, size and origin. Runs that differ only in their seed share a ``recipe``."""
    cfg, tested = plan.cfg, None if plan.training else plan.checkpoint
    trained = tested.config if tested else plain(cfg.to_dict())
    settings, last = dict(leaves(trained)), history[-1] if history else {}
    return dict(
        config=plan.name,
        data=cfg.data_root,
        split=plan.data.scored,
        scored_on_training_split=plan.data.scored_is_trained,
        left_out=plan.data.left_out,
        any_class=bool(cfg.get('any_class')),
        class_map=plain(cfg.get('class_map')),
        missing_labels=cfg.get('missing_labels'),
        img_size=cfg.img_size,
        tile=cfg.tile,
        train_epochs=last.get('epoch'),
        train_images_seen=last.get('images_seen'),
        train_seconds=last.get('seconds'),
        **model_size(cfg),
        weights_mb=round(sum(x.nbytes for x in detector.state_dict().values()) / 1e6, 2),
        pretraining=(', '.join(pretraining(trained)) or 'none') if trained else 'not known',
        trained_on=plan.trained_on,
        seed=settings.get('randomness.seed'),
        recipe=recipe_digest(trained or dict(load_from=cfg.load_from)),
        images_root=commonpath([x.path.parent for x in plan.scored]),
    )
