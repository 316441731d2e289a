import json

import av
import cv2
import numpy as np
import pytest

from mmyolo_litter import Predictor
from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.inference.card import Card


class RedFinder:
    """A runtime whose answers are known: it boxes each red patch that it is shown."""

    workers = 2

    def __init__(self, classes=('red',), batch_size=1, wait=lambda: None):
        self.card, self.batch_size, self.wait = Card(list(classes), 128), batch_size, wait

    def candidates(self, views, img_size, conf, alone):
        assert len({view[1:] for view in views}) == 1 and len(views) <= self.batch_size
        self.wait()
        return [self._find(view.resized(img_size)) for view in views]

    def _find(self, pixels):
        red = (pixels[..., 2] > 128) & (pixels[..., 0] < 100)
        x, y, width, height = cv2.connectedComponentsWithStats(red.astype(np.uint8))[2][1:, :4].T
        classes = np.eye(len(self.card.classes))[np.arange(len(x)) % len(self.card.classes)]
        return Candidates(np.column_stack([x, y, x + width, y + height]), 0.9 * classes)


@pytest.fixture
def red_finder():
    return lambda tile=None, **options: Predictor(RedFinder(**options), tile=tile)


@pytest.fixture(scope='session')
def scene():
    def paint(*boxes, size=(128, 96)):
        pixels = np.zeros((size[1], size[0], 3), np.uint8)
        for x1, y1, x2, y2 in boxes:
            pixels[y1:y2, x1:x2, 2] = 255
        return pixels

    return paint


@pytest.fixture(scope='session')
def write_video(scene):
    def write(path, frames=20, rotation=0, **options):
        """Ten frames a second, with a red square whose left side is at twice the frame's number."""
        with av.open(str(path), 'w', options=options) as file:
            stream = file.add_stream('libx264', 10, dict(crf='10', g='5'), width=128, height=96)
            if rotation:
                stream.set_display_rotation(rotation)
            for left in range(0, 2 * frames, 2):
                pixels = scene((left % 100, 10, left % 100 + 20, 30))
                file.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, format='bgr24')))
            file.mux(stream.encode(None))
        return path

    return write


@pytest.fixture(scope='session')
def checkpoint(trained_run):
    return trained_run / 'last.pth'


@pytest.fixture
def untrained(registered, tmp_path):
    """Makes a checkpoint of a config at 128 px, and gives its path and its detector."""
    import torch

    from mmyolo_litter.training.checkpoint import write_checkpoint
    from mmyolo_litter.training.config import load_config, set_classes
    from mmyolo_litter.training.settings import to_json
    from mmyolo_litter.training.weights import build_detector

    def make(name):
        torch.manual_seed(0)
        set_classes(cfg := load_config(name, dict(img_size=128)), ['a', 'b'])
        detector = build_detector(cfg)
        for module in detector.modules():  # or else the picture fades out on its way through
            if isinstance(module, torch.nn.BatchNorm2d):
                module.momentum = 1
        with torch.no_grad():
            detector.train().extract_feat(torch.rand(4, 3, 128, 128))
        meta = dict(config=to_json(cfg.to_dict()), config_name=name, classes=['a', 'b'])
        write_checkpoint(dict(meta=meta, state_dict=detector.state_dict()), tmp_path / 'new.pth')
        return tmp_path / 'new.pth', detector.eval()

    return make


@pytest.fixture
def altered(checkpoint, tmp_path):
    """Makes a copy of the checkpoint with other settings, by dotted key, or other weights."""
    from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint

    def alter(settings, weights=None):
        opened = read_checkpoint(checkpoint)
        for key, value in settings.items():
            *above, last = key.split('.')
            place = opened.config
            for name in above:
                place = place[name]
            place[last] = value
        meta = dict(opened.meta, config=json.dumps(opened.config))
        content = dict(meta=meta, state_dict=weights(opened.weights) if weights else opened.weights)
        write_checkpoint(content, tmp_path / 'altered.pth')
        return tmp_path / 'altered.pth'

    return alter
