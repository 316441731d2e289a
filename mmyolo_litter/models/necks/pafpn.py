"""YOLOv8's neck for any backbone, with a choice of blocks and with attention inside them."""

from collections.abc import Sequence
from typing import Any

from mmyolo.models.necks import YOLOv8PAFPN
from mmyolo.models.utils import make_divisible, make_round
from torch import Tensor, nn

from mmyolo_litter.errors import UserError
from mmyolo_litter.models.blocks.c2f_plugins import plug_into_c2f
from mmyolo_litter.models.blocks.choice import Blocks
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class PluggablePAFPN(YOLOv8PAFPN):
    """Has a level for each of ``in_channels``, finest first. Four of them add P2, at stride 4.

    Unlike in ``YOLOv8PAFPN``, ``in_channels`` may differ from ``out_channels``. Both are multiplied
    by ``widen_factor``.

    Args:
        conv_block, csp_block: The registry configs of its two kinds of block; see ``Blocks``.
        blocks: The default for both: plain, ghost, gsconv or dsconv.
        c2f_plugins: MMYOLO plug-ins to put inside the C2f blocks. Their ``stages`` count those
            blocks in the order that they run: top-down, then bottom-up.
        kwargs: ``YOLOv8PAFPN``'s.
    """

    def __init__(
        self,
        conv_block: dict | None = None,
        csp_block: dict | None = None,
        blocks: str = 'plain',
        c2f_plugins: Sequence[dict] = (),
        **kwargs: Any,
    ) -> None:
        self.blocks = Blocks(blocks, conv_block, csp_block)
        super().__init__(**kwargs)
        plug_into_c2f([*self.top_down_layers, *self.bottom_up_layers], c2f_plugins)

    def forward(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """From (batch, channels, height, width) maps, each half the size of the one before."""
        expected, given = self._widths(self.in_channels), [int(x.shape[1]) for x in inputs]
        if given != expected:
            raise UserError(
                f'model.neck: its in_channels times its widen_factor are {expected}, but the '
                f"backbone's maps have {given} channels"
            )
        return self.fuse(inputs)

    def fuse(self, inputs: Sequence[Tensor]) -> tuple[Tensor, ...]:
        """The way down and the way up."""
        return super().forward(inputs)

    def top_down_channels(self, level: int) -> int:
        """The width of a level on the way down. The coarsest is the backbone's, untouched."""
        coarsest = level == len(self.in_channels) - 1
        return (self.in_channels if coarsest else self.out_channels)[level]

    def bottom_up_inputs(self, level: int) -> list[int]:
        """The widths of what is joined at a level on the way up."""
        return [self.out_channels[level - 1], self.top_down_channels(level)]

    def build_top_down_layer(self, idx: int) -> nn.Module:
        return self._csp([self.top_down_channels(idx), self.in_channels[idx - 1]], idx - 1)

    def build_bottom_up_layer(self, idx: int) -> nn.Module:
        return self._csp(self.bottom_up_inputs(idx + 1), idx + 1)

    def build_downsample_layer(self, idx: int) -> nn.Module:
        width = self._widths(self.out_channels)[idx]
        return self.blocks.conv(self, width, width)

    def _csp(self, inputs: list[int], level: int) -> nn.Module:
        width = self._widths(self.out_channels)[level]
        depth = make_round(self.num_csp_blocks, self.deepen_factor)
        return self.blocks.csp(self, sum(self._widths(inputs)), width, depth, residual=False)

    def _widths(self, channels: Sequence[int]) -> list[int]:
        return [make_divisible(x, self.widen_factor) for x in channels]


@MODELS.register_module()
class GhostPAFPN(PluggablePAFPN):
    """The preset of Ghost-YOLO v8 (sections 3.3 and 4.4.3). ``ghost=False`` has plain blocks."""

    def __init__(self, ghost: bool = True, **kwargs: Any) -> None:
        super().__init__(blocks='ghost' if ghost else 'plain', **kwargs)
