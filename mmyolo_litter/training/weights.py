"""Putting a checkpoint's weights into a model, with classes matched by name."""

import copy
from collections.abc import Sequence
from typing import Any

from mmengine.config import Config
from torch import Tensor, nn

from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import MODELS
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.config import set_everywhere


def build_detector(cfg: Config, num_classes: int | None = None) -> Any:
    """The config's model, before any weights are initialised or loaded."""
    settings = copy.deepcopy(cfg.model)
    if num_classes:
        set_everywhere(settings, 'num_classes', num_classes)
    try:
        return MODELS.build(settings)
    except (AssertionError, IndexError, KeyError, TypeError, ValueError) as error:
        raise UserError(f'{cfg.filename}: cannot build the model ({error})') from error


def match_classes(names: Sequence[str], known: Sequence[str]) -> list[int | None]:
    """The place of each name among the known ones: spelt the same, or else in another case."""
    places = {name.casefold(): i for i, name in enumerate(known)}
    places |= {name: i for i, name in enumerate(known)}
    return [places.get(name, places.get(name.casefold())) for name in names]


def require_fit(model: nn.Module, checkpoint: Checkpoint, config_name: str | None) -> None:
    """Refuse a checkpoint whose tensors are not exactly the model's."""
    ours, theirs = _shapes(model.state_dict()), _shapes(checkpoint.weights)
    if differing := [key for key in ours | theirs if ours.get(key) != theirs.get(key)]:
        key = differing[0]
        raise UserError(
            f'{checkpoint.path}: the checkpoint does not match the model of {config_name}. It was '
            f'trained with {checkpoint.meta.get("config_name")}; its run folder holds that config. '
            f'{len(differing)} tensors differ: {key} is {theirs.get(key, "absent")} in the '
            f'checkpoint and {ours.get(key, "absent")} in the model.'
        )


def weights_for_classes(model: nn.Module, cfg: Config, checkpoint: Checkpoint) -> dict[str, Tensor]:
    """The checkpoint's weights, for a freshly initialised model that may have other classes.

    A class of both keeps its output row. Other layers whose size follows the classes start afresh.
    """
    before, classes = len(checkpoint.classes), cfg.class_names
    require_fit(build_detector(cfg, before), checkpoint, cfg.filename)
    weights = dict(checkpoint.weights)
    if list(classes) == checkpoint.classes:
        return weights
    fresh = model.state_dict()
    resized = _shapes(build_detector(cfg, before + 1).state_dict())
    for key, old in checkpoint.weights.items():
        new = fresh[key].clone()
        layer = model.get_submodule(key.rpartition('.')[0])
        is_output = isinstance(layer, nn.Conv2d | nn.Linear) and layer.bias is not None
        if is_output and resized[key][0] != len(old):
            if (before, *new.shape[1:]) == old.shape:
                for row, place in enumerate(match_classes(classes, checkpoint.classes)):
                    new[row] = new[row] if place is None else old[place]
            weights[key] = new
        elif new.shape != old.shape:
            weights[key] = new
    return weights


def _shapes(weights: dict[str, Tensor]) -> dict[str, tuple[int, ...]]:
    return {key: tuple(x.shape) for key, x in weights.items()}
