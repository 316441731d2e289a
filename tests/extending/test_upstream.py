"""MMYOLO's own configs under our commands, and our configs under MMDetection's interface."""

import warnings

import cv2
import numpy as np
import pytest
import torch

from mmyolo_litter import Predictor, UserError, train
from mmyolo_litter.inference.export.export import export
from mmyolo_litter.shipped import config_path, weights_path
from mmyolo_litter.training import stock
from mmyolo_litter.training.config import load_config

FAMILIES = {
    'yolov5/yolov5_n-v61_syncbn_fast_8xb16-300e_coco.py': {},
    'yolov5/yolov5_n-p6-v62_syncbn_fast_8xb16-300e_coco.py': {},
    'yolov6/yolov6_n_syncbn_fast_8xb32-300e_coco.py': {},
    'yolov7/yolov7_tiny_syncbn_fast_8x16b-300e_coco.py': {},
    'yolox/yolox_nano_fast_8xb8-300e_coco.py': {},
    'ppyoloe/ppyoloe_s_fast_8xb32-300e_coco.py': {'model.backbone.init_cfg': None},
    'rtmdet/rtmdet_tiny_syncbn_fast_8xb32-300e_coco.py': {'model.backbone.init_cfg': None},
}


@pytest.mark.parametrize('name', FAMILIES)
def test_each_family_trains_and_exports_what_its_own_head_finds(name, tiny_data, tmp_path):
    from mmdet.apis import inference_detector, init_detector

    settings = dict(epochs=2, batch_size=2, img_size=192, amp='off', cfg_options=FAMILIES[name])
    run = train(f'mmyolo::{name}', tiny_data, work_dir=tmp_path, **settings)
    assert [row['images_seen'] for row in run.history] == [4, 8]

    picture = cv2.resize(cv2.imread(str(tiny_data / 'valid/images/valid-000.jpg')), (192, 128))
    every = dict(score_thr=1e-7, max_per_img=10**5, nms=dict(type='nms', iou_threshold=1.0))
    lowest = {'model.test_cfg': every}
    files = str(tmp_path / 'resolved_config.py'), str(tmp_path / 'best.pth')
    expected = inference_detector(init_detector(*files, 'none', 'cpu', lowest), picture)
    scores, boxes = expected.pred_instances.scores.numpy(), expected.pred_instances.bboxes.numpy()
    exported = export(tmp_path, 'openvino', say=str)
    (found,) = Predictor(exported, 1e-7, amp=False, one_per_object=False)(picture)
    assert found.scores[0] == pytest.approx(scores[0], rel=1e-3)
    for box, score in zip(found.boxes[:20], found.scores, strict=False):
        assert abs(boxes - box)[np.isclose(scores, score, rtol=1e-3)].max(1).min() < 0.1


def test_flags_reach_each_copy_in_a_stock_config():
    options = {'img_size': 320, 'train_cfg.max_epochs': 50, 'train_dataloader.batch_size': 4}
    cfg = load_config('mmyolo::yolov8/yolov8_n_syncbn_fast_8xb16-500e_coco.py', options)
    for _ in range(2):  # a resolved config may be run again
        stock.fit_to_run(cfg, photos=100)
        mosaic, affine, *rest = cfg.train_dataloader.dataset.pipeline
        assert (mosaic.img_scale, affine.border) == ((320, 320), (-160, -160))
        assert [x.type for x in rest][:2] == ['YOLOv5HSVRandomAug', 'mmdet.RandomFlip']
        assert cfg.custom_hooks[1].switch_epoch == 49
        schedule = cfg.default_hooks.param_scheduler
        assert (schedule.max_epochs, schedule.warmup_mim_iter) == (50, 125)
        assert cfg.optim_wrapper.optimizer.batch_size_per_gpu == 4


def test_a_stock_run_resumes_and_trains_every_parameter(tiny_data, tmp_path, monkeypatch):
    from mmyolo_litter.training.checkpoint import read_checkpoint
    from mmyolo_litter.training.hooks import ProgressHook

    def stop_after_one(self, runner):
        if runner.epoch == 1:
            raise KeyboardInterrupt

    (tmp_path / 'gated.py').write_text("""
import torch
from mmyolo.registry import MODELS

@MODELS.register_module()
class Gate(torch.nn.Module):
    def __init__(self, in_channels):
        super().__init__()
        self.gamma = torch.nn.Parameter(torch.ones(in_channels, 1, 1))

    def forward(self, x):
        return x * self.gamma
""")
    (config := tmp_path / 'mine.py').write_text("""
_base_ = 'mmyolo::yolov8/yolov8_n_syncbn_fast_8xb16-500e_coco.py'
custom_imports = dict(imports=['gated'])
model = dict(backbone=dict(plugins=[dict(cfg=dict(type='Gate'))]))
""")
    settings = dict(epochs=3, batch_size=2, img_size=64, work_dir=tmp_path / 'run')
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ProgressHook, 'before_train_epoch', stop_after_one)
        train(config, tiny_data, **settings)
    assert len(train(config, resume=tmp_path / 'run').history) == 3
    assert (
        read_checkpoint(tmp_path / 'run/last.pth').weights['backbone.stage1.2.gamma'] != 1
    ).any()


def test_a_config_for_masks_is_refused():
    with pytest.raises(UserError, match='masks'):
        load_config('mmyolo::yolov8/yolov8_n_mask-refine_syncbn_fast_8xb16-500e_coco.py')


def test_mmdetection_finds_what_predict_does_with_the_shipped_model():
    from mmdet.apis import inference_detector, init_detector

    water = np.random.default_rng(0).normal((95, 115, 110), 2, (960, 1280, 3)).astype(np.uint8)
    water[400:448, 660:730] = 245
    with warnings.catch_warnings(action='ignore'):
        model = init_detector(
            config_path('litter_n_open'), str(weights_path('litter_n')), device='cpu'
        )
    expected = inference_detector(model, water).pred_instances[0]
    (found,) = Predictor(conf=0.01, amp=False)(water)
    torch.testing.assert_close(found.boxes[:1], expected.bboxes.numpy(), atol=0.05, rtol=0)
    assert found.scores[0] == pytest.approx(expected.scores.item(), abs=1e-3)
