"""The BiFPN of YOLOv8-MPEB (section 3.3.1), after Tan et al., "EfficientDet", CVPR 2020."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from mmyolo_litter.models.necks.pafpn import PluggablePAFPN
from mmyolo_litter.registry import MODELS

EPS = 1e-4


class WeightedConcat(nn.Module):
    """Concatenates maps, each times its share w / (sum of w + eps) of learnt weights w >= 0."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.ones(inputs))

    def forward(self, maps: Sequence[Tensor]) -> Tensor:
        weight = self.weight.relu()
        shares = weight / (weight.sum() + EPS)
        return torch.cat([share * x for share, x in zip(shares.unbind(), maps, strict=True)], 1)


@MODELS.register_module()
class YOLOv8BiFPN(PluggablePAFPN):
    """Weighs what it joins, and feeds the backbone into each middle level on the way up too."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        levels = range(1, len(self.in_channels))
        self.top_down_joins = nn.ModuleList(WeightedConcat(2) for _ in levels)
        self.bottom_up_joins = nn.ModuleList(
            WeightedConcat(len(self.bottom_up_inputs(level))) for level in levels
        )

    def bottom_up_inputs(self, level: int) -> list[int]:
        return super().bottom_up_inputs(level) + self._skip(self.in_channels, level)

    @staticmethod
    def _skip(by_level: Sequence, level: int) -> list:
        """The backbone's entry, except at the coarsest level, which is joined already."""
        return list(by_level[:-1][level : level + 1])

    def fuse(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        down = [inputs[-1]]
        for step, lateral in enumerate(inputs[-2::-1]):
            joined = self.top_down_joins[step]([self.upsample_layers[step](down[0]), lateral])
            down.insert(0, self.top_down_layers[step](joined))
        up = [down[0]]
        for step, lateral in enumerate(down[1:]):
            maps = [self.downsample_layers[step](up[-1]), lateral, *self._skip(inputs, step + 1)]
            up.append(self.bottom_up_layers[step](self.bottom_up_joins[step](maps)))
        return tuple(up)
