import base64
import json
import os
import re
from pathlib import Path

import cv2
import numpy as np
import pytest
from scenes import FLAGS, TENTHS, write_clip, write_photo, write_table
from scipy import stats

from mmyolo_litter.cli import main
from mmyolo_litter.surveying.findings import poisson_limits
from mmyolo_litter.surveying.report.charts import charts
from mmyolo_litter.surveying.video.clips import Clips
from mmyolo_litter.surveying.video.timeline import Clock


def test_counts_rates_and_pictures(film, survey):
    film('a.mp4', [(2, 30), (3, 90), (7, 90)])
    found = survey('a.mp4', *FLAGS, '--width-m', 24, '--start', '2026-05-31T23:59:55+02:00')
    assert (found.total, found.by_class_and_direction) == (3, {'can': {'left': 0, 'right': 3}})
    assert (found.observed_seconds, found.items_per_hour) == (10, 1080)
    assert found.items_per_hour_per_m == 45
    assert found.items_per_hour_interval == pytest.approx([0.6187 * 360, 8.7673 * 360], rel=1e-4)
    assert [x['across_m'] for x in found.items] == ['6.0', '18.0', '18.0']
    assert found.items[2]['time'] == '2026-06-01T00:00:02.000+02:00'
    assert [(x['count'], x['items_per_hour']) for x in found.over_time] == [(2, 1440), (1, 720)]
    assert [x['items_per_hour_per_m'] for x in found.across] == [0, 0, 150, 0, 0, 0, 0, 300, 0, 0]
    assert found.model['precision'] is found.model['threshold'] is None
    features = json.loads((found.out / 'items.geojson').read_text())['features']
    assert [x['geometry'] for x in features] == [None] * 3
    crops = re.findall(r'"crop":"([^"]+)"', (found.out / 'report.html').read_text('utf-8'))
    pictures = [cv2.imdecode(np.frombuffer(base64.b64decode(x), np.uint8), 1) for x in crops]
    assert [(x[..., 2] > 128).sum() for x in pictures] == pytest.approx([64] * 3, abs=12)


def test_poisson_limits_leave_two_and_a_half_per_cent_on_each_side():
    counts = np.array([1, 2, 30, 5000])
    low, high = poisson_limits(counts).T
    assert stats.poisson.sf(counts - 1, low) == pytest.approx(0.025)
    assert stats.poisson.cdf(counts, high) == pytest.approx(0.025)
    assert poisson_limits(0) == pytest.approx([0, -np.log(0.025)])


def test_a_varying_frame_rate_and_a_gap(film, survey):
    times = [*np.arange(0, 3, 1 / 30), *np.arange(3, 6, 0.2), *np.arange(66, 70, 0.1)]
    film('a.mp4', [(1.5, 30), (4.5, 60), (68, 90)], times)
    found = survey('a.mp4', *FLAGS)
    assert [float(x['seconds']) for x in found.items] == pytest.approx([1.5, 4.5, 68], abs=0.02)
    assert (found.observed_seconds, found.gap_seconds) == pytest.approx((10, 60), abs=0.02)
    assert [x['items_per_hour'] is None for x in found.over_time] == [0, 0, *[1] * 11, 0]


def test_a_crossing_in_a_gap_is_not_counted_since_its_time_is_not(film, survey):
    film('a.mp4', [(2, 30), (5, 90)], TENTHS[abs(TENTHS - 5) > 0.65])
    found = survey('a.mp4', *FLAGS)
    assert (found.total, found.observed_seconds) == (1, 8.7)


def test_time_lapse_and_restarted_timestamps_are_no_gaps():
    clock = Clock(3)
    assert [clock.tick(x) for x in (0, 3, 6, 0, 3)] == [0, 3, 6, 9, 12]
    assert clock.spans == [(0, 15)]


def test_clips_keep_their_own_times(film, survey):
    film('clips/a.mp4', [(5, 30)], created='2026-05-31T12:00:00Z')
    film('clips/b.mp4', [(4, 30)], created='2026-05-31T10:00:00Z')
    found = survey('clips', *FLAGS)
    assert [x['time'][11:19] for x in found.items] == ['10:00:04', '12:00:05']
    assert (found.observed_seconds, found.items_per_hour) == (20, 360)
    found = survey('clips', *FLAGS, '--start', '2020-01-01 08:00')
    assert [x['time'][11:19] for x in found.items] == ['08:00:04', '10:00:05']


def test_an_item_that_crosses_between_two_clips_counts_once(film, survey):
    film('clips/2.mp4', [(9.95, 30)])
    film('clips/10.mp4', [(-0.05, 30)])
    found = survey('clips', *FLAGS)
    assert [float(x['seconds']) for x in found.items] == pytest.approx([9.95], abs=0.01)
    assert 'end to end' in found.notes[0]


def test_the_region_and_the_chosen_line(film, survey):
    film('a.mp4', [(2, 10), (4, 60), (7, 90)])
    found = survey('a.mp4', *FLAGS[:2], '--region', '0,30,160,30,160,110,0,110')
    assert (found.total, found.line_given) == (2, False)
    assert found.line == pytest.approx([80, 30, 80, 110], abs=4)
    assert survey('a.mp4', *FLAGS, '--region', '0,0,160,75').total == 2


def test_a_phones_video_is_measured_upright(survey, tmp_path):
    write_clip(tmp_path / 'a.mp4', TENTHS, rotation=90)
    rows = [('a.mp4', x, 'can', 0.8, 26, 100 + x, 34, 108 + x) for x in range(50)]
    found = survey('a.mp4', '--detections', write_table(tmp_path / 'd.csv', rows))
    assert (found.by_direction, found.line[::2]) == ({'up': 0, 'down': 1}, [0, 120])


