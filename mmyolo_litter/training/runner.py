"""MMEngine's runner, built from a plan, with the fast path and safe checkpoints."""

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
from mmengine.optim import OptimWrapper
from mmengine.runner import Runner
from mmengine.runner.checkpoint import weights_to_cpu
from torch import nn
from torch.utils.data import DataLoader
from tqdm import tqdm

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import next_path, write_text
from mmyolo_litter.core.postprocess import CONFIDENCE
from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import RUNNERS, register_all_modules
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint
from mmyolo_litter.training.config import RUNNER_SETTINGS, ResolvedConfig
from mmyolo_litter.training.cuda_graphs import can_capture, capture_network
from mmyolo_litter.training.fast_path import compile_network, prepare_for_training
from mmyolo_litter.training.memory import to_tensors
from mmyolo_litter.training.optimizer import add_missing_parameters
from mmyolo_litter.training.prepare import Plan, prepare_test, prepare_training
from mmyolo_litter.training.resuming import first_release
from mmyolo_litter.training.run_folder import LAST
from mmyolo_litter.training.settings import to_json
from mmyolo_litter.training.stored import fit_to_checkpoint
from mmyolo_litter.training.weights import (
    Transfer,
    build_detector,
    load_detector,
    plan_transfer,
    require_fit,
)

_TRAINING = 'train_cfg', 'train_dataloader', 'optim_wrapper', 'param_scheduler'
_SCORING = 'cfg', 'dataloader', 'evaluator'


