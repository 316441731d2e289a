# Ghost Table 6: Ghost-YOLO v8.
_base_ = [
    '../_base_/models/ghost_yolov8.py',
    '../_base_/datasets/visdrone.py',
    '../_base_/schedules/visdrone.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(head_module=dict(num_classes=len(_base_.class_names))))
