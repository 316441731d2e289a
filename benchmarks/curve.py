"""The shipped model's speed by input size and precision, beside the peer's.

    python benchmarks/curve.py YOLOV8N.pth --large CAMERA_SIZE_PHOTOS

Each side's command is timed from start to exit on 130 large photos. The sides take turns, and each
figure is the median of its rounds. The peer runs the given YOLOv8n on OpenVINO at 640 px, exported
for the photos' very shape.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from peer import ULTRALYTICS, hardware
from predict import Benchmark, input_shape, largest_photos, run_command, scratch_folder

from mmyolo_litter.shipped import DEFAULT_MODEL

PHOTOS = 130


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add('model', type=Path, help='a checkpoint of yolov8n_marine, for the peer')
    add('--large', required=True, help='camera-size JPEGs, of which the largest are used')
    add('--ours', nargs='+', default=[DEFAULT_MODEL], help='models or exports')
    add('--sizes', nargs='+', type=int, default=[640, 1280])
    add('--batches', nargs='+', type=int, default=[1, 4], help="the peer's")
    add('--rounds', type=int, default=3)
    parser.set_defaults(device='cpu', also=[], scale=1)
    args = parser.parse_args()
    with scratch_folder() as scratch:
        bench, out = Benchmark(args, scratch), scratch / 'out'
        photos, size = largest_photos(args.large)
        source, shape, rows = bench.folder(photos, PHOTOS), input_shape(size), {}
        for batch in args.batches:
            drawn = [bench.python, Path(__file__).with_name('peer_viewing.py')]
            drawn += [bench.export(shape, batch), source, out, *map(str, [*shape, batch])]
            undrawn = bench.peer_command(source, size, False, batch, openvino=True)
            rows[f'Peer, batch {batch} | 640'] = drawn, undrawn
        for model in args.ours:
            for side in args.sizes:
                ours = [sys.executable, '-m', 'mmyolo_litter', 'predict', '--out', out]
                ours += [f'--model={model}', f'--img-size={side}']
                run_command([*ours, photos[0]], out)  # converts and compiles, as the peer's export
                rows[f'{model} | {side}'] = [*ours, source], [*ours, source, '--no-draw']
        rounds = [
            [[run_command(x, out)[0] for x in commands] for commands in rows.values()]
            for _ in range(args.rounds)
        ]
    print(f'{hardware()}. Ultralytics {ULTRALYTICS}. Photos of {size[0]} x {size[1]}.')
    print('| Model | Input | Drawn, s | Not drawn, s |')
    for name, (drawn, undrawn) in zip(rows, np.median(rounds, axis=0), strict=True):
        print(f'| {name} | {drawn:.1f} | {undrawn:.1f} |')


if __name__ == '__main__':
    main()
