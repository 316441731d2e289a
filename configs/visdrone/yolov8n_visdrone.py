# Ghost Table 6: YOLOv8n.
_base_ = [
    '../_base_/models/yolov8n.py',
    '../_base_/datasets/visdrone.py',
    '../_base_/schedules/visdrone.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(head_module=dict(num_classes=len(_base_.class_names))))
