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

_HEIF_SUFFIXES = '.heic', '.heif', '.hif'
IMAGE_SUFFIXES = frozenset(
    {'.avif', '.bmp', '.jfif', '.jpeg', '.jpg', '.mpo', '.png', '.tif', '.tiff', '.webp'}
).union(_HEIF_SUFFIXES)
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

_FORMATS: tuple[str, ...] = ('JPEG', 'PNG', 'BMP', 'TIFF', 'WEBP', 'AVIF', 'GIF')
_DAMAGED = OSError, SyntaxError, ValueError, EOFError, LookupError, RuntimeError, TypeError
_JPEG_END = b'\xff\xd9'
_TAIL_BYTES = 1024
_LARGE = 1280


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
    """The pixels at this width and height: averaged if that is fewer, and else interpolated.

    A large picture that keeps over half its size is interpolated too. That still reads every
    pixel, and takes a quarter of the time.
    """
    if pixels.shape[1::-1] == size:
        return pixels
    side = max(pixels.shape[:2])
    averaged = max(size) <= side / 2 if side > _LARGE else max(size) < side
    method = cv2.INTER_AREA if averaged else cv2.INTER_LINEAR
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
        elif image.format != 'HEIF' and not tail.endswith(_JPEG_END):
            # Phones append data, so only decoding can tell. HEIF is too slow to decode for that.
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
    formats = _FORMATS
    if os.fspath(path).lower().endswith(_HEIF_SUFFIXES):
        import pillow_heif  # slow to import, and most folders have no such photo

        pillow_heif.register_heif_opener()
        formats += ('HEIF',)
    try:
        with Image.open(path, formats=formats) as image:
            if image.width * image.height > MAX_PIXELS:
                raise UserError(too_large)
            yield image
    except Image.DecompressionBombError:
        raise UserError(too_large) from None
    except UnidentifiedImageError:
        raise UserError(f'{path}: not an image in a format that can be read') from None
    except _DAMAGED as error:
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
    """Eight bits a channel. Deeper values are scaled by the depth that they use."""
    if image.mode.startswith(('I', 'F')):  # deep grey, which Pillow would clip at 255
        return cv2.cvtColor(eight_bits(np.asarray(image)), cv2.COLOR_GRAY2RGB)
    if image.format == 'TIFF' and image.tag_v2.get(ExifTags.Base.BitsPerSample, (8,))[0] > 8:  # type: ignore[attr-defined]
        # Pillow keeps the high byte alone, which is nearly black for a 12-bit camera.
        content = np.fromfile(image.filename, np.uint8)  # type: ignore[attr-defined]
        deep = cv2.imdecode(content, cv2.IMREAD_COLOR_RGB | cv2.IMREAD_ANYDEPTH)
        if deep is not None:
            return eight_bits(deep)
    return np.asarray(image if image.mode == 'RGB' else image.convert('RGB'))


def eight_bits(pixels: np.ndarray, peak: float | None = None) -> NDArray[np.uint8]:
    """White is 1 for fractions, and else the top of 8, 10, 12, 14 or 16 bits: the first to fit.

    Args:
        peak: The brightest value, if these pixels are part of a larger picture.
    """
    pixels = np.nan_to_num(pixels.astype(np.float32), posinf=0).clip(min=0)
    peak = float(pixels.max()) if peak is None else peak
    white = 1 if peak < 2 else next((2**n - 1 for n in range(8, 17, 2) if peak < 2**n), peak)
    return np.asarray(cv2.convertScaleAbs(pixels, alpha=255 / white), np.uint8)
