"""The flat map on which a survey's photos meet."""

import numpy as np
import pyproj
import shapely


class Plane:
    """A stereographic projection about the photos' middle, in metres east + i north.

    It keeps shapes everywhere, and has no seam at the antimeridian.
    """

    def __init__(self, positions: list[tuple[float, float]]) -> None:
        longitudes, latitudes = np.array(positions).T
        longitude = np.angle(np.exp(1j * np.radians(longitudes)).sum(), deg=True)
        self.centre = float(longitude), float(np.median(latitudes))
        self._project = pyproj.Proj(
            proj='stere', lon_0=self.centre[0], lat_0=self.centre[1], ellps='WGS84'
        )

    def point(self, position: tuple[float, float]) -> complex:
        return complex(*self._project(*position))

    def position(self, point: complex) -> tuple[float, float]:
        """Longitude and latitude."""
        return self._project(point.real, point.imag, inverse=True)

    def points(self, positions: np.ndarray) -> np.ndarray:
        """From longitude + i latitude."""
        east, north = self._project(positions.real, positions.imag)
        return east + 1j * north

    def positions(self, points: np.ndarray) -> np.ndarray:
        longitude, latitude = self._project(points.real, points.imag, inverse=True)
        return longitude + 1j * latitude

    def metre(self, position: tuple[float, float]) -> complex:
        """What a step of a metre to the east is on the map, at that place."""
        stepped = pyproj.Geod(ellps='WGS84').fwd(*position, 90, 1)
        return self.point(stepped[:2]) - self.point(position)

    def area(self, ground: shapely.Geometry) -> float:
        """In true square metres."""
        return sum(
            part.area / abs(self.metre(self.position(complex(*part.centroid.coords[0])))) ** 2
            for part in shapely.get_parts(ground)
            if part.area
        )
