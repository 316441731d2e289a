"""Train the runs of the model zoo at their CPU budgets, or resume them, one after another.

    python scripts/train_zoo.py --marine PATH --helmets PATH

Several copies may run at once: each takes the first run that is neither finished nor under way.
"""

import fcntl
import os
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

TABLE_4 = (
    'yolov8n_marine',
    'yolov8n-p2_marine',
    'yolov8n-se_marine',
    'yolov8n-ghost_marine',
    'yolov8n-p2-se_marine',
    'yolov8n-p2-se-ghost_marine',
    'ghost_yolov8_neck-only_marine',
)
ONCE = '--cfg-options train_dataloader.sampler.versions=1 train_cfg.val_interval=100'
"""Each photo once an epoch, and one score at the end. Small batches make more steps of an hour."""
HALF_RATE = 'optim_wrapper.optimizer.lr=0.005'
ADAMW = ' '.join(f'optim_wrapper.optimizer.{x}' for x in ('_delete_=True', 'type=AdamW', 'lr=2e-4'))
RUNS = [
    *(('ghost-4', config, '--img-size 320 --epochs 25') for config in TABLE_4),
    ('whole-recipe', 'yolov8n_marine', ''),
    ('whole-recipe', 'ghost_yolov8_marine', ''),
    ('mpeb-4', 'yolov8s_helmet', '--img-size 320 --epochs 30'),
    ('mpeb-4', 'yolov8_mpeb_helmet', '--img-size 320 --epochs 30'),
    ('ghost-5', 'faster-rcnn_r50_marine', f'--epochs 2 --batch-size 2 {ONCE} {HALF_RATE}'),
    ('ghost-5', 'detr_r50_marine', f'--epochs 4 --batch-size 2 {ONCE}'),
    ('ghost-5', 'ssd300_marine', f'--epochs 11 --batch-size 4 {ONCE} {ADAMW}'),
]
"""The group, config and flags of each run."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('--marine', required=True, help='the Marine Debris set')
    parser.add_argument('--helmets', required=True, help='the Construction Safety set')
    parser.add_argument('--groups', nargs='+', help='only these groups of runs')
    parser.add_argument('--work-dir', type=Path, default=Path('work_dirs/zoo'))
    parser.add_argument('--python', default=sys.executable, help='that of a frozen install')
    args = parser.parse_args()
    for group, config, flags in RUNS:
        if args.groups and group not in args.groups:
            continue
        data = Path(args.helmets if config.endswith('helmet') else args.marine).absolute()
        folder = args.work_dir.absolute() / group / config / 'seed0'
        train = [args.python, '-m', 'mmyolo_litter', 'train', config, *flags.split()]
        run_once([*train, f'--data={data}', f'--work-dir={folder}', '--resume'], folder)


def run_once(command: list[str], folder: Path) -> None:
    """Run the command on one core, unless its run is finished or another process has it."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / 'output.log').open('ab') as log:
        try:
            fcntl.flock(log, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return
        if not (folder / 'metrics.json').exists():
            one_core = os.environ | dict(OMP_NUM_THREADS='1')
            done = subprocess.run(command, stdout=log, stderr=log, env=one_core, cwd=folder)
            print(f'{folder}: {"failed" if done.returncode else "finished"}', flush=True)


if __name__ == '__main__':
    main()
