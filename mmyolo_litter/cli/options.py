"""The flags that several verbs share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from inspect import signature
from typing import Any

from mmyolo_litter.errors import UserError


def add_run_arguments(parser: ArgumentParser) -> None:
    """Those of ``train`` and ``test``. Each one only sets a key of the config."""
    add = parser.add_argument
    add_data_arguments(parser)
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


def add_data_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        '--data',
        action='append',
        metavar='PATH',
        help='labelled photos: a folder, a label file or a zip; repeat it to join sets',
    )
    add('--classes', metavar='FILE', help='YAML rules that rename, merge and drop classes')
    add(
        '--missing-labels',
        choices=['background', 'skip'],
        help='what a photo without labels is, where the format does not say',
    )


def add_model_arguments(parser: ArgumentParser) -> None:
    """Those of ``predict`` and ``survey``."""
    add = parser.add_argument
    add('--model', help='litter_n (default), helmet_n, a checkpoint, a run folder or an export')
    add_config(parser)
    add('--out', metavar='DIR', help='where results go (default: a new folder in work_dirs)')
    add('--conf', type=float, help="the lowest score to report (default: the model's own)")
    add('--img-size', type=int, metavar='PX', help="the input's longer side (default: as trained)")
    add_tile(
        parser,
        'also look at tiles of PX pixels, or of --img-size; 0 for none (default: as trained)',
    )
    add('--device', default='auto', help='auto (default), cpu, cuda or cuda:N')
    add('--amp', type=_is_on, default=True, metavar='{auto,off}', help='off computes in fp32')


def add_config(parser: ArgumentParser) -> None:
    parser.add_argument(
        '--config',
        metavar='FILE',
        help="a config that you trust, for a checkpoint with your own blocks or one of MMYOLO's",
    )


def add_tile(parser: ArgumentParser, text: str) -> None:
    """A bare ``--tile`` gives True, which stands for the input size."""
    parser.add_argument('--tile', nargs='?', const=True, type=int, metavar='PX', help=text)


def add_cfg_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        '--cfg-options',
        nargs='+',
        action='extend',
        default=[],
        dest='cfg_pairs',
        metavar='KEY=VALUE',
        help='any other setting, such as optim_wrapper.optimizer.lr=0.02',
    )


def given(args: Namespace, function: Callable | None = None) -> dict[str, Any]:
    """The flags that are set, with ``cfg_options`` parsed. Only its own, if for a ``function``."""
    flags = {name: value for name, value in vars(args).items() if value is not None}
    for pair in flags.pop('cfg_pairs', ()):
        from mmengine.config import DictAction

        key, equals, value = pair.partition('=')
        try:
            if not equals:
                raise AssertionError('expected KEY=VALUE')
            flags.setdefault('cfg_options', {})[key] = DictAction._parse_iterable(value)
        except AssertionError as error:
            raise UserError(f'--cfg-options {pair}: {error}') from None
    wanted = signature(function).parameters if function else flags
    return {name: value for name, value in flags.items() if name in wanted}


def _is_on(text: str) -> bool:
    if text not in ('auto', 'off'):
        raise ArgumentTypeError(f'expected auto or off, not {text}')
    return text == 'auto'
