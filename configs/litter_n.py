# Our own small-object detector: an ImageNet backbone, trained on patches around objects.
_base_ = ['_base_/models/yolov8n.py', '_base_/datasets/marine.py', '_base_/runtime.py']

img_size = None  # chosen within this range, by the size of the data's boxes and photos
img_size_range = 512, 1280
_base_.test_dataloader.dataset.pipeline[1].scale = 1280, 1280  # that of the shipped weights
model = dict(
    data_preprocessor=dict(mean=[123.675, 116.28, 103.53], std=[58.395, 57.12, 57.375]),
    backbone=dict(_delete_=True, type='MobileNetV4', pretrained=True, frozen_stages=1),
    neck=dict(
        widen_factor=1.0,
        in_channels=[64, 96, 128],
        out_channels=[64, 96, 128],
    ),
    bbox_head=dict(head_module=dict(widen_factor=1.0, in_channels=[64, 96, 128])),
    train_cfg=dict(assigner=dict(min_side=16)),
    test_cfg=dict(nms=dict(iou_threshold=0.5)),
)
fit_nms = True  # or 0.7, where the data's boxes overlap

train_cfg = dict(type='LitterTrainLoop', max_epochs=100, val_interval=10)
colours = dict(type='ColourJitter', hue_delta=0.04, saturation_delta=0.5, value_delta=0.25)
train_dataloader = dict(
    batch_size=8,
    sampler=dict(type='DrawSampler'),
    collate_fn=dict(type='channels_last_collate'),
    dataset=dict(
        type='LitterDataset',
        pipeline=[dict(type='ObjectCollage', turns=0.5, colours=[colours])],
    ),
)
del colours
optim_wrapper = dict(
    type='OptimWrapper',
    constructor='GroupedOptimizerConstructor',
    paramwise_cfg=dict(lr_mult=dict(backbone=0.15)),
    clip_grad=dict(max_norm=10.0, foreach=True),
    optimizer=dict(type='AdamW', lr=2e-3, weight_decay=0.05, fused=True),
)
custom_hooks = [
    dict(type='WarmupDecayHook', final_factor=0.01, warmup_epochs=1, warmup_bias_lr=0),
    dict(type='EMAHook', ema_type='RampedEMA', priority=49),
]
