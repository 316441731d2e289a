# MPEB Table 4: YOLOv8s with the P2 level.
_base_ = ['../yolov8s_helmet.py', '../_base_/parts/p2.py']

model = _base_.pop('p2')
