"""Backbones."""

from mmyolo_litter.models.backbones.csp_darknet import GhostCSPDarknet, PluggableCSPDarknet
from mmyolo_litter.models.backbones.mobilenet import MobileNetV3, MobileNetV4

__all__ = ['GhostCSPDarknet', 'MobileNetV3', 'MobileNetV4', 'PluggableCSPDarknet']
