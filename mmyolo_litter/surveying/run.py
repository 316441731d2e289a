"""``survey``, which the command of that name calls too."""

import os
import sys
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from mmyolo_litter.core.outputs import WORK_DIRS, claim_folder
from mmyolo_litter.core.progress import progress
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.sources.source import RECORD, TABLE, find_files, is_photo, names_of
from mmyolo_litter.surveying.detectors import Detector, ModelDetector, OnSkip
from mmyolo_litter.surveying.findings import Findings
from mmyolo_litter.surveying.options import FOR_MODEL, Options
from mmyolo_litter.surveying.outputs import require_no_survey, write_survey
from mmyolo_litter.surveying.table import TableDetector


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
    site: str | None = None,
    detections: str | Path | None = None,
    model: str | os.PathLike | None = None,
    config: str | Path | None = None,
    conf: float | None = None,
    img_size: int | None = None,
    tile: int | bool | None = None,
    device: str = 'auto',
    amp: bool = True,
    classes: str | Path | dict | None = None,
    region: Sequence[float] | str | Path | None = None,
    line: Sequence[float] | None = None,
    width_m: float | None = None,
    start: datetime | None = None,
    interval: float | None = None,
    every_frame: bool | None = None,
    same_view: bool | None = None,
    overlap: str | None = None,
    reuse: str | Path | None = None,
    stills: bool | None = None,
    flow_m_s: float | None = None,
    height_m: float | None = None,
    ground_m: float | None = None,
    straight_down: bool | None = None,
    heading_deg: float | None = None,
    focal_px: float | None = None,
    max_size_m: float | None = None,
    out: str | Path | None = None,
    on_skip: OnSkip | None = None,
) -> SurveyResult:
    """Count the items in a fixed camera's video or stills, or map those in photos or orthomosaics.

    Args:
        source: A file, a folder or a glob, or several of those.
        site: The name of the place.
        detections: Take the boxes from ``predict``'s table or from a table of labels, not a model.
        model, config, conf, img_size, tile, device, amp: As for ``Predictor``.
        classes: A YAML file of rules that rename, drop and give codes to classes, or those rules.
        region: For a fixed camera, the x and y of each point of the water's outline, or of two
            corners. For photos, a GeoJSON file of the ground to count on.
        line: The counting line, as x1, y1, x2, y2 in pixels. By default across the flow.
        width_m: The width of the water that the line spans.
        start: The time of the first frame. By default the file's own.
        interval: The true seconds between frames, as of a time-lapse. 0 trusts the file's own.
        every_frame: Run the model on every frame, and not only on as many as the flow needs.
        same_view: The clips are of one view, though they do not look it.
        overlap: Clips whose times overlap by much show the same time (trim), or do not (follow).
        reuse: An earlier survey to take finished clips from.
        stills: True counts what is in view in each picture, and False never does. By default that
            is done for a fixed camera's photos, and for frames too far apart to follow an item.
        flow_m_s: The speed of the water in stills.
        height_m: The camera's height above the ground.
        ground_m: The ground's altitude, for photos that record only their own.
        straight_down: Photos that record no camera angle were taken straight down.
        heading_deg: For photos that record none: degrees from true north to the top of the picture.
        focal_px: The focal length in pixels, as for photos that were cropped.
        max_size_m: Leave out larger boxes on the ground. By default that depends on the class.
        out: The survey's folder. By default a new one in ``work_dirs``.
        on_skip: Is told of each file that cannot be read. By default that is a warning.

    Raises:
        UserError: A file or a setting is wrong. The message names it.
    """
    options = Options(**{k: x for k, x in locals().items() if k not in ('source', 'on_skip')})
    require_no_survey(out)
    job = Survey(options, on_skip)
    findings = job.count([source] if isinstance(source, str | os.PathLike) else source)
    require_no_survey(folder := job.folder)
    return SurveyResult(folder, write_survey(findings, folder), findings.items)


