# Ghost Table 5: YOLOv3 at nano size, with its own optimizer.
_base_ = [
    '../_base_/models/yolov3n.py',
    '../_base_/datasets/marine.py',
    '../_base_/schedules/ghost.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(num_classes=len(_base_.class_names)))
train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
