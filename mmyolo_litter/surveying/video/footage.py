"""Making sense of a set of clips: copies, chapters, overlaps, time-lapses and other views."""

import re
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from mmyolo_litter.core.names import natural_key
from mmyolo_litter.core.outputs import file_digest
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.video import Header, frames_from
from mmyolo_litter.surveying.video.scene import Look, has_scene, small_grey
from mmyolo_litter.surveying.video.timeline import ROUNDING

Headers = dict[str, Header]
INTERVALS = 0.5, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 60, 120, 300, 600
"""The seconds between frames that time-lapse cameras offer."""
_GOPRO = re.compile(r'(?:GOPR|G[A-Z](\d\d))(\d{4})', re.IGNORECASE)


def without_copies(files: list[str], on_copy: Callable[[str, str], None]) -> list[str]:
    """Of files with the same bytes, the one with the shortest name. ``on_copy`` gets the rest."""
    by_size, copies = defaultdict(list), set()
    for file in files:
        by_size[Path(file).stat().st_size].append(file)
    for alike in (x for x in by_size.values() if len(x) > 1):
        firsts: dict[str, str] = {}
        for file in sorted(alike, key=len):
            if (first := firsts.setdefault(file_digest(file), file)) != file and _is_copy(
                file, first
            ):
                on_copy(file, first)
                copies.add(file)
    return [file for file in files if file not in copies]


def _is_copy(file: str, same: str) -> bool:
    """A covered or dark camera can write the same bytes twice, so there the name must tell."""
    if Path(same).stem in Path(file).stem:
        return True
    with suppress(UserError), closing(frames_from(file, 0)) as frames:
        return all(np.ptp(x.view(None).pixels, axis=(0, 1)).any() for _, x in islice(frames, 1))
    return False


def recording_of(file: str) -> tuple[str, int]:
    """What its recording sorts by, and its chapter. GoPro puts the chapter first in a name."""
    if match := _GOPRO.fullmatch(Path(file).stem):
        return natural_key(str(Path(file).with_stem(f'GOPR{match[2]}'))), int(match[1] or 0)
    return natural_key(file), 0


def in_order(headers: Headers) -> Headers:
    """By creation time if all have one, and otherwise by name, with 2 before 10."""
    timed = all(x.created for x in headers.values())
    order = sorted(headers, key=lambda x: (headers[x].created if timed else 0, recording_of(x)))
    return {file: headers[file] for file in order}


def speedups(headers: Headers, interval: float | None) -> dict[str, float]:
    """For each clip, the true seconds in one second of playing.

    Args:
        interval: The user's word for the true seconds between frames. 0 is for the files' own.
    """
    if interval is not None:
        return {file: interval * x.rate or 1 for file, x in headers.items()}
    for file, header in headers.items():
        if not header.captured_rate:
            raise UserError(
                f'{file}: it does not say how fast it was filmed. Give the seconds between frames, '
                'such as --interval 0.04 for 25 a second.'
            )
    plain = {k: x for k, x in headers.items() if x.captured_rate == x.rate and not x.has_sound}
    timed = [(file, x, x.created.timestamp()) for file, x in plain.items() if x.created]
    for file, header, created in timed:
        _refuse_time_lapse(file, 'it was written', [(header, Path(file).stat().st_mtime - created)])
    if len(timed) == len(headers) > 1:
        spans = [(a, later - earlier) for (_, a, earlier), (*_, later) in pairwise(timed)]
        _refuse_time_lapse(timed[0][0], 'the next clip starts', spans)
    return {file: x.rate / (x.captured_rate or x.rate) for file, x in headers.items()}


def _refuse_time_lapse(file: str, event: str, spans: list[tuple[Header, float]]) -> None:
    """Stop if, by the clock, most clips lasted a usual interval for each of their frames."""
    for interval in INTERVALS:
        fits = [
            interval * x.rate > 3 and abs(x.seconds * x.rate * interval - seconds) < seconds / 200
            for x, seconds in spans
        ]
        if 2 * sum(fits) > len(fits):
            header, seconds = spans[fits.index(True)]
            raise UserError(
                f'{file}: it plays for {header.seconds:,.0f} s, but {event} {seconds:,.0f} s after '
                f'its start. If it is a time-lapse, add --interval {interval}. If it plays at its '
                'true speed, add --interval 0.'
            )


def require_plain_overlaps(headers: Headers, speedup: dict[str, float]) -> None:
    """Recorders repeat a few seconds. A longer overlap may be a copy, or a wrong clock."""
    if not all(x.created for x in headers.values()):
        return
    for (first, a), (second, b) in pairwise(headers.items()):
        lengths = a.seconds * speedup[first], b.seconds * speedup[second]
        overlap = lengths[0] - (b.created - a.created).total_seconds()  # type: ignore[operator]
        chapters = recording_of(first)[0] == recording_of(second)[0]
        if not chapters and overlap > max(min(lengths) / 2, ROUNDING):
            raise UserError(
                f'{second}: by their creation times it overlaps {first} by {overlap:,.0f} s. If '
                'both show the same time, add --overlap trim. If their clock is wrong and one '
                'follows the other, add --overlap follow.'
            )


def require_one_view(files: list[str]) -> None:
    """Stop at a clip whose banks are not those of the clips before it."""
    known: deque[Look] = deque(maxlen=8)
    for file in progress(files if len(files) > 1 else [], 'Views'):
        with closing(frames_from(file, 0)) as frames:
            greys = (small_grey(x.view(None)) for _, x in islice(frames, 0, 60, 10))
            look = Look(first := next(greys))
            same = any(look.is_like(x) for x in known)
            if not same and not has_scene([first, *greys]):
                continue  # open water, or night
        if known and not same:
            raise UserError(
                f'{file}: it shows another view than the clips before it. Survey each view by '
                'itself, with its own --site. If only the light has changed, add --same-view.'
            )
        known.appendleft(look)
