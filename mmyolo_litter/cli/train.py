"""``train``: train a detector."""

from argparse import ArgumentParser, Namespace

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.options import add_run_arguments, given

CONFIG_HELP = 'a config file, the name of a shipped one, or mmyolo::PATH for a stock one'


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument('config', help=CONFIG_HELP)
    add_recipe_arguments(parser)
    parser.add_argument('--seed', type=int, help='default 0')
    parser.add_argument(
        '--resume',
        nargs='?',
        const=True,
        metavar='RUN',
        help="continue the run in RUN or --work-dir, or else this config's latest",
    )


def add_recipe_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser)
    parser.add_argument('--epochs', type=int)
    parser.add_argument('--batch-size', type=int, help='images a step, in each process')
    parser.add_argument(
        '--weights',
        metavar='CHECKPOINT',
        help='start from whatever fits of any checkpoint, a run folder, litter_n or helmet_n',
    )


def run(args: Namespace) -> None:
    load_engine()
    from mmyolo_litter.training.jobs import train

    train(**given(args, train))
