"""Ouyang et al., "Efficient Multi-Scale Attention Module with Cross-Spatial Learning", 2023."""

import torch
from torch import Tensor, nn

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class EMAttention(nn.Module):
    """Weighs each pixel of each group of channels by two branches that query one another.

    The groups share their weights: with c channels a group, there are 10c^2 + 4c.
    """

    def __init__(self, in_channels: int, groups: int = 8) -> None:
        super().__init__()
        if in_channels % groups:
            raise ValueError(f'EMAttention cannot split {in_channels} channels in {groups} groups')
        self.channels = channels = in_channels // groups
        self.axes_conv = nn.Conv2d(channels, channels, 1)
        self.norm = nn.GroupNorm(channels, channels)
        self.local_conv = nn.Conv2d(channels, channels, 3, padding=1)

    def forward(self, x: Tensor) -> Tensor:
        groups = x.reshape(-1, self.channels, *x.shape[2:])
        rows, columns = (self.axes_conv(groups.mean(axis, True)).sigmoid() for axis in (3, 2))
        wide, local = self.norm(groups * rows * columns), self.local_conv(groups)
        weights = torch.sigmoid(_query(wide, local) + _query(local, wide))
        return (groups * weights).reshape(x.shape)


def _query(source: Tensor, maps: Tensor) -> Tensor:
    """The sum of the maps' channels, weighted by the softmax of the source's channel means."""
    return (source.mean((2, 3), keepdim=True).softmax(1) * maps).sum(1, keepdim=True)
