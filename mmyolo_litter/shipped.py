"""The configs and the trained models that come with the package."""

import os
from pathlib import Path

from mmyolo_litter.errors import UserError

DEFAULT_MODEL = 'litter_n'
_PACKAGE = Path(__file__).parent
WEIGHTS = _PACKAGE / 'weights'


def weights_path(model: str | os.PathLike) -> Path:
    """The path, or a shipped model's weights for its name if no file or folder here has it."""
    path = Path(model).expanduser()
    shipped = {x.stem: x for x in WEIGHTS.glob('*.pth')}
    return path if path.exists() else shipped.get(str(path), path)


def shipped_int8(weights: Path) -> Path | None:
    """The INT8 export that comes with those shipped weights, if one does."""
    export = WEIGHTS / f'{weights.stem}_int8.xml'
    return export if weights.parent == WEIGHTS and export.exists() else None


def shipped_configs() -> dict[str, Path]:
    """Our configs by name, without the parts in ``_base_``."""
    root = _configs()
    paths = sorted(root.rglob('*.py'))
    return {x.stem: x for x in paths if '_base_' not in x.relative_to(root).parts}


def config_path(name: str) -> Path:
    """The shipped config with that name, or with that path within ``configs``."""
    import difflib

    if (path := _configs() / name).is_file():
        return path
    shipped, stem = shipped_configs(), name.removesuffix('.py')
    if stem not in shipped:
        near = ', '.join(difflib.get_close_matches(Path(stem).name, shipped, cutoff=0))
        raise UserError(f'{name}: no such config. The nearest shipped ones are {near}.')
    return shipped[stem]


def _configs() -> Path:
    """Those of an installed package, or else of the checkout."""
    installed = _PACKAGE / '.mim' / 'configs'
    return installed if installed.is_dir() else _PACKAGE.parent / 'configs'
