"""From a config to a complete one, with the hardware, data, checkpoint and folder of its run."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from filelock import BaseFileLock, FileLock, Timeout
from mmengine.config import Config
from mmengine.dist import broadcast_object_list, get_world_size, is_main_process

from mmyolo_litter.compat.runner_type import NAME
from mmyolo_litter.core import cache
from mmyolo_litter.core.boxes import check_sizes
from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.core.outputs import atomic_write, claim_folder, refuse_overwrite
from mmyolo_litter.data.records import LabelledData, RecordTable
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import detection_cap
from mmyolo_litter.models.heads import SparseYOLOv8Head
from mmyolo_litter.models.instances import final_stage
from mmyolo_litter.registry import MODELS
from mmyolo_litter.shipped import weights_path
from mmyolo_litter.training import provenance, resuming, run_data, stock
from mmyolo_litter.training.checkpoint import Checkpoint, read_checkpoint
from mmyolo_litter.training.config import config_name, set_classes
from mmyolo_litter.training.data_record import write_record
from mmyolo_litter.training.hardware import Hardware, set_up
from mmyolo_litter.training.run_folder import BEST, LAST, METRICS, find_model
from mmyolo_litter.training.settings import set_everywhere
from mmyolo_litter.training.sizes import choose_img_size, fit_anchors, fit_nms, require_anchors


@dataclass
class Plan:
    """All that ``LitterRunner`` is built from.

    Args:
        name: The config's name.
        training: False for a test.
        data: Its labels are places among the model's classes.
        checkpoint: The one to test, to resume or to start from.
        seen: In training, what the model will have been trained on.
        lock: Keeps other runs out of the folder. Only the main process has it.
    """

    cfg: Config
    name: str
    training: bool
    hardware: Hardware
    data: LabelledData
    checkpoint: Checkpoint | None
    seen: Seen = field(default_factory=Seen)
    lock: BaseFileLock | None = field(default=None, init=False)

    @property
    def scored(self) -> RecordTable:
        return self.data.splits[self.data.scored]

    @property
    def trained_on(self) -> list[str]:
        if self.checkpoint and not self.training:
            return provenance.trained_on(self.checkpoint)
        return provenance.after_run(self.cfg, self.checkpoint, self.data)

    def close(self) -> None:
        """Let other runs use the folder."""
        if self.lock:
            self.lock.release()


def prepare_training(cfg: Config, options: Mapping[str, Any]) -> Plan:
    """Check a training run, complete its config in place and claim its folder.

    Args:
        options: The settings that the user put over those of the config's file.
    """
    _check_numbers(cfg)
    hardware = set_up(cfg)
    last = Path(cfg.get('work_dir') or '') / LAST
    to_resume = bool(cfg.get('resume') and cfg.get('work_dir'))
    cfg.resume = to_resume and last.exists()
    source = last if cfg.resume else cfg.get('load_from') and _find_weights(cfg.load_from)
    checkpoint = read_checkpoint(source) if source else None
    data, seen, record = run_data.for_training(cfg, checkpoint)
    plan = Plan(cfg, config_name(cfg), True, hardware, data, checkpoint, seen)
    _check_data_weights(cfg, data)
    _hide_unknown_classes(cfg, data)

    photos = data.splits['train']
    if cfg.img_size is None and 'img_size_range' in cfg:
        cfg.img_size = choose_img_size(photos, *cfg.img_size_range)
        _settle_sizes(cfg)
    set_classes(cfg, data.classes)
    fit_anchors(cfg, photos, checkpoint)
    if 'model.test_cfg.nms.iou_threshold' not in options and (note := fit_nms(cfg, photos)):
        data.notes.append(note)
    if not cfg.resume:
        require_anchors(cfg, photos)
    if 'written_for' in cfg:
        stock.fit_to_run(cfg, len(photos) // get_world_size())
    if 'nominal_batch_size' in (groups := cfg.optim_wrapper.get('paramwise_cfg', {})):
        groups.batch_size = cfg.train_dataloader.batch_size * get_world_size()
    if checkpoint and cfg.resume:
        resuming.continue_recipe(cfg, options, checkpoint, data)
    if hardware.precision == 'fp16':
        cfg.optim_wrapper.type = 'ScaledOptimWrapper'
    _fit_scoring(plan)
    results = [LAST, BEST, METRICS]
    if cfg.resume or (to_resume and resuming.died_in_first_save(last.parent)):
        results = []
    _claim_folder(plan, plan.name, results)
    if is_main_process():
        write_record(Path(cfg.work_dir), record)
    return plan


def prepare_test(cfg: Config, checkpoint: Checkpoint, name: str) -> Plan:
    """The same for a test, of a config that ``stored.config_for`` gave."""
    _settle_sizes(cfg)
    hardware = set_up(cfg)
    data = run_data.for_scoring(cfg, checkpoint)
    cfg.update(load_from=str(checkpoint.path), resume=False, runner_type=NAME)
    plan = Plan(cfg, name, False, hardware, data, checkpoint)
    _fit_scoring(plan)
    _claim_folder(plan, f'{name}_test', [LAST, BEST, METRICS])
    return plan


def _check_numbers(cfg: Config) -> None:
    counts = {
        'train_cfg.max_epochs': cfg.train_cfg.max_epochs,
        'train_dataloader.batch_size': cfg.train_dataloader.batch_size,
    }
    for key, value in counts.items():
        if not isinstance(value, int) or value < 1:
            raise UserError(f'{key} must be a whole number above 0, not {value}')
    if cfg.img_size is not None or 'img_size_range' not in cfg:
        _settle_sizes(cfg)
    if not isinstance(seed := cfg.randomness.seed, int) or not 0 <= seed < 2**32:
        raise UserError(f'the seed must be a whole number from 0 to {2**32 - 1}, not {seed}')


def _check_data_weights(cfg: Config, data: LabelledData) -> None:
    weights = cfg.get('data_weights') or {}
    if len(data.sets) == 1:  # as when a config's own sets are replaced by --data
        weights = cfg.data_weights = {}
    for name, weight in weights.items():
        if name not in data.sets:
            raise UserError(f'data_weights: no set is called {name}, only {", ".join(data.sets)}')
        if not isinstance(weight, int | float) or not 0 < weight <= 1000:
            raise UserError(f'data_weights.{name} must be over 0 and at most 1000, not {weight}')


def _hide_unknown_classes(cfg: Config, data: LabelledData) -> None:
    """Only our heads can learn an object without its class."""
    photos, kind = data.splits['train'], cfg.model.get('bbox_head', {}).get('type', '')
    if count := int((photos.labels[~photos.ignored] == UNKNOWN).sum()):
        head = MODELS.module_dict.get(kind.rpartition('.')[2], object)
        if not issubclass(head, SparseYOLOv8Head):
            data.splits['train'] = photos.unknown_ignored()
            data.notes.append(
                f'This head needs a class, so {count:,} objects without one are painted out.'
            )


def _settle_sizes(cfg: Config) -> None:
    cfg.tile = cfg.img_size if cfg.get('tile') is True else cfg.get('tile') or None
    check_sizes(cfg.img_size, cfg.tile, stock.coarsest_stride(cfg.model))


def _find_weights(source: str) -> Path:
    """A file, run folder or shipped name, or a URL, as some of MMYOLO's configs start from."""
    if not source.startswith(('http://', 'https://')):
        return find_model(source) if weights_path(source).is_dir() else weights_path(source)
    name = hashlib.sha256(source.encode()).hexdigest()[:24]
    path = cache.cache_dir() / 'weights' / f'{name}{Path(source).suffix}'
    if not path.exists():
        cache.prune()
        try:
            with atomic_write(path) as draft:
                torch.hub.download_url_to_file(source, str(draft))
        except OSError as error:
            raise UserError(f'{source}: cannot download it ({error}). Give --weights.') from None
    cache.mark_used(path)
    return path


def _fit_scoring(plan: Plan) -> None:
    cfg = plan.cfg
    cap = detection_cap(plan.scored)
    final_stage(cfg.model.test_cfg)['max_per_img'] = cap
    set_everywhere(cfg.get('test_dataloader'), 'scale', (cfg.img_size, cfg.img_size))


def _claim_folder(plan: Plan, name: str, results: list[str]) -> None:
    """Lock the folder, which must hold none of ``results``, and tell the other processes."""
    folder = Path()
    if is_main_process():
        folder = claim_folder(plan.cfg.get('work_dir'), name)
        plan.lock = FileLock(folder / '.lock', thread_local=False)
        try:
            plan.lock.acquire(blocking=False)
            advice = ', or add --resume' if plan.training and (folder / LAST).exists() else ''
            refuse_overwrite(folder, results, '--work-dir', advice)
        except Timeout:
            raise UserError(
                f'{folder}: another run is using it. Choose another --work-dir.'
            ) from None
        except UserError:
            plan.close()
            raise
    broadcast_object_list(chosen := [str(folder)])
    plan.cfg.work_dir = chosen[0]
