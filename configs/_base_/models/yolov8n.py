# MMYOLO's YOLOv8n, with blocks that a config can swap, and the head and assigner that skip idle
# anchors. num_classes is Marine's, and a run replaces it by the number of classes in its data.
norm_cfg = dict(type='BN', momentum=0.03, eps=0.001)
act_cfg = dict(type='SiLU', inplace=True)

model = dict(
    type='YOLODetector',
    use_syncbn=False,
    data_preprocessor=dict(
        type='ChannelsLastPreprocessor',
        mean=[0.0, 0.0, 0.0],
        std=[255.0, 255.0, 255.0],
        bgr_to_rgb=True,
        pad_size_divisor=32,
    ),
    backbone=dict(
        type='PluggableCSPDarknet',
        deepen_factor=0.33,
        widen_factor=0.25,
        norm_cfg=norm_cfg,
        act_cfg=act_cfg,
    ),
    neck=dict(
        type='PluggablePAFPN',
        deepen_factor=0.33,
        widen_factor=0.25,
        in_channels=[256, 512, 1024],
        out_channels=[256, 512, 1024],
        norm_cfg=norm_cfg,
        act_cfg=act_cfg,
    ),
    bbox_head=dict(
        type='SparseYOLOv8Head',
        head_module=dict(
            type='YOLOv8HeadModule',
            num_classes=5,
            widen_factor=0.25,
            in_channels=[256, 512, 1024],
            featmap_strides=[8, 16, 32],
            norm_cfg=norm_cfg,
            act_cfg=act_cfg,
        ),
        prior_generator=dict(type='mmdet.MlvlPointGenerator', offset=0.5, strides=[8, 16, 32]),
        loss_cls=dict(
            type='mmdet.CrossEntropyLoss', use_sigmoid=True, reduction='none', loss_weight=0.5
        ),
        loss_bbox=dict(
            type='IoULoss',
            iou_mode='ciou',
            bbox_format='xyxy',
            reduction='sum',
            loss_weight=7.5,
            return_iou=False,
        ),
        loss_dfl=dict(type='mmdet.DistributionFocalLoss', reduction='mean', loss_weight=1.5 / 4),
    ),
    train_cfg=dict(
        assigner=dict(type='SparseTaskAlignedAssigner', topk=10, alpha=0.5, beta=6.0, min_side=0)
    ),
    test_cfg=dict(
        multi_label=True,
        score_thr=0.001,
        nms_pre=30000,
        nms=dict(type='nms', iou_threshold=0.7),
        max_per_img=300,
    ),
)
del norm_cfg, act_cfg
