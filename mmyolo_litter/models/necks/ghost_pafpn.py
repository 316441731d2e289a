"""The Ghost neck of Ghost-YOLO v8 (sections 3.3 and 4.4.3)."""

from typing import Any

from mmyolo.models.necks import YOLOv8PAFPN
from torch import nn

from mmyolo_litter.models.blocks.ghost import to_ghost
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class GhostPAFPN(YOLOv8PAFPN):
    """YOLOv8's neck with GhostConv and C2fGhost.

    It has one level for each of ``in_channels``, finest first: four of them add P2, at stride 4.

    Args:
        ghost: False leaves YOLOv8's own blocks. The other arguments are ``YOLOv8PAFPN``'s.
    """

    def __init__(self, ghost: bool = True, **kwargs: Any) -> None:
        self.ghost = ghost
        super().__init__(**kwargs)

    def _convert(self, layer: nn.Module) -> nn.Module:
        return to_ghost(layer, self.norm_cfg, self.act_cfg) if self.ghost else layer

    def build_top_down_layer(self, idx: int) -> nn.Module:
        return self._convert(super().build_top_down_layer(idx))

    def build_downsample_layer(self, idx: int) -> nn.Module:
        return self._convert(super().build_downsample_layer(idx))

    def build_bottom_up_layer(self, idx: int) -> nn.Module:
        return self._convert(super().build_bottom_up_layer(idx))
