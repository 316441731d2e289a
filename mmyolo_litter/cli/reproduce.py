"""``reproduce``: train the rows of a paper's table, and compare them."""

from argparse import ArgumentParser, Namespace

from prettytable import PrettyTable

from mmyolo_litter.cli.options import given
from mmyolo_litter.cli.running import sigterm_as_ctrl_c
from mmyolo_litter.cli.train import add_recipe_arguments
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments.paper_tables import TABLES, choose_rows
from mmyolo_litter.training.settings import FLAGS, options_of, with_absolute_paths


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('table', nargs='?', metavar='TABLE', help=f'one of {", ".join(TABLES)}')
    add_recipe_arguments(parser)
    add('--seeds', '--seed', nargs='+', type=int, default=[0], metavar='N', help='default 0')
    add('--rows', nargs='+', metavar='CONFIG', help='these rows or config files, in this order')
    add('--jobs', type=int, default=1, metavar='N', help='runs that share the device at once')
    add('--list', action='store_true', help='only list the rows')
    add('--dry-run', action='store_true', help='only list the rows and estimate the time')


def run(args: Namespace) -> None:
    if not args.table:
        print('\n'.join(f'{name:11} {table.title}' for name, table in TABLES.items()))
        return
    rows = choose_rows(args.table, args.rows)
    if args.jobs < 1:
        raise UserError(f'--jobs must be 1 or more, not {args.jobs}')
    listing = PrettyTable(['config', 'paper AP50'], border=False, align='l')
    listing.add_rows([[row.name, row.ap50 or '-'] for row in rows])
    print(f'{args.table}: {TABLES[args.table].title}\n{listing}')
    if args.list:
        return
    from mmyolo_litter.experiments.reproduce import reproduce

    options = with_absolute_paths(options_of(given(args)))
    with sigterm_as_ctrl_c():
        reproduce(args.table, rows, args.seeds, options, _flags(args), args.jobs, args.dry_run)


def _flags(args: Namespace) -> list[str]:
    """The flags to hand on to each ``train``."""
    flags = [f'--cfg-options={pair}' for pair in args.cfg_pairs]
    for name, values in given(args).items():
        if name in FLAGS and name != 'work_dir':
            flag = f'--{name}'.replace('_', '-')
            values = values if isinstance(values, list) else [values]
            flags += [flag if value is True else f'{flag}={value}' for value in values]
    return flags
