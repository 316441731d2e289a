"""Review without the page, and the page's server."""

import csv
import json
import shutil
from pathlib import Path

import cv2
import numpy as np
import pytest
from scenes import FLAGS, flight, write_table

from mmyolo_litter import Predictor
from mmyolo_litter.cli import main
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.review.counts import holds
from mmyolo_litter.review.estimate import estimate
from mmyolo_litter.review.results import Sample, write_results
from mmyolo_litter.review.server import Writer, create_app
from mmyolo_litter.review.state import Review
from mmyolo_litter.surveying.findings import Unit

NEW = 'x' + '0' * 16


def summary_of(folder):
    return json.loads((folder / 'summary.json').read_text())


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def review(*arguments, status=0):
    assert main(['review', *map(str, arguments)]) == status


def correct(folder, truth):
    """Put the true labels, which are by file name, into an export."""
    for image in (folder / 'images').rglob('*.jpg'):
        label = folder / 'labels' / image.parent.name / f'{image.stem}.txt'
        label.write_text(
            ''.join(f'0 {x / 192} {y / 128} {12 / 192} {12 / 128}\n' for x, y in truth[image.name])
        )


def test_checks_in_another_tool_correct_the_count(stills, tmp_path):
    out, truth = stills
    true = sum(map(len, truth.values()))
    assert summary_of(out)['corrected'] is None and 'Unchecked' in (out / 'report.html').read_text()
    review(out, '--export', 'first', '--count', 20)
    correct(tmp_path / 'first', truth)
    review(out, '--import', 'first')
    corrected = summary_of(out)['corrected']
    low, high = corrected['total_interval']
    assert corrected['checked'] == 20 and summary_of(out)['total'] < low <= true <= high
    assert float(rows_of(out / 'totals.csv')[0]['corrected_items_in_view']) == pytest.approx(
        corrected['total'] / 40, rel=1e-4
    )
    assert 'Corrected by checking 20 of the 40 stills' in (out / 'report.html').read_text()
    checked = load_data(out / 'checked', training=False).splits['train']
    assert {x.path.name: len(x.boxes) for x in checked} == {
        x.name: len(truth[x.name]) for x in (tmp_path / 'first').rglob('*.jpg')
    }

    review(out, '--export', 'rest', '--count', 99)
    correct(tmp_path / 'rest', truth)
    for folder in 'rest', 'rest':  # a second time changes nothing
        review(out, '--import', folder)
        assert summary_of(out)['corrected']['total_interval'] == [true, true]
        assert len(rows_of(out / 'items-corrected.csv')) == true
    assert sum(float(x['corrected_total']) for x in rows_of(out / 'daily.csv')) == true


def test_mistakes_lose_nothing(stills, tmp_path, capsys):
    out, _ = stills
    review(out, '--export', 'some', '--count', 6)
    review(out, '--export', 'some', status=1)
    image = next((tmp_path / 'some/images/train').iterdir())
    for kind, suffix in ('images', '.jpg'), ('labels', '.txt'):
        old = tmp_path / 'some' / kind / 'train' / (image.stem + suffix)
        old.rename(old.with_stem('stranger'))
    review(out, '--import', 'some', status=1)
    review(out, '--improve', status=1)
    review(tmp_path, '--improve', status=1)
    shutil.move('stills', 'moved')
    review(out, '--export', 'other', status=1)
    errors = capsys.readouterr().err
    for cause in (
        'not empty',
        'stranger.jpg: no picture',
        'too little',
        'not a finished',
        '--source',
    ):
        assert cause in errors
    assert not Review(out).state().checked
    review(out, '--export', 'other', '--source', 'moved')


def test_pictures_that_she_picks_are_no_sample(stills):
    loaded = Review(stills[0])
    with loaded.transaction() as state:
        for unit in loaded.order[1:12].tolist():
            state.check(unit)
    assert Sample(loaded.state()).corrected() is None
    with loaded.transaction() as state:
        state.check(int(loaded.order[0]))
    assert len(Sample(loaded.state()).stages[0].sample) == 12


