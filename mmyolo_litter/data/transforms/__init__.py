"""Augmentations. Importing this registers them with MMYOLO."""

from mmyolo_litter.data.transforms.camera_faults import CameraFaults
from mmyolo_litter.data.transforms.colour_jitter import ColourJitter
from mmyolo_litter.data.transforms.noise_and_brightness import NoiseAndBrightness
from mmyolo_litter.data.transforms.object_collage import ObjectCollage
from mmyolo_litter.data.transforms.packing import mmdet_collate
from mmyolo_litter.data.transforms.warped_mosaic import WarpedMosaic

__all__ = [
    'CameraFaults',
    'ColourJitter',
    'NoiseAndBrightness',
    'ObjectCollage',
    'WarpedMosaic',
    'mmdet_collate',
]
