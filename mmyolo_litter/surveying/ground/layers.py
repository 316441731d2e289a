"""GeoJSON: the region to count in, and the footprints and density grid for a GIS."""

import json
import math
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.findings import significant
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import xy

MAX_BYTES = 2**26
CELLS = 1000
"""About the most cells of a density grid."""
SIDES = 5, 10, 20, 50, 100, 200, 500, 1000
"""The metres that a cell's side may have."""


def read_region(path: Path) -> shapely.Geometry:
    """All polygons of a GeoJSON file, in longitude and latitude."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(f'it is over the limit of {MAX_BYTES >> 20} MiB')
        content = json.loads(path.read_bytes())
        features = content.get('features', [content])
        shapes = [x.get('geometry') if x['type'] == 'Feature' else x for x in features]
        parts = shapely.get_parts([shapely.geometry.shape(x) for x in shapes if x])
        polygons = shapely.make_valid(parts, method='structure', keep_collapsed=False)
        region = shapely.force_2d(
            shapely.union_all(polygons[shapely.get_dimensions(polygons) == 2])
        )
        if crs := content.get('crs'):  # QGIS saves a layer in its own coordinates
            to_earth = pyproj.Transformer.from_crs(crs['properties']['name'], 4326, always_xy=True)
            region = shapely.transform(region, to_earth.transform, interleaved=False)
    except OSError as error:
        raise UserError(
            f'--region {path}: {error.strerror}. Give a GeoJSON file, or pixels.'
        ) from None
    except (
        AttributeError,
        LookupError,
        RuntimeError,
        TypeError,
        ValueError,
        shapely.errors.ShapelyError,
    ) as error:
        raise UserError(f'--region {path}: cannot read it as GeoJSON ({error})') from None
    if not region.area:
        raise UserError(f'--region {path}: it holds no polygon')
    if not shapely.box(-180, -90, 180, 90).covers(region):
        raise UserError(
            f'--region {path}: its points are not longitude and latitude. Save it in EPSG:4326.'
        )
    return region


def feature(shape: shapely.Geometry, plane: Plane, **properties: Any) -> dict[str, Any]:
    """RFC 7946's, from a shape on the plane."""
    on_earth = shapely.transform(shape, lambda x: xy(plane.positions(x @ [1, 1j])).round(8))
    geometry = shapely.geometry.mapping(shapely.orient_polygons(on_earth))
    return dict(type='Feature', geometry=geometry, properties=properties)


def density_grid(
    ground: shapely.Geometry, points: np.ndarray, side: float, plane: Plane, **properties: Any
) -> list[dict[str, Any]]:
    """Squares, each cut to the ground that was searched, with the count of the points in it."""
    corners: set[tuple[int, int]] = set()
    for part in shapely.get_parts(ground):
        x1, y1, x2, y2 = (math.floor(x / side) for x in part.bounds)
        corners.update((x, y) for x in range(x1, x2 + 1) for y in range(y1, y2 + 1))
    counts = Counter(map(tuple, np.floor(xy(points) / side).astype(int).tolist()))
    features = []
    shapely.prepare(ground)
    for x, y in sorted(corners):
        square = shapely.box(x * side, y * side, (x + 1) * side, (y + 1) * side)
        cell = (
            square
            if ground.contains(square)
            else polygons_of(square & ground)
            if ground.intersects(square)
            else None
        )
        if cell and (area := plane.area(cell)) > 1e-6:
            facts = dict(
                count=counts[x, y],
                area_m2=significant(area),
                items_per_m2=significant(counts[x, y] / area),
            )
            features.append(feature(cell, plane, **facts, **properties))
    return features


def cell_side(area_m2: float) -> int:
    return next((x for x in SIDES if area_m2 <= CELLS * x**2), SIDES[-1])


def polygons_of(shape: shapely.Geometry) -> shapely.Geometry:
    """Without the lines and points that an intersection may leave."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.multipolygons(parts[shapely.area(parts) > 0]) or shapely.Polygon()