def test_nothing_found(film, survey):
    film('a.mp4', [])
    found = survey('a.mp4', *FLAGS[:2])
    assert (found.total, found.line, found.items, found.items_per_hour) == (0, None, [], 0)


def test_an_interrupted_survey_resumes(film, survey, refused, tmp_path, monkeypatch):
    for second, name in enumerate('abc', 5):
        film(f'clips/{name}.mp4', [(2, 30), (second, 90)])
    tracked, track = [], Clips._track

    def watched(self, file, name, *rest):
        tracked.append(name)
        facts = track(self, file, name, *rest)
        if len(tracked) == 3:
            raise KeyboardInterrupt
        return facts

    def redone(*flags, **options):
        before = len(tracked)
        return survey('clips', *FLAGS, *flags, **options).total, tracked[before:]

    monkeypatch.setattr(Clips, '_track', watched)
    survey('clips', *FLAGS, status=130, out=(out := tmp_path / 'out'))
    assert len(list(out.rglob('*.json'))) == 2
    assert redone('--line', '80,0,80,60', out=out) == (3, ['c.mp4'])
    assert 'earlier run' in refused('clips', *FLAGS, out=out)
    assert redone('--reuse', out) == (6, [])
    assert redone('--reuse', out, '--conf', 0.9) == (0, ['a.mp4', 'b.mp4', 'c.mp4'])
    assert redone('--reuse', out, '--region', '0,0,160,60') == (3, ['a.mp4', 'b.mp4', 'c.mp4'])
    os.utime('clips/b.mp4', (0, 0))
    assert redone('--reuse', out) == (6, ['b.mp4'])
    for kept in out.glob('tracks/*.jsonl'):
        kept.write_text('')
    assert redone('--reuse', out) == (6, ['a.mp4', 'b.mp4', 'c.mp4'])

    tracked[:] = [''] * 4
    assert [main(['survey', 'clips', *FLAGS]) for _ in range(2)] == [0, 0]
    assert len(tracked) == 7 and Path('work_dirs/survey-2/report.html').exists()


def test_a_model_counts_what_its_table_does(film, survey, model):
    film('a.mp4', [(2, 30), (7, 90)])
    found = survey('a.mp4', '--model', model, '--every-frame')
    assert (found.total, found.model['name'], found.model['threshold']) == (2, 'boxer.pth', 0.25)
    assert main(['predict', 'a.mp4', '--model', str(model), '--no-draw', '--out', 'boxes']) == 0
    assert survey('a.mp4', '--detections', 'boxes').items == found.items


def test_another_model_or_threshold_does_the_clips_again(film, survey, model, capsys):
    def reuses(*flags):
        capsys.readouterr()
        survey('a.mp4', '--model', model, '--reuse', first.out, *flags)
        return 'finished earlier' in capsys.readouterr().out

    film('a.mp4', [(2, 30)])
    first = survey('a.mp4', '--model', model)
    assert reuses() and not reuses('--conf', 0.5) and not reuses('--img-size', 96)
    model.write_text('trained further')
    assert not reuses()


def test_the_shipped_model_is_the_default(survey, tmp_path):
    found = survey(write_clip(tmp_path / 'a.mp4', TENTHS[:3]), '--device', 'cpu')
    assert (found.total, found.model['name']) == (0, 'litter_n')


def test_a_broken_clip_is_skipped(film, survey, tmp_path):
    film('clips/a.mp4', [(5, 30)])
    (tmp_path / 'clips' / 'b.mp4').write_text('not a video')
    found = survey(tmp_path / 'clips', *FLAGS, status=3)
    assert (found.total, found.observed_seconds) == (1, 10)
    assert found.skipped[0].startswith('b.mp4: cannot read')
    assert str(tmp_path) not in (found.out / 'report.html').read_text('utf-8')


def test_mistakes(film, refused, survey, tmp_path):
    film('clips/a.mp4', [(5, 30)])
    assert '160 x 120' in refused('clips', *FLAGS, '--line', '300,0,300,120')
    assert 'crosses itself' in refused('clips', *FLAGS, '--region', '0,0,90,90,90,0,0,90')
    assert 'is for photos' in refused('clips', '--height-m', 20)
    assert 'no use' in refused('clips', *FLAGS, '--model', 'a.pth')
    write_photo(tmp_path / 'clips' / 'a.jpg')
    assert 'both photos' in refused('clips', *FLAGS[:2])
    film('clips/b.mp4', [], size=(64, 64))
    assert '64 x 64' in refused('clips', *FLAGS)
    assert not list(tmp_path.glob('out*'))
    assert '--line: expected' in refused('clips', '--line', '1,2,3')
    assert '--width-m: expected' in refused('clips', '--width-m', 'nan')
    with pytest.raises(SystemExit):
        survey('clips', '--start', '01/02/2026')


def test_a_period_that_was_hardly_filmed_has_no_bar(film, survey):
    film('clips/a.mp4', [(2, 30)], np.arange(1200) / 10, created='2026-05-31T12:00:00Z')
    film('clips/b.mp4', [(1, 30)], TENTHS[:30], created='2026-05-31T12:50:07Z')
    found = survey('clips', *FLAGS)
    assert [x['items_per_hour'] for x in found.over_time if x['count']] == [30, 1200]
    chart = next(charts(vars(found), [dict(seconds=float(x['seconds'])) for x in found.items]))
    assert re.findall(r'class="value">([^<]+)', chart.svg) == ['30']
