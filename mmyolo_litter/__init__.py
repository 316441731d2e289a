"""Small-object detection on MMYOLO.

Importing this package loads no torch: each public name is imported at its first use. MMYOLO's
registries find our modules, whichever of the two packages is imported first.
"""

from importlib import import_module
from typing import Any

from mmyolo_litter import compat

__version__ = '0.2.0'

_MODULES = {
    'Detections': 'core.detections',
    'Predictor': 'inference.predictor',
    'Result': 'inference.results',
    'RunResult': 'training.jobs',
    'SurveyResult': 'surveying.run',
    'UserError': 'errors',
    'compare': 'experiments.compare',
    'survey': 'surveying.run',
    'test': 'training.jobs',
    'train': 'training.jobs',
}
__all__ = list(_MODULES)

compat.install()


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f'module {__name__!r} has no attribute {name!r}')
    return getattr(import_module(f'{__name__}.{_MODULES[name]}'), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
