"""YOLOv8's neck for any backbone, with a choice of blocks and with attention inside them."""

from collections.abc import Callable, Sequence
from typing import Any

from mmcv.cnn import ConvModule
from mmyolo.models.layers import CSPLayerWithTwoConv
from mmyolo.models.necks import YOLOv8PAFPN
from mmyolo.models.utils import make_divisible, make_round
from torch import nn

from mmyolo_litter.models.blocks.c2f_plugins import plug_into_c2f
from mmyolo_litter.models.blocks.distribution_shift import to_dsconv
from mmyolo_litter.models.blocks.ghost import to_ghost
from mmyolo_litter.models.blocks.slim import to_slim
from mmyolo_litter.registry import MODELS

BLOCKS: dict[str, Callable] = dict(
    plain=lambda layer, *cfg: layer, ghost=to_ghost, gsconv=to_slim, dsconv=to_dsconv
)


@MODELS.register_module()
class PluggablePAFPN(YOLOv8PAFPN):
    """Unlike ``YOLOv8PAFPN``, its ``in_channels`` may differ from its ``out_channels``.

    Both are finest first, and are multiplied by ``widen_factor``.

    Args:
        blocks: plain, ghost, gsconv or dsconv.
        c2f_plugins: MMYOLO plug-ins to put inside the C2f blocks. Their ``stages`` count those
            blocks in the order that they run: top-down, then bottom-up.
    """

    def __init__(
        self, blocks: str = 'plain', c2f_plugins: Sequence[dict] = (), **kwargs: Any
    ) -> None:
        if blocks not in BLOCKS:
            raise ValueError(f'blocks must be one of {", ".join(BLOCKS)}, not {blocks}')
        self.blocks = blocks
        super().__init__(**kwargs)
        c2fs = [*self.top_down_layers, *self.bottom_up_layers]
        for stage, c2f in enumerate(c2fs):
            plug_into_c2f(c2f, c2f_plugins, stage, len(c2fs))

    def top_down_channels(self, level: int) -> int:
        """The width of a level on the way down. The coarsest is the backbone's, untouched."""
        coarsest = level == len(self.in_channels) - 1
        return (self.in_channels if coarsest else self.out_channels)[level]

    def bottom_up_inputs(self, level: int) -> list[int]:
        """The widths of what is joined at a level on the way up."""
        return [self.out_channels[level - 1], self.top_down_channels(level)]

    def build_top_down_layer(self, idx: int) -> nn.Module:
        return self._c2f([self.top_down_channels(idx), self.in_channels[idx - 1]], idx - 1)

    def build_bottom_up_layer(self, idx: int) -> nn.Module:
        return self._c2f(self.bottom_up_inputs(idx + 1), idx + 1)

    def build_downsample_layer(self, idx: int) -> nn.Module:
        width = make_divisible(self.out_channels[idx], self.widen_factor)
        cfg = dict(norm_cfg=self.norm_cfg, act_cfg=self.act_cfg)
        return BLOCKS[self.blocks](ConvModule(width, width, 3, 2, 1, **cfg), *cfg.values())

    def _c2f(self, inputs: list[int], level: int) -> nn.Module:
        c2f = CSPLayerWithTwoConv(
            sum(make_divisible(x, self.widen_factor) for x in inputs),
            make_divisible(self.out_channels[level], self.widen_factor),
            num_blocks=make_round(self.num_csp_blocks, self.deepen_factor),
            add_identity=False,
            norm_cfg=self.norm_cfg,
            act_cfg=self.act_cfg,
        )
        return BLOCKS[self.blocks](c2f, self.norm_cfg, self.act_cfg)
