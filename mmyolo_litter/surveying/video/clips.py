"""Tracking one clip at a time, and keeping its tracks so that no clip is done twice."""

import hashlib
import json
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely
from tqdm import tqdm

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import atomic_write, file_digest, write_json
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.video import Header
from mmyolo_litter.surveying.detectors import Detector
from mmyolo_litter.surveying.objects import PREVIEW, centres, thumbnail, xy
from mmyolo_litter.surveying.video.timeline import Clock
from mmyolo_litter.surveying.video.tracking import Tracker
from mmyolo_litter.surveying.video.tracks import Track

TRACKS = 'tracks'
"""The subfolder of a survey that holds its clips' tracks."""


@dataclass(frozen=True)
class Clip:
    """A finished clip. Its tracks are the lines of a file, and its other facts lie beside that."""

    path: Path
    frames: int
    spans: list[list[float]]
    problems: list[str]
    reused: bool

    def tracks(self, start: float) -> Iterator[Track]:
        with self.path.open(encoding='ascii') as file:
            yield from (Track.from_json(json.loads(line), start) for line in file)

    def preview(self) -> str:
        return _facts(self.path)['preview']


class Clips:
    """Makes finished clips in a survey's folder, or takes them from ``earlier`` surveys."""

    def __init__(
        self,
        detector: Detector,
        region: shapely.Geometry | None,
        folder: Path,
        earlier: Iterable[Path],
    ) -> None:
        self._detector, self._region = detector, region
        self._folders = [x / TRACKS for x in (folder, *earlier)]
        shapely.prepare(region)

    def finished(self, file: str, name: str, header: Header) -> Clip:
        status = Path(file).stat()
        settings = __version__, self._detector.key, self._region and self._region.wkt
        identity = name, status.st_size, status.st_mtime_ns, header.created
        key = hashlib.sha256(ascii([settings, identity]).encode()).hexdigest()[:24]
        path = self._folders[0] / f'{key}.jsonl'
        if not (reused := any(_adopt(x / path.name, path) for x in self._folders)):
            with atomic_write(path) as draft, draft.open('w', encoding='ascii') as lines:
                facts = self._track(
                    file, name, header, lambda x: print(json.dumps(x.to_json()), file=lines)
                )
            write_json(path.with_suffix('.json'), dict(facts, digest=file_digest(path)))
        facts = _facts(path)
        return Clip(path, facts['frames'], facts['spans'], facts['problems'], reused)

    def _track(
        self, file: str, name: str, header: Header, on_end: Callable[[Track], None]
    ) -> dict[str, Any]:
        problems: list[UserError] = []
        size, frames, preview = (header.width, header.height), 0, ''
        clock, tracker = Clock(1 / header.rate), Tracker(name, *size, on_end)
        expected = round(header.seconds * header.rate) or None
        with closing(self._detector.results([file], problems.append)) as results:
            for result in tqdm(
                results, name, expected, unit=' frames', delay=1, leave=False, disable=None
            ):
                if (result.width, result.height) != size:
                    problems.append(UserError(f'{file}: its size changes at frame {result.frame}'))
                    break
                if self._region and len(result):
                    in_water = shapely.contains_xy(self._region, xy(centres(result.boxes)))
                    result = result.take(in_water)
                tracker.update(result, clock.tick(result.time or 0))
                frames, preview = frames + 1, preview or thumbnail(result.image, PREVIEW)
        tracker.close()
        causes = [str(x).removeprefix(f'{file}: ') for x in problems]
        return dict(frames=frames, spans=clock.spans, problems=causes, preview=preview)


def _facts(path: Path) -> dict[str, Any]:
    return json.loads(path.with_suffix('.json').read_bytes())


def _adopt(kept: Path, path: Path) -> bool:
    """Put the kept clip at ``path``, if it is there and whole."""
    with suppress(FileNotFoundError, ValueError, KeyError):
        if _facts(kept)['digest'] == file_digest(kept):
            for suffix in ('.jsonl', '.json') if kept != path else ():
                with atomic_write(path.with_suffix(suffix)) as draft:
                    shutil.copyfile(kept.with_suffix(suffix), draft)
            return True
    return False
