Collections:
- Name: Litter
  README: docs/model-card.md
- Name: Ghost-YOLO v8
  Paper:
    Title: 'Ghost-YOLO v8: An Attention-Guided Enhanced Small Target Detection Algorithm for Floating
      Litter on Water Surfaces'
  README: docs/papers.md
- Name: YOLOv8-MPEB
  Paper:
    Title: YOLOv8-MPEB small target detection algorithm based on UAV images
  README: docs/papers.md
Models:
- Name: litter_n
  In Collection: Litter
  Config: configs/litter_n.py
  Metadata:
    Training Data: Open litter
    Parameters: 2136495
    FLOPs: 6830000000
  Weights: mmyolo_litter/weights/litter_n.pth
- Name: litter_s
  In Collection: Litter
  Config: configs/litter_s.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 5505567
    FLOPs: 12060000000
- Name: ghost_yolov8_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ghost_yolov8_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 1722716
    FLOPs: 8910000000
- Name: ghost_yolov8_neck-only_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ghost_yolov8_neck-only_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov8_mpeb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/yolov8_mpeb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8090974
    FLOPs: 27050000000
- Name: yolov8n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/yolov8n_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3011807
    FLOPs: 8090000000
  Results:
  - Task: Object Detection
    Dataset: Marine Debris
    Metrics:
      AP50: 30.2
      AP: 15.9
      AP50 without can: 21.8
    Metadata:
      Group: ghost-4
      Differences: {}
      Command: train yolov8n_marine --img-size 320 --epochs 25
      Pretraining: none
      Images Seen: 33375
      Minutes: 67
      Training Resources: CPU, bf16, 1 threads
- Name: yolov8n-self_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-self_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3143519
    FLOPs: 8270000000
- Name: yolov8n-cbam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-cbam_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3020370
    FLOPs: 8090000000
- Name: yolov8n-gam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-gam_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 4651167
    FLOPs: 9400000000
- Name: yolov8n-mhsa_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-mhsa_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3274975
    FLOPs: 8300000000
- Name: yolov8n-se_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-se_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3019999
    FLOPs: 8090000000
  Results:
  - Task: Object Detection
    Dataset: Marine Debris
    Metrics:
      AP50: 31.3
      AP: 17.1
      AP50 without can: 22.8
    Metadata:
      Group: ghost-4
      Differences:
        AP50: '+1.1: -0.7 to +2.2'
        AP: '+1.3: -0.4 to +2.3'
        AP50 without can: '+1.0: -1.3 to +1.6'
      Command: train yolov8n-se_marine --img-size 320 --epochs 25
      Pretraining: none
      Images Seen: 33375
      Minutes: 59
      Training Resources: CPU, bf16, 1 threads
- Name: yolov8n-p2_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2927204
    FLOPs: 12190000000
- Name: yolov8n-p2-self_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-self_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3058916
    FLOPs: 12370000000
- Name: yolov8n-p2-gam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-gam_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 4566564
    FLOPs: 13500000000
- Name: yolov8n-p2-se_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2935396
    FLOPs: 12190000000
- Name: yolov8n-dsconv_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-dsconv_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 3011807
    FLOPs: 8090000000
- Name: yolov8n-gsconv_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-gsconv_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2482327
    FLOPs: 7080000000
- Name: yolov8n-ghost_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-ghost_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2479159
    FLOPs: 7070000000
- Name: yolov8n-p2-se-ghost_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov3n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov3n_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2361330
    FLOPs: 6160000000
- Name: yolov5n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov5n_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 1770682
    FLOPs: 4150000000
- Name: ssd300_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/ssd300_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 24280556
    FLOPs: 68830000000
- Name: yolov6n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov6n_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 4720507
    FLOPs: 12100000000
- Name: detr_r50_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/detr_r50_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 41555786
    FLOPs: 77250000000
  Results:
  - Task: Object Detection
    Dataset: Marine Debris
    Metrics:
      AP50: 2.1
      AP: 0.9
      AP50 without can: 2.6
    Metadata:
      Group: ghost-5
      Differences:
        AP50: '-3.6: -6.0 to +2.7'
        AP: '-0.7: -1.5 to +1.3'
        AP50 without can: '-2.1: -4.6 to +3.9'
      Command: train detr_r50_marine --epochs 4 --batch-size 2 --cfg-options train_dataloader.sampler.versions=1
        train_cfg.val_interval=100
      Pretraining: facebook/detr-resnet-50
      Images Seen: 1780
      Minutes: 68
      Training Resources: CPU, bf16, 1 threads
