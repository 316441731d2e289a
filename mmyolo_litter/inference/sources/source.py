"""What a source holds: photos, videos, a live feed, or pictures already in memory."""

import glob
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageOps

from mmyolo_litter.core.images import IMAGE_SUFFIXES, image_size, read_image, to_rgb
from mmyolo_litter.core.views import View
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame

VIDEO_SUFFIXES = frozenset(
    """
    .264 .265 .3gp .asf .avi .dav .flv .h264 .h265 .hevc .m2ts .m4v .mjpeg .mjpg .mkv .mod .mov
    .mp4 .mpeg .mpg .mts .mxf .ogv .ts .vob .webm .wmv
    """.split()  # noqa: SIM905
)
OUTPUTS = TABLE, RECORD, DRAWN, LABELLED = (
    'detections.csv',
    'predict.json',
    'drawn',
    'model-labelled',
)
"""What ``predict`` writes. A folder's search leaves these out."""

_URL = re.compile(r'(https?|rtsps?|rtmps?|srt|tcp|udp)://', re.IGNORECASE)


class Source:
    """The frames of a file, folder, glob, camera number, URL, array or PIL image, or of several.

    Args:
        on_skip: Is told of each file that cannot be read.
    """

    def __init__(self, source: Any, on_skip: Callable[[UserError], None]) -> None:
        self.on_skip = on_skip
        self.feed = None
        """The camera or URL, if the source is one."""
        self.files: list[str] = []
        """The photos and videos in order, if the source is made of paths alone."""
        self.count: int | None = None
        """The number of frames, where it is known beforehand."""
        self._frames: Iterable[Frame]
        if _is_feed(source):
            from mmyolo_litter.inference.sources.video import Feed

            self._frames = self.feed = Feed(str(source), on_skip)
        elif _is_picture(source):
            self._frames, self.count = [_in_memory(source, 0)], 1
        elif _is_path(source):
            self._take([source])
        elif isinstance(source, list | tuple) and all(map(_is_path, source)):
            self._take(source)
        elif isinstance(source, Iterable):
            self._frames = (x for index, item in enumerate(source) for x in self._in(item, index))
        else:
            raise UserError(f'cannot predict on a {type(source).__name__}')

    @property
    def one_at_a_time(self) -> bool:
        """Whether each result is wanted at once, with no reading ahead."""
        return self.count == 1 or bool(self.feed and self.feed.live)

    def __iter__(self) -> Iterator[Frame]:
        return iter(self._frames)

    def _take(self, paths: Iterable[str | os.PathLike]) -> None:
        self.files = files = [
            x for path in paths for x in find_files(os.fspath(path), self.on_skip)
        ]
        names = names_of(files)
        self._frames = (x for file in files for x in self._in_file(file, names[file]))
        self.count = len(files) if all(map(is_photo, files)) else None

    def _in(self, item: Any, index: int) -> Iterable[Frame]:
        if isinstance(item, Frame):
            return [item]
        if _is_picture(item):  # a caller may fill one buffer again and again
            return [_in_memory(item.copy(), index)]
        return Source(item, self.on_skip)

    def _in_file(self, file: str, name: str) -> Iterator[Frame]:
        if is_photo(file):
            yield Frame(file, name, 0, None, Photo(file))
        else:
            from mmyolo_litter.inference.sources.video import video_frames

            yield from video_frames(file, name, self.on_skip)


@dataclass(frozen=True)
class Photo:
    path: str

    def view(self, long_side: int | None) -> View:
        size = image_size(self.path)
        return View(read_image(self.path, long_side and min(long_side, max(size))), *size)


@dataclass(frozen=True)
class Pixels:
    array: np.ndarray

    def view(self, long_side: int | None) -> View:
        return View(self.array, self.array.shape[1], self.array.shape[0])


def find_files(
    source: str, on_skip: Callable[[UserError], None], others: list[str] | None = None
) -> list[str]:
    """The photos and videos that a path or pattern names, in order.

    Args:
        others: Is given the other files that were there.
    """
    path = Path(source).expanduser()
    if source and path.is_file():
        return [str(path)]
    if source and path.is_dir():
        files = list(_walk(str(path), on_skip))
    elif places := sorted(glob.glob(str(path) if source else '', recursive=True)):  # noqa: PTH207
        files = [x for x in places if Path(x).is_file()]
        if '**' not in source:
            files += [x for place in places if Path(place).is_dir() for x in _walk(place, on_skip)]
    else:
        raise UserError(f'{source}: no such file or folder')
    if others is not None:
        others += [x for x in files if not _is_media(x)]
    if not (files := list(filter(_is_media, files))):
        raise UserError(f'{source}: found no photos or videos')
    return files


def names_of(files: list[str]) -> dict[str, str]:
    """Each file's path within the folder that holds them all."""
    folders = {os.path.abspath(Path(file).parent) for file in files}  # noqa: PTH100
    root = os.path.commonpath(list(folders) or ['.'])
    return {file: Path(os.path.relpath(file, root)).as_posix() for file in files}


def _walk(top: str, on_skip: Callable[[UserError], None]) -> Iterator[str]:
    def unreadable(error: OSError) -> None:
        on_skip(UserError(f'{error.filename}: cannot read the folder ({error.strerror})'))

    seen = set()
    for folder, folders, names in os.walk(top, onerror=unreadable, followlinks=True):
        if (real := Path(folder).resolve()) in seen:
            folders.clear()
            continue
        seen.add(real)
        left_out = {'__MACOSX', 'work_dirs', *((DRAWN, LABELLED) if TABLE in names else ())}
        folders[:] = sorted(x for x in folders if not x.startswith('.') and x not in left_out)
        yield from (str(Path(folder, x)) for x in sorted(names) if x[0] != '.')


def is_photo(file: str) -> bool:
    return Path(file).suffix.lower() in IMAGE_SUFFIXES


def _is_media(file: str) -> bool:
    return is_photo(file) or Path(file).suffix.lower() in VIDEO_SUFFIXES


def _is_feed(source: Any) -> bool:
    if isinstance(source, str):
        return bool(_URL.match(source)) or (source.isdecimal() and not Path(source).exists())
    return isinstance(source, int)


def _is_path(source: Any) -> bool:
    return isinstance(source, str | os.PathLike) and not _is_feed(source)


def _is_picture(source: Any) -> bool:
    return isinstance(source, Image.Image) or (isinstance(source, np.ndarray) and source.ndim != 4)


def _in_memory(picture: Image.Image | np.ndarray, index: int) -> Frame:
    if isinstance(picture, Image.Image):
        picture = cv2.cvtColor(to_rgb(ImageOps.exif_transpose(picture)), cv2.COLOR_RGB2BGR)
    channels = picture.shape[2:] if picture.ndim > 1 and picture.size else None
    if picture.dtype != np.uint8 or channels not in ((), (1,), (3,), (4,)):
        raise UserError(
            'an array must be uint8 of (height, width), or of (height, width, 3) in BGR, not '
            f'{picture.dtype} of {picture.shape}'
        )
    if channels != (3,):
        to_bgr = cv2.COLOR_BGRA2BGR if channels == (4,) else cv2.COLOR_GRAY2BGR
        picture = cv2.cvtColor(picture, to_bgr)
    return Frame('array', f'array-{index}', index, None, Pixels(picture))
