"""The models that come with the package, used with no network."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from mmyolo_litter import Predictor
from mmyolo_litter.cli import main
from mmyolo_litter.core.boxes import ious
from mmyolo_litter.shipped import weights_path
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import load_config, set_classes
from mmyolo_litter.training.settings import leaves, to_json
from mmyolo_litter.training.weights import build_detector, plan_transfer

WEIGHTS = weights_path('litter_n')
CLASSES = ['can', 'foam', 'plastic', 'plastic bottle', 'other']
CARDS_FLAGS = {
    'train_cfg.max_epochs': 8,
    'train_dataloader.batch_size': 4,
    'optim_wrapper.optimizer.lr': 5e-4,
    'train_dataloader.sampler.versions': 0.16,
    'train_dataloader.dataset.cache_gb': 12,  # which changes only its speed
}


@pytest.fixture(autouse=True)
def offline(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr('huggingface_hub.hf_hub_download', lambda *_, **__: pytest.fail('online'))


def test_it_is_small_and_is_the_model_of_its_config():
    checkpoint, cfg = read_checkpoint(WEIGHTS), load_config('litter_n_open')
    assert max(x.stat().st_size for x in WEIGHTS.parent.iterdir()) < 8e6
    assert sum(x.numel() for x in checkpoint.weights.values()) <= 3e6
    set_classes(cfg, CLASSES)
    cfg.merge_from_dict(CARDS_FLAGS)
    current = json.loads(to_json(cfg.to_dict()))
    for part in (
        'model',
        'train_cfg',
        'class_map',
        'optim_wrapper',
        'custom_hooks',
        'train_dataloader',
    ):
        assert checkpoint.config[part] == current[part]


@pytest.mark.parametrize('path', sorted(WEIGHTS.parent.glob('*.pth')), ids=lambda x: x.stem)
def test_no_path_of_the_training_machine_is_shipped(path):
    assert not [x for _, x in leaves(read_checkpoint(path).config) if str(x).startswith('/')]


def test_it_finds_a_white_block_on_synthetic_water():
    rng = np.random.default_rng(0)
    ripples = 6 * np.sin(np.arange(720) / 5)[:, None, None] + rng.normal(0, 2, (720, 960, 1))
    water = (ripples + np.array([95, 115, 110])).astype(np.uint8)
    littered = water.copy()
    littered[300:336, 500:550] = 245
    empty, found = Predictor()([water, littered])
    assert not len(empty) and found.classes == CLASSES
    assert found.class_names[0] in ('foam', 'plastic')  # nearly a tie, which rounding decides
    assert ious(found.boxes[:1], np.array([[500, 300, 550, 336]])) > 0.5


def test_its_int8_export_is_of_the_same_weights(repo):
    photo = repo / 'docs/images/review.jpg'
    fast, exact = Predictor(device='cpu'), Predictor(device='cpu', amp=False)
    assert 'INT8' in str(fast).upper() and 'fp32' in str(exact) and fast.card == exact.card
    (found,), (wanted,) = fast(photo), exact(photo)
    clear = wanted.boxes[wanted.scores > exact.conf + 0.15]
    assert len(clear) >= 3 and ious(clear, found.boxes).max(axis=1).min() > 0.8


def test_fine_tuning_matches_marines_spelling_of_other():
    checkpoint, cfg = read_checkpoint(WEIGHTS), load_config('litter_n')
    cfg.class_names = ['unknow']
    model, key = build_detector(cfg, 1), 'bbox_head.head_module.cls_preds.0.2.weight'
    weights = plan_transfer(model, cfg, checkpoint).state_for(model)
    assert weights[key][0].equal(checkpoint.weights[key][4].float())


def test_its_name_serves_to_export_and_to_fine_tune(tiny_data):
    assert main(['export', 'litter_n']) == 0
    assert Predictor('litter_n.onnx').card == Predictor().card
    assert any('TACO' in x for x in Predictor().card.trained_on)
    flags = '--weights=litter_n', f'--data={tiny_data}', '--epochs=1', '--work-dir=run'
    assert main(['train', 'litter_n', *flags]) == 0
    tuned, shipped = read_checkpoint('run/last.pth'), read_checkpoint(WEIGHTS)
    assert tuned.config['img_size'] == 96 and tuned.classes != CLASSES
    frozen = 'backbone.stem.0.weight'
    torch.testing.assert_close(tuned.weights[frozen], shipped.weights[frozen].float())


def worker():
    """A synthetic figure with a yellow helmet and an orange vest."""
    picture = np.full((480, 480, 3), (200, 190, 180), np.uint8)
    for corner, end, colour in (
        ((195, 300), (235, 460), (90, 50, 30)),
        ((245, 300), (285, 460), (90, 50, 30)),
        ((160, 160), (320, 290), (70, 60, 60)),
        ((190, 150), (290, 310), (0, 110, 255)),
        ((190, 255), (290, 270), (225, 225, 225)),
        ((205, 150), (218, 255), (225, 225, 225)),
        ((262, 150), (275, 255), (225, 225, 225)),
    ):
        cv2.rectangle(picture, corner, end, colour, -1)
    cv2.ellipse(picture, (240, 115), (28, 38), 0, 0, 360, (130, 160, 215), -1)
    cv2.ellipse(picture, (240, 100), (36, 40), 0, 180, 360, (0, 215, 250), -1)
    return picture


@pytest.mark.parametrize('amp', [True, False])
def test_the_helmet_model_finds_the_helmet_of_a_drawn_figure(amp):
    predictor = Predictor('helmet_n', device='cpu', amp=amp)
    assert ('int8' in str(predictor)) == amp
    assert predictor.card.iou_threshold == load_config('helmet_n').model.test_cfg.nms.iou_threshold
    (found,) = predictor(worker())
    # Its data set boxes a helmet with the upper half of the face.
    assert found.class_names[0] == 'helmet'
    assert ious(found.boxes[:1], np.array([[204, 60, 276, 125]])) > 0.5


def test_a_folder_of_its_name_comes_first():
    assert weights_path('litter_n').is_file()
    Path('litter_n').mkdir()
    assert weights_path('litter_n') == Path('litter_n')
