# Ghost Table 3: DSConv in the neck.
_base_ = '../yolov8n_marine.py'

model = dict(neck=dict(blocks='dsconv'))
