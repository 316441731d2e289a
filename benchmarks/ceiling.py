"""Images a second of YOLOv8n's network alone: forward, backward and SGD on a ready fp32 tensor."""

import os
import sys
import time

os.environ.setdefault('THP_MEM_ALLOC_ENABLE', '1')  # as the commands do, before torch loads

# isort: split
import torch

from mmyolo_litter.registry import register_all_modules
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.fast_path import prepare_for_training
from mmyolo_litter.training.hardware import set_up
from mmyolo_litter.training.weights import build_detector

WARM_UP, STEPS = 3, 10

batch, size = map(int, sys.argv[1:])
register_all_modules()
cfg = load_config('yolov8n_marine', dict(device='cpu', amp='off'))
hardware = set_up(cfg)
model = prepare_for_training(build_detector(cfg, len(cfg.class_names)), hardware)
optimizer = torch.optim.SGD(model.parameters(), 1e-6, momentum=0.9, foreach=True)
images = torch.rand(batch, 3, size, size).contiguous(memory_format=torch.channels_last)
times = []
for _ in range(WARM_UP + STEPS):
    classes, boxes = model.bbox_head.branches(model.extract_feat(images))
    outputs = [*classes, *boxes]
    torch.autograd.backward(outputs, [x.detach() for x in outputs])
    optimizer.step()
    optimizer.zero_grad()
    times.append(time.perf_counter())
print(STEPS * batch / (times[-1] - times[WARM_UP - 1]))
