"""``survey``: count litter past a fixed camera, or map it from photos."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from datetime import datetime

from mmyolo_litter.cli.options import add_model_arguments, given
from mmyolo_litter.cli.running import Skips, sigterm_as_ctrl_c
from mmyolo_litter.core.memory import keep_freed_memory
from mmyolo_litter.errors import UserError

_SWITCH: dict = dict(action='store_const', const=True)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        'source', nargs='*', help='video, stills, drone photos or GeoTIFFs: files, folders or globs'
    )
    add('--site', metavar='NAME', help='the name of the place')
    add('--compare', nargs='+', metavar='DIR', help='put finished surveys in one table and chart')
    add('--detections', metavar='CSV', help="take the boxes from predict's table, or from labels")
    add('--classes', metavar='FILE', help='YAML rules that rename and drop classes, and give codes')
    add(
        '--region',
        type=_region,
        metavar='X1,Y1,...|FILE',
        help="the water's outline or two corners in pixels; on the ground, a GeoJSON file",
    )
    add_model_arguments(parser)
    add = parser.add_argument_group('a fixed camera').add_argument
    add('--line', type=_points, metavar='X1,Y1,X2,Y2', help='in pixels (default: across the flow)')
    add('--width-m', type=float, metavar='M', help='the width of the water that the line spans')
    add('--start', type=_time, metavar='TIME', help='of the first frame: 2026-05-31T14:30+02:00')
    add(
        '--interval',
        type=float,
        metavar='S',
        help="true seconds between frames; 0 for the file's own",
    )
    add('--stills', action=BooleanOptionalAction, help='count what is in view in each picture')
    add(
        '--flow-m-s', type=float, metavar='M', help='metres a second that the water in stills flows'
    )
    add('--every-frame', **_SWITCH, help='run the model on every frame')
    add('--same-view', **_SWITCH, help='the clips are of one view, though they do not look it')
    add('--overlap', choices=['trim', 'follow'], help='what clips with overlapping times do')
    add('--reuse', metavar='DIR', help='take finished clips from this earlier survey')
    add = parser.add_argument_group('drone or phone photos').add_argument
    add('--height-m', type=float, metavar='M', help="the camera's height above the ground")
    add(
        '--ground-m',
        type=float,
        metavar='M',
        help="the ground's altitude, as the camera's GPS has it",
    )
    add('--straight-down', **_SWITCH, help='photos that record no angle were taken straight down')
    add(
        '--heading-deg',
        type=float,
        metavar='DEG',
        help='from true north, for photos that record none',
    )
    add('--focal-px', type=float, metavar='PX', help='the focal length, as for cropped photos')
    add('--max-size-m', type=float, metavar='M', help='leave out larger boxes (default: by class)')


def run(args: Namespace) -> int:
    if bool(args.source) == bool(args.compare):
        raise UserError('survey takes footage, or --compare DIR...')
    if args.compare:
        from mmyolo_litter.surveying.compare import compare_surveys

        compare_surveys(args.compare, args.out)
        return 0

    from mmyolo_litter.surveying.outputs import REPORT
    from mmyolo_litter.surveying.run import survey

    keep_freed_memory(threads_too=True)
    skips = Skips()
    with sigterm_as_ctrl_c():
        result = survey(**given(args, survey), on_skip=skips)
    print_headline(result.summary)
    print(*result.summary['notes'], f'The report is {result.folder / REPORT}', sep='\n')
    print(f'To check and correct it: mmyolo-litter review {result.folder}')
    return skips.exit_status()


def print_headline(summary: dict) -> None:
    from mmyolo_litter.surveying.headline import basis, extent, headline

    total, *rates = headline(summary)
    classes = ', '.join(f'{count:,} {name}' for name, count in summary['by_class'].items())
    print(total if summary['corrected'] else f'{total}: {classes or "none"}', *rates, sep='\n')
    print(f'From {extent(summary)}. {basis(summary)}')
    if lacking := summary.get('photos_without_area'):
        print(f'Photos without an area: {len(lacking):,}. The report says what they lack.')


def _region(text: str) -> list[float] | str:
    return _points(text) if re.fullmatch(r'[-+\d.,;\s]*', text) else text


def _points(text: str) -> list[float]:
    try:
        return [float(x) for x in text.replace(',', ' ').replace(';', ' ').split()]
    except ValueError:
        raise ArgumentTypeError(f'expected numbers such as 0,240,640,240, not {text}') from None


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(f'expected a time such as 2026-05-31T14:30, not {text}') from None
