"""What ``predict`` and ``survey`` share: the model's flags, skipped files, and being stopped."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from mmyolo_litter.cli.options import add_tile
from mmyolo_litter.errors import UserError

if TYPE_CHECKING:
    from mmyolo_litter.inference.predictor import Predictor

SKIPPED = 3
"""The exit status when some files could not be read, and the rest were done."""


def add_model_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('--model', help='a checkpoint, run folder, or .onnx or .xml export (default: litter_n)')
    add('--out', metavar='DIR', help='where results go (default: a new folder in work_dirs)')
    add('--conf', type=float, help='the lowest score to report (default 0.25)')
    add('--img-size', type=int, metavar='PX', help="the input's longer side (default: as trained)")
    add_tile(
        parser,
        'also look at tiles of PX pixels, or of --img-size; 0 for none (default: as trained)',
    )
    add('--device', default='auto', help='auto (default), cpu, cuda or cuda:N')
    add('--amp', choices=['auto', 'off'], default='auto', help='off computes in fp32')


def load_predictor(args: Namespace) -> 'Predictor':
    """The one that the flags ask for. A line says how it runs."""
    from mmyolo_litter.evaluation.scoring import CONFIDENCE
    from mmyolo_litter.inference.predictor import Predictor

    conf = CONFIDENCE if args.conf is None else args.conf
    predictor = Predictor(
        args.model, conf, args.img_size, args.tile, args.device, args.amp != 'off'
    )
    print(predictor, flush=True)
    return predictor


class Skips:
    """An ``on_skip`` that prints each cause and keeps it."""

    def __init__(self) -> None:
        self.causes: list[str] = []

    def __call__(self, error: UserError) -> None:
        from tqdm import tqdm

        self.causes.append(str(error))
        tqdm.write(f'skipped {error}', sys.stderr)

    def exit_status(self) -> int:
        if self.causes:
            print(f'{len(self.causes):,} skipped in whole or in part: see above', file=sys.stderr)
        return SKIPPED if self.causes else 0


@contextmanager
def sigterm_as_ctrl_c() -> Iterator[None]:
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)
