import csv

import numpy as np
import pytest
from scenes import on_earth, texture, write_photo, write_table

from mmyolo_litter.cli import main

HERE = 4.3, 52.1
TIMES = [
    f'2026-05-{day} {hour}-{minute}-00'
    for day in (30, 31)
    for hour in (10, 14)
    for minute in (15, 45)
]


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


@pytest.fixture
def bridge(tmp_path):
    """Eight stills, named by their times. The nth has n items on the water and one on the bank."""
    rows = []
    for n, time in enumerate(TIMES):
        zoom = 2 if n == 5 else 1
        path = write_photo(
            tmp_path / 'stills' / f'cam_{time}.jpg', size=(400 * zoom, 300 * zoom), focal=None
        )
        for x, y in [(20, 20), *((120 + 2 * k, 150) for k in range(n))]:
            rows.append((path, 0, 'plastic', 0.9, *np.multiply((x, y, x + 10, y + 10), zoom)))
    return 'stills', '--detections', write_table(tmp_path / 'd.csv', rows)


def test_items_in_view_by_day_and_hour(survey, bridge):
    found = survey(*bridge, '--site', '=Bridge')
    assert (found.kind, found.total, found.stills, found.items_in_view) == ('stills', 36, 8, 4.5)
    assert [(x['date'], x['count']) for x in found.by_day] == [
        ('2026-05-30', 10),
        ('2026-05-31', 26),
    ]
    assert [(x['hour'], x['items_in_view']) for x in found.by_hour] == [(10, 3.5), (14, 5.5)]
    days = rows_of(found.out / 'daily.csv')
    assert [(x['site'], x['model_items_in_view'], x['stills']) for x in days] == [
        ("'=Bridge", '2.5', '4'),
        ("'=Bridge", '6.5', '4'),
    ]


def test_the_region_the_width_and_the_flow(survey, bridge):
    """200 x 300 px of water that is 10 m wide are 150 m², and 18,000 m² of it pass in an hour."""
    found = survey(*bridge, '--region', '100,0,300,300', '--width-m', 10, '--flow-m-s', 0.5)
    assert (found.total, found.items_in_view, found.area_m2) == (28, 3.5, 150)
    assert (found.items_per_m2, found.items_per_hour) == pytest.approx((3.5 / 150, 420), rel=1e-4)


def test_peoples_labels_serve_as_detections(survey, bridge, tmp_path):
    lines = ['class,filename,height,width,xmax,xmin,ymax,ymin'] + [
        f'bag,cam_{TIMES[0]}.jpg,300,400,{x + 20},{x},30,10' for x in (10, 11)
    ]
    (tmp_path / 'labels.csv').write_text('\n'.join(lines))
    assert survey('stills', '--detections', 'labels.csv').by_class == dict(bag=2)


def test_one_gps_point_is_one_view(survey, tmp_path):
    rng, rows = np.random.default_rng(0), []
    for n in range(12):
        position = on_earth(HERE, *rng.normal(0, 2, 2))
        path = write_photo(tmp_path / f'{n}.jpg', position, time=f'2026:05:31 {10 + n}:07:31')
        rows += [(path, 0, 'can', 0.8, *x, *x + 6) for x in rng.uniform(20, 280, (5, 2))]
    found = survey(
        '.',
        '--detections',
        write_table(tmp_path / 'd.csv', rows),
        '--height-m',
        20,
        '--straight-down',
    )
    assert (found.kind, found.total) == ('stills', 60)
    assert (found.area_m2, found.items_per_m2) == pytest.approx((624, 5 / 624), rel=1e-3)


def test_stills_without_times_are_known_by_their_view(survey, refused, tmp_path):
    for n in range(6):
        write_photo(tmp_path / f'fixed/{n}.jpg', pixels=texture(0, 400, 300, 40) // 2 + 9 * n)
        write_photo(tmp_path / f'walk/{n}.jpg', pixels=texture(n, 400, 300, 40))
    table = '--detections', write_table(tmp_path / 'd.csv', [])
    assert [survey(x, *table).kind for x in ('fixed', 'walk')] == ['stills', 'photos']
    found = survey('walk', *table, '--start', '2026-05-31T23:00', '--interval', 1800)
    assert [x['stills'] for x in found.by_day] == [2, 4]
    write_photo(tmp_path / 'fixed/wide.jpg', size=(400, 200))
    assert 'wide.jpg: at 400 x 200' in refused('fixed', *table, '--region', '0,0,99,99')


def test_classes_are_renamed_and_given_codes(survey, bridge, tmp_path):
    (tmp_path / 'c.yaml').write_text('rename: {plastic: bag}\ncodes: {bag: J3}\n')
    found = survey(*bridge, '--classes', 'c.yaml')
    assert [(x['class'], x['code']) for x in rows_of(found.out / 'totals.csv')] == [
        ('all', ''),
        ('bag', 'J3'),
    ]
    assert found.items[0]['code'] == 'J3' and 'J3' in (found.out / 'report.html').read_text('utf-8')


def test_surveys_side_by_side(survey, bridge, film, tmp_path, capsys):
    film('a.mp4', [(2, 30)])
    outs = [
        survey(*bridge, '--site', '$Bridge$').out,
        survey('a.mp4', '--detections', 'detections.csv').out,
    ]
    assert main(['survey', '--compare', *map(str, outs), '--out', 'both']) == 0
    rows = rows_of(tmp_path / 'both/surveys.csv')
    assert [
        (x['site'], x['date'], x['model_items_in_view'], x['model_items_per_hour']) for x in rows
    ] == [('$Bridge$', '2026-05-30', '4.5', ''), ('out-1', '', '', '360.0')]
    assert (tmp_path / 'both/surveys.png').read_bytes().startswith(b'\x89PNG')
    assert main(['survey', '--compare', 'stills']) == 1
    assert 'stills: not a finished survey' in capsys.readouterr().err
