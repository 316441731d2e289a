"""Backbones."""

from mmyolo_litter.models.backbones.darknet import ScaledDarknet, TinyDarknet
from mmyolo_litter.models.backbones.detnet import DetNet59
from mmyolo_litter.models.backbones.ghost_csp_darknet import GhostCSPDarknet
from mmyolo_litter.models.backbones.mobilenet import MobileNetV3, MobileNetV4
from mmyolo_litter.models.backbones.pluggable_csp_darknet import PluggableCSPDarknet

__all__ = [
    'DetNet59',
    'GhostCSPDarknet',
    'MobileNetV3',
    'MobileNetV4',
    'PluggableCSPDarknet',
    'ScaledDarknet',
    'TinyDarknet',
]
