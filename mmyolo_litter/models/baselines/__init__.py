"""What the papers' baselines need beyond MMDetection's own modules."""

from mmyolo_litter.models.baselines.darknet import ScaledDarknet, TinyDarknet
from mmyolo_litter.models.baselines.detnet import DetNet59
from mmyolo_litter.models.baselines.detr import PretrainedDETR
from mmyolo_litter.models.baselines.keypoint_heads import LitterCenterNetHead, LitterCornerHead
from mmyolo_litter.models.baselines.tiny_yolov3_neck import TinyYOLOv3Neck

__all__ = [
    'DetNet59',
    'LitterCenterNetHead',
    'LitterCornerHead',
    'PretrainedDETR',
    'ScaledDarknet',
    'TinyDarknet',
    'TinyYOLOv3Neck',
]
