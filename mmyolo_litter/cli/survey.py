"""``survey``: count litter past a fixed camera, or map it from photos."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import datetime
from typing import Any

from mmyolo_litter.cli.options import add_model_arguments, given
from mmyolo_litter.cli.running import Skips, sigterm_as_ctrl_c
from mmyolo_litter.core.memory import keep_freed_memory


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('source', nargs='+', help='a video or photo, or a folder or glob of clips or photos')
    add('--detections', metavar='CSV', help="take the boxes from predict's table, not a model")
    add_model_arguments(parser)
    add = parser.add_argument_group('video from a fixed camera').add_argument
    add('--line', type=_points, metavar='X1,Y1,X2,Y2', help='in pixels (default: across the flow)')
    add('--region', type=_points, metavar='X1,Y1,...', help="the water's outline, or two corners")
    add('--width-m', type=float, metavar='M', help='the width of the water that the line spans')
    add('--start', type=_time, metavar='TIME', help='of the first frame: 2026-05-31T14:30+02:00')
    add('--reuse', metavar='DIR', help='take finished clips from this earlier survey')
    add = parser.add_argument_group('drone or phone photos').add_argument
    add('--height-m', type=float, metavar='M', help="the camera's height above the ground")
    add(
        '--straight-down',
        action='store_const',
        const=True,
        help='photos that record no camera angle were taken straight down',
    )


def run(args: Namespace) -> int:
    from mmyolo_litter.surveying.outputs import REPORT
    from mmyolo_litter.surveying.run import survey

    keep_freed_memory(threads_too=True)
    skips = Skips()
    with sigterm_as_ctrl_c():
        result = survey(**given(args, survey), on_skip=skips)
    print(*_headlines(result.summary), *result.summary['notes'], sep='\n')
    print(f'The report is {result.folder / REPORT}')
    return skips.exit_status()


def _headlines(summary: dict[str, Any]) -> list[str]:
    def rate(name: str, unit: str) -> str:
        figures = summary[name], *summary[f'{name}_interval']
        value, low, high = (format(x, ',.0f' if x >= 100 else '.3g') for x in figures)
        return f'{value} items {unit} (95% interval {low} to {high})'

    classes = ', '.join(f'{count:,} {name}' for name, count in summary['by_class'].items())
    lines = [f'{summary["total"]:,} item{"s" * (summary["total"] != 1)}: {classes or "none"}']
    if seconds := summary.get('observed_seconds'):
        lines.append(f'{rate("items_per_hour", "an hour")}, in {seconds:,.1f} s of footage')
    if area := summary.get('area_m2'):
        lines.append(f'{rate("items_per_m2", "a square metre")}, on {area:,.0f} square metres')
    if lacking := summary.get('photos_without_area'):
        lines.append(f'Photos without an area: {len(lacking):,}. The report says what they lack.')
    return lines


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
