# MPEB Table 3: EMA inside each C2f of the backbone.
_base_ = '../yolov8s_helmet.py'

model = dict(backbone=dict(c2f_plugins=[dict(cfg=dict(type='EMAttention'))]))
