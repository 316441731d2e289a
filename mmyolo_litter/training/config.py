"""Finding a config that the user names, reading it and overriding it."""

import difflib
import inspect
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from pprint import pformat
from typing import Any

from mmengine.config import Config
from mmengine.runner import Runner
from mmengine.utils import import_modules_from_strings

from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import config_path
from mmyolo_litter.training import stock
from mmyolo_litter.training.settings import leaves, set_everywhere

RUNNER_SETTINGS = frozenset(inspect.signature(Runner).parameters)


class ResolvedConfig(Config):
    """A config that prints itself without yapf, which would add seconds to every start."""

    @property
    def pretty_text(self) -> str:
        settings = self.to_dict()
        lines = [f'{k} = {pformat(v, width=100, sort_dicts=False)}\n' for k, v in settings.items()]
        if 'import_folders' in settings:  # so that any tool finds the user's own modules
            lines += ['import sys\n', 'sys.path.extend(import_folders)\n']
        # MMEngine expands {{...}} even inside strings, and these hold users' names.
        return ''.join(lines).replace('{{', r'{\x7b')


def find_config(name: str | Path) -> Path:
    """The file at that path, the shipped config of that name, or the one at ``PACKAGE::PATH``."""
    path = Path(name).expanduser()
    if path.is_file():
        return path
    if '::' in str(name):
        try:
            return Path(Config._get_cfg_path(str(name), '')[0])
        except (AssertionError, ImportError, OSError, ValueError) as error:
            raise UserError(f'{name}: no such config ({error})') from error
    return config_path(path.name if path.parts[:1] == ('configs',) else str(name))


def config_name(cfg: Config) -> str:
    return Path(cfg.filename or 'run').stem


def read_config(name: str | Path) -> Config:
    """A config in the form that our runner takes. It runs as Python, but imports nothing yet."""
    path = find_config(name)
    try:
        cfg = Config.fromfile(path, import_custom_modules=False)
    except Exception as error:  # a config is a program, and can fail in any way
        raise UserError(f'{path}: cannot load the config ({error})') from error
    if 'runner_type' not in cfg:
        stock.adopt(cfg)
    return cfg


def load_config(name: str | Path, options: Mapping[str, Any] | None = None) -> Config:
    """Read a config, apply options and import its ``custom_imports``, also from beside it."""
    cfg = read_config(name)
    apply_options(cfg, options or {})
    imports = cfg.get('custom_imports') or dict(imports=None)
    if imports.get('imports') not in (None, ['mmyolo_litter']):
        folders = [*map(str, _folders(Path(cfg.filename))), *cfg.get('import_folders', ())]
        cfg.import_folders = list(dict.fromkeys(folders))
        sys.path[:0] = [folder for folder in cfg.import_folders if folder not in sys.path]
    try:
        import_modules_from_strings(**imports)
    except (ImportError, KeyError, TypeError) as error:
        cause = error.__context__ or error
        raise UserError(f'{cfg.filename}: cannot import custom_imports ({cause})') from error
    return cfg


def apply_options(cfg: Config, options: Mapping[str, Any]) -> None:
    """Set keys that are dotted as in ``--cfg-options``."""
    for key, value in options.items():
        if key.split('.')[0] not in {*cfg, *RUNNER_SETTINGS, 'find_unused_parameters', 'sync_bn'}:
            known = [name for name, _ in leaves(cfg.to_dict())]
            near = [x for x in known if x.endswith(f'.{key}')]
            near = near or difflib.get_close_matches(key, known)
            hint = f' Did you mean {near[0]}?' if near else ''
            raise UserError(f'{cfg.filename}: it has no setting {key}.{hint}')
        try:
            cfg.merge_from_dict({key: value})
        except (AssertionError, KeyError, TypeError) as error:
            raise UserError(f'{cfg.filename}: cannot set {key} ({error})') from error


def set_classes(cfg: Config, classes: Sequence[str]) -> None:
    """Make the model predict these classes."""
    cfg.class_names = list(classes)
    set_everywhere(cfg.model, 'num_classes', len(classes))


def _folders(config: Path) -> Iterator[Path]:
    """The folders of a config and of the files that it inherits by path."""
    yield config.resolve().parent
    for base in Config._get_base_files(str(config)):
        if '::' not in base:
            yield from _folders(config.parent / base)
