"""Choosing by config the two blocks that YOLOv8's backbone and neck are made of."""

import inspect
from typing import Any

from mmcv.cnn import ConvModule
from mmyolo.models.layers import CSPLayerWithTwoConv
from torch import nn

from mmyolo_litter.registry import MODELS

_QUANTISED = dict(conv_cfg=dict(type='mmyolo.DSConv'))
PRESETS: dict[str, tuple[dict, dict]] = dict(
    plain=(dict(type=ConvModule), dict(type=CSPLayerWithTwoConv)),
    ghost=(dict(type='GhostConv'), dict(type='C2fGhost')),
    gsconv=(dict(type='GSConv'), dict(type='VoVGSCSPC')),
    dsconv=(dict(type=ConvModule, **_QUANTISED), dict(type=CSPLayerWithTwoConv, **_QUANTISED)),
)
"""The papers' pairs of a ``conv_block`` and a ``csp_block``."""


class Blocks:
    """Builds blocks from registry configs. A block is given only the arguments that it takes.

    Args:
        preset: One of ``PRESETS``, for whichever of the next two is None.
        conv_block: The block that halves a map. It may take ``in_channels``, ``out_channels``,
            ``kernel_size``, ``stride``, ``padding``, ``norm_cfg`` and ``act_cfg``.
        csp_block: The block in C2f's place, which keeps a map's size. It may take ``in_channels``,
            ``out_channels``, ``num_blocks``, ``add_identity``, ``norm_cfg`` and ``act_cfg``.
    """

    def __init__(self, preset: str, conv_block: dict | None, csp_block: dict | None) -> None:
        if preset not in PRESETS:
            raise ValueError(f'blocks must be one of {", ".join(PRESETS)}, not {preset}')
        self.conv_block = conv_block or PRESETS[preset][0]
        self.csp_block = csp_block or PRESETS[preset][1]

    def conv(self, owner: nn.Module, in_channels: int, out_channels: int) -> nn.Module:
        """A ``conv_block``, with the norm and activation of the backbone or neck ``owner``."""
        sizes = dict(in_channels=in_channels, out_channels=out_channels)
        return _build(self.conv_block, owner, **sizes, kernel_size=3, stride=2, padding=1)

    def csp(
        self, owner: nn.Module, in_channels: int, out_channels: int, depth: int, residual: bool
    ) -> nn.Module:
        """A ``csp_block`` of ``depth`` bottlenecks, which add their input if ``residual``."""
        sizes = dict(in_channels=in_channels, out_channels=out_channels)
        return _build(self.csp_block, owner, **sizes, num_blocks=depth, add_identity=residual)


def _build(cfg: dict, owner: nn.Module, **offered: Any) -> nn.Module:
    block = MODELS.get(cfg['type']) if isinstance(cfg['type'], str) else cfg['type']
    if block is None:
        raise KeyError(f'no block {cfg["type"]} is registered. Name its module in custom_imports.')
    offered.update(norm_cfg=owner.norm_cfg, act_cfg=owner.act_cfg)
    parameters = inspect.signature(block).parameters
    if not any(x.kind is x.VAR_KEYWORD for x in parameters.values()):
        offered = {name: value for name, value in offered.items() if name in parameters}
    return MODELS.build(dict(cfg), default_args=offered)
