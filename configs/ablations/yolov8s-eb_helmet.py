# MPEB Table 4: YOLOv8s with C2f-EMA and BiFPN.
_base_ = ['yolov8s-b_helmet.py', '../_base_/parts/c2f_ema.py']

model = _base_.pop('c2f_ema')
