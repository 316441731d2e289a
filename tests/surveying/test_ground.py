import json
import shutil
import subprocess

import cv2
import numpy as np
import pytest
from scenes import GEOD, errors_of, flight, in_photo, on_earth, write_photo, write_table

from mmyolo_litter.core.images import read_image
from mmyolo_litter.review.counts import Count
from mmyolo_litter.surveying.findings import read_findings

HERE = 4.3, 52.1
DOWN = 20, 0, -90, 0
METRE = 24 * 500 / np.hypot(36, 24) / 20
"""The pixels in a metre of a photo from 20 m."""


def places(found):
    return [(float(x['longitude']), float(x['latitude'])) for x in found.items]


@pytest.fixture
def boxed(survey, tmp_path):
    """Surveys the folder, given the photo, x and y of each box of 6 px."""

    def run(boxes, *flags, **options):
        rows = [(name, 0, 'can', 0.8, x - 3, y - 3, x + 3, y + 3) for name, x, y in boxes]
        return survey('.', '--detections', write_table(tmp_path / 'd.csv', rows), *flags, **options)

    return run


@pytest.mark.parametrize(
    ('pitch', 'origin'), [(-90, HERE), (-65, (-70.5, -33.4)), (-90, (179.9999, -16.8))]
)
def test_exact_metadata_place_items_within_a_decimetre(survey, tmp_path, pitch, origin):
    truth = flight(tmp_path, 600, 100, pitch=pitch, origin=origin)
    found = survey('.', '--detections', '.')
    assert found.total == found.items_in_area == len(truth)
    assert errors_of(places(found), truth).max() < 0.1
    assert np.median([float(x['size_cm']) for x in found.items]) == pytest.approx(30, abs=0.5)
    assert 4000 < found.area_m2 < 9000


@pytest.mark.parametrize(('seed', 'items'), [(601, 60), (602, 200), (603, 800)])
def test_counts_are_within_five_per_cent_with_gps_error(survey, tmp_path, seed, items):
    truth = flight(tmp_path, seed, items, gps=2, compass=2, missed=0.1)
    assert survey('.', '--detections', '.').total == pytest.approx(len(truth), rel=0.05)


def test_fitting_does_not_shrink_the_ground(survey, tmp_path):
    flight(tmp_path, 604, 400, gps=0.01)
    sizes = [float(x['size_cm']) for x in survey('.', '--detections', '.').items]
    assert np.median(sizes) == pytest.approx(30, rel=0.005)


def test_density_is_over_the_union(boxed, tmp_path):
    write_photo(tmp_path / 'a.jpg', HERE, DOWN)
    write_photo(tmp_path / 'b.jpg', on_earth(HERE, 100 / METRE, 0), DOWN)
    write_photo(tmp_path / 'far.jpg', (24, 70), DOWN)
    found = boxed([('a.jpg', 300, 100), ('a.jpg', 301, 100), ('b.jpg', 200, 100)])
    area = (500 + 400) * 300 / METRE**2
    assert (found.total, found.items[0]['sightings']) == (1, '2')
    assert (found.area_m2, found.items_per_m2) == pytest.approx((area, 1 / area), rel=1e-3)
    assert GEOD.inv(*places(found)[0], *on_earth(HERE, 100 / METRE, 50 / METRE))[2] < 0.02
    (feature,) = json.loads((found.out / 'items.geojson').read_text())['features']
    assert feature['geometry'] == dict(type='Point', coordinates=list(places(found)[0]))


@pytest.mark.parametrize('orientation', range(1, 9))
def test_oblique_rolled_photos_in_every_orientation(survey, tmp_path, orientation):
    pose, pixels = (20, 130, -50, 12), np.zeros((300, 400), np.uint8)
    x, y, _ = in_photo(18, -4, *pose)
    pixels[round(y) - 2 : round(y) + 2, round(x) - 2 : round(x) + 2] = 255
    path = write_photo(tmp_path / 'a.jpg', HERE, pose, pixels=pixels, orientation=orientation)
    rows, columns = (read_image(path)[..., 0] > 128).nonzero()
    box = columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
    found = survey(path, '--detections', write_table(tmp_path / 'd.csv', [(path, 0, 'a', 1, *box)]))
    assert GEOD.inv(*places(found)[0], *on_earth(HERE, 18, -4))[2] < 0.1


