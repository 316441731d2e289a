"""``train``: train a detector."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.options import add_shared_arguments, options_of
from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import weights_path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument('config', help='a config file, or the name of a shipped one')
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
    add_shared_arguments(parser)
    parser.add_argument('--epochs', type=int)
    parser.add_argument('--batch-size', type=int, help='images a step, in each process')
    parser.add_argument(
        '--weights',
        type=lambda name: str(weights_path(name)),
        metavar='CHECKPOINT',
        help='fine-tune it, or litter_n for the shipped model; classes may differ',
    )


def run(args: Namespace) -> None:
    load_engine()
    from mmyolo_litter.core.run_folder import LAST, OPTIONS
    from mmyolo_litter.training import jobs

    options = options_of(args)
    if isinstance(args.resume, str):
        folder = Path(args.resume).parent if Path(args.resume).name == LAST else Path(args.resume)
        if not any((folder / name).is_file() for name in (LAST, OPTIONS)):
            raise UserError(f'{args.resume}: --resume takes a run folder or its {LAST}')
        if Path(options.setdefault('work_dir', str(folder))).resolve() != folder.resolve():
            raise UserError(f'{folder}: a run resumes in its own folder, so leave out --work-dir')
    jobs.train(args.config, options, resume=bool(args.resume or options.get('resume')))
