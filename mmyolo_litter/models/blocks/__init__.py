"""Blocks that backbones and necks are built from."""

from mmyolo_litter.models.blocks.ghost import C2fGhost, GhostBottleneck, GhostConv

__all__ = ['C2fGhost', 'GhostBottleneck', 'GhostConv']
