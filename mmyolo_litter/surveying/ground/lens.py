"""A photo's focal length and distortion, unless an edit has made its metadata stale."""

import math
from typing import Any, NamedTuple

import cv2
import numpy as np
from PIL.ExifTags import Base

from mmyolo_litter.surveying.objects import xy

FULL_FRAME = math.hypot(36, 24)
"""The diagonal in millimetres, which a 35 mm equivalent refers to."""
SHAPES = 4 / 3, 3 / 2, 16 / 9
"""Those that cameras save. A photo of any other has been cropped."""
THREE_BY_TWO = 'FC6310', 'FC6510', 'FC6540', 'FC3411', 'L1D-20c', 'XT705', 'ZenmuseP1'
"""Drone cameras with a 3:2 sensor, which may cut a 4:3 or 16:9 photo from it. Most have 4:3."""
_MILLIMETRES = {2: 25.4, 3: 10, 4: 1}
_NARROWEST_SENSOR, _FISHEYE = 4, 12
_UNTIL = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 200, 1e-9


class Lens(NamedTuple):
    """Points are in pixels from the middle of the photo as the camera took it.

    Args:
        centre: Where the optical axis is.
        distortion: Brown and Conrady's k1, k2, p1, p2 and k3.
    """

    focal_px: float
    centre: complex = 0
    distortion: tuple[float, ...] = (0, 0, 0, 0, 0)

    def rays(self, pixels: np.ndarray) -> np.ndarray:
        """Where each ray meets a plane at a distance of 1."""
        points = (pixels - self.centre) / self.focal_px
        if not any(self.distortion) or not len(points):
            return points
        straight = cv2.undistortImagePoints(
            xy(points)[:, None], np.eye(3), np.array(self.distortion), None, _UNTIL
        )
        return straight[:, 0] @ [1, 1j]

    def pixels(self, rays: np.ndarray) -> np.ndarray:
        if any(self.distortion) and len(rays):
            ahead, none = np.c_[xy(rays), np.ones(len(rays))], np.zeros(3)
            rays = cv2.projectPoints(ahead, none, none, np.eye(3), np.array(self.distortion))[0][
                :, 0
            ] @ [1, 1j]
        return rays * self.focal_px + self.centre


def read_lens(
    tags: dict[int, float], xmp: dict[str, Any], model: str, long: int, short: int
) -> Lens | None:
    """The most exact of the ways to state it. None if it is not stated, or the photo is a crop.

    Args:
        tags: EXIF's positive numbers. Others are 0.
    """
    is_drone = 'GimbalPitchDegree' in xmp or 'CalibratedFocalLength' in xmp
    if (
        is_drone and tags[Base.DigitalZoomRatio] > 1.01
    ):  # its focal length may be with the zoom or not
        return None
    stated = sorted([tags[Base.ExifImageHeight], tags[Base.ExifImageWidth]])
    calibrated = [2 * (xmp.get(f'CalibratedOpticalCenter{x}') or 0) for x in 'YX']
    shapes = [calibrated[1] / calibrated[0]] if all(calibrated) else SHAPES
    if not any(abs(long / x - short) < 1.5 + short / 200 for x in shapes):
        return None
    if all(stated) and abs(long * stated[0] / stated[1] - short) > 1.5 + short / 200:
        return None
    width = calibrated[1] if all(calibrated) else max(stated) or long
    shrunk = long / width
    if len(numbers := xmp.get('DewarpData', ())) == 9 and xmp.get('DewarpFlag') != 1:
        across, down, x, y, *distortion = numbers
        if min(across, down) > 0:
            return Lens(shrunk * (across + down) / 2, shrunk * complex(x, y), tuple(distortion))
    wide = model.startswith(THREE_BY_TWO) or abs(long / short - 1.5) < 0.02
    shape = 3 / 2 if wide else 4 / 3
    diagonal = max(long, short * shape) * math.hypot(1, 1 / shape)
    equivalent = tags[Base.FocalLengthIn35mmFilm] * diagonal / FULL_FRAME
    if 0 < tags[Base.FocalLengthIn35mmFilm] < _FISHEYE:
        return None
    unit = _MILLIMETRES.get(int(tags[Base.FocalPlaneResolutionUnit] or 2), math.inf)
    density = tags[Base.FocalPlaneXResolution] / unit
    # An editor may shrink a photo and its stated size, and leave the pixels a millimetre.
    on_sensor = tags[Base.FocalLength] * density * (width >= _NARROWEST_SENSOR * density)
    for exact in (xmp.get('CalibratedFocalLength') or 0) * shrunk, on_sensor * shrunk:
        if exact > 0 and (not equivalent or abs(exact / equivalent - 1) < 0.15):
            return Lens(exact)
    return Lens(equivalent) if equivalent else None
