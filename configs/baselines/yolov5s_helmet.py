# MPEB Table 5: YOLOv5s.
_base_ = [
    '../_base_/models/yolov5s.py',
    '../_base_/datasets/helmet.py',
    '../_base_/schedules/mpeb.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(head_module=dict(num_classes=len(_base_.class_names))))
