"""Detection heads."""

from mmyolo_litter.models.heads.sparse_yolov8_head import SparseYOLOv8Head

__all__ = ['SparseYOLOv8Head']
