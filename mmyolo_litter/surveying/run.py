"""``survey``, which the command of that name calls too."""

import os
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from mmyolo_litter.core.outputs import WORK_DIRS, claim_folder
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.sources.source import find_files, is_photo, names_of
from mmyolo_litter.surveying.detectors import Detector, ModelDetector, OnSkip
from mmyolo_litter.surveying.findings import Findings
from mmyolo_litter.surveying.outputs import require_no_survey, write_findings
from mmyolo_litter.surveying.table import TableDetector

FOR_VIDEO = 'line', 'region', 'width_m', 'start', 'reuse'
FOR_PHOTOS = 'height_m', 'straight_down'
FOR_MODEL = 'model', 'config', 'img_size', 'tile'


@dataclass(frozen=True)
class SurveyResult:
    """What ``survey`` gives.

    Args:
        folder: Holds ``report.html`` and the other files.
        summary: The content of ``summary.json``, such as ``total`` and ``by_class``.
        items: The rows of ``items.csv``. What is not known is None.
    """

    folder: Path
    summary: dict[str, Any]
    items: list[dict[str, Any]]


def survey(
    source: str | os.PathLike | Sequence[str | os.PathLike],
    *,
    detections: str | Path | None = None,
    model: str | os.PathLike | None = None,
    config: str | Path | None = None,
    conf: float | None = None,
    img_size: int | None = None,
    tile: int | bool | None = None,
    device: str = 'auto',
    amp: bool = True,
    line: Sequence[float] | None = None,
    region: Sequence[float] | None = None,
    width_m: float | None = None,
    start: datetime | None = None,
    reuse: str | Path | None = None,
    height_m: float | None = None,
    straight_down: bool | None = None,
    out: str | Path | None = None,
    on_skip: OnSkip | None = None,
) -> SurveyResult:
    """Count the items that pass a fixed camera, or map those in drone or phone photos.

    Args:
        source: Videos or photos: a file, a folder or a glob, or several of those.
        detections: Take the boxes from this table of ``predict``'s, and not from a model.
        model, config, conf, img_size, tile, device, amp: As for ``Predictor``.
        line: The counting line in a video, as x1, y1, x2, y2 in pixels. By default across the flow.
        region: The x and y of each point of the water's outline, or of two corners.
        width_m: The width of the water that the line spans.
        start: The time of the first frame. By default the clip's creation time.
        reuse: An earlier survey to take finished clips from.
        height_m: The camera's height above the ground, for photos.
        straight_down: Photos that record no camera angle were taken straight down.
        out: The survey's folder. By default a new one in ``work_dirs``.
        on_skip: Is told of each file that cannot be read. By default that is a warning.

    Raises:
        UserError: A file or a setting is wrong. The message names it.
    """
    options = SimpleNamespace(**locals())
    _check(options)
    require_no_survey(out)
    causes: list[str] = []

    def skip(error: UserError) -> None:
        causes.append(str(error))
        if on_skip:
            on_skip(error)
        else:
            warnings.warn(f'skipped {error}', stacklevel=2)

    paths = [source] if isinstance(source, str | os.PathLike) else source
    found = {Path(x).resolve(): x for path in paths for x in find_files(os.fspath(path), skip)}
    if not found:
        raise UserError('a survey needs a video or photos')
    files, notes = _of_one_kind(options, list(found.values()))
    names = names_of(files)
    count = _photos if is_photo(files[0]) else _video
    findings, detector, folder = count(options, names, skip)
    summary = findings.summary
    summary['notes'] += notes + detector.notes
    summary.update(model=detector.facts, skipped=[_by_name(cause, names) for cause in causes])
    require_no_survey(folder)
    write_findings(findings, folder)
    return SurveyResult(folder, summary, findings.items)


