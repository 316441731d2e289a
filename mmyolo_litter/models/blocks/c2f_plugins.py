"""MMYOLO's plug-ins inside a C2f block: the feature enhancement module of YOLOv8-MPEB."""

from collections.abc import Sequence
from typing import Any

from mmcv.cnn import build_plugin_layer
from torch import nn


def plug_into_c2f(c2f: Any, plugins: Sequence[dict], stage: int, stages: int) -> None:
    """End the residual branch of the block's second bottleneck, or its only one, with plug-ins.

    Args:
        plugins: As for an MMYOLO backbone: each has a ``cfg``, and may choose its ``stages``.
        stage, stages: Which block this is, and of how many.
    """
    bottleneck = c2f.blocks[:2][-1]
    for plugin in plugins:
        chosen = plugin.get('stages') or [True] * stages
        if len(chosen) != stages:
            raise ValueError(f'a C2f plug-in needs {stages} values in stages, not {len(chosen)}')
        if chosen[stage]:
            name, last = list(bottleneck.named_children())[-1]
            _, layer = build_plugin_layer(plugin['cfg'], in_channels=c2f.mid_channels)
            setattr(bottleneck, name, nn.Sequential(last, layer))
