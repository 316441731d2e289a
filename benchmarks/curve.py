"""The shipped model's accuracy against its speed, by input size and precision, beside the peer's.

    python benchmarks/curve.py YOLOV8N.pth --data data/marine-debris --large CAMERA_SIZE_PHOTOS

Each side's own command is timed from start to exit on 130 large photos, and keeps its best round.
The peer runs the given YOLOv8n on OpenVINO at 640 px, exported for the photos' very shape.
"""

import argparse
import sys
from pathlib import Path

from model_card import LOWEST, evaluate
from peer import ULTRALYTICS, hardware
from predict import Benchmark, largest_photos, run_command, scratch_folder

from mmyolo_litter import Predictor
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.inference.export.export import export
from mmyolo_litter.shipped import DEFAULT_MODEL as NAME

PHOTOS = 130


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add('model', type=Path, help='a checkpoint of yolov8n_marine, for the peer')
    add('--data', required=True)
    add('--large', required=True, help='camera-size JPEGs, of which the largest are used')
    add('--sizes', nargs='+', type=int, default=[640, 960, 1280])
    add('--rounds', type=int, default=2)
    parser.set_defaults(device='cpu', also=[], scale=1)
    args = parser.parse_args()
    with scratch_folder() as scratch:
        bench, out = Benchmark(args, scratch), scratch / 'out'
        photos, shape = largest_photos(args.large)
        source = bench.folder(photos, PHOTOS)
        records = load_data(args.data).splits['val']
        int8 = export(NAME, 'openvino', scratch, int8=True, data=args.data, max_loss=1)

        def row(cells: list, drawn: list, undrawn: list) -> None:
            rounds = range(args.rounds)
            times = [min(run_command(x, out)[0] for _ in rounds) for x in (drawn, undrawn)]
            print(
                '|', ' | '.join([*map(str, cells), *(f'{x:.1f}' for x in times)]), '|', flush=True
            )

        print(f'{hardware()}. Ultralytics {ULTRALYTICS}. Photos of {shape[0]} x {shape[1]}.')
        print('| Model | Input | Precision | AP50 | AP | Drawn, s | Not drawn, s |')
        for batch in bench.batches:
            commands = (bench.peer_command(source, shape, x, batch, True) for x in (True, False))
            row([f'Peer, batch {batch}', 640, 'auto', '', ''], *commands)
        precisions = ('auto', NAME, 'auto'), ('fp32', NAME, 'off'), ('INT8', int8, 'auto')
        default_size = Predictor().card.img_size
        for size in args.sizes:
            for name, model, amp in precisions:
                if name == 'fp32' and size != default_size:
                    continue
                predictor = Predictor(model, LOWEST, size, amp=amp != 'off', one_per_object=False)
                summary = evaluate(predictor, records).summary()
                scores = [f'{100 * summary[key]:.1f}' for key in ('AP50', 'AP')]
                ours = [sys.executable, '-m', 'mmyolo_litter', 'predict', source, '--out', out]
                ours += [f'--model={model}', f'--img-size={size}', f'--amp={amp}']
                row([NAME, size, name, *scores], ours, [*ours, '--no-draw'])


if __name__ == '__main__':
    main()
