# MMDetection's YOLOv3 at the depth and width of a nano model.
_base_ = 'mmdet::yolo/yolov3_d53_8xb8-ms-608-273e_coco.py'
[_base_.pop(key) for key in set(_base_) - {'model'}]  # only its model is inherited

fit_anchors = True
model = dict(
    backbone=dict(
        type='mmyolo.ScaledDarknet',
        deepen_factor=0.33,
        widen_factor=0.25,
        norm_eval=False,
        init_cfg=None,
    ),
    neck=dict(in_channels=[256, 128, 64], out_channels=[128, 64, 32]),
    bbox_head=dict(in_channels=[128, 64, 32], out_channels=[256, 128, 64]),
    test_cfg=dict(score_thr=0.001, conf_thr=0.001),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='SGD', lr=1e-3, momentum=0.9, weight_decay=5e-4),
    clip_grad=dict(max_norm=35),
)
