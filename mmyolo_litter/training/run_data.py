"""The labelled data of a run."""

from pathlib import Path

import numpy as np
from mmengine.config import Config

from mmyolo_litter.core.names import match_classes
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import Checkpoint


def for_training(cfg: Config, checkpoint: Checkpoint | None) -> LabelledData:
    """Images that the checkpoint held out stay out, also when it is fine-tuned on the same set."""
    root = _data_root(cfg)
    same_set = checkpoint and (cfg.resume or checkpoint.config.get('data_root') == cfg.data_root)
    held_out = checkpoint.meta.get('held_out') if checkpoint and same_set else None
    return load_data(root, seed=cfg.randomness.seed, held_out=held_out)


def for_scoring(cfg: Config, checkpoint: Checkpoint) -> tuple[LabelledData, str]:
    """The data under the model's classes, and the split to score."""
    held_out, classes = checkpoint.meta.get('held_out'), cfg.class_names
    data = load_data(_data_root(cfg), held_out=held_out, training=False, classes=classes)
    split = _choose_split(data, cfg.get('split'))
    places = match_classes(data.classes, classes)
    used = np.flatnonzero(data.splits[split].class_counts())
    if unknown := [data.classes[label] for label in used if places[label] is None]:
        raise UserError(
            f'{checkpoint.path}: it detects {", ".join(classes)}, but {data.source} '
            f'also has the classes {", ".join(unknown)}. Classes are matched by name.'
        )
    if not len(used):
        raise UserError(f'{data.source}: none of the {split} images has a box to score against')
    labels = [len(classes) if x is None else x for x in places]  # no detection has that label
    data.splits = {name: table.relabelled(labels) for name, table in data.splits.items()}
    return data, split


def trained_data(checkpoint: Checkpoint) -> str | None:
    """The ``data_root`` that it was trained with, if that is there."""
    root = str(checkpoint.config.get('data_root'))
    return root if Path(root).exists() else None


def _data_root(cfg: Config) -> Path:
    if not cfg.data_root:
        raise UserError(
            f'{cfg.filename}: the data that it was trained on are not here. Give --data.'
        )
    root = Path(cfg.data_root).expanduser()
    if not root.exists():
        # The hint is about the config's own data set, which is under data/.
        hint = cfg.get('data_hint', '') if root.parts[:1] == ('data',) else ''
        raise UserError(f'{root}: no such file or folder. {hint}'.strip())
    cfg.data_root = str(root.absolute())
    return root


def _choose_split(data: LabelledData, name: str | None) -> str:
    if name is None:
        return next(x for x in ('val', 'test', 'train') if x in data.splits)
    split = {'valid': 'val', 'validation': 'val'}.get(name.lower(), name.lower())
    if split not in data.splits:
        raise UserError(f'{data.source}: it has no {name} split, only {", ".join(data.splits)}')
    return split
