"""The flags that ``train`` and ``test`` share. Each one only sets a key of the config."""

from argparse import ArgumentParser, Namespace
from typing import Any

from mmyolo_litter.errors import UserError

KEYS = {
    'data': 'data_root',
    'img_size': 'img_size',
    'tile': 'tile',
    'device': 'device',
    'amp': 'amp',
    'work_dir': 'work_dir',
    'launcher': 'launcher',
    'epochs': 'train_cfg.max_epochs',
    'batch_size': 'train_dataloader.batch_size',
    'seed': 'randomness.seed',
    'weights': 'load_from',
    'split': 'split',
}


def add_shared_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('--data', metavar='PATH', help='labelled photos: a folder, a label file or a zip')
    add('--img-size', type=int, metavar='PX', help='the longer side of the input')
    add_tile(
        parser, 'also use tiles of the original, PX square (default: the input size; 0 for none)'
    )
    add('--device', help='auto (default), cpu, cuda or cuda:N')
    add(
        '--amp',
        nargs='?',
        const='auto',
        choices=['auto', 'off', 'bf16', 'fp16'],
        help='mixed precision; auto (default) uses it where the hardware has it natively',
    )
    add('--work-dir', metavar='DIR', help='where results go (default: a new folder in work_dirs)')
    add_cfg_options(parser)
    add('--launcher', choices=['none', 'pytorch', 'slurm', 'mpi'], help='torchrun needs none')


def add_tile(parser: ArgumentParser, text: str) -> None:
    """A bare ``--tile`` gives True, which stands for the input size."""
    parser.add_argument('--tile', nargs='?', const=True, type=int, metavar='PX', help=text)


def add_cfg_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        '--cfg-options',
        nargs='+',
        action='extend',
        default=[],
        metavar='KEY=VALUE',
        help='any other setting, such as optim_wrapper.optimizer.lr=0.02',
    )


def options_of(args: Namespace) -> dict[str, Any]:
    """The flags that were given, and ``--cfg-options``, by dotted key."""
    from mmengine.config import DictAction

    options = {}
    for pair in args.cfg_options:
        key, equals, value = pair.partition('=')
        try:
            if not equals:
                raise AssertionError('expected KEY=VALUE')
            options[key] = DictAction._parse_iterable(value)
        except AssertionError as error:
            raise UserError(f'--cfg-options {pair}: {error}') from None
    flags = {key: getattr(args, flag, None) for flag, key in KEYS.items()}
    return options | {key: value for key, value in flags.items() if value is not None}