def _check(options: SimpleNamespace) -> None:
    if options.detections and (flag := _given(options, FOR_MODEL)):
        raise UserError(f'{flag} has no use with --detections, which takes the place of a model')
    for name in 'width_m', 'height_m':
        if (metres := getattr(options, name)) is not None and not 0.01 <= metres <= 100_000:
            raise UserError(f'{_flag(name)}: expected metres from 0.01 to 100000, not {metres}')
    for name in 'line', 'region':
        if (numbers := getattr(options, name)) is not None and (
            len(numbers) < 4 or len(numbers) % 2 or not all(abs(x) < 1e9 for x in numbers)
        ):
            raise UserError(f'{_flag(name)}: expected x,y of each point, such as 0,240,640,240')
    if (line := options.line) and (len(line) != 4 or tuple(line[:2]) == tuple(line[2:])):
        raise UserError('--line: expected two different points, x1,y1,x2,y2')
    if options.start and not 1900 <= options.start.year < 3000:
        raise UserError(f'--start: expected a time such as 2026-05-31T14:30, not {options.start}')


def _photos(
    options: SimpleNamespace, names: dict[str, str], skip: OnSkip
) -> tuple[Findings, Detector, Path]:
    from mmyolo_litter.surveying.ground.mapping import map_items
    from mmyolo_litter.surveying.ground.photos import read_photos

    detector, folder = _detector(options, list(names)), claim_folder(options.out, 'survey')
    height_m, straight_down = options.height_m, bool(options.straight_down)
    findings = map_items(read_photos(names, detector, height_m, straight_down, skip))
    findings.summary.update(height_m=height_m, straight_down=straight_down)
    return findings, detector, folder


def _video(
    options: SimpleNamespace, names: dict[str, str], skip: OnSkip
) -> tuple[Findings, Detector, Path]:
    from mmyolo_litter.surveying.video.clips import TRACKS, Clips
    from mmyolo_litter.surveying.video.river import count_crossings
    from mmyolo_litter.surveying.video.site import read_site

    if options.reuse and not Path(options.reuse, TRACKS).is_dir():
        raise UserError(f'--reuse {options.reuse}: it holds no finished clip')
    files = list(names)
    site = read_site(files, options.line, options.region, options.width_m, options.start, skip)
    detector, folder = _detector(options, files), claim_folder(options.out, 'survey')
    earlier = [Path(options.reuse)] if options.reuse else []
    if not (options.reuse or options.out):
        earlier = list(WORK_DIRS.glob('survey*'))
    maker, clips = Clips(detector, site.region, folder, earlier), {}
    try:
        for file in progress(site.headers, 'Clips'):
            clip = clips[names[file]] = maker.finished(file, names[file], site.headers[file])
            for problem in clip.problems:
                skip(UserError(f'{file}: {problem}'))
    except KeyboardInterrupt:
        print(f'Finished clips kept: {len(clips):,}. The same command goes on.', file=sys.stderr)
        raise
    if reused := sum(x.reused for x in clips.values()):
        print(f'Clips that were finished earlier: {reused:,} of {len(clips):,}')
    return count_crossings(site, clips), detector, folder


def _detector(options: SimpleNamespace, files: list[str]) -> Detector:
    if options.detections:
        return TableDetector(Path(options.detections).expanduser(), files, options.conf)
    settings = {key: getattr(options, key) for key in (*FOR_MODEL, 'device', 'amp')}
    predictor = Predictor(conf=options.conf, **settings)
    print(predictor, flush=True)
    return ModelDetector(predictor)


def _flag(name: str) -> str:
    return f'--{name}'.replace('_', '-')


def _given(options: SimpleNamespace, names: tuple[str, ...]) -> str | None:
    return next((_flag(name) for name in names if getattr(options, name) is not None), None)


def _of_one_kind(options: SimpleNamespace, files: list[str]) -> tuple[list[str], list[str]]:
    """The photos or the videos, as the flags suggest, and a note on the others."""
    photos, videos = [x for x in files if is_photo(x)], [x for x in files if not is_photo(x)]
    for_video, for_photos = _given(options, FOR_VIDEO), _given(options, FOR_PHOTOS)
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
