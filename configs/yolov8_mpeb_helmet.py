# YOLOv8-MPEB: YOLOv8s with MobileNetV3, the P2 level, C2f-EMA and BiFPN. For ImageNet weights, add
# --cfg-options model.backbone.pretrained=True.
_base_ = ['ablations/yolov8s-mpb_helmet.py', '_base_/parts/c2f_ema.py']

model = _base_.pop('c2f_ema')