def test_an_improved_model_is_kept_only_if_it_is_better(
    stills, survey, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr('mmyolo_litter.review.improve.SAMPLES', 640)
    out, truth = stills
    review(out, '--export', 'some', '--count', 25)
    correct(tmp_path / 'some', truth)
    review(out, '--import', 'some')
    before = summary_of(out)
    loaded = Review(out)
    with loaded.transaction() as state:
        unseen = next(x for x in loaded.order[25:].tolist() if state.boxes(x))
        state.change(None, state.boxes(unseen)[0].id, name='buoy')
    review(out, '--improve')
    after, true = summary_of(out), sum(map(len, truth.values()))
    assert 'the new one is kept' in capsys.readouterr().out
    assert (
        before['total'] < 0.7 * true < after['total'] and after['corrected'] == before['corrected']
    )
    assert [x['class'] for x in rows_of(out / 'items-corrected.csv')].count('buoy') == 1
    assert survey('stills', '--model', out / 'site-model.pth').total == after['total']
    card = Predictor(out / 'site-model.pth').card
    assert card.classes == ['plastic'] and card.img_size == max(loaded.units[0].window)

    perfect = [
        (f'stills/{name}', 0, 'plastic', 1, x - 6, y - 6, x + 6, y + 6)
        for name, own in truth.items()
        for x, y in own
    ]
    out = survey('stills', '--detections', write_table(tmp_path / 'true.csv', perfect)).out
    monkeypatch.setattr('mmyolo_litter.review.improve.SAMPLES', 8)
    review(out, '--export', 'again', '--count', 15)
    review(out, '--import', 'again', '--improve')
    assert 'no better' in capsys.readouterr().out and not (out / 'site-model.pth').exists()


def test_cells_of_a_flight_go_out_and_come_back(survey, tmp_path):
    truth = flight(tmp_path / 'flight', 606, 60)
    out = survey('flight', '--detections', 'flight').out
    review(out, '--export', 'cells', '--count', 999)
    assert (cv2.imread(str(next((tmp_path / 'cells').rglob('*.jpg')))) == 114).any()
    review(out, '--import', 'cells')
    summary = summary_of(out)
    assert summary['corrected']['total'] == pytest.approx(len(truth), abs=1)
    assert summary['corrected']['items_per_m2'] == pytest.approx(summary['items_per_m2'], rel=0.03)


@pytest.fixture
def client():
    writers = []

    def connect(folder):
        writers.append(Writer(loaded := Review(folder)))
        return create_app(loaded, 'token', writers[-1]).test_client()

    yield connect
    for writer in writers:
        writer.now()


def test_a_box_on_the_edge_between_cells_is_in_one():
    corners = [[0, 0], [8, 0], [8, 8], [0, 8]]
    cells = [[[a, b, [4, 4]]] for a, b in zip(corners, corners[1:] + corners[:1], strict=True)]
    boxes = np.array([[3, 3, 5, 5], [1, 1, 3, 3], [5, 1, 7, 3], [6, 6, 8, 8]], np.float32)
    inside = [holds(Unit('a.jpg', None, 0, [0, 0, 8, 8], x, None, 1), boxes) for x in cells]
    assert np.sum(inside, axis=0).tolist() == [1, 1, 1, 1]


def test_stretches_of_video_correct_the_rate(film, survey, client):
    """Ten stretches of 5 s have an item each. The person finds one more in each."""
    film('a.mp4', [(2.5 + 5 * x, 30) for x in range(10)], np.arange(500) / 10)
    page = client(out := survey('a.mp4', *FLAGS).out)
    for place in range(6):
        unit = page.get(f'/token/units/sample/{place}').json
        assert [x['stamp'] - unit['stamp'] for x in unit['boxes']] == pytest.approx([2.5], abs=0.05)
        added = dict(key=f'x{place:016}', box=[76, 80, 84, 88], name='bag', stamp=unit['stamp'] + 1)
        page.post('/token/change', json=dict(added, unit=unit['number']))
        page.post('/token/change', json=dict(unit=unit['number']))
    times = [time for time, _ in page.get(f'/token/units/{unit["number"]}/picture').json]
    assert times[0] <= unit['stamp'] and times[-1] >= unit['stamp'] + 4.85
    corrected = write_results(Review(out))['corrected']
    assert (corrected['total'], corrected['items_per_hour']) == pytest.approx((20, 1440))
    assert {k: x['total'] for k, x in corrected['by_class'].items()} == pytest.approx(
        dict(can=10, bag=10)
    )


def test_two_tabs_keep_each_others_changes(stills, client):
    first, second = client(stills[0]), client(stills[0])
    units = (first.get(f'/token/units/sample/{x}').json for x in range(40))
    place, unit = next((n, x) for n, x in enumerate(units) if x['boxes'])
    own = dict(unit=unit['number'], key=unit['boxes'][0]['id'])
    first.post('/token/change', json=dict(own, name='=Bag'))
    second.post('/token/change', json=dict(own, box=[1, 2, 9, 9]))
    second.post('/token/change', json=dict(own, key=NEW, box=[20, 20, 30, 30], name='=bag'))
    boxes = client(stills[0]).get(f'/token/units/sample/{place}').json['boxes']
    assert [(x['name'], x['box']) for x in (boxes[0], boxes[-1])] == [
        ('=Bag', [1, 2, 9, 9]),
        ('=Bag', [20, 20, 30, 30]),
    ]
    write_results(Review(stills[0]))
    assert [x['class'] for x in rows_of(stills[0] / 'items-corrected.csv')].count("'=Bag") == 2


def test_the_server_answers_only_its_own_page(stills, client):
    page = client(stills[0])
    assert page.get('/token/').status_code == page.get('/token/report.html').status_code == 200
    for address in (
        '/',
        '/state',
        '/other/state',
        '/token/findings.json',
        '/token/../d.csv',
        '/token/units/99/picture',
    ):
        assert page.get(address).status_code == 404
    assert page.get('/token/state', headers=dict(Host='elsewhere.example')).status_code == 400
    assert page.post('/token/change', data='{"unit": 0}').status_code == 415
    for change in (
        dict(unit=99),
        dict(key='0-99999'),
        dict(key='7-0'),
        dict(unit=0, key=NEW, box=[5, 5, 1, 1]),
        [1],
    ):
        assert page.post('/token/change', json=change).status_code == 409
    assert not Review(stills[0]).state().shown_with


def test_a_survey_of_the_first_release_opens(tmp_path, client):
    shutil.unpack_archive(Path(__file__).parents[1] / 'released/0.1.0.tar.xz', tmp_path)
    before = {x.name: x.read_bytes() for x in (tmp_path / 'surveyed').iterdir()}
    page = client(out := tmp_path / 'surveyed')
    items = page.get('/token/items').json['items']
    assert page.get(f'/token/items/{items[0]["id"]}/large').data.startswith(b'\xff\xd8')
    page.post('/token/change', json=dict(key=items[0]['id'], struck=True))
    assert page.get('/token/report.html').status_code == 200
    assert summary_of(out) == dict(json.loads(before['summary.json']), corrected=None)
    assert rows_of(out / 'items-corrected.csv') == rows_of(out / 'items.csv')[1:]
    assert (out / 'items.csv').read_bytes() == before['items.csv']
    assert (out / 'report-0.1.0.html').read_bytes() == before['report.html']


def coverage(folder, true):
    """Over 1,000 seeded samples of a third of that survey's units, whose true counts are given."""
    (stage,), rng, covered = Sample(Review(folder).state()).stages, np.random.default_rng(0), 0
    assert len(true) > 30 and stage.predictors[:, 0].sum() < 0.8 * true.sum()
    for _ in range(1000):
        sample, counts = rng.permutation(len(true))[::3], np.full(len(true), np.nan)
        counts[sample] = true[sample]
        _, low, high = estimate([stage._replace(sample=sample)], counts)
        covered += low <= true.sum() <= high
    return covered / 1000


def test_the_interval_covers_a_synthetic_rivers_count(film, survey):
    """Litter comes in three waves, and the model misses four items in ten."""
    rng = np.random.default_rng(0)
    times = (rng.choice([60, 150, 330], 120) + rng.normal(0, 20, 120)).clip(3, 397)
    passes = [(time, 10 + 12 * (n % 9)) for n, time in enumerate(np.sort(times))]
    film('a.mp4', [x for x in passes if rng.random() < 0.6], np.arange(2000) / 5)
    out = survey('a.mp4', *FLAGS).out
    edges = [x.stamp for x in Review(out).first.units] + [400]
    assert coverage(out, np.histogram(times, edges)[0]) >= 0.93


def test_the_interval_covers_a_synthetic_flights_count(survey, tmp_path):
    """The model misses half of what each photo shows, and all of one class."""
    truth = flight(tmp_path / 'flight', 607, 200, step=5)
    whole = Review(survey('flight', '--detections', 'flight').out)
    true = Sample(whole.state()).stages[0].predictors[:, 0]
    rows = [x.values() for x in rows_of(tmp_path / 'flight/detections.csv') if x['class'] != 'can']
    out = survey('flight', '--detections', write_table(tmp_path / 'd.csv', rows[::2])).out
    assert true.sum() == pytest.approx(len(truth), rel=0.02)  # some lie on a cell's very edge
    assert [x.source for x in Review(out).first.units] == [x.source for x in whole.first.units]
    assert coverage(out, true) >= 0.93
