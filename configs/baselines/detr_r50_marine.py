# Ghost Table 5: DETR, with its own optimizer. Its classifier is new, so it learns faster.
_base_ = [
    '../_base_/models/detr_r50.py',
    '../_base_/datasets/marine.py',
    '../_base_/schedules/ghost.py',
    '../_base_/runtime.py',
]

train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='AdamW', lr=1e-4, weight_decay=1e-4),
    clip_grad=dict(max_norm=0.1),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.1), fc_cls=dict(lr_mult=10))),
)
