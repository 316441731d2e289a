# MMDetection's CenterNet without deformable convolutions, on an ImageNet ResNet-18.
_base_ = 'mmdet::centernet/centernet_r18_8xb16-crop512-140e_coco.py'
[_base_.pop(key) for key in set(_base_) - {'model'}]  # only its model is inherited

model = dict(
    backbone=dict(init_cfg=dict(checkpoint='hf://timm/resnet18.tv_in1k')),
    bbox_head=dict(type='mmyolo.LitterCenterNetHead'),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='Adam', lr=5e-4),
    clip_grad=dict(max_norm=35),
)
