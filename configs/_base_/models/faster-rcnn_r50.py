# MMDetection's Faster R-CNN with FPN, on an ImageNet ResNet-50.
_base_ = 'mmdet::_base_/models/faster-rcnn_r50_fpn.py'

fit_anchors = True
model = dict(
    backbone=dict(init_cfg=dict(checkpoint='hf://timm/resnet50.tv_in1k')),
    roi_head=dict(bbox_roi_extractor=dict(roi_layer=dict(use_torchvision=True))),
    test_cfg=dict(rcnn=dict(score_thr=0.001)),
)
own_optim_wrapper = dict(
    _delete_=True,
    type='OptimWrapper',
    optimizer=dict(type='SGD', lr=0.01, momentum=0.9, weight_decay=1e-4),
    clip_grad=dict(max_norm=35),
)
