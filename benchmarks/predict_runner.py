"""One side of predict.py. It runs in either environment, and times each job read from its input.

A job is a line of JSON. Each model is loaded, and run on a first picture, before it is timed.
"""

import json
import os
import shutil
import sys
import time
from collections import deque
from functools import cache
from pathlib import Path

import cv2

SIZE, CONF = 640, 0.25
LAYERS = {
    'backbone.stem': '0',
    **{f'backbone.stage{i}.{j}': f'{2 * i + j - 1}' for i in (1, 2, 3, 4) for j in (0, 1)},
    'backbone.stage4.2': '9',
    'neck.top_down_layers.0': '12',
    'neck.top_down_layers.1': '15',
    'neck.downsample_layers.0': '16',
    'neck.bottom_up_layers.0': '18',
    'neck.downsample_layers.1': '19',
    'neck.bottom_up_layers.1': '21',
    'bbox_head.head_module.reg_preds': '22.cv2',
    'bbox_head.head_module.cls_preds': '22.cv3',
}
"""Where each part of our YOLOv8n is in the peer's."""


def write_peer_weights(checkpoint: str, path: str) -> None:
    """Our YOLOv8n's weights as the peer's, so that both find the same objects."""
    import torch
    from ultralytics.nn.tasks import DetectionModel

    ours = torch.load(checkpoint, weights_only=True)
    model = DetectionModel('yolov8n.yaml', nc=len(ours['meta']['classes']), verbose=False)
    model.names = dict(enumerate(ours['meta']['classes']))
    for part, layer in LAYERS.items():
        module = model.model.get_submodule(layer)
        tensors = [x for key, x in ours['state_dict'].items() if key.startswith(f'{part}.')]
        module.load_state_dict(dict(zip(module.state_dict(), tensors, strict=True)))
    torch.save(dict(model=model.eval(), train_args={}), path)


def export_peer(weights: str, shape: list[int], batch: int, path: str) -> None:
    from ultralytics import YOLO

    shutil.move(YOLO(weights).export(format='openvino', imgsz=shape, batch=batch), path)


@cache
def our_model(model: str, device: str, tile: bool):
    from mmyolo_litter import Predictor

    return Predictor(model, CONF, SIZE, tile, device)


def ours(source, model, device, out=None, tile=False):
    """This and the other sides yield the number of objects in each picture."""
    from mmyolo_litter.core.outputs import claim_folder
    from mmyolo_litter.inference.writers.saving import save

    predictor = our_model(model, device, tile)
    results = predictor.stream(source)
    if out:
        results = save(results, claim_folder(out, 'predict'), predictor, full_size=True)
    return map(len, results)


def use_every_core() -> None:
    """The peer would leave one idle, whatever OMP_NUM_THREADS says."""
    from ultralytics.utils import torch_utils

    torch_utils.NUM_THREADS = int(os.environ['OMP_NUM_THREADS'])


@cache
def peer_model(model: str, *settings: object):
    """One for each of the settings, because a model remembers those of its last call."""
    from ultralytics import YOLO

    use_every_core()
    return YOLO(model, task='detect')


def ultralytics(source, model, device, shape, batch, out=None):
    options = dict(imgsz=shape, conf=CONF, batch=batch, device=device, stream=True, verbose=False)
    if device != 'cpu':
        options['quantize'] = 16
    if out:
        options |= dict(save=True, project=Path(out).parent, name=Path(out).name, exist_ok=True)
    return map(len, peer_model(model, batch, out).predict(source, **options))


@cache
def sahi_model(model: str, device: str):
    from sahi import AutoDetectionModel

    use_every_core()
    options = dict(confidence_threshold=CONF, device=device, image_size=SIZE)
    return AutoDetectionModel.from_pretrained('ultralytics', model, **options)


def sahi(source, model, device, batch):
    from sahi.predict import get_sliced_prediction

    for photo in sorted(Path(source).iterdir()):
        found = get_sliced_prediction(
            str(photo), sahi_model(model, device), SIZE, SIZE, verbose=0, batch_size=batch
        )
        yield len(found.object_prediction_list)


def sahi_tiles(width: int, height: int) -> list[list[int]]:
    from sahi.slicing import get_slice_bboxes

    return get_slice_bboxes(height, width, SIZE, SIZE)


def measure(side: str, source: str, warm_up: str, one_by_one: bool = False, **options) -> dict:
    def run(path: str) -> list[int]:
        sources = [cv2.imread(str(x)) for x in Path(path).iterdir()] if one_by_one else [path]
        clock.append(time.perf_counter())
        counts = [count for x in sources for count in globals()[side](x, **options)]
        clock.append(time.perf_counter())
        if options.get('out'):
            shutil.rmtree(options['out'])
        return counts

    clock: deque[float] = deque(maxlen=2)
    run(warm_up)
    counts = run(source)
    return dict(rate=len(counts) / (clock[1] - clock[0]), images=len(counts), objects=sum(counts))


if __name__ == '__main__':
    for line in sys.stdin:
        job = json.loads(line)
        print('\nANSWER', json.dumps(globals()[job.pop('do')](**job)), flush=True)
