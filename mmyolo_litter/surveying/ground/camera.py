"""A camera over flat ground. Ground points are metres east + i north from below it."""

import math

import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from mmyolo_litter.core.images import ORIENTATIONS
from mmyolo_litter.surveying.ground.metadata import Metadata
from mmyolo_litter.surveying.objects import centres, moved, xy

REACH = 4
"""In heights. At that distance a degree of pitch already moves a point by a third of the height."""


def camera_of(photo: Metadata) -> 'Camera | None':
    return None if None in (photo.height_m, photo.lens, photo.angles.pitch) else Camera(photo)


class Camera:
    """For a photo with a height, a lens and a pitch. With no heading it faces north."""

    def __init__(self, photo: Metadata) -> None:
        yaw, pitch, roll, of_aircraft = photo.angles
        assert photo.height_m and photo.lens and pitch is not None
        self.height_m, self._size = photo.height_m, complex(photo.width, photo.height)
        self.long_side, self._lens = max(photo.width, photo.height), photo.lens
        self.reach_m = REACH * self.height_m
        """How far from below it the ground counts."""
        swap, *mirrors = ORIENTATIONS[photo.orientation]
        self._as_taken = np.diag(np.where(mirrors, -1, 1))[:, :: -1 if swap else 1]
        """From a row of x and y in the upright picture, to those on the sensor."""
        turn = Rotation.from_euler('ZYX', [yaw or 0, pitch + 90 * of_aircraft, roll], degrees=True)
        self._turn = (turn * Rotation.from_euler('Y', -90 * of_aircraft, degrees=True)).as_matrix()
        """From forward, right and down, to north, east and down."""

    @property
    def resolution(self) -> float:
        """The metres that a pixel spans in the middle of the photo, or at the end of its reach."""
        down = max(self._turn[2, 0], 1 / math.hypot(1, REACH))
        return self.height_m / down / self._lens.focal_px

    def limit(self, resolution: float) -> None:
        """Count no ground so far off that a pixel spans more metres than this."""
        distance = resolution * self._lens.focal_px
        self.reach_m = min(self.reach_m, math.sqrt(max(distance**2 - self.height_m**2, 0)))

    def ground(self, pixels: np.ndarray) -> np.ndarray:
        """Where the pixels lie, or NaN for those in the sky or out of reach."""
        level, down = self._ray(pixels)
        near = abs(level) * self.height_m <= self.reach_m * down
        return level * (self.height_m / np.where(near, down, np.nan))

    def pixels(self, ground: np.ndarray) -> np.ndarray:
        """Where points of its footprint are in the picture."""
        depth = np.full(len(ground), self.height_m)
        forward, right, down = self._turn.T @ [ground.imag, ground.real, depth]
        on_sensor = self._lens.pixels((right + 1j * down) / forward)
        return xy(on_sensor) @ self._as_taken.T @ [1, 1j] + self._size / 2

    def sizes(self, boxes: np.ndarray) -> np.ndarray:
        """The longer side of each box in metres, at the distance of the ground below its middle.

        It is not stretched along the ground: in an oblique view that would take an object's height
        for length.
        """
        middle, halves = centres(boxes), (boxes[:, 2:] - boxes[:, :2]) / 2
        steps = halves[:, 0], 1j * halves[:, 1]
        sides = [abs(self._rays(middle + x) - self._rays(middle - x)) for x in steps]
        down = np.where(np.isfinite(self.ground(middle)), self._ray(middle)[1], np.nan)
        return np.maximum(*sides) * self.height_m / down

    def footprint(self, part: shapely.Geometry | None = None) -> shapely.Geometry:
        """The ground within reach that the picture shows, or that part of it. It may be none."""
        part = part or shapely.box(0, 0, self._size.real, self._size.imag)
        if any(self._lens.distortion):
            part = part.segmentize(self.long_side / 12)
        rays, lowest = moved(part, self._rays), 0.5 / REACH
        # Cut off the horizon: the rays that go down by less than that.
        ahead, slope = self._turn[2, 0], complex(*self._turn[2, 1:])
        if abs(slope) > 1e-9:
            edge, way = (lowest - ahead) / abs(slope), slope / abs(slope)
            rays &= moved(
                shapely.box(max(edge, -50), -50, max(edge, 0) + 50, 50), lambda x: x * way
            )
        elif ahead < 0:
            return shapely.Polygon()

        def on_ground(points: np.ndarray) -> np.ndarray:
            level, down = self._directions(points)
            return level * self.height_m / down

        return moved(rays, on_ground) & shapely.Point(0, 0).buffer(self.reach_m)

    def _rays(self, pixels: np.ndarray) -> np.ndarray:
        return self._lens.rays(xy(pixels - self._size / 2) @ self._as_taken @ [1, 1j])

    def _ray(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self._directions(self._rays(pixels))

    def _directions(self, rays: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        north, east, down = self._turn @ [np.ones(len(rays)), rays.real, rays.imag]
        return east + 1j * north, down
