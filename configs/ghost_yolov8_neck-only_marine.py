# Ghost-YOLO v8 as sections 4.4.3 and 4.5 of its paper describe it: SE, P2, a Ghost neck and WIoU v3
# on YOLOv8n's plain backbone.
_base_ = 'ablations/yolov8n-p2-se-ghost_marine.py'

model = dict(bbox_head=dict(loss_bbox=dict(_delete_=True, type='WiseIoULoss', loss_weight=7.5)))
