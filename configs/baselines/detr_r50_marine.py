# Ghost Table 5: DETR, with its own optimizer. Its classifier is new, so it learns faster.
_base_ = [
    '../_base_/models/detr_r50.py',
    '../_base_/datasets/marine.py',
    '../_base_/schedules/ghost.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(num_classes=len(_base_.class_names)))
train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
