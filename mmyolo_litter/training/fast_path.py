"""Making any detector run fast: memory layout, mixed precision and folded batch norm."""

from collections.abc import Callable
from typing import Any

import torch
from mmcv.cnn import ConvModule
from mmdet.models import ConvFCBBoxHead, RPNHead
from torch import Tensor, nn
from torch.nn.utils import fuse_conv_bn_eval
from torch.utils._pytree import tree_map_only

from mmyolo_litter.compat import strided_pointwise
from mmyolo_litter.models.heads import SparseYOLOv8Head
from mmyolo_litter.training.cpu_kernels import use_cpu_kernels
from mmyolo_litter.training.hardware import Hardware

_HEAVY_HEADS = RPNHead, ConvFCBBoxHead
"""Those of two-stage detectors, which cost more than the backbone."""


def prepare_for_training(model: nn.Module, hardware: Hardware) -> nn.Module:
    """Change the model in place. Its weights keep their names and stay in fp32."""
    _place(model, hardware)
    if hardware.device.type == 'cpu':
        use_cpu_kernels(model)
        strided_pointwise.install(model)
    return model


def prepare_for_inference(model: nn.Module, hardware: Hardware) -> nn.Module:
    """Change the model in place, after which it cannot be trained or saved."""
    return _place(fold_batch_norm(model), hardware)


def fold_batch_norm(model: nn.Module) -> nn.Module:
    """Put the model in eval mode, and each ``ConvModule``'s batch norm into its convolution."""
    for block in list(model.eval().modules()):
        if (
            isinstance(block, ConvModule)
            and type(block.norm) is nn.BatchNorm2d
            and isinstance(block.conv, nn.Conv2d)
            and block.order[:2] == ('conv', 'norm')
        ):
            block.conv = fuse_conv_bn_eval(block.conv, block.norm)
            setattr(block, block.norm_name, nn.Identity())
    return model


def compile_network(model: nn.Module, **options: Any) -> None:
    """``torch.compile`` the parts whose shapes are fixed. The loss stays eager."""
    for part, method in network_parts(model):
        setattr(part, method, torch.compile(getattr(part, method), **options))


def network_parts(model: Any) -> list[tuple[nn.Module, str]]:
    """The dense part of a detector, as the modules and methods that it calls in turn."""
    parts = [
        (x, 'forward') for x in (model.backbone, getattr(model, 'neck', None)) if x is not None
    ]
    head = getattr(model, 'bbox_head', None)
    if isinstance(head, SparseYOLOv8Head):
        parts.append((head, 'branches'))
    elif hasattr(head, 'head_module'):
        parts.append((model.bbox_head.head_module, 'forward'))
    return parts


def _place(model: Any, hardware: Hardware) -> nn.Module:
    """Only the dense part runs in half precision, so boxes and losses are always in fp32."""
    model.to(hardware.device)
    nn.Module.to(model, memory_format=torch.channels_last)  # type: ignore[call-overload]
    parts = network_parts(model)
    for part, method in parts:
        to_fp32 = part is parts[-1][0] and not isinstance(part, SparseYOLOv8Head)
        setattr(part, method, _mixed(getattr(part, method), hardware, to_fp32))
    for part in model.modules():
        if isinstance(part, _HEAVY_HEADS):
            part.forward = _mixed(part.forward, hardware, True)
    return model


def _mixed(forward: Callable, hardware: Hardware, to_fp32: bool) -> Callable:
    def run(inputs: Any) -> Any:
        if isinstance(inputs, Tensor):
            inputs = inputs.contiguous(memory_format=torch.channels_last)
        half = hardware.dtype != torch.float32
        with torch.autocast(hardware.device.type, hardware.dtype if half else None, half):
            outputs = forward(inputs)
        return tree_map_only(Tensor, Tensor.float, outputs) if to_fp32 else outputs

    return run
