"""Blocks that backbones and necks are built from."""

from mmyolo_litter.models.blocks.distribution_shift import DSConv
from mmyolo_litter.models.blocks.ghost import C2fGhost, GhostBottleneck, GhostConv
from mmyolo_litter.models.blocks.slim import GSConv, VoVGSCSPC

__all__ = ['C2fGhost', 'DSConv', 'GSConv', 'GhostBottleneck', 'GhostConv', 'VoVGSCSPC']
