"""``survey``: count litter past a fixed camera, or map it from photos."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmyolo_litter.cli.detecting import (
    Skips,
    add_model_arguments,
    load_predictor,
    sigterm_as_ctrl_c,
)
from mmyolo_litter.core.memory import keep_freed_memory
from mmyolo_litter.errors import UserError

if TYPE_CHECKING:
    from mmyolo_litter.surveying.detectors import Finder
    from mmyolo_litter.surveying.findings import Findings

FOR_VIDEO = 'line', 'region', 'width_m', 'start', 'reuse'
FOR_PHOTOS = 'height_m', 'straight_down'
FOR_MODEL = 'model', 'img_size', 'tile'


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('source', nargs='+', help='a video or photo, or a folder or glob of clips or photos')
    add('--detections', metavar='CSV', help="take the boxes from predict's table, not a model")
    add_model_arguments(parser)
    add = parser.add_argument_group('video from a fixed camera').add_argument
    add('--line', type=_line, metavar='X1,Y1,X2,Y2', help='in pixels (default: across the flow)')
    add('--region', type=_points, metavar='X1,Y1,...', help="the water's outline, or two corners")
    add('--width-m', type=_metres, metavar='M', help='the width of the water that the line spans')
    add('--start', type=_time, metavar='TIME', help='of the first frame: 2026-05-31T14:30+02:00')
    add('--reuse', metavar='DIR', help='take finished clips from this earlier survey')
    add = parser.add_argument_group('drone or phone photos').add_argument
    add('--height-m', type=_metres, metavar='M', help="the camera's height above the ground")
    add(
        '--straight-down',
        action='store_const',
        const=True,
        help='photos that record no camera angle were taken straight down',
    )


def run(args: Namespace) -> int:
    from mmyolo_litter.inference.sources.source import find_files, is_photo, names_of
    from mmyolo_litter.surveying.outputs import REPORT, require_no_survey, write_findings

    keep_freed_memory(threads_too=True)
    require_no_survey(args.out)
    if args.detections and (flag := _given(args, FOR_MODEL)):
        raise UserError(f'{flag} has no use with --detections, which takes the place of a model')
    skips = Skips()
    found = {Path(x).resolve(): x for path in args.source for x in find_files(path, skips)}
    files, notes = _of_one_kind(args, list(found.values()))
    names = names_of(files)
    with sigterm_as_ctrl_c():
        survey = _photos if is_photo(files[0]) else _video
        findings, finder, folder = survey(args, names, skips)
        summary = findings.summary
        summary['notes'] += notes + finder.notes
        summary.update(model=finder.facts, skipped=[_by_name(x, names) for x in skips.causes])
        require_no_survey(str(folder))
        write_findings(findings, folder)
    print(*_headlines(summary), *summary['notes'], f'The report is {folder / REPORT}', sep='\n')
    return skips.exit_status()


def _photos(
    args: Namespace, names: dict[str, str], skips: Skips
) -> tuple['Findings', 'Finder', Path]:
    from mmyolo_litter.surveying.ground import map_items
    from mmyolo_litter.surveying.photos import read_shots

    finder, folder = _finder(args, list(names)), _claim(args.out)
    shots = read_shots(names, finder, args.height_m, bool(args.straight_down), skips)
    findings = map_items(shots)
    findings.summary.update(height_m=args.height_m, straight_down=bool(args.straight_down))
    return findings, finder, folder


def _video(
    args: Namespace, names: dict[str, str], skips: Skips
) -> tuple['Findings', 'Finder', Path]:
    from mmyolo_litter.core.progress import progress
    from mmyolo_litter.core.run_folder import ROOT
    from mmyolo_litter.surveying.clips import TRACKS, Clips
    from mmyolo_litter.surveying.river import count_crossings
    from mmyolo_litter.surveying.site import read_site

    if args.reuse and not Path(args.reuse, TRACKS).is_dir():
        raise UserError(f'--reuse {args.reuse}: it holds no finished clip')
    site = read_site(list(names), args.line, args.region, args.width_m, args.start, skips)
    finder, folder = _finder(args, list(names)), _claim(args.out)
    earlier = [Path(args.reuse)] if args.reuse else [] if args.out else ROOT.glob('survey*')
    maker, clips = Clips(finder, site.region, folder, earlier), {}
    try:
        for file in progress(site.headers, 'Clips'):
            clip = clips[names[file]] = maker.finished(file, names[file], site.headers[file])
            for problem in clip.problems:
                skips(UserError(f'{file}: {problem}'))
    except KeyboardInterrupt:
        print(f'Finished clips kept: {len(clips):,}. The same command goes on.', file=sys.stderr)
        raise
    if reused := sum(x.reused for x in clips.values()):
        print(f'Clips that were finished earlier: {reused:,} of {len(clips):,}')
    return count_crossings(site, clips), finder, folder


def _finder(args: Namespace, files: list[str]) -> 'Finder':
    from mmyolo_litter.inference.runtimes.choice import find_model
    from mmyolo_litter.shipped import WEIGHTS
    from mmyolo_litter.surveying.detectors import ModelFinder
    from mmyolo_litter.surveying.table import TableFinder

    if args.detections:
        return TableFinder(Path(args.detections).expanduser(), files, args.conf)
    return ModelFinder(load_predictor(args), find_model(args.model or WEIGHTS))


def _claim(out: str | None) -> Path:
    from mmyolo_litter.core.run_folder import claim_folder

    folder = Path(out) if out else claim_folder(None, 'survey')
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _given(args: Namespace, flags: tuple[str, ...]) -> str | None:
    return next((f'--{x}'.replace('_', '-') for x in flags if getattr(args, x) is not None), None)


def _of_one_kind(args: Namespace, files: list[str]) -> tuple[list[str], list[str]]:
    """The photos or the videos, as the flags suggest, and a note on the others."""
    from mmyolo_litter.inference.sources.source import is_photo

    photos, videos = [x for x in files if is_photo(x)], [x for x in files if not is_photo(x)]
    for_video, for_photos = _given(args, FOR_VIDEO), _given(args, FOR_PHOTOS)
    if for_video and (for_photos or not videos):
        raise UserError(f'{for_video} is for video, and this is a survey of photos')
    if for_photos and not photos:
        raise UserError(f'{for_photos} is for photos, and this is a survey of video')
    if not (photos and videos):
        return files, []
    if not (for_video or for_photos):
        raise UserError(
            f'found both photos ({photos[0]}) and video ({videos[0]}). Name one kind, such as '
            f'"{Path(photos[0]).with_stem("*")}".'
        )
    chosen, others = (videos, 'Photos') if for_video else (photos, 'Videos')
    return chosen, [f'{others} that were passed over: {len(files) - len(chosen):,}.']


def _by_name(cause: str, names: dict[str, str]) -> str:
    """Without the user's folders, since a report is made to be passed on."""
    file, _, rest = cause.partition(': ')
    return f'{names.get(file, Path(file).name)}: {rest}'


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
        numbers = [float(x) for x in text.replace(',', ' ').replace(';', ' ').split()]
    except ValueError:
        numbers = []
    if len(numbers) < 4 or len(numbers) % 2 or not all(abs(x) < 1e9 for x in numbers):
        raise ArgumentTypeError(f'expected x,y of each point, such as 0,240,640,240, not {text}')
    return numbers


def _line(text: str) -> list[float]:
    if len(numbers := _points(text)) != 4 or numbers[:2] == numbers[2:]:
        raise ArgumentTypeError(f'expected two different points, x1,y1,x2,y2, not {text}')
    return numbers


def _metres(text: str) -> float:
    with suppress(ValueError):
        if 0.01 <= float(text) <= 100_000:
            return float(text)
    raise ArgumentTypeError(f'expected metres from 0.01 to 100000, such as 12.5, not {text}')


def _time(text: str) -> datetime:
    with suppress(ValueError):
        if 1900 <= (moment := datetime.fromisoformat(text.strip())).year < 3000:
            return moment
    raise ArgumentTypeError(f'expected a time such as 2026-05-31T14:30, not {text}')
