"""Necks."""

from mmyolo_litter.models.necks.bifpn import YOLOv8BiFPN
from mmyolo_litter.models.necks.pafpn import GhostPAFPN, PluggablePAFPN

__all__ = ['GhostPAFPN', 'PluggablePAFPN', 'YOLOv8BiFPN']
