"""The training loop, and the one loop that scores in validation and in tests."""

import copy
import gc
import math
import time
from collections import Counter
from typing import TYPE_CHECKING, Any

import numpy as np
import torch
from mmengine.dist import broadcast, get_rank, get_world_size
from mmengine.evaluator import Evaluator
from mmengine.runner import BaseLoop, EpochBasedTrainLoop

from mmyolo_litter.errors import UserError
from mmyolo_litter.models.candidates import find_candidates
from mmyolo_litter.models.instances import final_stage, nms_of, to_instances
from mmyolo_litter.registry import LOOPS, METRICS
from mmyolo_litter.training.fast_path import prepare_for_inference

if TYPE_CHECKING:
    from mmyolo_litter.training.runner import LitterRunner


@LOOPS.register_module()
class LitterTrainLoop(EpochBasedTrainLoop):
    """Adds a row to ``runner.history`` for each epoch, and then calls ``after_whole_epoch``.

    It stops at a loss that is not finite.
    """

    def run(self) -> torch.nn.Module:
        self.runner.call_hook('before_train')
        history, marked = self.runner.history, time.monotonic()
        while self._epoch < self._max_epochs and not self.stop_training:
            row = self._train_epoch()
            self._decide_current_val_interval()
            due = self._epoch >= self.val_begin and self._epoch % self.val_interval == 0
            if due or self._epoch == self._max_epochs:
                row.update(self.runner.val_loop.run())
            before, now = history[-1] if history else {}, time.monotonic()
            row['images_seen'] = before.get('images_seen', 0) + self._images
            row['seconds'] = before.get('seconds', 0) + now - marked
            marked = now
            history.append(row)
            self.runner.call_hook('after_whole_epoch')
        self.runner.call_hook('after_train')
        return self.runner.model

    def _train_epoch(self) -> dict:
        self._sums: Counter[str] = Counter()
        self._images, started = 0, time.monotonic()
        self.run_epoch()
        for name, tensor in self.runner.detector.state_dict().items():
            if not tensor.isfinite().all():
                self._stop(f'the weights are not finite ({name})', self._epoch)
        speed = self._images / (time.monotonic() - started)
        return dict(epoch=self._epoch, **self.losses, lr=self._rate, images_per_second=speed)

    def run_iter(self, idx: int, data_batch: Any) -> None:
        # Each step has a seed of its own, so dropout and sampling repeat after a resume.
        torch.manual_seed(hash((self.runner.seed, get_rank(), self._iter)))
        self.runner.call_hook('before_train_iter', batch_idx=idx, data_batch=data_batch)
        outputs = self.runner.model.train_step(data_batch, optim_wrapper=self.runner.optim_wrapper)
        values = torch.stack([x.detach().float() for x in outputs.values()]).tolist()
        outputs = dict(zip(outputs, values, strict=True))
        if not math.isfinite(outputs['loss']):
            terms = [
                f'{k} is {x}' for k, x in outputs.items() if k != 'loss' and not math.isfinite(x)
            ]
            self._stop(f'the loss is not finite ({", ".join(terms)})', self._epoch + 1)
        self._images += len(data_batch['inputs']) * get_world_size()
        self._sums.update({key: value for key, value in outputs.items() if 'loss' in key})
        self.losses = {key: total / (idx + 1) for key, total in self._sums.items()}
        """The mean of each loss over the epoch so far."""
        self.runner.call_hook(
            'after_train_iter', batch_idx=idx, data_batch=data_batch, outputs=outputs
        )
        self._iter += 1

    @property
    def _rate(self) -> float:
        return float(self.runner.optim_wrapper.get_lr()['lr'][0])

    def _stop(self, cause: str, epoch: int) -> None:
        kept = f'last.pth keeps epoch {epoch - 1}.' if epoch > 1 else 'No epoch was saved.'
        raise UserError(
            f'{self.runner.work_dir}: training stopped in epoch {epoch}, because {cause} at a '
            f'learning rate of {self._rate:.3g}. Try a lower optim_wrapper.optimizer.lr, '
            f'or --amp off. {kept}'
        )


@LOOPS.register_module()
class ScoringLoop(BaseLoop):
    """Predicts with a copy of the model that is prepared for inference, and times its stages.

    Args:
        evaluator: The config of a ``LitterMetric``.
        stage: val or test, which names the hooks to call.
    """

    def __init__(
        self, runner: 'LitterRunner', dataloader: dict, evaluator: dict, stage: str
    ) -> None:
        super().__init__(runner, dataloader)
        self.stage = stage
        blind, nms = bool(runner.cfg.get('any_class')), nms_of(runner.cfg.model.test_cfg)
        self.nms = nms.one_per_object() if blind else nms
        self.conf = final_stage(runner.cfg.model.test_cfg).get('score_thr', 0)
        supplied = dict(dataset=self.dataloader.dataset, nms=self.nms, blind=blind)
        self.metric = METRICS.build(evaluator, default_args=supplied)
        self.evaluator = Evaluator(self.metric)
        self.speed: dict[str, float] = {}
        """Of the last run: each stage's median milliseconds an image, and the FPS they make."""

    @torch.no_grad()
    def run(self) -> dict:
        self._call('before_{}')
        self._call('before_{}_epoch')
        dataset, seconds = self.dataloader.dataset, self._predict_all()
        gc.collect()  # the copy's wrapped methods refer to it, so only this frees its memory
        metrics = self.evaluator.evaluate(len(dataset))
        if seconds:
            milliseconds = np.median(seconds, 0) * 1000 * len(dataset) / len(dataset.records)
            names = 'preprocess_ms', 'inference_ms', 'postprocess_ms'
            self.speed = dict(zip(names, milliseconds.tolist(), strict=True))
            self.speed['fps'] = 1000 / sum(self.speed.values())
        self._call('after_{}_epoch', metrics=metrics)
        self._call('after_{}')
        return metrics

    def _predict_all(self) -> list[np.ndarray]:
        """Hand every view to the metric, and tell the seconds of its three stages."""
        model, seconds = self._inference_model(), []
        for index, batch in enumerate(self.dataloader):
            self._call('before_{}_iter', batch_idx=index, data_batch=batch)
            times = [self._now()]
            ready = model.data_preprocessor(batch)
            samples = ready['data_samples']
            times.append(self._now())
            candidates = find_candidates(model, ready['inputs'], samples, self.conf)
            times.append(self._now())
            for sample, found in zip(samples, candidates, strict=True):
                sample.pred_instances = to_instances(found, sample, self.nms, self.conf)
            times.append(self._now())
            seconds += [np.diff(times) / len(samples)] * len(samples)
            self.evaluator.process(data_samples=samples, data_batch=batch)
            self._call('after_{}_iter', batch_idx=index, data_batch=batch, outputs=samples)
        return seconds

    def _call(self, name: str, **kwargs: Any) -> None:
        self.runner.call_hook(name.format(self.stage), **kwargs)

    def _inference_model(self) -> Any:
        model = copy.deepcopy(self.runner.plain_detector)
        model.load_state_dict(self.runner.detector.state_dict())
        for buffer in model.buffers():  # each rank has its own batch statistics; rank 0's are saved
            broadcast(buffer)
        return prepare_for_inference(model, self.runner.plan.hardware)

    def _now(self) -> float:
        if self.runner.plan.hardware.device.type == 'cuda':
            torch.cuda.synchronize()
        return time.perf_counter()
