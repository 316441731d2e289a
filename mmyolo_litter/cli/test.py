"""``test``: score a checkpoint, or compare finished runs."""

from argparse import ArgumentParser, Namespace

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.options import KEYS, add_shared_arguments, options_of
from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import weights_path


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('config', nargs='?', help='a config file, or the name of a shipped one')
    add('checkpoint', nargs='?', help='or litter_n; its data and image size are the defaults')
    add_shared_arguments(parser)
    add('--split', help='val (default), test or train')
    add('--compare', nargs='+', metavar='RUN_DIR', help='compare runs with the first of them')
    add('--out', help='for --compare: a folder, or a .md, .csv or .tex file')


def run(args: Namespace) -> None:
    if args.compare:
        _compare(args)
    elif not args.checkpoint:
        raise UserError('test takes a CONFIG and a CHECKPOINT, or --compare RUN_DIR...')
    elif args.out:
        raise UserError("--out goes with --compare. A test's results go to --work-dir.")
    else:
        load_engine()
        from mmyolo_litter.training import jobs

        jobs.test(args.config, str(weights_path(args.checkpoint)), options_of(args))


def _compare(args: Namespace) -> None:
    from mmyolo_litter.experiments.compare import compare_runs

    if any(getattr(args, name, None) for name in ('config', 'cfg_options', *KEYS)):
        raise UserError('--compare reads finished runs, and takes no other argument than --out')
    compare_runs(args.compare, args.out)
