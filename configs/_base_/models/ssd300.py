# MMDetection's SSD300 on an ImageNet VGG16. Its last two levels halve the map, so any size fits.
_base_ = 'mmdet::_base_/models/ssd300.py'
[_base_.pop(key) for key in set(_base_) - {'model'}]  # only its model is inherited

fit_anchors = True
model = dict(
    data_preprocessor=dict(std=[58.395, 57.12, 57.375]),
    backbone=dict(init_cfg=dict(checkpoint='hf-ssd://timm/vgg16.tv_in1k')),
    neck=dict(level_strides=(2, 2, 2, 2), level_paddings=(1, 1, 1, 1)),
    bbox_head=dict(anchor_generator=dict(strides=[8, 16, 32, 64, 128, 256])),
    test_cfg=dict(score_thr=0.001),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='SGD', lr=1e-3, momentum=0.9, weight_decay=5e-4),
    clip_grad=dict(max_norm=35),
)
