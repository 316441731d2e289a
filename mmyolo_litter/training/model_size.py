"""The size of a model: its parameters and its arithmetic."""

import torch
from mmdet.structures import DetDataSample
from mmengine.config import Config
from torch.utils.flop_counter import FlopCounterMode

from mmyolo_litter.training.config import set_classes
from mmyolo_litter.training.weights import build_detector


def model_size(cfg: Config) -> dict[str, float]:
    """``params``, and ``gflops``: twice the multiply-accumulates for one square image."""
    if 'class_names' in cfg:
        set_classes(cfg, cfg.class_names)
    model = build_detector(cfg).eval().requires_grad_(False)
    shape = (cfg.get('img_size') or 640,) * 2
    sample = DetDataSample(metainfo=dict(img_shape=shape, batch_input_shape=shape, pad_shape=shape))
    with FlopCounterMode(display=False) as counter:
        model(torch.zeros(1, 3, *shape), [sample], mode='tensor')
    params = sum(x.numel() for x in model.parameters())
    return dict(params=params, gflops=round(counter.get_total_flops() / 1e9, 2))
