"""Finding a config, overriding it, and filling in what follows from the data."""

import difflib
import inspect
import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from pprint import pformat
from typing import Any

from mmengine.config import Config
from mmengine.runner import Runner
from mmengine.utils import import_modules_from_strings

from mmyolo_litter.errors import UserError

_PACKAGE = Path(__file__).resolve().parents[1]
_READ_BY_RUNNER = {*inspect.signature(Runner).parameters, 'find_unused_parameters', 'sync_bn'}


class ResolvedConfig(Config):
    """A config that prints itself without yapf, which would add seconds to every start."""

    @property
    def pretty_text(self) -> str:
        lines = (
            f'{k} = {pformat(v, width=100, sort_dicts=False)}\n' for k, v in self.to_dict().items()
        )
        # MMEngine expands {{...}} even inside strings, and these hold users' names.
        return ''.join(lines).replace('{{', r'{\x7b')


def shipped_configs() -> dict[str, Path]:
    """Our configs by name, from an installed package or a checkout."""
    installed = _PACKAGE / '.mim' / 'configs'
    root = installed if installed.is_dir() else _PACKAGE.parent / 'configs'
    return {
        x.stem: x for x in sorted(root.rglob('*.py')) if '_base_' not in x.relative_to(root).parts
    }


def find_config(name: str) -> Path:
    """The file at that path, or the shipped config of that name."""
    if Path(name).is_file():
        return Path(name)
    shipped, stem = shipped_configs(), Path(name).name.removesuffix('.py')
    if stem in shipped and (Path(name).parent == Path() or Path(name).parts[0] == 'configs'):
        return shipped[stem]
    near = ', '.join(difflib.get_close_matches(stem, shipped, cutoff=0))
    raise UserError(f'{name}: no such config. The nearest shipped ones are {near}.')


def load_config(name: str, options: Mapping[str, Any] | None = None) -> Config:
    """Read a config and apply options, whose keys are dotted as in ``--cfg-options``."""
    path = find_config(name)
    try:
        cfg = Config.fromfile(path)
    except Exception as error:  # a config is a program, and can fail in any way
        raise UserError(f'{path}: cannot load the config ({error})') from error
    for key, value in (options or {}).items():
        if key.split('.')[0] not in {*cfg, *_READ_BY_RUNNER}:
            known = [name for name, _ in leaves(cfg.to_dict())]
            near = [x for x in known if x.endswith(f'.{key}')] or difflib.get_close_matches(
                key, known
            )
            hint = f' Did you mean {near[0]}?' if near else ''
            raise UserError(f'{path}: it has no setting {key}.{hint}')
        try:
            cfg.merge_from_dict({key: value})
        except (AssertionError, KeyError, TypeError) as error:
            raise UserError(f'{path}: cannot set {key} ({error})') from error
    try:
        import_modules_from_strings(**cfg.get('custom_imports', dict(imports=None)))
    except (ImportError, TypeError) as error:
        raise UserError(f'{path}: cannot import custom_imports ({error})') from error
    return cfg


def set_classes(cfg: Config, classes: Sequence[str]) -> None:
    """Make the model predict these classes."""
    cfg.class_names = list(classes)
    set_everywhere(cfg.model, 'num_classes', len(classes))


def set_everywhere(tree: Any, key: str, value: Any) -> None:
    """Replace the value of ``key`` wherever it stands in nested settings."""
    if isinstance(tree, dict):
        if key in tree:
            tree[key] = value
        tree = list(tree.values())
    for branch in tree if isinstance(tree, list | tuple) else ():
        set_everywhere(branch, key, value)


def to_json(cfg: Config) -> str:
    return json.dumps(cfg.to_dict(), default=str)


def leaves(tree: Any, prefix: str = '') -> Iterator[tuple[str, Any]]:
    """Each setting of nested settings, under its dotted key."""
    if isinstance(tree, list | tuple) and any(isinstance(x, dict) for x in tree):
        tree = dict(enumerate(tree))
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from leaves(branch, f'{prefix}{key}.')
    else:
        yield prefix[:-1], tree
