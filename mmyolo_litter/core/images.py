"""Reading photos. Training, scoring and prediction all see the upright picture made here."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from mmyolo_litter.core.boxes import fitted_size
from mmyolo_litter.errors import UserError

IMAGE_SUFFIXES = frozenset(
    {'.avif', '.bmp', '.jfif', '.jpeg', '.jpg', '.mpo', '.png', '.tif', '.tiff', '.webp'}
)
MAX_PIXELS = 170_000_000

ORIENTATIONS = {
    1: (False, False, False),
    2: (False, True, False),
    3: (False, True, True),
    4: (False, False, True),
    5: (True, False, False),
    6: (True, True, False),
    7: (True, True, True),
    8: (True, False, True),
}
"""What makes each EXIF orientation upright, in order: swap the axes, mirror x, mirror y."""

_FORMATS = ('JPEG', 'PNG', 'BMP', 'TIFF', 'WEBP', 'AVIF', 'GIF')
_JPEG_END = b'\xff\xd9'
_TAIL_BYTES = 1024


class Header(NamedTuple):
    """What is known of an image without decoding it. The size is the upright one."""

    width: int
    height: int
    orientation: int
    checksum: int
    """Of the file's length and last bytes: equal for copies, and seldom otherwise."""


def read_image(path: str | Path, long_side: int | None = None) -> NDArray[np.uint8]:
    """The upright picture in BGR, resized so that its longer side is ``long_side`` if given."""
    with _opened(path) as image:
        swap, mirror_x, mirror_y = ORIENTATIONS[_orientation(image)]
        size = fitted_size(*image.size, long_side) if long_side else image.size
        image.draft('RGB', size)
        pixels = to_rgb(image)
    pixels = resize(pixels, size)
    if swap:
        pixels = cv2.transpose(pixels)
    if mirror_x or mirror_y:
        pixels = cv2.flip(pixels, -1 if mirror_x and mirror_y else int(mirror_x))
    return np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), np.uint8)


def resize(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The pixels at this width and height: averaged if that is fewer, and else interpolated."""
    if pixels.shape[1::-1] == size:
        return pixels
    method = cv2.INTER_AREA if max(size) < max(pixels.shape[:2]) else cv2.INTER_LINEAR
    return cv2.resize(pixels, size, interpolation=method)


def image_size(path: str | Path) -> tuple[int, int]:
    """The upright width and height, from the header."""
    with _opened(path) as image:
        return _upright_size(image, _orientation(image))


def inspect_image(path: str | Path) -> Header:
    """Read the header, and make sure that the file is not cut short."""
    with _opened(path) as image:
        orientation = _orientation(image)
        width, height = _upright_size(image, orientation)
        file: IO[bytes] = image.fp  # type: ignore[attr-defined]
        length = file.seek(0, os.SEEK_END)
        file.seek(max(0, length - _TAIL_BYTES))
        tail = file.read()
        if image.format == 'PNG':
            image.verify()
        elif not tail.endswith(_JPEG_END):  # phones append data, so only decoding can tell
            image.draft('L', (1, 1))
            image.load()
    return Header(width, height, orientation, length << 32 | zlib.crc32(tail))


def time_taken(path: str | Path) -> str:
    """When the camera says that the photo was taken, as EXIF spells it, or an empty string."""
    with _opened(path) as image:
        details = Image.Image.getexif(image).get_ifd(ExifTags.IFD.Exif)
        return str(details.get(ExifTags.Base.DateTimeOriginal, ''))


@contextmanager
def _opened(path: str | Path) -> Iterator[Image.Image]:
    too_large = f'{path}: the image is over the limit of {MAX_PIXELS // 10**6} megapixels'
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise UserError(too_large)
            yield image
    except Image.DecompressionBombError:
        raise UserError(too_large) from None
    except UnidentifiedImageError:
        raise UserError(f'{path}: not an image in a format that can be read') from None
    except (OSError, SyntaxError, ValueError, EOFError, LookupError, TypeError) as error:
        cause = getattr(error, 'strerror', None) or error
        raise UserError(f'{path}: cannot read the image ({cause})') from None


def _orientation(image: Image.Image) -> int:
    if image.format == 'TIFF' or 'exif' not in image.info:  # Pillow turns a TIFF by itself
        return 1
    try:  # the base class's method, because PNG's own decodes the whole picture
        value = Image.Image.getexif(image).get(ExifTags.Base.Orientation)
    except SyntaxError:  # viewers show a photo with broken EXIF as it is stored
        return 1
    return int(value) if value in ORIENTATIONS else 1


def _upright_size(image: Image.Image, orientation: int) -> tuple[int, int]:
    return (image.height, image.width) if ORIENTATIONS[orientation][0] else image.size


def to_rgb(image: Image.Image) -> np.ndarray:
    if image.mode.startswith('I'):  # 16-bit grey, which Pillow would clip at 255
        grey = (np.asarray(image).clip(0, 65535) >> 8).astype(np.uint8)
        return cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB)
    return np.asarray(image if image.mode == 'RGB' else image.convert('RGB'))
