"""Accuracy for equal training time: litter_n, and then each of Ultralytics' models for as long.

    python benchmarks/race.py --data data/marine-debris --epochs 12

Our time includes our validation. The peer's start-up and validation come on top of its time.
"""

import argparse
import json
import tempfile
from pathlib import Path

from peer import ULTRALYTICS, hardware
from subset import write_yolo
from train import CORES, Bench, score_peer

from mmyolo_litter.data.labelled import load_data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add('--data', required=True)
    add('--epochs', type=int, default=100, help="litter_n's, which set the time")
    add('--peers', nargs='+', default=['yolov8n', 'yolo26n'])
    add('--sizes', nargs='+', type=int, default=[640, 1280], help="of the peer's input")
    add('--device', default='cpu', help='cpu or 0')
    add('--out', type=Path)
    args = parser.parse_args()
    out = (args.out or Path(tempfile.mkdtemp(prefix='race-'))).absolute()
    data = load_data(args.data)
    copy = write_yolo(out / 'data', data.classes, data.splits['train'], data.splits['val'])
    bench, data = Bench(out, copy, args.epochs, 0, args.device), load_data(copy)
    print(f'{hardware()}; {CORES} in use. Ultralytics {ULTRALYTICS}. Runs are in {out}\n')

    flags = f'--data={copy}', f'--epochs={args.epochs}', f'--device={args.device}'
    flags += f'--work-dir={out / "litter_n"}', f'--cfg-options=train_cfg.val_interval={args.epochs}'
    run = bench.run('litter_n', 'ours', 'train', 'litter_n', *flags)
    scores = {'litter_n': json.loads((run / 'metrics.json').read_text())}
    seconds = scores['litter_n']['train_seconds']
    options = f'time={seconds / 3600}', 'optimizer=auto', f'nbs={bench.batch}', 'val=False'
    for bench.img_size in args.sizes:
        for model in args.peers:
            name = f'{model} at {bench.img_size} px'
            run = bench.peer_at_its_best(name, f'model={model}.yaml', *options, 'save_json=True')
            scores[name] = score_peer(run, data)
    print(f'\n| After {seconds:.0f} s | AP50 | AP |')
    for name, row in scores.items():
        print(f'| {name} | {100 * row["AP50"]:.1f} | {100 * row["AP"]:.1f} |')


if __name__ == '__main__':
    main()
