"""Dividing the ground into cells to check, each in the picture that shows it best."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import shapely

from mmyolo_litter.surveying.findings import Unit
from mmyolo_litter.surveying.ground.layers import polygons_of
from mmyolo_litter.surveying.ground.pictures import GroundPicture
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import moved, rings

CORE = 0.85
"""A cell's side as a share of a tile's. The rest shows what lies around it."""


def cells_of(visit: Sequence[GroundPicture], plane: Plane) -> Iterator[Unit]:
    """Of one visit's pictures. One that is not on the map is a unit as a whole."""
    placed = [x for x in visit if x.footprint]
    for picture, ground in zip(placed, _owned([x.footprint for x in placed]), strict=True):
        if ground.area:
            yield from _cells(picture, ground, plane)
    for picture in (x for x in visit if x.footprint is None):
        yield Unit(picture.name, None, 0, [0, 0, *picture.size], None, picture.clock, 0)


def _owned(footprints: list[shapely.Geometry]) -> Iterator[shapely.Geometry]:
    """Each point goes to the footprint with the nearest middle, among those that hold it."""
    if not footprints:
        return
    middles = shapely.get_coordinates(shapely.centroid(footprints)) @ [1, 1j]
    tree = shapely.STRtree(footprints)
    for this, ground in enumerate(footprints):
        others = tree.query(ground, 'intersects')
        for other in others[abs(middles[others] - middles[this]).argsort(kind='stable')]:
            way, rival = middles[other] - middles[this], footprints[other]
            if abs(way) > 1e-6:
                far = 2 * (ground.length + rival.length) * way / abs(way)
                corners = middles[this] + way / 2 + far * np.array([-1j, 1 - 1j, 1 + 1j, 1j])
                nearer = shapely.Polygon(np.c_[corners.real, corners.imag])
                if nearer.intersects(ground):
                    ground = ground - (rival & nearer)
            elif other < this:
                ground = ground - rival
            if not ground.area:
                break
        yield polygons_of(ground)


def _cells(picture: GroundPicture, ground: shapely.Geometry, plane: Plane) -> Iterator[Unit]:
    assert picture.to_pixels
    part = moved(ground.segmentize(math.sqrt(ground.area) / 8), picture.to_pixels)
    if not part.area:
        return
    size, metres = np.array(picture.size), plane.area(ground) / part.area
    low, high = np.reshape(part.bounds, (2, 2))
    side = np.minimum(picture.tile, size)
    counts = np.where(side < size, np.ceil((high - low) / (CORE * side)), 1).astype(int)
    shapely.prepare(part)
    for place in np.ndindex(*counts):
        first, last = (low + (high - low) * np.add(place, x) / counts for x in (0, 1))
        square = shapely.box(*first, *last)
        if part.intersects(square):
            cell = square if part.contains(square) else polygons_of(part & square)
            corner = ((first + last - side) / 2).clip(0, size - side).astype(int)
            window = [*corner.tolist(), *(corner + side).tolist()]
            if cell.area >= 4:
                yield Unit(
                    picture.name,
                    None,
                    0,
                    window,
                    rings(cell.simplify(0.5)),
                    picture.clock,
                    cell.area * metres,
                )
