# Ghost Table 2: a fourth level, at stride 4.
_base_ = ['../yolov8n_marine.py', '../_base_/parts/p2.py']

model = _base_.pop('p2')
