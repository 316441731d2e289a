# The MPEB paper's recipe (Table 2 and section 4.2). The optimizer is YOLOv8's, as for Ghost-YOLO.
_base_ = 'ghost.py'

train_cfg = dict(max_epochs=200)
train_dataloader = dict(
    batch_size=32,
    sampler=dict(versions=2.5),
    dataset=dict(
        pipeline=[
            dict(type='WarpedMosaic'),
            dict(type='ColourJitter'),
            dict(type='NoiseAndBrightness'),
        ]
    ),
)
