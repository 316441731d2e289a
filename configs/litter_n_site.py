# How `review` fits a model to one site in about a minute: from few pictures, and from its weights.
_base_ = 'litter_n.py'

img_size, max_zoom = 1280, 1
model = dict(backbone=dict(frozen_stages=2), bbox_head=dict(type='ObjectnessHead'))
train_cfg = dict(max_epochs=1)
_base_.train_dataloader.dataset.pipeline[0].update(
    size=384, patches=(128, 192, 384), background=0.25, scale=(0.7, 1.4)
)
