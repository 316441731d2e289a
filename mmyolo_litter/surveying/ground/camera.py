"""A pinhole camera over flat ground. Ground points are metres east + i north from below it."""

import numpy as np
import shapely
from scipy.spatial.transform import Rotation

from mmyolo_litter.core.boxes import shift, zoom
from mmyolo_litter.core.images import ORIENTATIONS
from mmyolo_litter.surveying.ground.metadata import Metadata
from mmyolo_litter.surveying.objects import centres, xy

REACH = 4
"""In heights. At that distance a degree of pitch already moves a point by a third of the height."""


class Camera:
    """For a photo with a height, a focal length and a pitch. With no heading it faces north."""

    def __init__(self, photo: Metadata) -> None:
        assert photo.height_m and photo.focal_px and photo.pitch is not None
        self.height_m, self._size = photo.height_m, complex(photo.width, photo.height)
        self.long_side, self._focal_px = max(photo.width, photo.height), photo.focal_px
        swap, mirror_x, mirror_y = ORIENTATIONS[photo.orientation]
        centred = shift(-photo.width / 2, -photo.height / 2)
        scales = (np.where([mirror_x, mirror_y], -1, 1) / photo.focal_px).tolist()
        forward_right_down = (zoom(*scales) @ centred)[[2, 1, 0] if swap else [2, 0, 1]]
        turn = Rotation.from_euler('ZYX', [photo.yaw or 0, photo.pitch, photo.roll], degrees=True)
        self._rays = turn.as_matrix() @ forward_right_down
        """From a pixel to north, east and down."""

    def ground(self, pixels: np.ndarray) -> np.ndarray:
        """Where the pixels lie, or NaN for those in the sky or out of reach."""
        level, down = self._ray(pixels)
        return level * (self.height_m / np.where(abs(level) <= REACH * down, down, np.nan))

    def sizes(self, boxes: np.ndarray) -> np.ndarray:
        """The longer side of each box in metres, at the distance of the ground below its middle.

        It is not stretched along the ground: in an oblique view that would take an object's height
        for length.
        """
        middle = centres(boxes)
        down = np.where(np.isfinite(self.ground(middle)), self._ray(middle)[1], np.nan)
        return (boxes[:, 2:] - boxes[:, :2]).max(axis=1) / self._focal_px * self.height_m / down

    def footprint(self) -> shapely.Geometry:
        """The ground in view and within reach, which may be none."""
        corners = np.array([0, self._size.real, self._size, 1j * self._size.imag])
        level, down = self._ray(corners)
        lowest, outline = 0.5 / REACH, []
        for this, other in (0, 1), (1, 2), (2, 3), (3, 0):  # cut off the horizon
            if down[this] >= lowest:
                outline.append(level[this] / down[this])
            if (down[this] >= lowest) != (down[other] >= lowest):
                share = (lowest - down[this]) / (down[other] - down[this])
                outline.append((level[this] + share * (level[other] - level[this])) / lowest)
        seen = shapely.Polygon(xy(np.array(outline, complex) * self.height_m))
        return seen & shapely.Point(0, 0).buffer(REACH * self.height_m)

    def _ray(self, pixels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        north, east, down = self._rays @ [pixels.real, pixels.imag, np.ones(len(pixels))]
        return east + 1j * north, down