@dataclass
class Survey:
    """One count of some footage. It writes nothing but a video's tracks."""

    options: Options
    on_skip: OnSkip | None = None
    _causes: list[str] = field(default_factory=list)
    _folder: Path | None = None
    _weights: str | None = None

    @property
    def folder(self) -> Path:
        """It is made when it is first asked for."""
        self._folder = self._folder or claim_folder(self.options.out, 'survey')
        return self._folder

    def count(self, paths: Sequence[str | os.PathLike]) -> Findings:
        self._rules, others = ClassMap(self.options.classes), list[str]()
        found = {
            Path(x).resolve(): x
            for y in paths
            for x in find_files(os.fspath(y), self._skip, others)
        }
        if not found:
            raise UserError('a survey needs a video or photos')
        files = _of_one_kind(self.options, list(found.values()), others)
        self._names = names = names_of(files)
        findings = self._photos(files) if is_photo(files[0]) else self._video(files)
        passed = _passed_over(self.options, others)
        summary = findings.summary = dict(site=self.options.site, **findings.summary)
        summary['notes'] += self._detector.notes + _note_on(passed)
        summary.update(model=self._detector.facts, codes=self._rules.codes, passed_over=passed)
        summary['skipped'] = [_by_name(cause, names) for cause in dict.fromkeys(self._causes)]
        findings.files = {name: str(Path(file).absolute()) for file, name in names.items()}
        findings.request = self.options.repeatable() | dict(classes=self._rules.settings)
        findings.request['stills'] = summary['kind'] == 'stills'
        findings.weights = self._weights
        return findings

    def _skip(self, error: UserError) -> None:
        self._causes.append(str(error))
        if self.on_skip:
            self.on_skip(error)
        else:
            warnings.warn(f'skipped {error}', stacklevel=2)

    def _require_fit(self, kind: str) -> None:
        if cause := self.options.misfit(kind):
            raise UserError(cause)

    def _load_detector(self, files: list[str], stills: bool = False) -> Detector:
        options = self.options
        self._detector: Detector
        if options.detections:
            table = Path(options.detections).expanduser()
            self._detector = TableDetector(table, files, options.conf, self._rules, stills)
        else:
            settings = {key: getattr(options, key) for key in (*FOR_MODEL, 'device', 'amp')}
            predictor = Predictor(conf=options.conf, **settings)
            print(predictor, flush=True)
            self._detector = ModelDetector(predictor, self._rules)
            self._weights = str(predictor.path.absolute()) if predictor.path else None
        return self._detector

    def _photos(self, files: list[str]) -> Findings:
        from mmyolo_litter.surveying import stills
        from mmyolo_litter.surveying.ground.mapping import map_pictures
        from mmyolo_litter.surveying.ground.metadata import read_all
        from mmyolo_litter.surveying.ground.mosaic import are_mosaics

        options, photos = self.options, None
        if not are_mosaics(files):
            photos = read_all(files, options, self._skip)
            if stills.are_stills(photos, options):
                self._require_fit('stills')
                series = stills.of_photos(photos, self._names, options)
                return stills.count(series, self._load_detector(files, True), options, self._skip)
        self._require_fit('photos')
        return map_pictures(self._names, photos, self._load_detector(files), options, self._skip)

    def _video(self, files: list[str]) -> Findings:
        from mmyolo_litter.surveying.video.clips import TRACKS, Clips
        from mmyolo_litter.surveying.video.river import River
        from mmyolo_litter.surveying.video.site import read_site

        options, names = self.options, self._names
        as_stills = bool(options.stills or options.flow_m_s)
        self._require_fit('stills' if as_stills else 'video')
        if options.reuse and not Path(options.reuse, TRACKS).is_dir():
            raise UserError(f'--reuse {options.reuse}: it holds no finished clip')
        site = read_site(files, options, self._skip)
        detector = self._load_detector(files, as_stills)
        if not as_stills:
            earlier = [Path(options.reuse)] if options.reuse else []
            if not (options.reuse or options.out):
                earlier = list(WORK_DIRS.glob('survey*'))
            maker, clips = Clips(detector, site, self.folder, earlier), {}
            try:
                for file in progress(site.headers, 'Clips'):
                    clip = clips[names[file]] = maker.finished(file, names[file])
                    for problem in clip.problems:
                        self._skip(UserError(f'{file}: {problem}'))
            except KeyboardInterrupt:
                kept = f'Finished clips kept: {len(clips):,}. The same command goes on.'
                print(kept, file=sys.stderr)
                raise
            if reused := sum(x.reused for x in clips.values()):
                print(f'Clips that were finished earlier: {reused:,} of {len(clips):,}')
            river = River(site, clips)
            if options.stills is False or river.can_be_followed:
                return river.findings()
            site.notes.append(
                f'With {site.interval:.3g} s between frames most items could not be followed, so '
                'the frames are counted as stills. For items an hour add --width-m and --flow-m-s.'
            )
        from mmyolo_litter.surveying import stills

        return stills.count(stills.of_video(site, names, self._skip), detector, options, self._skip)


def _of_one_kind(options: Options, files: list[str], others: list[str]) -> list[str]:
    """The photos or the videos, as the flags suggest. The rest join ``others``."""
    photos, videos = [x for x in files if is_photo(x)], [x for x in files if not is_photo(x)]
    if not (photos and videos):
        return files
    for_video, for_photos = (not options.misfit(kind) for kind in ('video', 'photos'))
    if for_video == for_photos:
        raise UserError(
            f'found both photos ({photos[0]}) and video ({videos[0]}). Name one kind, such as '
            f'"{Path(photos[0]).with_stem("*")}".'
        )
    others += photos if for_video else videos
    return videos if for_video else photos


def _passed_over(options: Options, others: list[str]) -> list[str]:
    """Their names, without the files that the survey has read."""
    given = options.detections, options.classes, options.region
    read = {Path(x).expanduser().resolve() for x in given if isinstance(x, str | Path)}
    tables = {path / name for path in read for name in (RECORD, TABLE)}
    left = [x for x in others if Path(x).resolve() not in read | tables]
    return list(names_of(left).values())


def _note_on(passed: list[str]) -> list[str]:
    """It names a file of each kind."""
    kinds = list({Path(name).suffix.lower(): name for name in reversed(passed)}.values())
    more = f' and {len(passed) - len(kinds):,} more' * (len(passed) > len(kinds))
    return [f'Files that were passed over: {", ".join(sorted(kinds))}{more}.'] if passed else []


def _by_name(cause: str, names: dict[str, str]) -> str:
    """Without the user's folders, since a report is made to be passed on."""
    file, _, rest = cause.partition(': ')
    return f'{names.get(file, Path(file).name)}: {rest}'
