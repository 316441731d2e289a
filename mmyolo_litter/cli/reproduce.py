"""``reproduce``: train the rows of a paper's table, and compare them."""

from argparse import ArgumentParser, Namespace
from itertools import count
from pathlib import Path

from prettytable import PrettyTable

from mmyolo_litter.cli.options import KEYS, options_of
from mmyolo_litter.cli.train import add_recipe_arguments
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments.paper_tables import TABLES, Row


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('table', nargs='?', metavar='TABLE', help=f'one of {", ".join(TABLES)}')
    add_recipe_arguments(parser)
    add('--seeds', '--seed', nargs='+', type=int, default=[0], metavar='N', help='default 0')
    add('--rows', nargs='+', metavar='CONFIG', help='only these rows, in this order')
    add('--jobs', type=int, default=1, metavar='N', help='runs that share the device at once')
    add('--list', action='store_true', help='only list the rows')
    add('--dry-run', action='store_true', help='only list the rows and estimate the time')


def run(args: Namespace) -> None:
    if not args.table:
        print('\n'.join(f'{name:11} {table.title}' for name, table in TABLES.items()))
        return
    rows = _rows(args.table, args.rows)
    if args.jobs < 1:
        raise UserError(f'--jobs must be 1 or more, not {args.jobs}')
    listing = PrettyTable(['config', 'paper AP50'], border=False, align='l')
    listing.add_rows([[row.config, row.ap50 or '-'] for row in rows])
    print(f'{args.table}: {TABLES[args.table].title}\n{listing}')
    if not args.list:
        _reproduce(args, rows)


def _rows(table: str, chosen: list[str] | None) -> list[Row]:
    if table not in TABLES:
        raise UserError(f'{table}: no such table. There are {", ".join(TABLES)}.')
    rows = {row.config: row for row in TABLES[table].rows}
    names = dict.fromkeys(Path(name).name.removesuffix('.py') for name in chosen or rows)
    if unknown := [name for name in names if name not in rows]:
        raise UserError(f'{unknown[0]}: not a row of {table}, which has {", ".join(rows)}')
    return [rows[name] for name in names]


def _reproduce(args: Namespace, rows: list[Row]) -> None:
    from mmyolo_litter.core.run_folder import ROOT
    from mmyolo_litter.experiments import reproduce
    from mmyolo_litter.experiments.compare import compare_runs

    root, args.work_dir = Path(args.work_dir or ROOT / args.table), None
    for name in 'data', 'weights':
        if path := getattr(args, name):
            setattr(args, name, str(Path(path).expanduser().absolute()))
    options = options_of(args)
    reproduce.require_same_settings(root, options)
    jobs = [reproduce.Job(row.config, x, root) for row in rows for x in dict.fromkeys(args.seeds)]
    pending = [job for job in jobs if not job.finished]
    if len(pending) < len(jobs):
        print(f'Skipping {len(jobs) - len(pending)} finished runs in {root}')
    if pending:
        reproduce.print_estimate(pending, options)
    if args.dry_run:
        return
    if pending:
        reproduce.train_all(pending, _flags(args), options, args.jobs)
    if folders := [job.folder for job in jobs if job.finished]:
        out = next(path for n in count(1) if not (path := root / f'table-{n}').exists())
        compare_runs(folders, out, {row.config: (row.ap50, row.params) for row in rows})
    if args.jobs > 1 and len(pending) > 1:
        print('These runs shared the device, which lowers their FPS. Time each with test.')
    if failed := [str(job.log) for job in jobs if not job.finished]:
        raise UserError(
            f'{len(failed)} of {len(jobs)} runs failed; the same command tries them again. '
            f'See {", ".join(failed)}'
        )


def _flags(args: Namespace) -> list[str]:
    """The flags to hand on to each ``train``."""
    given = {f'--{name.replace("_", "-")}': getattr(args, name, None) for name in KEYS}
    flags = [flag if x is True else f'{flag}={x}' for flag, x in given.items() if x is not None]
    return flags + [f'--cfg-options={pair}' for pair in args.cfg_options]
