# MMDetection's CornerNet with plain NMS, and with corners enough for dense photos.
_base_ = 'mmdet::cornernet/cornernet_hourglass104_8xb6-210e-mstest_coco.py'
[_base_.pop(key) for key in set(_base_) - {'model'}]  # only its model is inherited

model = dict(
    bbox_head=dict(type='mmyolo.LitterCornerHead'),
    test_cfg=dict(corner_topk=200, nms=dict(_delete_=True, type='nms', iou_threshold=0.5)),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='Adam', lr=2.5e-4),
    clip_grad=dict(max_norm=35),
)
