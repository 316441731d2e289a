# Ghost Table 3: GSConv and VoV-GSCSPC in the neck.
_base_ = '../yolov8n_marine.py'

model = dict(neck=dict(blocks='gsconv'))
