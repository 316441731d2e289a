"""Our modules live in MMYOLO's own registries, so configs name them without a prefix.

Importing this tells those registries where our modules are. They import them at their next use.
"""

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

_MODELS = 'attention', 'averaging', 'backbones', 'baselines', 'blocks', 'heads', 'losses', 'necks'
LOCATIONS = [
    (DATA_SAMPLERS, ['data.loading.batching']),
    (DATASETS, ['data.loading.batching', 'data.transforms']),  # with their collate functions
    (HOOKS, ['training.hooks', 'compat.yolox_switch']),
    (LOOPS, ['training.loops']),
    (METRICS, ['evaluation.metric']),
    (MODELS, [f'models.{name}' for name in (*_MODELS, 'preprocessor')]),
    (OPTIM_WRAPPER_CONSTRUCTORS, ['training.optimizer']),
    (OPTIM_WRAPPERS, ['training.optimizer']),
    (RUNNERS, ['training.runner']),
    (TASK_UTILS, ['models.assigners']),
    (TRANSFORMS, ['data.transforms']),
]

for _registry, _modules in LOCATIONS:
    _registry._locations = [*_registry._locations, *(f'mmyolo_litter.{x}' for x in _modules)]
    _registry._imported = False


def register_all_modules(init_default_scope: bool = True) -> None:
    """Register MMYOLO's modules and ours now, and by default make ``mmyolo`` the current scope."""
    from mmyolo.utils import register_all_modules as register_mmyolo

    register_mmyolo(init_default_scope)
    for registry, _ in LOCATIONS:
        registry.import_from_location()
