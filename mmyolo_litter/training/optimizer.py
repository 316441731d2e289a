"""Building the optimizer, and stepping it in fp16."""

from typing import Any

import torch
from mmengine.model import is_model_wrapper
from mmengine.optim import OptimWrapper
from mmyolo.registry import OPTIMIZERS
from torch import Tensor, nn

from mmyolo_litter.registry import OPTIM_WRAPPER_CONSTRUCTORS, OPTIM_WRAPPERS


@OPTIM_WRAPPER_CONSTRUCTORS.register_module()
class GroupedOptimizerConstructor:
    """Takes every trainable parameter, whatever its name.

    Kernels and matrices decay. Biases, norms' scales and other vectors do not.

    Args:
        paramwise_cfg: ``lr_mult`` maps the start of parameters' names to a factor of their rate.
            With ``nominal_batch_size``, the weight decay is that of so many images, and a step
            of ``batch_size`` images takes its share. ``LitterRunner`` fills in ``batch_size``.
    """

    def __init__(self, optim_wrapper_cfg: dict, paramwise_cfg: dict | None = None) -> None:
        self.cfg = optim_wrapper_cfg
        paramwise_cfg = paramwise_cfg or {}
        self.lr_mult = paramwise_cfg.get('lr_mult', {})
        self.decay_mult = 1.0
        if nominal := paramwise_cfg.get('nominal_batch_size'):
            self.decay_mult = paramwise_cfg['batch_size'] / nominal

    def __call__(self, model: Any) -> OptimWrapper:
        cfg = dict(self.cfg)
        optimizer = cfg.pop('optimizer')
        decay = optimizer.get('weight_decay', 0.0) * self.decay_mult
        groups: dict[tuple, list[nn.Parameter]] = {}
        for name, param in (model.module if is_model_wrapper(model) else model).named_parameters():
            if param.requires_grad:
                factor = next((x for key, x in self.lr_mult.items() if name.startswith(key)), 1)
                groups.setdefault((param.ndim > 1, name.endswith('.bias'), factor), []).append(
                    param
                )
        params = [
            dict(
                params=params,
                lr=optimizer['lr'] * factor,
                weight_decay=decay if decays else 0.0,
                is_bias=is_bias,
            )
            for (decays, is_bias, factor), params in groups.items()
        ]
        built = OPTIMIZERS.build(optimizer, default_args=dict(params=params))
        return OPTIM_WRAPPERS.build(cfg, default_args=dict(optimizer=built))


def add_missing_parameters(optimizer: torch.optim.Optimizer, model: nn.Module) -> None:
    """MMYOLO's constructors pass over a parameter that is not named weight or bias."""
    held = {x for group in optimizer.param_groups for x in group['params']}
    if missing := [x for x in model.parameters() if x.requires_grad and x not in held]:
        optimizer.add_param_group(dict(params=missing, weight_decay=0.0))


@OPTIM_WRAPPERS.register_module()
class ScaledOptimWrapper(OptimWrapper):
    """Scales the loss for fp16. Unlike ``AmpOptimWrapper`` it leaves autocast to the model."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.scaler = torch.GradScaler(self.param_groups[0]['params'][0].device.type)

    def backward(self, loss: Tensor, **kwargs: Any) -> None:
        super().backward(self.scaler.scale(loss), **kwargs)

    def step(self, **kwargs: Any) -> None:
        self.scaler.unscale_(self.optimizer)
        if self.clip_grad_kwargs:
            self._clip_grad()
        self.scaler.step(self.optimizer, **kwargs)
        self.scaler.update()

    def state_dict(self) -> dict:
        return super().state_dict() | dict(scaler=self.scaler.state_dict())

    def load_state_dict(self, state_dict: dict) -> None:
        self.scaler.load_state_dict(state_dict.pop('scaler', self.scaler.state_dict()))
        super().load_state_dict(state_dict)
