# MPEB Table 5: Faster R-CNN, with its own optimizer.
_base_ = [
    '../_base_/models/faster-rcnn_r50.py',
    '../_base_/datasets/helmet.py',
    '../_base_/schedules/mpeb.py',
    '../_base_/runtime.py',
]

model = dict(roi_head=dict(bbox_head=dict(num_classes=len(_base_.class_names))))
train_dataloader = dict(batch_size=8, collate_fn=dict(type='mmdet_collate'))
optim_wrapper = _base_.pop('own_optim_wrapper')
