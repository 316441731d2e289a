# The Ghost paper's recipe (sections 4 and 4.1). What it leaves unsaid is YOLOv8's.
img_size = 640
train_cfg = dict(type='LitterTrainLoop', max_epochs=150, val_interval=1)

train_dataloader = dict(
    batch_size=8,
    sampler=dict(type='DrawSampler', versions=3),
    collate_fn=dict(type='channels_last_collate'),
    dataset=dict(
        type='LitterDataset',
        pipeline=[
            dict(
                type='WarpedMosaic',
                photo_flip=0.5,
                photo_turns=True,
                photo_crop=0.2,
                photo_degrees=15,
            ),
            dict(type='ColourJitter'),
        ],
    ),
)

# Every batch is a step. As in YOLOv8, the weight decay is that of 64 images.
optim_wrapper = dict(
    type='OptimWrapper',
    constructor='GroupedOptimizerConstructor',
    paramwise_cfg=dict(nominal_batch_size=64),
    clip_grad=dict(max_norm=10.0, foreach=True),
    optimizer=dict(
        type='SGD', lr=0.01, momentum=0.937, weight_decay=5e-4, nesterov=True, foreach=True
    ),
)
custom_hooks = [
    dict(type='WarmupDecayHook', final_factor=0.01),
    dict(type='EMAHook', ema_type='RampedEMA', priority=49),
]
