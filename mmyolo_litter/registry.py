"""Our modules live in MMYOLO's own registries, so configs name them without a prefix."""

from importlib import import_module

from mmyolo.registry import (
    DATA_SAMPLERS,
    DATASETS,
    HOOKS,
    LOOPS,
    METRICS,
    MODELS,
    OPTIM_WRAPPER_CONSTRUCTORS,
    OPTIM_WRAPPERS,
    RUNNERS,
    TASK_UTILS,
    TRANSFORMS,
)
from mmyolo.utils import register_all_modules as register_mmyolo

__all__ = [
    'DATASETS',
    'DATA_SAMPLERS',
    'HOOKS',
    'LOOPS',
    'METRICS',
    'MODELS',
    'OPTIM_WRAPPERS',
    'OPTIM_WRAPPER_CONSTRUCTORS',
    'RUNNERS',
    'TASK_UTILS',
    'TRANSFORMS',
    'register_all_modules',
]

_LOCATIONS = (
    'models.assigners',
    'models.attention',
    'models.averaging',
    'models.backbones',
    'models.baselines',
    'models.blocks',
    'models.heads',
    'models.losses',
    'models.necks',
    'models.preprocessor',
    'data.loading.batching',
    'data.transforms',
    'evaluation.metric',
    'training.hooks',
    'training.loops',
    'training.optimizer',
    'training.runner',
)


def register_all_modules(init_default_scope: bool = True) -> None:
    """Register MMYOLO's modules and ours, and by default make ``mmyolo`` the current scope."""
    register_mmyolo(init_default_scope)
    for location in _LOCATIONS:
        import_module(f'mmyolo_litter.{location}')
