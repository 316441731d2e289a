"""The labelled data of a run."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from mmengine.config import Config

from mmyolo_litter.core.names import match_classes
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.joining import Paths, as_list
from mmyolo_litter.data.labelled import Use, indexes_of, prepare
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.errors import ClassMismatch, UserError
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.data_record import change_since, record_of
from mmyolo_litter.training.memory import after_training, seen_by
from mmyolo_litter.training.settings import plain

_FORGETFUL = 'It does not record what it was trained on, so scores may count such photos.'


def for_training(
    cfg: Config, checkpoint: Checkpoint | None
) -> tuple[LabelledData, Seen, list[dict]]:
    """The data, what the model will have seen, and the content of ``data.json``."""
    roots, class_map = _data_root(cfg), ClassMap(cfg.get('class_map'))
    cfg.class_map = class_map.settings
    resumed = checkpoint if cfg.resume else None
    indexes = indexes_of(roots, class_map)
    record = record_of(indexes.values())
    if resumed and (change := change_since(resumed.path.parent, record)):
        raise UserError(
            f'{resumed.path}: cannot resume, because {change}. Restore the data, or start a new '
            'run with --weights.'
        )
    seen = seen_by(checkpoint, roots) if checkpoint else None
    use = Use(
        seed=cfg.get('split_seed') or 0,
        held_out=resumed.meta.get('held_out') if resumed else None,
        class_map=class_map,
        missing_labels=_missing_labels(cfg, resumed),
        seen=seen,
    )
    data = prepare(indexes, use)
    if checkpoint and checkpoint.config and not seen and not resumed:
        data.notes.append(f'{checkpoint.path}: {_FORGETFUL}')
    return data, after_training(seen, data), record


def for_scoring(cfg: Config, checkpoint: Checkpoint) -> LabelledData:
    """The data under the model's classes, or with ``any_class`` under one."""
    roots, classes = _data_root(cfg), cfg.class_names
    own = trained_data(checkpoint)  # a shipped model's paths are relative
    is_own = bool(own) and _absolute(own) == roots
    rules = cfg.get('class_map')
    if not rules or plain(rules) == checkpoint.config.get('class_map'):
        class_map = stored_class_map(checkpoint, with_sets=is_own)
    else:
        class_map = ClassMap(rules)
    seen = seen_by(checkpoint, roots)
    use = Use(
        training=False,
        split=cfg.get('split'),
        classes=None if cfg.get('any_class') else classes,
        class_map=class_map,
        missing_labels=_missing_labels(cfg, checkpoint if is_own else None),
        seen=seen or Seen(),
    )
    data = prepare(indexes_of(roots, class_map), use)
    if not seen:
        data.scored_is_trained = data.scored == 'train'
        data.notes.append(f'{checkpoint.path}: {_FORGETFUL}')
    scored = data.splits[data.scored]
    if scored.ignored.all():
        raise UserError(
            f'{data.source}: none of the {data.scored} images has a box to score against'
        )
    if cfg.get('any_class'):
        return data
    places, used = match_classes(data.classes, classes), np.flatnonzero(scored.class_counts())
    if unknown := [data.classes[label] for label in used if places[label] is None]:
        raise ClassMismatch(
            f'{checkpoint.path}: it detects {", ".join(classes)}, but {data.source} also has the '
            f'classes {", ".join(unknown)}. Classes are matched by name: rename them with '
            '--classes, or score with --any-class.'
        )
    if not len(used):
        raise ClassMismatch(f'{data.source}: no box has a known class. Score with --any-class.')
    data.splits = {name: table.relabelled(places) for name, table in data.splits.items()}
    return data


def stored_class_map(checkpoint: Checkpoint, with_sets: bool = False) -> ClassMap:
    """The rules that it was trained with. Those for one set suit no other of the same name."""
    rules = checkpoint.config.get('class_map')
    rules = rules if isinstance(rules, Mapping) else {}
    return ClassMap({k: x for k, x in rules.items() if with_sets or k != 'sets'}, strict=False)


def trained_data(checkpoint: Checkpoint) -> Any:
    """The ``data_root`` that it was trained with, if that is there."""
    root = checkpoint.config.get('data_root')
    paths = root if isinstance(root, list) else [root]
    return root if all(isinstance(x, str) and Path(x).exists() for x in paths) else None


def _missing_labels(cfg: Config, own: Checkpoint | None) -> str | None:
    """As the user says, or as for the run whose data these are. Release 0.1.0 did not ask."""
    earlier = own.config.get('missing_labels', 'background') if own else None
    return cfg.get('missing_labels') or earlier


def _absolute(roots: Paths) -> list[str]:
    return [str(Path(x).expanduser().absolute()) for x in as_list(roots)]


def _data_root(cfg: Config) -> Paths:
    if not cfg.data_root:
        raise UserError(
            f'{cfg.filename}: the data that it was trained on are not here. Give --data.'
        )
    roots = [Path(path).expanduser() for path in as_list(cfg.data_root)]
    for root in roots:
        if not root.exists():
            # The hint is about the config's own data set, which is under data/.
            hint = cfg.get('data_hint', '') if root.parts[:1] == ('data',) else ''
            raise UserError(f'{root}: no such file or folder. {hint}'.strip())
    paths = _absolute(cfg.data_root)
    cfg.data_root = paths if len(paths) > 1 else paths[0]
    return paths
