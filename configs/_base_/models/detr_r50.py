# MMDetection's DETR from its authors' COCO weights.
_base_ = 'mmdet::detr/detr_r50_8xb2-150e_coco.py'
[_base_.pop(key) for key in set(_base_) - {'model'}]  # only its model is inherited

model = dict(
    type='mmyolo.PretrainedDETR',
    pretrained='facebook/detr-resnet-50',
    backbone=dict(init_cfg=None),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='AdamW', lr=1e-4, weight_decay=1e-4),
    clip_grad=dict(max_norm=0.1),
    paramwise_cfg=dict(custom_keys=dict(backbone=dict(lr_mult=0.1), fc_cls=dict(lr_mult=10))),
)