def test_the_horizon_is_no_ground(boxed, tmp_path):
    write_photo(tmp_path / 'a.jpg', HERE, (20, 0, -10, 0))
    write_photo(tmp_path / 'sky.jpg', HERE, (20, 0, 40, 0))
    found = boxed([('a.jpg', 200, 20), ('a.jpg', 200, 280)])
    assert [x['position'] for x in found.items] == ['camera', 'ground']
    assert (found.items_in_area, found.photos_without_area) == (1, ['sky.jpg'])
    east, north = np.mgrid[-80:80:0.5, -80:80:0.5].reshape(2, -1) + 0.25
    x, y, _ = in_photo(east, north, 20, 0, -10)
    seen = (abs(x - 200) < 200) & (abs(y - 150) < 150) & (np.hypot(east, north) < 80)
    assert found.area_m2 == pytest.approx(seen.sum() / 4, rel=0.01)


def test_nothing_is_invented(boxed, tmp_path):
    photos = {
        'bare.jpg': dict(focal=None),
        'phone.jpg': dict(position=HERE, gps={17: 90.0}),
        'no-fix.jpg': dict(position=(0, 0), dji=DOWN),
        'void.jpg': dict(position=HERE, dji=DOWN, gps={9: 'V'}),
        'zeros.jpg': dict(position=HERE, dji=(20, 0, 0, 0)),
        'below.jpg': dict(position=on_earth(HERE, 0, 500), dji=(-3, 0, -90, 0)),
    }
    for name, options in photos.items():
        write_photo(tmp_path / name, **options)
    boxes = [(name, 300, 150) for name in photos]
    found = boxed(boxes)
    assert (found.total, found.area_m2, found.items_per_m2) == (6, None, None)
    assert found.photos_without_position == ['bare.jpg', 'no-fix.jpg', 'void.jpg']
    assert {x['source']: (x['position'], x['size_cm']) for x in found.items} == {
        'bare.jpg': ('', ''),
        'phone.jpg': ('camera', ''),
        'no-fix.jpg': ('', '43.3'),
        'void.jpg': ('', '43.3'),
        'zeros.jpg': ('camera', ''),
        'below.jpg': ('camera', ''),
    }
    found = boxed(boxes, '--height-m', 2)
    assert [x['name'] for x in found.photos if x['area_m2']] == ['below.jpg']
    found = boxed(boxes, '--height-m', 2, '--straight-down')
    (phone,) = (x for x in found.items if x['source'] == 'phone.jpg')
    assert (phone['position'], phone['size_cm']) == ('ground', '4.3')
    south = on_earth(HERE, 0, -10 / METRE)
    assert GEOD.inv(float(phone['longitude']), float(phone['latitude']), *south)[2] < 0.01


@pytest.mark.parametrize('turned', [False, True])
def test_the_ground_itself_aligns_photos(boxed, tmp_path, turned):
    """Of three items 4 m apart each photo finds two, and GPS error makes those look the same."""
    noise = np.random.default_rng(0).integers(0, 255, (80, 50), np.uint8)
    ground = cv2.resize(noise, (400, 640), interpolation=cv2.INTER_CUBIC)
    for name, top, error in ('a.jpg', 0, 0), ('b.jpg', 170, 4):
        pixels = ground[top : top + 300]
        position = on_earth(HERE, error, -top / METRE)
        write_photo(tmp_path / name, position, DOWN, pixels=np.rot90(pixels, 2 * turned))
    boxes = [('a.jpg', 200, 230), ('a.jpg', 255, 230), ('b.jpg', 200, 60), ('b.jpg', 145, 60)]
    found = boxed([(name, 400 - x, 300 - y) for name, x, y in boxes] if turned else boxes)
    assert [x['sightings'] for x in found.items] == ['2', '1', '1']
    assert GEOD.inv(*places(found)[0], *on_earth(HERE, 0, -80 / METRE))[2] < 3
    assert bool(found.notes) == turned


def test_a_broken_photo_is_skipped_and_empty_ones_are_area(boxed, tmp_path):
    write_photo(tmp_path / 'a.jpg', HERE, DOWN)
    (tmp_path / 'b.jpg').write_text('not a photo')
    found = boxed([], status=3)
    assert (found.total, found.items_per_m2) == (0, 0)
    assert found.area_m2 == pytest.approx(400 * 300 / METRE**2, rel=1e-4)


