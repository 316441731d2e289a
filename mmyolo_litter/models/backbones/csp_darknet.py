"""YOLOv8's backbone with attention inside its C2f blocks (YOLOv8-MPEB, section 4.4)."""

from collections.abc import Sequence
from typing import Any

from mmyolo_litter.models.backbones.ghost_csp_darknet import GhostCSPDarknet
from mmyolo_litter.models.blocks.c2f_plugins import plug_into_c2f
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class PluggableCSPDarknet(GhostCSPDarknet):
    """``plugins`` go after a stage, and ``c2f_plugins``, of the same form, inside its C2f."""

    def __init__(
        self, c2f_plugins: Sequence[dict] = (), ghost: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(ghost=ghost, **kwargs)
        for stage, name in enumerate(self.layers[1:]):
            plug_into_c2f(getattr(self, name)[1], c2f_plugins, stage, self.num_stages)
