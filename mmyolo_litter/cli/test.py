"""``test``: score a model, or compare several."""

from argparse import ArgumentParser, Namespace

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.options import add_config, add_run_arguments, given
from mmyolo_litter.errors import UserError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        'names',
        nargs='*',
        metavar='[CONFIG] MODEL',
        help='a run folder, checkpoint or shipped model, whose data and size are the defaults',
    )
    add_config(parser)
    add_run_arguments(parser)
    add('--split', help='val (default), test or train')
    add('--any-class', action='store_const', const=True, help='score without regard to class')
    add(
        '--compare',
        nargs='+',
        metavar='RUN',
        help="compare with the first: finished runs, or models to score on those runs' photos",
    )
    add('--out', help='for --compare: a folder, or a .md, .csv or .tex file')
    add('--columns', nargs='+', metavar='TITLE', help='for --compare: such as AP50 params classes')


def run(args: Namespace) -> None:
    if args.compare:
        return _compare(args)
    if len(args.names) not in (1, 1 if args.config else 2):
        raise UserError('test takes a MODEL, a CONFIG and a MODEL, or --compare RUN...')
    if args.columns:
        raise UserError('--columns goes with --compare.')
    if args.out:
        raise UserError("--out goes with --compare. A test's results go to --work-dir.")
    args.model = args.names.pop()
    args.config = args.names[0] if args.names else args.config
    load_engine()
    from mmyolo_litter.training.jobs import test

    test(**given(args, test))


def _compare(args: Namespace) -> None:
    from mmyolo_litter.experiments.compare import compare

    others = given(args).keys() - {'verb', 'run', 'names', 'compare', *given(args, compare)}
    if others or args.names:
        flag = f'--{min(others)}'.replace('_', '-') if others else args.names[0]
        raise UserError(f'{flag} has no use with --compare. Test that model first, by itself.')
    compare(args.compare, **given(args, compare))
