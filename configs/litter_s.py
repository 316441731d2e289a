# litter_n's larger sibling, for GPUs: a stronger backbone and a wider neck.
_base_ = 'litter_n.py'

model = dict(
    backbone=dict(type='MobileNetV3'),
    neck=dict(in_channels=[40, 112, 160], out_channels=[96, 192, 256]),
    bbox_head=dict(head_module=dict(in_channels=[96, 192, 256])),
)
train_dataloader = dict(batch_size=16, sampler=dict(versions=2))
