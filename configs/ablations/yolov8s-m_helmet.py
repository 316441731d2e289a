# MPEB Table 4: YOLOv8s with MobileNetV3.
_base_ = '../yolov8s_helmet.py'

model = dict(
    backbone=dict(_delete_=True, type='MobileNetV3', pretrained=False),
    neck=dict(widen_factor=1.0, in_channels=[40, 112, 160], out_channels=[128, 256, 512]),
)
