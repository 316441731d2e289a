import json

import numpy as np
import pyproj
import pytest
import rasterio
import shapely
from scenes import GEOD, write_photo, write_table

EAST, NORTH = 500_000, 5_700_000
"""On the meridian of UTM zone 31 N, where a metre of the grid is 1 / 0.9996 on the ground."""
TO_EARTH = pyproj.Transformer.from_crs(32631, 4326, always_xy=True).transform


def write_mosaic(
    path, boxes=(), size=(600, 400), clear=None, crs=32631, transform=None, dtype='uint8'
):
    """A GeoTIFF of 1 cm pixels with red boxes. ``clear`` is its transparent part."""
    bands = np.zeros((4, size[1], size[0]), dtype)
    bands[3] = white = np.iinfo(dtype).max
    for x1, y1, x2, y2 in boxes:
        bands[0, y1:y2, x1:x2] = white
    if clear is not None:
        bands[3][clear] = 0
    transform = transform or rasterio.Affine(0.01, 0, EAST, 0, -0.01, NORTH)
    settings = dict(
        crs=rasterio.CRS.from_epsg(crs),
        transform=transform,
        dtype=dtype,
        alpha='YES',
        photometric='RGB',
    )
    with rasterio.open(path, 'w', 'GTiff', *size, 4, **settings) as file:
        file.write(bands)
    return path


def layer(found, name):
    return json.loads((found.out / f'{name}.geojson').read_text())['features']


@pytest.mark.parametrize('dtype', ['uint8', 'uint16'])
def test_items_on_seams_count_once_and_clear_pixels_are_no_area(survey, model, tmp_path, dtype):
    """The stand-in's windows are 128 px, and start 103 px apart."""
    boxes = [(95, 20, 115, 40), (330, 198, 345, 213), (120, 325, 136, 341)]
    write_mosaic(tmp_path / 'a.tif', boxes, clear=np.s_[:, 450:], dtype=dtype)
    found = survey('a.tif', '--model', model)
    items = sorted(
        tuple(float(x[k]) for k in ('x1', 'y1', 'x2', 'y2', 'size_cm')) for x in found.items
    )
    assert np.array(items) == pytest.approx(
        np.array([(*x, x[2] - x[0]) for x in sorted(boxes)]), abs=0.1
    )
    assert found.area_m2 == pytest.approx(4.5 * 4 / 0.9996**2, abs=0.01)
    (first,) = (x for x in found.items if x['x1'] == '95.0')
    place = float(first['longitude']), float(first['latitude'])
    assert GEOD.inv(*place, *TO_EARTH(EAST + 1.05, NORTH - 0.3))[2] < 0.005
    cells = [x['properties'] for x in layer(found, 'density')]
    assert sum(x['count'] for x in cells) == 3
    assert sum(x['area_m2'] for x in cells) == pytest.approx(found.area_m2, abs=0.01)
    (footprint,) = (shapely.geometry.shape(x['geometry']) for x in layer(found, 'footprints'))
    assert GEOD.geometry_area_perimeter(footprint)[0] == pytest.approx(found.area_m2, rel=0.002)


@pytest.mark.parametrize(
    ('crs', 'transform'),
    [(4326, (2e-7, 0, 10, 0, -2e-7, 60)), (3857, (0.04, 0, 1e6, 0, -0.04, 8.4e6))],
)
def test_the_area_is_the_grounds_in_any_coordinates(survey, tmp_path, crs, transform):
    path = write_mosaic(tmp_path / 'a.tif', crs=crs, transform=rasterio.Affine(*transform))
    corners = [(0, 0, 1), (0, 400, 1), (600, 400, 1), (600, 0, 1)] @ np.reshape(transform, (2, 3)).T
    on_earth = pyproj.Transformer.from_crs(crs, 4326, always_xy=True).transform(*corners.T)
    found = survey(path, '--detections', write_table(tmp_path / 'd.csv', []))
    assert found.area_m2 == pytest.approx(GEOD.polygon_area_perimeter(*on_earth)[0], rel=1e-3)


@pytest.mark.parametrize('projected', [False, True])
def test_a_region_from_a_gis(survey, refused, tmp_path, projected):
    corners = [(EAST + x, NORTH - y) for x, y in [(-9, -9), (2, -9), (2, 9), (-9, 9), (-9, -9)]]
    ring = corners if projected else [TO_EARTH(*x) for x in corners]
    region = dict(
        type='FeatureCollection',
        features=[dict(type='Feature', geometry=dict(type='Polygon', coordinates=[ring]))],
    )
    crs = dict(crs=dict(type='name', properties=dict(name='urn:ogc:def:crs:EPSG::32631')))
    (tmp_path / 'r.geojson').write_text(
        json.dumps(region | (crs if projected else {})), 'utf-8-sig'
    )
    rows = [('a.tif', 0, 'can', 0.8, x, 50, x + 10, 60) for x in (100, 300)]
    arguments = (
        write_mosaic(tmp_path / 'a.tif'),
        '--detections',
        write_table(tmp_path / 'd.csv', rows),
    )
    found = survey(*arguments, '--region', 'r.geojson')
    assert (found.total, found.area_m2) == (1, pytest.approx(8, abs=0.02))
    (tmp_path / 'r.geojson').write_text(json.dumps(region)[: None if projected else 40])
    assert ('longitude' if projected else 'cannot read it') in refused(
        *arguments, '--region', 'r.geojson'
    )


def test_mosaics_of_one_place_need_dates_and_no_photos_beside_them(survey, refused, tmp_path):
    table = '--detections', write_table(tmp_path / 'd.csv', [])
    for name in 'a', 'b', 'at_2026-05-01', 'at_2026-09-01':
        write_mosaic(tmp_path / f'{name}.tif')
    assert 'show the same ground' in refused('a.tif', 'b.tif', *table)
    found = survey('at_*', *table)
    assert (len(found.visits), found.searched_m2) == (2, pytest.approx(2 * found.area_m2, abs=0.02))
    assert 'both an orthomosaic' in refused('a.tif', write_photo(tmp_path / 'c.jpg'), *table)
