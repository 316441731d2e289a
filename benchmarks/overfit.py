"""Train on a few real photos and score those same photos: a wiring check, never a result.

    python benchmarks/overfit.py ghost_yolov8_marine --data DATA --photos 8 --img-size 320

Flags that this script does not know go to `train`.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from subset import spread, write_yolo

from mmyolo_litter.cli import main as command
from mmyolo_litter.data.labelled import load_data

SHIFT_ONLY = (
    # With no shift at all a network learns each object by its place on the anchor grid.
    'train_dataloader.dataset.pipeline.0.translate=0.03',
    'train_dataloader.dataset.pipeline.0.mosaic=False',
    'train_dataloader.dataset.pipeline.0.photo_turns=False',
    *(
        f'train_dataloader.dataset.pipeline.0.{key}=0'
        for key in ('scale', 'flip', 'photo_flip', 'photo_crop', 'photo_degrees')
    ),
    *(
        f'train_dataloader.dataset.pipeline.1.{key}_delta=0'
        for key in ('hue', 'saturation', 'value')
    ),
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument('config')
    parser.add_argument('--data', required=True)
    parser.add_argument('--photos', type=int, default=16)
    parser.add_argument(
        '--plain', action='store_true', help='augment a YOLO config by a small shift only'
    )
    args, flags = parser.parse_known_args()
    if args.plain:
        flags += ['--cfg-options', *SHIFT_ONLY]
    with tempfile.TemporaryDirectory() as folder:
        data = load_data(args.data)
        labelled = [record for record in data.splits['train'] if len(record.labels)]
        write_yolo(Path(folder), data.classes, spread(labelled, args.photos), val=None)
        return command(['train', args.config, '--data', folder, *flags])


if __name__ == '__main__':
    sys.exit(main())
