"""Keeping each clip's tracks, so that no clip is done twice."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mmyolo_litter import __version__
from mmyolo_litter.core.outputs import atomic_write, file_digest, write_json
from mmyolo_litter.surveying.detectors import Detector
from mmyolo_litter.surveying.video.following import Follower
from mmyolo_litter.surveying.video.scene import Move
from mmyolo_litter.surveying.video.site import Site
from mmyolo_litter.surveying.video.tracks import Track

TRACKS = 'tracks'
"""The subfolder of a survey that holds its clips' tracks."""


@dataclass(frozen=True)
class Clip:
    """A finished clip. Its tracks are the lines of a file, and its other facts lie beside that."""

    path: Path
    reused: bool
    move: Move
    """From its last frame to its first."""
    frames: int
    frames_used: int
    boxes: int
    spans: list[list[float]]
    problems: list[str]

    def tracks(self, start: float, move: Move) -> Iterator[Track]:
        """With times from ``start`` seconds before its own, and points that ``move`` has moved."""
        with self.path.open(encoding='ascii') as file:
            for track in (Track.from_json(json.loads(line), start) for line in file):
                yield replace(track, points=move(track.points))

    def preview(self) -> str:
        return _facts(self.path)['preview']


class Clips:
    """Makes finished clips in a survey's folder, or takes them from ``earlier`` surveys."""

    def __init__(
        self, detector: Detector, site: Site, folder: Path, earlier: Iterable[Path]
    ) -> None:
        self._detector, self._site = detector, site
        self._folders = [x / TRACKS for x in (folder, *earlier)]

    def finished(self, file: str, name: str) -> Clip:
        status, site = Path(file).stat(), self._site
        settings = __version__, self._detector.key, site.region and site.region.wkt
        timing = site.speedups[file], site.pace, site.every_frame
        identity = name, status.st_size, status.st_mtime_ns, site.headers[file].created
        key = hashlib.sha256(ascii([settings, timing, identity]).encode()).hexdigest()[:24]
        path = self._folders[0] / f'{key}.jsonl'
        if not (reused := any(_adopt(x / path.name, path) for x in self._folders)):
            facts = self._track(file, name, path)
            write_json(path.with_suffix('.json'), dict(facts, digest=file_digest(path)))
        facts = _facts(path)
        move = Move(*(complex(*x) for x in facts['move']))
        keys = 'frames', 'frames_used', 'boxes', 'spans', 'problems'
        return Clip(path, reused, move, *(facts[x] for x in keys))

    def _track(self, file: str, name: str, path: Path) -> dict[str, Any]:
        with atomic_write(path) as draft, draft.open('w', encoding='ascii') as lines:

            def keep(track: Track) -> None:
                print(json.dumps(track.to_json()), file=lines)

            return Follower(self._detector, self._site, file, name, keep).run()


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
