"""Replaying a network's forward and backward passes on a GPU, at one launch for each part.

A small network at a small batch spends most of a step on launching its kernels.
"""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._pytree import tree_leaves, tree_map_only

from mmyolo_litter.models.heads import SparseYOLOv8Head
from mmyolo_litter.training.fast_path import network_parts

_KNOWN_PACKAGES = 'torch', 'timm', 'mmcv', 'mmengine', 'mmdet', 'mmyolo', 'mmyolo_litter'


def can_capture(detector: Any) -> bool:
    """A user's own block may branch in Python, and a graph would always take its first branch."""
    return isinstance(getattr(detector, 'bbox_head', None), SparseYOLOv8Head) and all(
        type(module).__module__.partition('.')[0] in _KNOWN_PACKAGES
        for part, _ in network_parts(detector)
        for module in part.modules()
    )


def capture_network(detector: nn.Module, shape: tuple[int, ...]) -> None:
    """Change it in place, for training batches of that shape. Others run as before."""
    detector.train()
    # Torch captures on a stream of its own, and would warn of that in the first backward pass.
    torch.autograd.graph.set_warn_on_accumulate_grad_stream_mismatch(False)
    buffers = [x.clone() for x in detector.buffers()]
    parts = network_parts(detector)
    calls = [_Call(part, getattr(part, method)) for part, method in parts]
    images = torch.randn(shape, device=next(detector.parameters()).device)
    inputs: list = [images.contiguous(memory_format=torch.channels_last)]
    for call in calls[:-1]:
        inputs.append(tree_map_only(Tensor, _leaf, call(inputs[-1])))
    replays = torch.cuda.make_graphed_callables(
        tuple(calls), tuple((x,) for x in inputs), allow_unused_input=True
    )
    for (part, method), replay, sample in zip(parts, replays, inputs, strict=True):
        setattr(part, method, _by_shape(getattr(part, method), replay, sample))
    for buffer, before in zip(detector.buffers(), buffers, strict=True):
        buffer.copy_(before)  # batch norm has counted the noise


class _Call(nn.Module):
    """A module's method as a module, whose parameters torch can find."""

    def __init__(self, part: nn.Module, method: Callable) -> None:
        super().__init__()
        self.part, self.method = part, method

    def forward(self, inputs: Any) -> Any:
        return self.method(inputs)


def _leaf(tensor: Tensor) -> Tensor:
    return tensor.detach().requires_grad_(tensor.requires_grad)


def _by_shape(eager: Callable, replay: Callable, sample: Any) -> Callable:
    shapes = [x.shape for x in tree_leaves(sample)]

    def run(inputs: Any) -> Any:
        fits = torch.is_grad_enabled() and [x.shape for x in tree_leaves(inputs)] == shapes
        return replay(inputs) if fits else eager(inputs)

    return run
