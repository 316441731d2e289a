# Helmets and vests: litter_n's network and recipe, on Construction Safety.
_base_ = 'litter_n.py'

data_root = 'data/construction-safety'
data_hint = (
    'Give your own photos with --data, or download Construction Safety in YOLOv8 format from '
    'https://universe.roboflow.com/roboflow-100/construction-safety-gsnvb and unpack it there.'
)
data_credits = {'construction-safety': 'Construction Safety, Roboflow 100, CC BY 4.0'}
class_names = ['helmet', 'no-helmet', 'no-vest', 'person', 'vest']

img_size = 640
model = dict(test_cfg=dict(nms=dict(iou_threshold=0.7)))  # a vest covers half its wearer
train_cfg = dict(max_epochs=60, val_interval=60)
# People stand upright, and a drone sees them small.
_base_.train_dataloader.dataset.pipeline[0].update(
    size=640,
    patches=(192, 320, 640, 640),
    background=0.1,
    scale=(0.35, 1.3),
    degrees=3,
    turns=0,
    least=12,
    visible=0.25,
)
_base_.train_dataloader.dataset.pipeline.append(dict(type='CameraFaults', prob=0.15))
optim_wrapper = dict(paramwise_cfg=dict(lr_mult=dict(backbone=0.3)))
