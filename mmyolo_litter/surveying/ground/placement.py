"""Where a photo lies on the map. It can be slid, turned and scaled to meet its neighbours."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely

from mmyolo_litter.surveying.ground.camera import Camera
from mmyolo_litter.surveying.objects import moved

GPS_ERROR = 2.0
"""The standard deviation of a photo's position along each axis, in metres."""
REACH = 6 * GPS_ERROR
"""The furthest that GPS puts two sightings of a thing apart."""


@dataclass
class Placement:
    file: str
    camera: Camera
    gps: complex
    metre: complex
    """On the map, a metre to the east by the photo's own account."""
    items: np.ndarray
    """On the camera's ground."""
    labels: np.ndarray
    whole: np.ndarray
    outline: shapely.Geometry
    shift: complex = 0
    stretch: complex = 1
    """The correction of its heading and scale."""

    def on_map(self, ground: np.ndarray) -> np.ndarray:
        return self.gps + self.shift + self.stretch * self.metre * ground

    def to_pixels(self, points: np.ndarray) -> np.ndarray:
        return self.camera.pixels((points - self.gps - self.shift) / (self.stretch * self.metre))

    @property
    def footprint(self) -> shapely.Geometry:
        return moved(self.outline, self.on_map)

    @property
    def tolerance(self) -> float:
        """The metres by which lenses and uneven ground keep two fitted photos from agreeing."""
        return max(0.025 * self.camera.height_m, 0.1)


class Tie(NamedTuple):
    """The same points on the ground of two placements."""

    first: int
    second: int
    in_first: np.ndarray
    in_second: np.ndarray


def neighbours(placements: dict[int, Placement], each_way: int) -> list[tuple[int, int]]:
    """The pairs that may overlap. Each takes only the nearest few in each of six directions."""
    keys, footprints = np.array(list(placements)), [x.footprint for x in placements.values()]
    middles = shapely.get_coordinates(shapely.centroid(footprints)) @ [1, 1j]
    tree, pairs = shapely.STRtree(footprints), set()
    for this, footprint in enumerate(footprints):
        others = tree.query(footprint, 'dwithin', GPS_ERROR * 2)
        others = others[others != this]
        others = others[abs(middles[others] - middles[this]).argsort()]
        ways = np.angle(middles[others] - middles[this], deg=True) % 360 // 60
        for way in range(6):
            for other in others[ways == way][:each_way]:
                pairs.add((int(keys[min(this, other)]), int(keys[max(this, other)])))
    return sorted(pairs)
