# Ghost Table 5: SSD300, with its own optimizer. 320 is the nearest multiple of 32 above 300.
_base_ = [
    '../_base_/models/ssd300.py',
    '../_base_/datasets/marine.py',
    '../_base_/schedules/ghost.py',
    '../_base_/runtime.py',
]

img_size = 320
_base_.test_dataloader.dataset.pipeline[1].scale = img_size, img_size
model = dict(bbox_head=dict(num_classes=len(_base_.class_names)))
train_dataloader = dict(collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
