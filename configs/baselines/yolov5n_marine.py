# Ghost Table 5: YOLOv5n.
_base_ = [
    '../_base_/models/yolov5s.py',
    '../_base_/datasets/marine.py',
    '../_base_/schedules/ghost.py',
    '../_base_/runtime.py',
]

model = dict(
    backbone=dict(widen_factor=0.25),
    neck=dict(widen_factor=0.25),
    bbox_head=dict(head_module=dict(num_classes=len(_base_.class_names), widen_factor=0.25)),
)
