"""What a photo says of where it was taken, and how. Whatever it does not say is None."""

import math
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from typing import Any, NamedTuple

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from mmyolo_litter.core.images import inspect_image
from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.times import time_of
from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.detectors import OnSkip
from mmyolo_litter.surveying.ground.lens import Lens, read_lens
from mmyolo_litter.surveying.options import Options

LOWEST = 0.5
"""Metres. A drone that says it is lower is on the ground, or below its take-off point."""
_XMP = re.compile(rb'\b(?:drone(?:-\w+)?|Camera):(\w+)\s*(?:=\s*["\']|>)([^"\'<]{1,400})')
"""DJI and newer Autel drones, Parrot's own tags, and the Camera tags that Pix4D defined."""
_BROKEN = ArithmeticError, LookupError, OSError, SyntaxError, TypeError, ValueError


class Angles(NamedTuple):
    """In degrees: clockwise from true north, above the horizon, and right side down."""

    yaw: float | None
    pitch: float | None
    roll: float = 0
    of_aircraft: bool = False
    """The roll is about the aircraft's length, and not about the camera's line of sight."""


@dataclass(frozen=True)
class Metadata:
    width: int
    height: int
    orientation: int
    """What turns the pixels that the angles refer to into the upright picture, as in EXIF."""
    time: datetime | None
    position: tuple[float, float] | None
    """Longitude and latitude."""
    height_m: float | None
    lens: Lens | None
    angles: Angles

    @property
    def missing(self) -> list[str]:
        needed = {
            'GPS position': self.position,
            'height': self.height_m,
            'focal length': self.lens,
            'camera angle': self.angles.pitch,
            'heading': self.angles.yaw,
        }
        return [name for name, value in needed.items() if value is None]


def read_all(files: list[str], options: Options, on_skip: OnSkip) -> dict[str, Metadata]:
    photos = {}
    for file in progress(files, 'Metadata'):
        try:
            photos[file] = read_metadata(file, options)
        except UserError as error:
            on_skip(error)
    if not photos:
        raise UserError('nothing could be read, so nothing was written')
    return photos


def read_metadata(path: str, options: Options) -> Metadata:
    """The photo's own, with the user's word for its height, its lens and angles that it lacks."""
    width, height, orientation, _ = inspect_image(path)
    xmp: dict[str, Any] = {}
    details, gps, make, model = {}, {}, '', ''
    with suppress(*_BROKEN), Image.open(path) as image:
        xmp = {key.decode(): _value(x) for key, x in _XMP.findall(image.info.get('xmp') or b'')}
        xmp = {key: value for key, value in xmp.items() if value is not None}
        exif = image.getexif() if image.format == 'TIFF' else Image.Image.getexif(image)
        make, model = (str(exif.get(x, '')).strip('\0 ') for x in (Base.Make, Base.Model))
        details, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    time, position = time_of(path), _position(gps, xmp)
    if not (angles := _angles(xmp, make.lower())):
        angles, orientation = Angles(None, -90 if options.straight_down else None), 1
    headings = angles.yaw, xmp.get('FlightYawDegree'), _compass(gps, position, time)
    yaw = next((x for x in (*headings, options.heading_deg) if x is not None), None)
    above = xmp.get('AboveGroundAltitude') or xmp.get('RelativeAltitude') or 0
    if options.ground_m is not None:
        sign = -1 if gps.get(GPS.GPSAltitudeRef) in (1, b'\x01') else 1
        altitude = _finite(gps.get(GPS.GPSAltitude))
        above = 0 if altitude is None else sign * altitude - options.ground_m
    tags = defaultdict(float, {key: max(_finite(x) or 0, 0) for key, x in details.items()})
    lens = read_lens(tags, xmp, model, max(width, height), min(width, height))
    return Metadata(
        width,
        height,
        orientation,
        time,
        position,
        options.height_m or (above if above >= LOWEST else None),
        Lens(options.focal_px) if options.focal_px else lens,
        angles._replace(yaw=yaw),
    )


def _value(text: bytes) -> float | list[float] | None:
    """A number or fraction, or the numbers after the date in DJI's DewarpData."""
    with suppress(*_BROKEN):
        if b';' in text:
            numbers = [float(x) for x in text.partition(b';')[2].split(b',')]
            return numbers if len(numbers) == 9 and all(map(math.isfinite, numbers)) else None
        return _finite(Fraction(text.decode()) if b'/' in text else text)
    return None


def _finite(value: Any) -> float | None:
    with suppress(*_BROKEN):
        return float(value) if math.isfinite(float(value)) else None
    return None


def _angles(xmp: dict[str, Any], make: str) -> Angles | None:
    """Some drones write three zeros for no reading."""
    for pattern in 'Gimbal{}Degree', 'Camera{}Degree', '{}':
        yaw, pitch, roll = (xmp.get(pattern.format(x)) for x in ('Yaw', 'Pitch', 'Roll'))
        if pitch is None or not (yaw or pitch or roll):
            continue
        if pattern != '{}':
            return Angles(yaw, pitch, roll or 0)
        # In the Camera tags a pitch of 0 is straight down. Autel's may have either sign.
        if make.startswith('autel'):
            return Angles(yaw, abs(pitch) - 90, roll or 0)
        return Angles(yaw, pitch - 90, (roll or 0) * (-1 if make == 'sensefly' else 1), True)
    return None


def _compass(
    gps: dict[int, Any], position: tuple[float, float] | None, time: datetime | None
) -> float | None:
    """EXIF's heading. A magnetic one is turned to true north, by the World Magnetic Model."""
    heading = _finite(gps.get(GPS.GPSImgDirection))
    if heading is None or not position or str(gps.get(GPS.GPSImgDirectionRef))[:1].upper() != 'M':
        return heading
    from pygeomag import GeoMag

    year = (time or datetime.now()).year
    model = GeoMag(base_year=min(max(year, 2010), 2025))
    return heading + model.calculate(*position[::-1], 0, year + 0.5, True).d


def _position(gps: dict[int, Any], xmp: dict[str, Any]) -> tuple[float, float] | None:
    def degrees(tag: int, side: int, signs: dict[str, int]) -> float:
        parts = (float(x) / 60**power for power, x in enumerate(gps[tag]))
        return sum(parts) * signs[gps[side][0].upper()]

    try:
        longitude = degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef, dict(E=1, W=-1))
        latitude = degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef, dict(N=1, S=-1))
    except (*_BROKEN, AttributeError):
        longitude = xmp.get(
            'GpsLongitude', xmp.get('GpsLongtitude', xmp.get('Longitude', math.inf))
        )
        latitude = xmp.get('GpsLatitude', xmp.get('Latitude', math.inf))
    has_fix = (longitude or latitude) and gps.get(GPS.GPSStatus) != 'V'
    return (
        (longitude, latitude) if has_fix and abs(longitude) <= 180 and abs(latitude) < 90 else None
    )
