"""Stills from a fixed camera: the items in view. Nothing is merged from one still to the next."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from mmyolo_litter.core.names import natural_key
from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.times import TIME
from mmyolo_litter.data.splitting.fingerprints import fingerprints
from mmyolo_litter.data.splitting.similarity import SAME_VIEW, likeness_of, unit
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame
from mmyolo_litter.inference.sources.source import Photo
from mmyolo_litter.surveying.detectors import Detector, OnSkip
from mmyolo_litter.surveying.findings import (
    MEASURES,
    SIGHTING,
    Findings,
    Mark,
    Sighting,
    Unit,
    exposures,
    sighting_cells,
    significant,
    tally,
)
from mmyolo_litter.surveying.ground.camera import camera_of
from mmyolo_litter.surveying.ground.metadata import Metadata
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import PREVIEW, centres, crop, rings, shown, thumbnail, xy
from mmyolo_litter.surveying.options import Options
from mmyolo_litter.surveying.water import Water, water_of

if TYPE_CHECKING:
    from mmyolo_litter.surveying.video.site import Site

COLUMNS = 'id', 'class', 'time', *SIGHTING


@dataclass(frozen=True)
class Series:
    """Stills on their way to a detector.

    Args:
        size: The commonest width and height, which the water is in the pixels of.
        time_of, view_of: When a still was taken, and by which camera, from its file and frame time.
        area_m2: Of the water in view, if the photos' metadata give it.
    """

    frames: Iterable[Frame]
    count: int | None
    size: tuple[int, int]
    water: Water
    time_of: Callable[[str, float | None], datetime | None]
    view_of: dict[str, str]
    area_m2: float | None
    notes: list[str]


def are_stills(photos: dict[str, Metadata], options: Options) -> bool:
    """Whether the photos are a fixed camera's, by the user's word or by their own."""
    if options.stills is not None:
        return options.stills
    if options.misfit('photos') or options.misfit('stills'):
        return not options.misfit('stills')
    views = defaultdict(list)
    for file, view in _views({file: file for file in photos}).items():
        views[view].append(file)
    fixed = (len(x) for x in views.values() if _is_fixed({file: photos[file] for file in x}))
    return 2 * sum(fixed) > len(photos)


def _is_fixed(photos: dict[str, Metadata]) -> bool:
    times = sorted({x.time for x in photos.values() if x.time})
    gaps = [x.total_seconds() for x in np.diff(times)] if times else []  # type: ignore[arg-type]
    if len(photos) < 3:
        return False
    if positions := [x.position for x in photos.values() if x.position]:
        plane = Plane(positions)
        spread = max(abs(plane.point(x)) for x in positions)
        headings = np.exp(1j * np.radians([x.angles.yaw or 0 for x in photos.values()]))
        if len(positions) < len(photos) or abs(headings.mean()) < 0.98:
            return False
        if spread < 0.01 and not gaps:
            return len(photos) >= 5
        # A camera's own GPS wanders, as far as a drone flies between photos seconds apart.
        return bool(gaps) and spread < (10 if np.median(gaps) >= 60 else 0.01)
    if len(gaps) >= 3 and np.median(gaps) >= 5:  # on a timer, with some left out or a little late
        usual = np.median(gaps) if np.median(gaps) < 60 else 60
        if np.mean(abs((np.array(gaps) + usual / 2) % usual - usual / 2) <= usual / 30) > 0.7:
            return True
    patterns = unit(fingerprints(list(photos)[:: len(photos) // 30 + 1])['pattern'])
    return bool(np.median(likeness_of(patterns, patterns)) >= SAME_VIEW)


def _views(names: dict[str, str]) -> dict[str, str]:
    """What tells each photo's camera from others: its name without its time or its number."""
    stems = {file: TIME.sub(' ', Path(name).stem) for file, name in names.items()}
    views = {k: ' '.join(re.sub(r'\d{3,}|[\W_]', ' ', x).split()) for k, x in stems.items()}
    return views if 3 * len(set(views.values())) <= len(views) else dict.fromkeys(views, '')


def of_photos(photos: dict[str, Metadata], names: dict[str, str], options: Options) -> Series:
    times = {file: x.time for file, x in photos.items()}
    if options.start or options.interval:
        times = _timed_by_hand(times, options)
    size = Counter((x.width, x.height) for x in photos.values()).most_common(1)[0][0]
    usual = next(file for file, x in photos.items() if (x.width, x.height) == size)
    water = water_of(usual, size, options.pixel_region, options.line)
    for file, x in photos.items() if options.region or options.width_m else ():
        if abs(x.width / x.height / (size[0] / size[1]) - 1) > 0.01:
            raise UserError(
                f'{file}: at {x.width} x {x.height} it has another shape than {usual}, so '
                '--region and --width-m cannot fit both. Survey each view by itself.'
            )
    area = None
    if camera := camera_of(photos[usual]):
        area = camera.footprint(water.shown).area or None
    untimed = sum(not x for x in times.values())
    notes = [
        f'Stills with no time in their EXIF or name: {untimed:,}. For days and hours add --start '
        'and --interval.'
    ] * bool(untimed)
    order = list(photos) if untimed else sorted(photos, key=times.__getitem__)  # type: ignore[arg-type]
    frames = (Frame(file, names[file], 0, None, Photo(file)) for file in order)
    views = _views({file: names[file] for file in photos})
    return Series(frames, len(photos), size, water, lambda x, _: times[x], views, area, notes)


