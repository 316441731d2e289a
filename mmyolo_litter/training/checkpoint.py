"""Checkpoint files: ours are tensors and plain data, and any is read without running code."""

import json
import pickle
import warnings
import zipfile
from collections import OrderedDict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.serialization import get_unsafe_globals_in_checkpoint, safe_globals
from torch.utils._pytree import tree_map_only

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.errors import UserError

FORMAT = 'mmyolo_litter'
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    """A checkpoint as read.

    Args:
        content: All that one of ours holds. It is empty for another tool's.
        weights: The averaged weights, which are the ones to predict with.
        classes: Empty if the file names none.
        config: Data from a file: nothing in it is imported or run. It is empty for another tool's.
    """

    path: Path
    content: dict
    weights: dict[str, Tensor]
    classes: list[str]
    config: dict

    @property
    def meta(self) -> dict:
        return self.content.get('meta', {})


class _Inert(list):
    """Stands in for any class or function that a file names. It does nothing."""

    def __init__(self, *args: object) -> None:
        pass

    def __setstate__(self, state: object) -> None:
        pass


class _InertMapping:
    """The same for a kind of dict, since torch lets a file fill only its own kinds."""

    def __new__(cls, *args: object) -> Any:
        return OrderedDict()


def write_checkpoint(content: dict, path: Path) -> None:
    content = tree_map_only(np.generic, np.generic.item, content)  # as schedulers leave them
    with atomic_write(path) as draft, draft.open('wb') as file:
        torch.save(dict(content, format=FORMAT, format_version=FORMAT_VERSION), file)


def read_checkpoint(path: str | Path) -> Checkpoint:
    """One of ours, or the named tensors of a torch or safetensors file from another tool."""
    path = Path(path)
    content = _load(path)
    if not isinstance(content, dict) or content.get('format') != FORMAT:
        return _foreign(path, content)
    if (version := content.get('format_version')) != FORMAT_VERSION:
        raise UserError(
            f'{path}: the checkpoint has format version {version}, and this release reads '
            f'{FORMAT_VERSION}. Upgrade mmyolo_litter.'
        )
    try:
        weights, meta = content['state_dict'], content['meta']
        config = dict(json.loads(meta['config']))
        if weights and weights.keys() == _tensors(weights).keys() and _names(meta['classes']):
            return Checkpoint(path, content, weights, list(meta['classes']), config)
    except (AttributeError, KeyError, TypeError, ValueError):
        pass
    raise UserError(f'{path}: the checkpoint lacks its weights, classes or config')


def _foreign(path: Path, content: object) -> Checkpoint:
    places = content, _inside(content, 'state_dict'), _inside(content, 'model')
    weights = max(map(_tensors, places), key=len)
    if not weights:
        raise UserError(
            f'{path}: it holds no named tensors that can be read without running code. '
            "Save the model's state_dict with the tool that made it."
        )
    about = _inside(content, 'meta', 'dataset_meta')
    classes = _names(_inside(about, 'classes')) or _names(_inside(about, 'CLASSES'))
    return Checkpoint(
        path, {}, {k.removeprefix('module.'): x for k, x in weights.items()}, classes, {}
    )


def _inside(content: object, *keys: str) -> object:
    for key in keys:
        content = content.get(key) if isinstance(content, dict) else None
    return content


def _tensors(content: object) -> dict[str, Tensor]:
    items = content.items() if isinstance(content, dict) else ()
    return {key: x for key, x in items if isinstance(key, str) and isinstance(x, Tensor)}


def _names(value: object) -> list[str]:
    is_list = isinstance(value, list | tuple) and all(isinstance(x, str) for x in value)
    return list(value) if is_list else []  # type: ignore[call-overload]


def _load(path: Path) -> object:
    if not path.is_file():
        raise UserError(f'{path}: no such checkpoint file')
    try:
        stand_ins: list = []
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                if archive.testzip():  # torch does not compare the checksums
                    raise zipfile.BadZipFile
            for name in get_unsafe_globals_in_checkpoint(path):
                stand_ins.append((_InertMapping if name.lower().endswith('dict') else _Inert, name))
        if path.suffix.lower() == '.safetensors':
            from safetensors.torch import load_file

            return load_file(path)
        with warnings.catch_warnings(action='ignore'), safe_globals(stand_ins):
            return torch.load(path, map_location='cpu', weights_only=True)
    except pickle.UnpicklingError:
        raise UserError(
            f'{path}: not a checkpoint that can be read without running code, so it was not opened'
        ) from None
    except Exception as error:  # a damaged archive fails in many ways
        raise UserError(f'{path}: the file is truncated, damaged or not a checkpoint') from error