@pytest.mark.skipif(not shutil.which('ogrinfo'), reason='needs GDAL')
def test_gdal_opens_the_geojson(boxed, tmp_path):
    write_photo(tmp_path / 'a.jpg', HERE, DOWN)
    write_photo(tmp_path / 'b.jpg')
    found = boxed([('a.jpg', 200, 150), ('b.jpg', 9, 9)])
    told = subprocess.check_output(['ogrinfo', '-al', found.out / 'items.geojson'], text=True)
    assert 'Feature Count: 2' in told and 'POINT (4.3 52.1)' in told and 'WGS 84' in told


def test_visits_are_not_merged(boxed, tmp_path):
    for name, month in ('a.jpg', '05'), ('b.jpg', '09'):
        write_photo(tmp_path / name, HERE, DOWN, time=f'2026:{month}:01 12:00:00')
    found = boxed([('a.jpg', 100, 100), ('b.jpg', 100, 100), ('b.jpg', 300, 200)])
    area = 400 * 300 / METRE**2
    assert (found.total, [x['items_in_area'] for x in found.visits]) == (3, [1, 2])
    assert (found.area_m2, found.items_per_m2) == pytest.approx((area, 1.5 / area), rel=1e-3)


@pytest.mark.parametrize('pose', [(100, 10, -20, 0), (20, 10, -15, 0), (100, 0, -90, 0)])
def test_a_scenic_shot_does_not_thin_the_density(boxed, tmp_path, pose):
    write_photo(tmp_path / 'a.jpg', HERE, DOWN)
    write_photo(tmp_path / 'z.jpg', HERE, pose)
    found = boxed([('a.jpg', 100, 100)])
    assert found.items_per_m2 == pytest.approx(METRE**2 / 400 / 300, rel=1e-3)
    assert found.photos_without_area == ['z.jpg']


def test_boxes_too_large_for_litter(survey, tmp_path):
    write_photo(tmp_path / 'a.jpg', HERE, DOWN)
    sizes = [('can', 0.3), ('can', 1.5), ('net', 1.5), ('net', 6)]
    rows = [
        ('a.jpg', 0, name, 0.8, 90 * n + 5, 9, 90 * n + 5 + size * METRE, 12)
        for n, (name, size) in enumerate(sizes)
    ]
    arguments = 'a.jpg', '--detections', write_table(tmp_path / 'd.csv', rows)
    found = survey(*arguments)
    assert ([(x['class'], x['size_cm']) for x in found.items], found.too_large) == (
        [('can', '30.0'), ('net', '150.0')],
        2,
    )
    assert survey(*arguments, '--max-size-m', 10).total == 4


def test_chance_ties_never_carry_a_photo_off(survey, tmp_path):
    rng, rows = np.random.default_rng(1), []
    for n in range(30):
        path = write_photo(tmp_path / f'{n}.jpg', HERE, DOWN)
        rows += [(path, 0, 'can', 0.8, *x, *x + 6) for x in rng.uniform(20, 280, (5, 2))]
    found = survey('.', '--detections', write_table(tmp_path / 'd.csv', rows), '--no-stills')
    shares = np.array([x['area_m2'] for x in found.photos]) * METRE**2 / 400 / 300
    assert shares.min() > 1 / 1.31**2 and shares.max() < 1.31**2
    assert max(GEOD.inv(*x, *HERE)[2] for x in places(found)) < 12 + 1.3 * 250 / METRE


def test_a_photo_is_tiled_where_litter_would_be_too_small(survey, model, tmp_path):
    """The stand-in draws one box around all that is red in what it is shown."""
    pixels = np.zeros((300, 400, 3), np.uint8)
    pixels[20:30, 20:30, 0] = pixels[270:280, 370:380, 0] = 255
    write_photo(tmp_path / 'a.jpg', HERE, DOWN, pixels=pixels)
    assert [survey('a.jpg', '--model', model, *x).total for x in ([], ['--tile', 0])] == [2, 0]


def test_the_cells_to_check_share_out_the_ground_and_its_items(survey, tmp_path):
    truth = flight(tmp_path, 605, 100, gps=1, pitch=-75)
    found = survey('.', '--detections', '.')
    findings = read_findings(found.out / 'findings.json')
    assert sum(x.exposure for x in findings.units) == pytest.approx(found.area_m2, rel=0.002)
    assert len(Count(findings, findings.units).unit_of) == pytest.approx(len(truth), abs=1)