- Name: faster-rcnn_r50_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/faster-rcnn_r50_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 41368681
    FLOPs: 181460000000
  Results:
  - Task: Object Detection
    Dataset: Marine Debris
    Metrics:
      AP50: 5.7
      AP: 1.6
      AP50 without can: 4.7
    Metadata:
      Group: ghost-5
      Differences: {}
      Command: train faster-rcnn_r50_marine --epochs 2 --batch-size 2 --cfg-options train_dataloader.sampler.versions=1
        train_cfg.val_interval=100 optim_wrapper.optimizer.lr=0.005
      Pretraining: timm/resnet50.tv_in1k
      Images Seen: 890
      Minutes: 53
      Training Resources: CPU, bf16, 1 threads
- Name: yolov8n_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/yolov8n_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 3012782
    FLOPs: 8090000000
- Name: detnet59_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/detnet59_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 35824258
    FLOPs: 204160000000
- Name: cornernet_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/cornernet_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 200963252
    FLOPs: 1409820000000
- Name: faster-rcnn_r50_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/faster-rcnn_r50_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 41394306
    FLOPs: 181510000000
- Name: centernet_r18_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/centernet_r18_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 14214542
    FLOPs: 40670000000
- Name: ghost_yolov8_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/ghost_yolov8_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
    Parameters: 1723376
    FLOPs: 8920000000
- Name: yolov8n-p2-se-ghost-giou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-giou_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov8n-p2-se-ghost-siou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-siou_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov8n-p2-se-ghost-eiou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-eiou_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov8n-p2-se-ghost-diou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-diou_marine.py
  Metadata:
    Training Data: Marine Debris
    Parameters: 2376992
    FLOPs: 10680000000
- Name: yolov8s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/yolov8s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11137132
    FLOPs: 28440000000
- Name: yolov8s-se_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-se_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11169900
    FLOPs: 28440000000
- Name: yolov8s-cbam_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-cbam_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11170543
    FLOPs: 28440000000
- Name: yolov8s-ca_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-ca_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11162780
    FLOPs: 28440000000
- Name: yolov8s-ema_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-ema_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11178348
    FLOPs: 28680000000
- Name: yolov8s-c2f-se_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-se_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11148012
    FLOPs: 28440000000
- Name: yolov8s-c2f-cbam_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-cbam_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11148918
    FLOPs: 28450000000
- Name: yolov8s-c2f-ca_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-ca_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11149708
    FLOPs: 28440000000
- Name: yolov8s-c2f-ema_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-ema_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11150972
    FLOPs: 28680000000
- Name: yolov8s-m_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-m_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8555388
    FLOPs: 18650000000
- Name: yolov8s-p_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-p_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 10638000
    FLOPs: 36630000000
- Name: yolov8s-e_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-e_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11143052
    FLOPs: 28620000000
- Name: yolov8s-b_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-b_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11202677
    FLOPs: 28650000000
- Name: yolov8s-mp_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mp_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8053696
    FLOPs: 26710000000
- Name: yolov8s-me_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-me_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8561308
    FLOPs: 18830000000
- Name: yolov8s-mb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8584069
    FLOPs: 18740000000
- Name: yolov8s-pe_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-pe_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 10641472
    FLOPs: 36810000000
- Name: yolov8s-pb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-pb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 10719934
    FLOPs: 37050000000
- Name: yolov8s-eb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-eb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 11208597
    FLOPs: 28830000000
- Name: yolov8s-mpe_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpe_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8057168
    FLOPs: 26890000000
- Name: yolov8s-mpb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8087502
    FLOPs: 26870000000
- Name: yolov8s-meb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-meb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8589989
    FLOPs: 18920000000
- Name: yolov8s-peb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-peb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 10723406
    FLOPs: 37230000000
- Name: faster-rcnn_r50_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/faster-rcnn_r50_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 41363556
    FLOPs: 181450000000
- Name: ssd300_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/ssd300_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 24146894
    FLOPs: 68720000000
- Name: yolov3-tiny_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov3-tiny_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8676806
    FLOPs: 12890000000
- Name: yolov5s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov5s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 7030417
    FLOPs: 15780000000
- Name: yolov6s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov6s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 18834712
    FLOPs: 48180000000
- Name: yolov7-tiny_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov7-tiny_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 6023106
    FLOPs: 13050000000
- Name: yolov8s-mpeb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpeb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
    Parameters: 8090974
    FLOPs: 27050000000
- Name: helmet_n
  In Collection: Litter
  Config: configs/helmet_n.py
  Metadata:
    Parameters: 2136495
    FLOPs: 6830000000
  Weights: mmyolo_litter/weights/helmet_n.pth
- Name: litter_n_open
  In Collection: Litter
  Config: configs/litter_n_open.py
  Metadata:
    Parameters: 2136495
    FLOPs: 27320000000
- Name: litter_n_site
  In Collection: Litter
  Config: configs/litter_n_site.py
  Metadata:
    Parameters: 2136495
    FLOPs: 27320000000
