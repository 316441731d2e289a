# MPEB Table 5: YOLOv3-tiny, with its own optimizer.
_base_ = [
    '../_base_/models/yolov3-tiny.py',
    '../_base_/datasets/helmet.py',
    '../_base_/schedules/mpeb.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(num_classes=len(_base_.class_names)))
train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
