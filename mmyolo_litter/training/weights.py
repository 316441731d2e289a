"""Building a detector, and putting into it a checkpoint's weights, or those of them that fit."""

import copy
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from mmengine.config import Config
from mmengine.registry import DefaultScope
from torch import Tensor, nn
from torch.nn.modules import module as torch_modules

from mmyolo_litter.core.names import match_classes
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import MODELS, register_all_modules
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.run_data import stored_class_map
from mmyolo_litter.training.settings import set_everywhere

LEAST_FIT = 0.1
"""The share of a model's weights that a checkpoint must supply, to be a start for it."""
_BY_LEVEL = re.compile(r'((?:_preds|downsample_layers|bottom_up_layers)\.)(\d+)')
_BEFORE_PLUGIN = re.compile(r'(\.blocks\.\d+\.(?:conv2|expand))\.0\.')
_SPARE_WEIGHTS, _SPARE_MODULES = 50_000_000, 2000
"""A backbone from timm is built whole and then cut, so a model is built larger than it ends."""


def build_detector(cfg: Config, num_classes: int | None = None) -> Any:
    """The config's model, before any weights are initialised or loaded."""
    register_all_modules(init_default_scope=False)
    settings = copy.deepcopy(cfg.model)
    if num_classes:
        set_everywhere(settings, 'num_classes', num_classes)
    try:
        with DefaultScope.overwrite_default_scope(cfg.get('default_scope', 'mmyolo')):
            return MODELS.build(settings)
    except (
        AssertionError,
        AttributeError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise UserError(f'{cfg.filename}: cannot build the model ({error})') from error


def load_detector(cfg: Config, checkpoint: Checkpoint) -> Any:
    """The config's model with the checkpoint's weights, which must be exactly its own."""
    with _no_larger_than(checkpoint, cfg):
        model = build_detector(cfg)
    require_fit(model, checkpoint, cfg)
    model.load_state_dict({key: checkpoint.weights[key] for key in model.state_dict()})
    return model


def require_fit(model: nn.Module, checkpoint: Checkpoint, cfg: Config) -> None:
    """Refuse a checkpoint whose tensors are not exactly the model's."""
    ours, theirs = _shapes(model.state_dict()), _shapes(checkpoint.weights)
    # Early MMEngine saved the mean and standard deviation of the input too.
    keys = [key for key in ours | theirs if not key.startswith('data_preprocessor.')]
    if differing := [key for key in keys if ours.get(key) != theirs.get(key)]:
        key = differing[0]
        raise _mismatch(
            checkpoint,
            cfg,
            f'{len(differing)} tensors differ: {key} is {theirs.get(key, "absent")} in the '
            f'checkpoint and {ours.get(key, "absent")} in the model.',
        )


@dataclass(frozen=True)
class Transfer:
    """What a checkpoint can give a model that may differ from its own.

    Args:
        tensors: By their names in the model.
        class_rows: For each tensor with a row a class: the checkpoint's row for each class, if any.
    """

    tensors: dict[str, Tensor]
    class_rows: dict[str, list[int | None]]

    def share_of(self, module: nn.Module, name: str = '') -> float:
        """How much of the weights it supplies, of the model or of its part of that name."""
        sizes = {key: x.numel() for key, x in module.named_parameters(name)}
        return sum(sizes[key] for key in sizes.keys() & self.tensors) / max(sum(sizes.values()), 1)

    def state_for(self, model: nn.Module) -> dict[str, Tensor]:
        """The weights of the initialised model, with those of the checkpoint in their places."""
        state = {key: x.clone() for key, x in model.state_dict().items()}
        for key, tensor in self.tensors.items():
            if key not in self.class_rows:
                state[key] = tensor
            for row, place in enumerate(self.class_rows.get(key, ())):
                if place is not None:
                    state[key][row] = tensor[place]
        return state

    def skip_downloads(self, model: nn.Module) -> None:
        """Take the pretrained weights from each part that the checkpoint fills anyway."""
        for name, part in model.named_modules():
            init_cfg = getattr(part, 'init_cfg', None)
            from_file = isinstance(init_cfg, dict) and init_cfg.get('type') == 'Pretrained'
            if (from_file or getattr(part, 'pretrained', None)) and self.share_of(part, name) > 0.9:
                part.__dict__.update(pretrained=None, init_cfg=None)

    def describe(self, model: nn.Module) -> str:
        """How much fits, and which parts of the model start afresh."""
        fresh = [key for key, _ in model.named_parameters() if key not in self.tensors]
        if not fresh:
            return 'all of them fit'
        parts = list(dict.fromkeys('.'.join(_part_of(key)) for key in fresh))
        more = f' and {len(parts) - 6} more' if len(parts) > 6 else ''
        return (
            f'they fill {self.share_of(model):.1%} of the model, and {len(fresh)} tensors start '
            f'afresh, in {", ".join(parts[:6])}{more}'
        )


def plan_transfer(model: nn.Module, cfg: Config, checkpoint: Checkpoint) -> Transfer:
    """The tensors that have the model's names and shapes, with classes matched by name.

    A level that only one of the two has, such as P2, shifts the numbers of the others.
    """
    shapes, classes = _shapes(model.state_dict()), list(cfg.class_names)
    with_another = _shapes(build_detector(cfg, len(classes) + 1).state_dict())
    by_class = {
        key for key in shapes if shapes[key] != with_another[key] and _is_output(model, key)
    }
    known, rows = checkpoint.classes, _class_rows(cfg, checkpoint)

    def transfer(shift: int) -> Transfer:
        tensors, class_rows = {}, {}
        for key, shape in shapes.items():
            name = _BY_LEVEL.sub(lambda match: f'{match[1]}{int(match[2]) + shift}', key)
            tensor = checkpoint.weights.get(
                name, checkpoint.weights.get(_BEFORE_PLUGIN.sub(r'\1.', name))
            )
            if tensor is None:
                continue
            if key not in by_class or known in ([], classes):
                if tensor.shape == shape:
                    tensors[key] = tensor
            elif shape[0] == len(classes) and tensor.shape == (len(known), *shape[1:]):
                tensors[key], class_rows[key] = tensor, rows
        return Transfer(tensors, class_rows)

    best = max(map(transfer, (0, -1, 1)), key=lambda x: x.share_of(model))
    if (share := best.share_of(model)) < LEAST_FIT:
        raise _mismatch(checkpoint, cfg, f'Its tensors would fill only {share:.1%} of that model.')
    return best


def _class_rows(cfg: Config, checkpoint: Checkpoint) -> list[int | None]:
    """Each class's row in the checkpoint: by its name, or as either side's rules rename it."""
    ours, theirs = list(cfg.class_names), checkpoint.classes
    in_their_words = stored_class_map(checkpoint).fates('', ours)
    in_our_words = ClassMap(cfg.get('class_map'), strict=False).fates('', theirs)
    pairs = (ours, theirs), (in_their_words, theirs), (ours, in_our_words)
    matches = (match_classes(list(map(str, a)), list(map(str, b))) for a, b in pairs)
    return [next((x for x in rows if x is not None), None) for rows in zip(*matches, strict=True)]


def _is_output(model: nn.Module, key: str) -> bool:
    layer = model.get_submodule(key.rpartition('.')[0])
    return isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None


def _part_of(key: str) -> list[str]:
    return [name for name in key.split('.')[:-1] if name != 'head_module'][:2]


def _shapes(weights: dict[str, Tensor]) -> dict[str, tuple[int, ...]]:
    return {key: tuple(x.shape) for key, x in weights.items()}


def _mismatch(checkpoint: Checkpoint, cfg: Config, detail: str) -> UserError:
    name = checkpoint.meta.get('config_name')
    origin = f' It was trained with {name}; its run folder holds that config.' if name else ''
    return UserError(
        f'{checkpoint.path}: the checkpoint does not match the model of {cfg.filename}.{origin} '
        f'{detail}'
    )


@contextmanager
def _no_larger_than(checkpoint: Checkpoint, cfg: Config) -> Iterator[None]:
    """Stop building a model that the file could not fill, before its tensors are written to."""
    room = dict(
        weights=checkpoint.path.stat().st_size + _SPARE_WEIGHTS,
        modules=4 * len(checkpoint.weights) + _SPARE_MODULES,
    )

    def count(module: nn.Module, name: str, part: Any) -> None:
        room['modules'] -= isinstance(part, nn.Module)
        room['weights'] -= part.numel() if isinstance(part, Tensor) else 0
        if min(room.values()) < 0:
            raise _mismatch(checkpoint, cfg, 'That model is far larger than the file.')

    with (
        torch_modules.register_module_parameter_registration_hook(count),
        torch_modules.register_module_module_registration_hook(count),
    ):
        yield
