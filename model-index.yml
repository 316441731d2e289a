# The configs, for MIM. The package holds the weights of litter_n; no others are published.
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
    Training Data: Marine Debris
- Name: litter_s
  In Collection: Litter
  Config: configs/litter_s.py
  Metadata:
    Training Data: Marine Debris
- Name: ghost_yolov8_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ghost_yolov8_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: ghost_yolov8_neck-only_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ghost_yolov8_neck-only_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8_mpeb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/yolov8_mpeb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/yolov8n_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-self_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-self_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-cbam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-cbam_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-gam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-gam_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-mhsa_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-mhsa_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-se_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-se_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-self_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-self_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-gam_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-gam_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-se_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-dsconv_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-dsconv_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-gsconv_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-gsconv_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-ghost_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-ghost_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-se-ghost_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov3n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov3n_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov5n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov5n_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: ssd300_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/ssd300_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov6n_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/yolov6n_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: detr_r50_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/detr_r50_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: faster-rcnn_r50_marine
  In Collection: Ghost-YOLO v8
  Config: configs/baselines/faster-rcnn_r50_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/yolov8n_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: detnet59_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/detnet59_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: cornernet_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/cornernet_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: faster-rcnn_r50_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/faster-rcnn_r50_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: centernet_r18_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/centernet_r18_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: ghost_yolov8_visdrone
  In Collection: Ghost-YOLO v8
  Config: configs/visdrone/ghost_yolov8_visdrone.py
  Metadata:
    Training Data: VisDrone2019-DET
- Name: yolov8n-p2-se-ghost-giou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-giou_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-se-ghost-siou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-siou_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-se-ghost-eiou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-eiou_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8n-p2-se-ghost-diou_marine
  In Collection: Ghost-YOLO v8
  Config: configs/ablations/yolov8n-p2-se-ghost-diou_marine.py
  Metadata:
    Training Data: Marine Debris
- Name: yolov8s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/yolov8s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-se_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-se_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-cbam_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-cbam_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-ca_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-ca_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-ema_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-ema_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-c2f-se_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-se_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-c2f-cbam_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-cbam_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-c2f-ca_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-ca_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-c2f-ema_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-c2f-ema_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-m_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-m_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-p_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-p_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-e_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-e_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-b_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-b_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-mp_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mp_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-me_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-me_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-mb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-pe_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-pe_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-pb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-pb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-eb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-eb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-mpe_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpe_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-mpb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-meb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-meb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-peb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-peb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: faster-rcnn_r50_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/faster-rcnn_r50_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: ssd300_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/ssd300_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov3-tiny_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov3-tiny_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov5s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov5s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov6s_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov6s_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov7-tiny_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/baselines/yolov7-tiny_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
- Name: yolov8s-mpeb_helmet
  In Collection: YOLOv8-MPEB
  Config: configs/ablations/yolov8s-mpeb_helmet.py
  Metadata:
    Training Data: Helmets and reflective clothes
