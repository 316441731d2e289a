"""MMYOLO's plug-ins inside a C2f block: the feature enhancement module of YOLOv8-MPEB."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

from mmcv.cnn import build_plugin_layer
from torch import nn


def plug_into_c2f(c2fs: Sequence[Any], plugins: Sequence[dict]) -> None:
    """End the residual branch of each block's second bottleneck, or its only one, with plug-ins.

    Args:
        c2fs: Blocks that have ``mid_channels``, and their bottlenecks in ``blocks``.
        plugins: As for an MMYOLO backbone, each has a ``cfg``. Its ``stages`` may say for the
            first blocks, or for all, which of them get it.
    """
    for plugin in plugins:
        stages = plugin.get('stages') or [True] * len(c2fs)
        if len(stages) > len(c2fs):
            raise ValueError(f'a C2f plug-in has {len(stages)} stages for {len(c2fs)} blocks')
        for c2f in compress(c2fs, stages):
            bottleneck = c2f.blocks[:2][-1]
            name, last = list(bottleneck.named_children())[-1]
            _, layer = build_plugin_layer(plugin['cfg'], in_channels=c2f.mid_channels)
            setattr(bottleneck, name, nn.Sequential(last, layer))
