"""The training loop, and the one loop that scores in validation and in tests."""

import copy
import math
import time
from collections import defaultdict
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from mmengine.dist import broadcast, get_rank
from mmengine.runner import BaseLoop, EpochBasedTrainLoop

from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import LOOPS
from mmyolo_litter.training.fast_path import prepare_for_inference

_POSTPROCESSING = 'predict_by_feat', 'predict_by_branches'


@LOOPS.register_module()
class LitterTrainLoop(EpochBasedTrainLoop):
    """Stops at a loss that is not finite, and calls ``after_whole_epoch`` after each validation."""

    def run(self) -> torch.nn.Module:
        self.runner.call_hook('before_train')
        while self._epoch < self._max_epochs and not self.stop_training:
            self.run_epoch()
            self._require_finite_weights()
            self._decide_current_val_interval()
            due = self._epoch >= self.val_begin and self._epoch % self.val_interval == 0
            if due or self._epoch == self._max_epochs:
                self.runner.val_loop.run()
            self.runner.call_hook('after_whole_epoch')
        self.runner.call_hook('after_train')
        return self.runner.model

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
        self.runner.call_hook(
            'after_train_iter', batch_idx=idx, data_batch=data_batch, outputs=outputs
        )
        self._iter += 1

    def _require_finite_weights(self) -> None:
        for name, tensor in self.runner.detector.state_dict().items():
            if not tensor.isfinite().all():
                self._stop(f'the weights are not finite ({name})', self._epoch)

    def _stop(self, cause: str, epoch: int) -> None:
        rate = self.runner.optim_wrapper.get_lr()['lr'][0]
        kept = f'last.pth keeps epoch {epoch - 1}.' if epoch > 1 else 'No epoch was saved.'
        raise UserError(
            f'{self.runner.work_dir}: training stopped in epoch {epoch}, because {cause} at a '
            f'learning rate of {rate:.3g}. Try a lower optim_wrapper.optimizer.lr, '
            f'or --amp off. {kept}'
        )


@LOOPS.register_module()
class ScoringLoop(BaseLoop):
    """Predicts with a copy of the model that is prepared for inference, and times its stages.

    Args:
        stage: val or test, which names the hooks to call.
    """

    def __init__(self, runner: Any, dataloader: dict, evaluator: dict, stage: str) -> None:
        super().__init__(runner, dataloader)
        self.stage = stage
        self.evaluator = runner.build_evaluator(evaluator)
        self.evaluator.dataset_meta = self.dataloader.dataset.metainfo
        self.speed: dict[str, float] = {}
        """Of the last run: each stage's median milliseconds an image, and the FPS they make."""
        self._seconds: dict[str, float] = defaultdict(float)

    @torch.no_grad()
    def run(self) -> dict:
        self._call('before_{}')
        self._call('before_{}_epoch')
        model = self._inference_model()
        preprocess = self._timed(model.data_preprocessor, 'preprocess')
        predict = self._timed(model, 'predict')
        times = []
        for index, batch in enumerate(self.dataloader):
            self._call('before_{}_iter', batch_idx=index, data_batch=batch)
            self._seconds.clear()
            outputs = predict(**preprocess(batch), mode='predict')
            first, rest, last = (self._seconds[x] for x in ('preprocess', 'predict', 'postprocess'))
            times += [[x * 1000 / len(outputs) for x in (first, rest - last, last)]] * len(outputs)
            self.evaluator.process(data_samples=outputs, data_batch=batch)
            self._call('after_{}_iter', batch_idx=index, data_batch=batch, outputs=outputs)
        metrics = self.evaluator.evaluate(len(self.dataloader.dataset))
        if times:
            names = 'preprocess_ms', 'inference_ms', 'postprocess_ms'
            views = len(self.dataloader.dataset) / len(self.dataloader.dataset.records)
            self.speed = dict(zip(names, (np.median(times, 0) * views).tolist(), strict=True))
            self.speed['fps'] = 1000 / sum(self.speed.values())
        self._call('after_{}_epoch', metrics=metrics)
        self._call('after_{}')
        return metrics

    def _call(self, name: str, **kwargs: Any) -> None:
        self.runner.call_hook(name.format(self.stage), **kwargs)

    def _inference_model(self) -> Any:
        model = copy.deepcopy(self.runner.plain_detector)
        model.load_state_dict(self.runner.detector.state_dict())
        for buffer in model.buffers():  # each rank has its own batch statistics; rank 0's are saved
            broadcast(buffer)
        for module in model.modules():
            for name in _POSTPROCESSING:
                if hasattr(module, name):
                    setattr(module, name, self._timed(getattr(module, name), 'postprocess'))
        return prepare_for_inference(model, self.runner.plan.hardware)

    def _timed(self, function: Callable, stage: str) -> Callable:
        def now() -> float:
            if self.runner.plan.hardware.device.type == 'cuda':
                torch.cuda.synchronize()
            return time.perf_counter()

        def run(*args: Any, **kwargs: Any) -> Any:
            start = now()
            result = function(*args, **kwargs)
            self._seconds[stage] += now() - start
            return result

        return run
