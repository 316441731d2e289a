"""``check_data``: describe labelled data, list its problems and draw a sheet of samples."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mmyolo_litter.cli.options import add_data_arguments
from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.core.outputs import WORK_DIRS, next_path, refuse_overwrite
from mmyolo_litter.data.checking.report import TINY, describe, sample_sheet
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.index import Index
from mmyolo_litter.data.labelled import Use, indexes_of, prepare
from mmyolo_litter.data.problems import Kind, Problems
from mmyolo_litter.errors import UserError

_SHOWN_OF_A_KIND = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument('path', nargs='*', help='a folder, label file or zip; several are joined')
    add_data_arguments(parser)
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
    if not (paths := [*args.path, *(args.data or ())]):
        raise UserError('check_data takes the path of a data set')
    out = args.out or WORK_DIRS / 'check_data'
    if len(paths) > 1 and out.suffix and not out.is_dir():
        raise UserError(f'--out {out}: each set has a sheet of its own, so name a folder')
    _sheet_path(out, Path(paths[0]))
    if args.config:
        from mmyolo_litter.training.config import load_config

        load_config(args.config)
    use = Use(class_map=ClassMap(args.classes), missing_labels=args.missing_labels)
    indexes = indexes_of(paths, use.class_map)
    whole, refusal = _try_training(indexes, use)
    reports = [describe(index, args.img_size, not args.quick) for index in indexes.values()]
    for index, report in zip(indexes.values(), reports, strict=True):
        report['sheet'] = _save_sheet(index, out) if args.out or not args.json else None
        if not args.json:
            print('\n'.join(_lines(report, index.problems)), end='\n\n')
    if args.json:
        print(
            json.dumps(whole | (reports[0] if len(reports) == 1 else dict(sets=reports)), indent=2)
        )
    elif whole['notes'] or len(reports) > 1 or args.classes:
        classes = [f'The classes are {", ".join(whole["trained_classes"])}.'] * whole['trainable']
        print('\n  '.join(['Training would log:', *whole['notes'], *classes]))
    if refusal:
        raise refusal
    return 0


def _try_training(indexes: dict[str, Index], use: Use) -> tuple[dict[str, Any], UserError | None]:
    """What ``train`` would make of the sets, and why it would refuse them."""
    try:
        data = prepare(indexes, use)
    except UserError as error:
        first, *others = indexes.values()
        if not others and not first.problems.fatal():
            message = str(error).removeprefix(f'{first.source}: ')
            first.problems.add(Kind.UNTRAINABLE, first.source, message)
        refusal = UserError(str(error).partition('\n')[0])
        return dict(trainable=False, notes=[], trained_classes=[]), refusal
    return dict(trainable=True, notes=data.notes, trained_classes=data.classes), None


def _save_sheet(index: Index, out: Path) -> str | None:
    if (picture := sample_sheet(index)) is None:
        return None
    try:
        save_picture(path := _sheet_path(out, Path(index.source)), picture)
    except OSError as error:
        print(f'No sheet: {error}. Choose another place with --out.', file=sys.stderr)
        return None
    return str(path)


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
    if report['sheet']:
        yield f'\nLabelled samples: {report["sheet"]}'
