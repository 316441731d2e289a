"""``check_data``: describe labelled data, list its problems and draw a sheet of samples."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.core.outputs import WORK_DIRS, next_path, refuse_overwrite
from mmyolo_litter.data.checking.report import TINY, describe, sample_sheet
from mmyolo_litter.data.index import index_of
from mmyolo_litter.data.problems import Problems
from mmyolo_litter.errors import UserError

_SHOWN_OF_A_KIND = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument('path', help='a folder, label file or zip')
    parser.add_argument('--config', metavar='FILE', help='one that imports your own reader')
    parser.add_argument('--json', action='store_true', help='print the whole report as JSON')
    parser.add_argument('--img-size', type=int, default=640, help='the training size (640)')
    parser.add_argument(
        '--out',
        type=Path,
        help='a new picture file, or a folder, for the sheet of samples '
        '(work_dirs/check_data; with --json, no sheet)',
    )
    parser.add_argument(
        '--quick', action='store_true', help='skip the search for near-duplicates across splits'
    )


def run(args: argparse.Namespace) -> int:
    if args.img_size < 1:
        raise UserError(f'--img-size must be positive, not {args.img_size}')
    destination = _sheet_path(args.out or WORK_DIRS / 'check_data', Path(args.path))
    if args.config:
        from mmyolo_litter.training.config import load_config

        load_config(args.config)
    index = index_of(args.path)
    report = describe(index, args.img_size, near_duplicates=not args.quick)
    report['sheet'] = None
    if (args.out or not args.json) and (picture := sample_sheet(index)) is not None:
        try:
            save_picture(destination, picture)
            report['sheet'] = str(destination)
        except OSError as error:
            print(f'No sheet: {error}. Choose another place with --out.', file=sys.stderr)
    print(json.dumps(report, indent=2) if args.json else '\n'.join(_lines(report, index.problems)))
    if fatal := index.problems.fatal():
        raise UserError(str(fatal[0]))
    return 0


def _sheet_path(out: Path, data: Path) -> Path:
    """The file given, or the first free name in the folder given."""
    if out.suffix and not out.is_dir():
        refuse_overwrite(out.parent, [out.name])
        return out
    return next_path(out, data.resolve().stem, '.jpg')


def _lines(report: dict[str, Any], problems: Problems) -> Iterator[str]:
    yield f'{report["source"]}: {report["format"]}, {len(report["classes"])} classes\n'
    splits = report['splits'].values()
    totals = ('images', 'backgrounds', 'ignored_boxes', 'boxes')
    rows = [(key.replace('_', ' '), [split[key] for split in splits]) for key in totals]
    rows += [(f'  {name}', [s['per_class'][name] for s in splits]) for name in report['classes']]
    width = max(len(title) for title, _ in rows)
    yield ' ' * width + ''.join(f'{name:>11}' for name in report['splits'])
    for title, values in rows:
        yield title.ljust(width) + ''.join(f'{value:>11,}' for value in values)

    if sizes := report['box_sizes']:
        yield f'\n{"Box size, px":<16}{"10%":>8}{"median":>8}{"90%":>8}'
        for title, key in (
            ('in the photos', 'in_photos'),
            (f'at {sizes["img_size"]}', 'at_img_size'),
        ):
            yield f'  {title:<14}' + ''.join(f'{value:>8.1f}' for value in sizes[key].values())
        share = f'{sizes["share_under_8_px"]:.1%} of boxes are under {TINY} px'
        yield f'{share} at a training size of {sizes["img_size"]}. {sizes["advice"]}'

    yield f'\nProblems: {problems.counts.total() or "none"}'
    shown: Counter = Counter()
    for problem in sorted(problems.listed, key=lambda problem: not problem.kind.fatal):
        shown[problem.kind] += 1
        if shown[problem.kind] <= _SHOWN_OF_A_KIND:
            yield f'  {"error" if problem.kind.fatal else "warning"}: {problem}'
    for kind, total in problems.counts.items():
        if total > _SHOWN_OF_A_KIND:
            yield f'  {kind.value}: {total - _SHOWN_OF_A_KIND:,} more, which --json lists'
    if report['notes']:
        yield '\nTraining would log:'
        yield from (f'  {note}' for note in report['notes'])
    if report['sheet']:
        yield f'\nLabelled samples: {report["sheet"]}'