@RUNNERS.register_module()
class LitterRunner(Runner):
    """Runs the plan of a training run or a test. A config names it as its ``runner_type``."""

    _log_dir: str
    _has_loaded: bool
    plain_detector: nn.Module
    """The model as built, before any speed-up: the pattern for copies that predict."""

    def __init__(self, plan: Plan) -> None:
        register_all_modules(init_default_scope=False)
        self.plan, cfg, checkpoint = plan, plan.cfg, plan.checkpoint
        earlier = checkpoint.meta if checkpoint and (cfg.resume or not plan.training) else {}
        self.history: list[dict] = earlier.get('history', [])
        """A row for each epoch of training."""
        self.metrics: dict = {}
        """The content of ``metrics.json``, once the run has ended."""
        self._transfer: Transfer | None = None
        settings = {key: copy.deepcopy(cfg[key]) for key in RUNNER_SETTINGS & set(cfg)}
        scoring = {part: settings.pop(f'val_{part}') for part in _SCORING}
        for part in _SCORING:
            settings[f'test_{part}'] = None
            settings[f'{"val" if plan.training else "test"}_{part}'] = scoring[part]
        if not plan.training:
            scoring['cfg']['stage'] = 'test'
            settings.update(dict.fromkeys(_TRAINING))
            hooks = settings.get('custom_hooks') or ()
            settings['custom_hooks'] = [hook for hook in hooks if hook['type'] != 'EMAHook']
        try:
            super().__init__(**settings, cfg=ResolvedConfig(cfg.to_dict(), ' ', cfg.filename))
        except BaseException:
            plan.close()
            raise

    @classmethod
    def from_cfg(cls, cfg: Config) -> 'LitterRunner':
        """A runner that trains by the config, which is left as it is."""
        return cls(prepare_training(copy.deepcopy(cfg), {}))

    def train(self) -> nn.Module:
        with contextlib.closing(self.plan):
            return super().train()

    def test(self) -> dict:
        """Score the checkpoint. A training run scores its last, or else ``load_from``."""
        if not self.plan.training:
            with contextlib.closing(self.plan):
                return super().test()
        cfg, folder = copy.deepcopy(self.plan.cfg), Path(self.work_dir)
        checkpoint = read_checkpoint(folder / LAST) if self.history else self.plan.checkpoint
        if checkpoint is None:
            raise UserError(f'{cfg.filename}: there is nothing to test. Train, or set load_from.')
        cfg.work_dir = str(next_path(folder, 'test'))
        fit_to_checkpoint(cfg, checkpoint)
        return LitterRunner(prepare_test(cfg, checkpoint, self.plan.name)).test()

    val = test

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
        log_file = Path(self.work_dir) / ('train.log' if self.plan.training else 'test.log')
        name = f'{self.experiment_name}_{id(self)}'
        logger = super().build_logger(log_level, str(log_file), name=name)
        logger.handlers[0].setLevel(logging.ERROR)
        return logger

    def _log_env(self, env_cfg: dict) -> None:
        data, plan = self.plan.data, self.plan
        for note in data.notes:
            self.say(note)
        splits = ['train', 'val'] if plan.training else [data.scored]
        sizes = ' and '.join(f'{len(data.splits[name]):,} {name}' for name in splits)
        self.say(f'{data.source}: {sizes} images; classes {", ".join(self.cfg.class_names)}')
        self.say(f'{plan.hardware}, {plan.hardware.workers} loader workers, {self.cfg.img_size} px')

    @master_only
    def dump_config(self) -> None:
        write_text(Path(self.work_dir) / 'resolved_config.py', self.cfg.pretty_text)

    def build_model(self, model: nn.Module | dict) -> nn.Module:
        checkpoint = self.plan.checkpoint
        if checkpoint and not self.plan.training:
            return load_detector(self.cfg, checkpoint)
        detector = build_detector(self.cfg)
        if checkpoint and self.cfg.resume:
            require_fit(detector, checkpoint, self.cfg)
            self._transfer = Transfer(checkpoint.weights, {})
        elif checkpoint:
            self._transfer = plan_transfer(detector, self.cfg, checkpoint)
        return detector

    def _init_model_weights(self) -> None:
        if self._transfer:
            self._transfer.skip_downloads(self.detector)
        super()._init_model_weights()

    def wrap_model(self, model_wrapper_cfg: dict | None, model: nn.Module) -> nn.Module:
        device = self.plan.hardware.device
        if not self.distributed or device.type == 'cpu':
            model = revert_sync_batchnorm(model)
        self.plain_detector = copy.deepcopy(model)
        model = prepare_for_training(model, self.plan.hardware)
        if not self.distributed or not self.plan.training:
            return model
        # MMYOLO freezes stages only in train(), and DDP must not wait for their gradients. They
        # then thaw until the first epoch, so that the optimizer is that of a single process.
        trainable = [x for x in model.parameters() if x.requires_grad]
        model.train()
        wrapped = MMDistributedDataParallel(
            model,
            device_ids=[device] if device.type == 'cuda' else None,
            broadcast_buffers=False,
            find_unused_parameters=self.cfg.get('find_unused_parameters', False),
        )
        for parameter in trainable:
            parameter.requires_grad_()
        return wrapped

    def build_optim_wrapper(self, optim_wrapper: Any) -> OptimWrapper:
        wrapper = super().build_optim_wrapper(optim_wrapper)
        add_missing_parameters(wrapper.optimizer, self.detector)
        return wrapper

    def _maybe_compile(self, target: str) -> None:
        on_gpu = self.plan.hardware.device.type == 'cuda'
        if options := self.cfg.get('compile'):
            default = dict(mode='reduce-overhead' if on_gpu else None, dynamic=False)
            compile_network(self.detector, **(default if options is True else options))
        elif on_gpu and self.cfg.get('cuda_graphs') and self.plan.training and not self.distributed:
            loader = self.train_dataloader
            if can_capture(self.detector):
                height, width = loader.dataset[0]['img'].shape[:2]
                images = min(loader.batch_size, len(loader.sampler))
                capture_network(self.detector, (images, 3, height, width))

    def build_dataloader(
        self, dataloader: dict, seed: int | None = None, **kwargs: Any
    ) -> DataLoader:
        plan, settings = self.plan, dict(dataloader)
        scoring = settings['dataset'].get('test_mode', False)
        settings['dataset'] = dict(
            settings['dataset'],
            records=plan.scored if scoring else plan.data.splits['train'],
            set_weights=[(self.cfg.get('data_weights') or {}).get(x, 1) for x in plan.data.sets],
            max_zoom=self.cfg.get('max_zoom'),
            classes=self.cfg.class_names,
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
        checkpoint, transfer = self.plan.checkpoint, self._transfer
        if checkpoint is None or transfer is None or self._has_loaded:
            return
        content = dict(checkpoint.content, state_dict=transfer.state_for(self.detector))
        self.call_hook('after_load_checkpoint', checkpoint=content)
        self.detector.load_state_dict(content['state_dict'])
        self._has_loaded = True
        if not self.cfg.resume:
            fit = transfer.describe(self.detector)
            self.say(f'Starting from the weights of {checkpoint.path}: {fit}.')
            return
        self.train_loop._epoch = checkpoint.meta['epoch']
        self.train_loop._iter = checkpoint.meta['iter']
        self.optim_wrapper.load_state_dict(content['optimizer'])
        schedulers = self.param_schedulers or ()
        for scheduler, state in zip(schedulers, content['schedulers'], strict=True):
            scheduler.load_state_dict(state)
        self.say(f'Resuming after epoch {self.epoch} of {self.max_epochs}')

    def _measured(self) -> dict | None:
        """This epoch's precision and recall, if it was scored on photos that it never saw."""
        row, data = self.history[-1] if self.history else {}, self.plan.data
        if 'precision' not in row or data.scored_is_trained:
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
        plan, classes = self.plan, list(self.cfg.class_names)
        resumed = plan.checkpoint if self.cfg.resume else None
        meta = dict(
            version=__version__,
            began_with=first_release(resumed) if resumed else __version__,
            config=to_json(self.cfg.to_dict()),
            config_name=plan.name,
            classes=classes,
            epoch=self.epoch,
            iter=self.iter,
            history=self.history,
            train_images=len(plan.data.splits['train']),
            trained_on=plan.trained_on,
            held_out=plan.data.held_out,
            measured=self._measured(),
        )
        weights = weights_to_cpu(self.detector.state_dict())
        content = dict(meta=meta, state_dict=weights, seen=to_tensors(plan.seen))
        self.call_hook('before_save_checkpoint', checkpoint=content)
        meta['dataset_meta'] = dict(classes=classes)  # where MMDetection looks for them
        if save_optimizer:
            content['optimizer'] = self.optim_wrapper.state_dict()
            content['schedulers'] = [x.state_dict() for x in self.param_schedulers or ()]
        else:
            content.pop('ema_state_dict', None)
        write_checkpoint(content, Path(out_dir) / filename)
