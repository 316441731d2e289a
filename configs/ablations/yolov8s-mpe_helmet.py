# MPEB Table 4: YOLOv8s with MobileNetV3, the P2 level and C2f-EMA.
_base_ = ['yolov8s-mp_helmet.py', '../_base_/parts/c2f_ema.py']

model = _base_.pop('c2f_ema')
