"""The GhostCSP backbone of Ghost-YOLO v8 (section 3.1)."""

from typing import Any

from mmyolo.models.backbones import YOLOv8CSPDarknet
from torch import nn

from mmyolo_litter.models.blocks.ghost import to_ghost
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class GhostCSPDarknet(YOLOv8CSPDarknet):
    """YOLOv8's backbone with GhostConv and C2fGhost in its four stages. The stem stays plain.

    ``out_indices`` 1 to 4 give strides 4 to 32. SE goes after SPPF through ``plugins``.

    Args:
        ghost: False leaves YOLOv8's own blocks. The other arguments are ``YOLOv8CSPDarknet``'s.
    """

    def __init__(self, ghost: bool = True, **kwargs: Any) -> None:
        self.ghost = ghost
        super().__init__(**kwargs)

    def build_stage_layer(self, stage_idx: int, setting: list) -> list[nn.Module]:
        stage = super().build_stage_layer(stage_idx, setting)
        return [to_ghost(x, self.norm_cfg, self.act_cfg) for x in stage] if self.ghost else stage
