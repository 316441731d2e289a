"""YOLOv8's backbone, with a choice of blocks and with attention inside them."""

from collections.abc import Sequence
from typing import Any

from mmyolo.models.backbones import YOLOv8CSPDarknet
from torch import nn

from mmyolo_litter.models.blocks.c2f_plugins import plug_into_c2f
from mmyolo_litter.models.blocks.choice import Blocks
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class PluggableCSPDarknet(YOLOv8CSPDarknet):
    """A plain stem and four stages. ``out_indices`` 1 to 4 give strides 4 to 32.

    Args:
        conv_block, csp_block: The registry configs of each stage's two blocks; see ``Blocks``.
        ghost: Default to GhostConv and C2fGhost, and not to YOLOv8's own blocks.
        c2f_plugins: MMYOLO plug-ins to put inside the stages' C2f blocks.
        kwargs: ``YOLOv8CSPDarknet``'s. Its ``plugins`` go after a stage, and after SPPF.
    """

    def __init__(
        self,
        conv_block: dict | None = None,
        csp_block: dict | None = None,
        ghost: bool = False,
        c2f_plugins: Sequence[dict] = (),
        **kwargs: Any,
    ) -> None:
        self.blocks = Blocks('ghost' if ghost else 'plain', conv_block, csp_block)
        super().__init__(**kwargs)
        plug_into_c2f([getattr(self, name)[1] for name in self.layers[1:]], c2f_plugins)

    def build_stage_layer(self, stage_idx: int, setting: list) -> list[nn.Module]:
        conv, c2f, *sppf = super().build_stage_layer(stage_idx, setting)
        width, residual = conv.out_channels, setting[3]
        return [
            self.blocks.conv(self, conv.in_channels, width),
            self.blocks.csp(self, width, width, len(c2f.blocks), residual),
            *sppf,
        ]


@MODELS.register_module()
class GhostCSPDarknet(PluggableCSPDarknet):
    """The preset of Ghost-YOLO v8 (section 3.1), in which ``ghost`` is the default."""

    def __init__(self, ghost: bool = True, **kwargs: Any) -> None:
        super().__init__(ghost=ghost, **kwargs)
