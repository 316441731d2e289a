# The MPEB paper's baseline.
_base_ = [
    '_base_/models/yolov8n.py',
    '_base_/datasets/helmet.py',
    '_base_/schedules/mpeb.py',
    '_base_/runtime.py',
]

model = dict(
    backbone=dict(widen_factor=0.5),
    neck=dict(widen_factor=0.5),
    bbox_head=dict(head_module=dict(widen_factor=0.5, num_classes=len(_base_.class_names))),
)
