"""What a photo says of where it was taken, and how. Whatever it does not say is None."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from mmyolo_litter.core.images import inspect_image

FULL_FRAME = math.hypot(36, 24)
"""The diagonal in millimetres, which a 35 mm equivalent refers to."""
LOWEST = 0.5
"""Metres. A drone that says it is lower is on the ground, or below its take-off point."""
_MILLIMETRES = {2: 25.4, 3: 10, 4: 1}
_DJI = re.compile(rb'drone-dji:(\w+)\s*(?:=\s*["\']|>)([^"\'<]{1,40})')
_BROKEN = ArithmeticError, LookupError, OSError, SyntaxError, TypeError, ValueError


@dataclass(frozen=True)
class Metadata:
    width: int
    height: int
    orientation: int
    """What turns the pixels that the angles refer to into the upright picture, as in EXIF."""
    position: tuple[float, float] | None
    """Longitude and latitude."""
    height_m: float | None
    focal_px: float | None
    yaw: float | None
    """Degrees clockwise from north."""
    pitch: float | None
    """Degrees above the horizon."""
    roll: float

    @property
    def missing(self) -> list[str]:
        needed = {
            'GPS position': self.position,
            'height': self.height_m,
            'focal length': self.focal_px,
            'camera angle': self.pitch,
            'heading': self.yaw,
        }
        return [name for name, value in needed.items() if value is None]


def read_metadata(path: str, height_m: float | None, straight_down: bool) -> Metadata:
    """The photo's own, with the user's word for its height and for an angle that it lacks."""
    width, height, orientation, _ = inspect_image(path)
    dji: dict[str, float | None] = {}
    details, gps = {}, {}
    with suppress(*_BROKEN), Image.open(path) as image:
        xmp = _DJI.findall(image.info.get('xmp', b''))
        dji = {name.decode(): _finite(value) for name, value in xmp}
        exif = Image.Image.getexif(image)
        details, gps = exif.get_ifd(IFD.Exif), exif.get_ifd(IFD.GPSInfo)
    yaw, pitch, roll = (dji.get(f'Gimbal{x}Degree') for x in ('Yaw', 'Pitch', 'Roll'))
    if pitch is None or not (yaw or pitch or roll):  # some drones write zeros for no reading
        yaw, pitch, roll, orientation = None, -90 if straight_down else None, 0, 1
    headings = yaw, dji.get('FlightYawDegree'), _finite(gps.get(GPS.GPSImgDirection))
    above_take_off = dji.get('RelativeAltitude') or 0
    return Metadata(
        width,
        height,
        orientation,
        _position(gps),
        height_m or (above_take_off if above_take_off >= LOWEST else None),
        _focal_px(details, dji, max(width, height), min(width, height)),
        next((x for x in headings if x is not None), None),
        pitch,
        roll or 0,
    )


def _finite(value: Any) -> float | None:
    with suppress(*_BROKEN):
        return float(value) if math.isfinite(float(value)) else None
    return None


def _position(gps: dict[int, Any]) -> tuple[float, float] | None:
    def degrees(tag: int, side: int, signs: dict[str, int]) -> float:
        parts = (float(x) / 60**power for power, x in enumerate(gps[tag]))
        return sum(parts) * signs[gps[side][0].upper()]

    with suppress(*_BROKEN, AttributeError):
        longitude = degrees(GPS.GPSLongitude, GPS.GPSLongitudeRef, dict(E=1, W=-1))
        latitude = degrees(GPS.GPSLatitude, GPS.GPSLatitudeRef, dict(N=1, S=-1))
        has_fix = (longitude or latitude) and gps.get(GPS.GPSStatus) != 'V'
        if has_fix and abs(longitude) <= 180 and abs(latitude) < 90:
            return longitude, latitude
    return None


def _focal_px(
    details: dict[int, Any], dji: dict[str, float | None], long: int, short: int
) -> float | None:
    """The most exact of the three ways to state it, unless a resizing has made that one stale."""

    def tag(key: int) -> float:
        return max(_finite(details.get(key)) or 0, 0)

    if dji and tag(Base.DigitalZoomRatio) > 1.01:  # its focal length may be with the zoom or not
        return None
    # A 16:9 photo is cut from a 4:3 sensor, whose diagonal is the one meant.
    diagonal = math.hypot(long, short if long < 1.6 * short else long * 3 / 4)
    equivalent = tag(Base.FocalLengthIn35mmFilm) * diagonal / FULL_FRAME
    shrunk = long / (max(tag(Base.ExifImageWidth), tag(Base.ExifImageHeight)) or long)
    unit = _MILLIMETRES.get(int(tag(Base.FocalPlaneResolutionUnit) or 2), math.inf)
    on_sensor = tag(Base.FocalLength) * tag(Base.FocalPlaneXResolution) / unit
    for exact in (dji.get('CalibratedFocalLength') or 0) * shrunk, on_sensor * shrunk:
        if exact > 0 and (not equivalent or abs(exact / equivalent - 1) < 0.15):
            return exact
    return equivalent or None
