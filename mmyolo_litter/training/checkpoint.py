"""The checkpoint file: tensors and plain data, written atomically and read without running code."""

import json
import pickle
import warnings
import zipfile
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.errors import UserError

FORMAT = 'mmyolo_litter'
FORMAT_VERSION = 1


@dataclass(frozen=True)
class Checkpoint:
    """A checkpoint as read. ``config`` is data from a file: nothing in it is imported or run."""

    path: Path
    content: dict
    config: dict

    @property
    def meta(self) -> dict:
        return self.content['meta']

    @property
    def classes(self) -> list[str]:
        return self.meta['classes']

    @property
    def weights(self) -> dict[str, Tensor]:
        """The averaged weights, which are the ones to predict with."""
        return self.content['state_dict']


def write_checkpoint(content: dict, path: Path) -> None:
    with atomic_write(path) as draft, draft.open('wb') as file:
        torch.save(dict(content, format=FORMAT, format_version=FORMAT_VERSION), file)


def read_checkpoint(path: str | Path) -> Checkpoint:
    path = Path(path)
    content = _load(path)
    if not isinstance(content, dict) or content.get('format') != FORMAT:
        raise UserError(f'{path}: not a checkpoint of mmyolo_litter')
    if (version := content.get('format_version')) != FORMAT_VERSION:
        raise UserError(
            f'{path}: the checkpoint has format version {version}, and this release reads '
            f'{FORMAT_VERSION}. Upgrade mmyolo_litter.'
        )
    try:
        checkpoint = Checkpoint(path, content, dict(json.loads(content['meta']['config'])))
        sound = all(isinstance(x, Tensor) for x in checkpoint.weights.values())
        sound &= all(isinstance(x, str) for x in checkpoint.classes) and bool(checkpoint.classes)
    except (AttributeError, KeyError, TypeError, ValueError):
        sound = False
    if not sound:
        raise UserError(f'{path}: the checkpoint lacks its weights, classes or config')
    return checkpoint


def _load(path: Path) -> object:
    if not path.is_file():
        raise UserError(f'{path}: no such checkpoint file')
    try:
        with zipfile.ZipFile(path) as archive:
            if archive.testzip():  # torch does not compare the checksums
                raise zipfile.BadZipFile
        with warnings.catch_warnings():
            warnings.simplefilter('ignore')
            return torch.load(path, map_location='cpu', weights_only=True)
    except pickle.UnpicklingError:
        raise UserError(
            f'{path}: not a checkpoint of mmyolo_litter. It holds Python objects, which could run '
            'code, so it was not opened.'
        ) from None
    except Exception as error:  # a damaged archive fails in many ways
        raise UserError(f'{path}: the file is truncated, damaged or not a checkpoint') from error
