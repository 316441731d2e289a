"""Detection heads."""

from mmyolo_litter.models.heads.objectness_head import ObjectnessHead
from mmyolo_litter.models.heads.sparse_yolov8_head import SparseYOLOv8Head

__all__ = ['ObjectnessHead', 'SparseYOLOv8Head']
