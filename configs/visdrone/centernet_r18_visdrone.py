# Ghost Table 6: CenterNet, with Adam.
_base_ = [
    '../_base_/models/centernet_r18.py',
    '../_base_/datasets/visdrone.py',
    '../_base_/schedules/visdrone.py',
    '../_base_/runtime.py',
]

model = dict(bbox_head=dict(num_classes=len(_base_.class_names)))
train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
