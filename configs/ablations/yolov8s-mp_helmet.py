# MPEB Table 4: YOLOv8s with MobileNetV3 and the P2 level.
_base_ = 'yolov8s-p_helmet.py'

model = dict(
    backbone=dict(_delete_=True, type='MobileNetV3', pretrained=False, out_indices=(1, 2, 3, 4)),
    neck=dict(widen_factor=1.0, in_channels=[24, 40, 112, 160], out_channels=[64, 128, 256, 512]),
)
