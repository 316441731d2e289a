# How `review` fits a model to one site in about a minute: from few pictures, and from its weights.
_base_ = 'litter_n.py'

img_size, max_zoom = 1280, 1
img_size_range = 1280, 1920  # for stills, where small items gain from detail and time matters less
model = dict(backbone=dict(frozen_stages=3), bbox_head=dict(type='ObjectnessHead'))
optim_wrapper = dict(paramwise_cfg=dict(lr_mult=dict(backbone=0.5)))
train_cfg = dict(max_epochs=1)
_base_.train_dataloader.dataset.pipeline[0].update(
    size=384, patches=(128, 192, 384), background=0.25, scale=(0.7, 1.4)
)
