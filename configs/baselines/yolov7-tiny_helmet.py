# MPEB Table 5: YOLOv7-tiny.
_base_ = [
    '../_base_/models/yolov7-tiny.py',
    '../_base_/datasets/helmet.py',
    '../_base_/schedules/mpeb.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(head_module=dict(num_classes=len(_base_.class_names))))
