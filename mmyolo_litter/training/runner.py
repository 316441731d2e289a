"""MMEngine's runner, with data that describes itself, the fast path and safe checkpoints."""

import contextlib
import copy
import logging
import sys
from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.dist import is_main_process, master_only
from mmengine.logging import MMLogger
from mmengine.model import MMDistributedDataParallel, is_model_wrapper, revert_sync_batchnorm
from mmengine.runner import Runner
from mmengine.runner.checkpoint import weights_to_cpu
from torch import nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.errors import UserError
from mmyolo_litter.evaluation.scoring import CONFIDENCE
from mmyolo_litter.registry import RUNNERS
from mmyolo_litter.training.checkpoint import write_checkpoint
from mmyolo_litter.training.config import ResolvedConfig, to_json
from mmyolo_litter.training.fast_path import compile_network, prepare_for_training
from mmyolo_litter.training.prepare import Plan, config_name, plan_test, plan_training
from mmyolo_litter.training.weights import build_detector, require_fit, weights_for_classes


@RUNNERS.register_module()
class LitterRunner(Runner):
    """Runs a config that names it as ``runner_type``. One without ``train_cfg`` is a test."""

    _log_dir: str
    _has_loaded: bool
    plan: Plan
    plain_detector: nn.Module
    """The model as built, before any speed-up: the pattern for copies that predict."""

    def __init__(self, *args: Any, cfg: Config, **kwargs: Any) -> None:
        self.plan = plan_training(cfg) if cfg.get('train_cfg') else plan_test(cfg)
        self.config_name = config_name(cfg)
        self.history: list[dict] = []
        kwargs.update(work_dir=cfg.work_dir, resume=cfg.get('resume', False))
        super().__init__(*args, cfg=ResolvedConfig(cfg.to_dict(), filename=cfg.filename), **kwargs)

    @property
    def detector(self) -> Any:
        """The model that is trained, without its distributed wrapper."""
        return self.model.module if is_model_wrapper(self.model) else self.model

    def say(self, text: str) -> None:
        """Tell the user. MMEngine's own messages go to the log file only."""
        self.logger.info(text)
        if is_main_process():
            with tqdm.external_write_mode() if sys.stderr.isatty() else contextlib.nullcontext():
                print(text, flush=True)

    def build_logger(self, log_level: int | str = 'INFO', *args: Any, **kwargs: Any) -> MMLogger:
        with contextlib.suppress(OSError):  # a run has one folder, with none for each start
            Path(self._log_dir).rmdir()
        self._log_dir = self.work_dir
        log_file = Path(self.work_dir) / ('train.log' if self._train_loop else 'test.log')
        name = f'{self.experiment_name}_{id(self)}'
        logger = super().build_logger(log_level, str(log_file), name=name)
        logger.handlers[0].setLevel(logging.ERROR)
        return logger

    def _log_env(self, env_cfg: dict) -> None:
        data, plan = self.plan.data, self.plan
        for note in data.notes:
            self.say(note)
        splits = ['train', plan.split] if self._train_loop else [plan.split]
        sizes = ' and '.join(f'{len(data.splits[name]):,} {name}' for name in splits)
        self.say(f'{data.source}: {sizes} images; classes {", ".join(self.cfg.class_names)}')
        self.say(f'{plan.hardware}, {plan.hardware.workers} loader workers, {self.cfg.img_size} px')

    @master_only
    def dump_config(self) -> None:
        with atomic_write(Path(self.work_dir) / 'resolved_config.py') as draft:
            draft.write_text(self.cfg.pretty_text, encoding='utf-8')

    def build_model(self, model: nn.Module | dict) -> nn.Module:
        return build_detector(self.cfg)

    def _init_model_weights(self) -> None:
        for module in self.detector.modules() if self.plan.checkpoint else ():
            if getattr(module, 'pretrained', None):  # a checkpoint replaces them: download nothing
                module.pretrained = None
        super()._init_model_weights()

    def wrap_model(self, model_wrapper_cfg: dict | None, model: nn.Module) -> nn.Module:
        device = self.plan.hardware.device
        if not self.distributed or device.type == 'cpu':
            model = revert_sync_batchnorm(model)
        self.plain_detector = copy.deepcopy(model)
        model = prepare_for_training(model, self.plan.hardware)
        if not self.distributed or not self._train_loop:
            return model
        return MMDistributedDataParallel(
            model,
            device_ids=[device] if device.type == 'cuda' else None,
            broadcast_buffers=False,
            find_unused_parameters=self.cfg.get('find_unused_parameters', False),
        )

    def _maybe_compile(self, target: str) -> None:
        if options := self.cfg.get('compile'):
            on_gpu = self.plan.hardware.device.type == 'cuda'
            default = dict(mode='reduce-overhead' if on_gpu else None, dynamic=False)
            compile_network(self.detector, **(default if options is True else options))

    def build_dataloader(
        self, dataloader: dict, seed: int | None = None, **kwargs: Any
    ) -> DataLoader:
        plan, settings = self.plan, dict(dataloader)
        scoring = settings['dataset'].get('test_mode', False)
        settings['dataset'] = dict(
            settings['dataset'],
            records=plan.data.splits[plan.split if scoring else 'train'],
            classes=self.cfg.class_names,
            label_map=plan.label_map,
            img_size=self.cfg.img_size,
            tile=self.cfg.tile,
            max_epochs=1 if scoring else self.cfg.train_cfg.max_epochs,
        )
        workers = settings.setdefault('num_workers', plan.hardware.workers)
        settings.setdefault('persistent_workers', workers > 0)
        settings.setdefault('pin_memory', plan.hardware.device.type == 'cuda' and not scoring)
        try:
            return super().build_dataloader(settings, seed, **kwargs)
        except (AssertionError, KeyError, TypeError) as error:
            raise UserError(
                f'{self.cfg.filename}: cannot build the data loader ({error})'
            ) from error

    def load_or_resume(self) -> None:
        checkpoint = self.plan.checkpoint
        if checkpoint is None or self._has_loaded:
            return
        content = dict(checkpoint.content)
        if self._train_loop and not self.cfg.resume:
            content['state_dict'] = weights_for_classes(self.detector, self.cfg, checkpoint)
            self.say(f'Starting from the weights of {checkpoint.path}')
        else:
            require_fit(self.detector, checkpoint, self.cfg.filename)
        self.call_hook('after_load_checkpoint', checkpoint=content)
        self.detector.load_state_dict(content['state_dict'])
        if self.cfg.resume:
            self._continue(content)
        self._has_loaded = True

    def _continue(self, content: dict) -> None:
        meta = content['meta']
        self.train_loop._epoch, self.train_loop._iter = meta['epoch'], meta['iter']
        self.history = meta['history']
        self.optim_wrapper.load_state_dict(content['optimizer'])
        for scheduler, state in zip(
            self.param_schedulers or (), content['schedulers'], strict=True
        ):
            scheduler.load_state_dict(state)
        self.say(f'Resuming after epoch {self.epoch} of {self.max_epochs}')

    def _measured(self) -> dict | None:
        """This epoch's precision and recall, if it was scored on photos that it never saw."""
        row, data = self.history[-1] if self.history else {}, self.plan.data
        if 'precision' not in row or data.val_is_train:
            return None
        settings = dict(conf=CONFIDENCE, img_size=self.cfg.img_size, tile=self.cfg.tile)
        rates = {key: row[key] for key in ('precision', 'recall')}
        return dict(settings, **rates, images=len(data.splits['val']))

    def load_checkpoint(self, filename: str, *args: Any, **kwargs: Any) -> None:
        raise NotImplementedError('Set load_from or resume in the config: they open files safely.')

    @master_only
    def save_checkpoint(
        self, out_dir: str, filename: str, *, save_optimizer: bool = True, **ignored: Any
    ) -> None:
        """Save the run as it stands after an epoch. Without the optimizer it cannot be resumed."""
        meta = dict(
            version=__version__,
            config=to_json(self.cfg),
            config_name=self.config_name,
            classes=list(self.cfg.class_names),
            epoch=self.epoch,
            iter=self.iter,
            history=self.history,
            train_images=len(self.plan.data.splits['train']),
            held_out=self.plan.data.held_out,
            measured=self._measured(),
        )
        content = dict(meta=meta, state_dict=weights_to_cpu(self.detector.state_dict()))
        self.call_hook('before_save_checkpoint', checkpoint=content)
        if save_optimizer:
            content['optimizer'] = self.optim_wrapper.state_dict()
            content['schedulers'] = [x.state_dict() for x in self.param_schedulers or ()]
        else:
            content.pop('ema_state_dict', None)
        write_checkpoint(content, Path(out_dir) / filename)