def _timed_by_hand(times: dict[str, datetime | None], options: Options) -> dict:
    """``--start`` sets a wrong clock right, and with ``--interval`` stands in for a missing one."""
    if options.start and options.interval:
        step, files = timedelta(seconds=options.interval), sorted(times, key=natural_key)
        return {file: options.start + number * step for number, file in enumerate(files)}
    known = [x for x in times.values() if x]
    if not options.start or len(known) < len(times):
        raise UserError('stills without times of their own need both --start and --interval')
    return {
        file: options.start + (time - min(known)) for file, time in zip(times, known, strict=True)
    }


def of_video(site: 'Site', names: dict[str, str], on_skip: OnSkip) -> Series:
    """The frames of a video, a second or more apart."""
    from mmyolo_litter.inference.sources.video import video_frames
    from mmyolo_litter.surveying.video.timeline import lay_out

    spans = [[[0, x.seconds * site.speedups[file]]] for file, x in site.headers.items()]
    timeline = lay_out(spans, site.created, site.follows)
    starts = dict(zip(site.headers, timeline.starts, strict=True))

    def frames() -> Iterator[Frame]:
        for file, due in zip(site.headers, timeline.firsts, strict=True):
            for frame in video_frames(file, names[file], on_skip):
                if (time := seconds(file, frame.time)) > due - 0.01:
                    due = time + 1
                    yield frame

    def seconds(file: str, stamp: float | None) -> float:
        return starts[file] + (stamp or 0) * site.speedups[file]

    def time_of(file: str, stamp: float | None) -> datetime | None:
        return site.start and site.start + timedelta(seconds=seconds(file, stamp))

    size, water = next(iter(site.headers.values()))[:2], Water(site.water, site.region, site.line)
    return Series(frames(), None, size, water, time_of, dict.fromkeys(starts, ''), None, site.notes)


def count(series: Series, detector: Detector, options: Options, on_skip: OnSkip) -> Findings:
    findings, stills = Findings({}, COLUMNS, [], [], dict(size=list(series.size))), list[tuple]()
    with closing(detector.results(series.frames, on_skip)) as results:
        for result in progress(results, 'Stills', series.count):
            view, region = shown(result), series.water.region
            if not stills:
                findings.page['preview'] = thumbnail(view.pixels, PREVIEW)
            if region:
                region = shapely.transform(region, lambda x: x * (view.width / series.size[0]))  # noqa: B023
                result = result.take(shapely.contains_xy(region, xy(centres(result.boxes))))
            moment = series.time_of(result.source, result.time)
            time = moment.isoformat(timespec='seconds') if moment else None
            for box, score, name in zip(
                result.boxes, result.scores, result.class_names, strict=True
            ):
                best = Sighting(result.name, result.frame, float(score), box.tolist(), '')
                cells = len(findings.items) + 1, name, time, *sighting_cells(best, 1)
                findings.items.append(dict(zip(COLUMNS, cells, strict=True)))
                findings.crops.append(crop(view, box))
                findings.stamps.append(result.time)
                findings.marks.append(
                    Mark(result.name, result.time, best.box, name, len(findings.items))
                )
            window, outline = [0, 0, result.width, result.height], region and rings(region)
            findings.units.append(Unit(result.name, result.time, 0, window, outline, time, 1))
            stills.append((time, series.view_of[result.source], len(result)))
    if not stills:
        raise UserError('nothing could be read, so nothing was written')
    findings.summary = _summary(series, options, findings.items, stills)
    return findings


def _summary(series: Series, options: Options, items: list[dict], stills: list[tuple]) -> dict:
    water, area = series.water, series.area_m2
    if options.width_m:
        line, (left, _, right, _) = water.line, water.shown.bounds
        pixels = abs(line.end - line.start) if line else right - left
        area = water.shown.area * (options.width_m / pixels) ** 2
    times = sorted(time for time, *_ in stills if time)
    summary: dict[str, Any] = dict(
        kind='stills',
        total=len(items),
        by_class=tally(items, 'class'),
        stills=len(stills),
        start=times[0] if times else None,
        end=times[-1] if times else None,
        area_m2=area and round(area, 2),
        width_m=options.width_m,
        flow_m_s=options.flow_m_s,
        line=water.line and xy(np.array([water.line.start, water.line.end])).ravel().tolist(),
        region=water.region and shapely.get_coordinates(water.region)[:-1].tolist(),
    )
    summary |= dict.fromkeys(x for x in MEASURES if x != 'items_per_hour_per_m')
    summary |= {key: significant(len(items) / x) for key, x in exposures(summary).items()}
    summary['by_day'] = _grouped('date', ((t and t[:10], n) for t, _, n in stills))
    summary['by_hour'] = _grouped('hour', ((t and int(t[11:13]), n) for t, _, n in stills))
    summary['by_view'] = views = _grouped('view', ((view, n) for _, view, n in stills))
    summary['notes'] = list(series.notes)
    if len(views) > 1:
        same = ', and --region and --width-m are taken to fit each' * bool(area or water.region)
        summary['notes'].append(
            f'By their names the stills are of {len(views)} views. They are pooled{same}.'
        )
    return summary


def _grouped(key: str, stills: Iterable[tuple[Any, int]]) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for value, items in stills:
        if value is not None:
            groups[value].append(items)
    return [
        {
            key: value,
            'stills': len(x),
            'count': sum(x),
            'items_in_view': significant(sum(x) / len(x)),
        }
        for value, x in sorted(groups.items())
    ]
