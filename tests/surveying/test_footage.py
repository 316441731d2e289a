"""Video as it comes from the field."""

import os
import shutil
from datetime import datetime

import numpy as np
import pytest
from scenes import FLAGS, TENTHS, texture, write_clip, write_table

NOON = '2026-05-31T12:00:00Z'


def drifting(name, frames, step, every):
    """Rows of items that go right by ``step`` px a frame, and start so many frames apart."""
    places = (
        (n, k, 5 + step * (n - k * every - 6))
        for n in range(frames)
        for k in range(frames // every)
    )
    return [
        (name, n, 'can', 0.8, x - 4, y - 4, x + 4, y + 4)
        for n, k, x in places
        for y in [10 + 37 * k % 100]
        if 4 < x < 156
    ]


@pytest.mark.parametrize(('seconds', 'step'), [(2, 6), (30, 12), (1, 38)])
def test_frames_far_apart_are_followed(survey, tmp_path, seconds, step):
    write_clip(tmp_path / 'a.mp4', np.arange(300) * seconds)
    write_table(tmp_path / 'detections.csv', drifting('a.mp4', 300, step, 30))
    found = survey('a.mp4', *FLAGS)
    assert (found.kind, found.total) == ('video', 10)
    assert found.items_per_hour == pytest.approx(10 / (300 * seconds) * 3600, rel=0.06)


def test_what_cannot_be_followed_is_counted_as_stills(survey, tmp_path):
    write_clip(tmp_path / 'a.mp4', np.arange(40) * 2, created=NOON)
    places = np.random.default_rng(0).uniform(0, 110, (40, 2))
    write_table(
        tmp_path / 'detections.csv',
        [('a.mp4', n, 'can', 0.8, *x, *x + 8) for n, x in enumerate(places)],
    )
    found = survey('a.mp4', *FLAGS)
    assert (found.kind, found.stills, found.items_in_view) == ('stills', 40, 1)
    assert found.items[2]['time'] == '2026-05-31T12:00:04+00:00' and '--flow-m-s' in found.notes[0]
    assert survey('a.mp4', *FLAGS, '--no-stills').kind == 'video'


def test_a_time_lapse_by_flag_or_by_its_metadata(film, survey):
    film('a.mp4', [(2, 30), (7, 90)])
    found = survey('a.mp4', *FLAGS, '--interval', 6)
    assert (found.observed_seconds, found.items_per_hour) == (600, 12)
    assert [float(x['seconds']) for x in found.items] == pytest.approx([120, 420], abs=1)
    film('b.mp4', [(2, 30), (7, 90)], tags={'com.android.capture.fps': '0.5'})
    assert survey('b.mp4', *FLAGS).items_per_hour == pytest.approx(36)


def test_the_clock_gives_a_time_lapse_away(film, survey, refused):
    film('clips/a.mp4', [(2, 30)], created=NOON)
    film('clips/b.mp4', [(4, 30)], created='2026-05-31T12:08:20Z')
    assert '--interval 5.' in refused('clips', *FLAGS)
    assert survey('clips', *FLAGS, '--interval', 5).gap_seconds == 0
    assert survey('clips', *FLAGS, '--interval', 0).observed_seconds == 20
    os.utime('clips/a.mp4', (0, datetime.fromisoformat(NOON).timestamp() + 200))
    assert '--interval 2.' in refused('clips/a.mp4', *FLAGS)


@pytest.mark.parametrize('motion', ['nudge', 'shake', 'none'])
def test_the_cameras_own_motion_makes_no_items(survey, tmp_path, motion):
    """Two banks, water that flows fast between them, five things that stay put and one item."""
    banks, water = texture(0, 480, 400), texture(1, 1400, 400)
    shake = np.convolve(np.random.default_rng(0).normal(0, 4, 200), np.hanning(7), 'same')
    moves = dict(nudge=np.clip(np.arange(200) - 90, 0, 15) * 4, shake=shake, none=np.zeros(200))
    shifts = moves[motion].round().astype(int)

    def behind(time):
        scene, n = banks.copy(), round(time * 10)
        scene[130:270] = water[130:270, 800 - 4 * n :][:, :480]
        return scene[80:320, 100 - shifts[n] :][:, :320]

    def boxes(n):
        centres = [(152 + 2 * k, 20 + 45 * k) for k in range(5)] + [(4 * (n - 60), 132)]
        return [
            (x + shifts[n] - 4, y - 4, x + shifts[n] + 4, y + 4) for x, y in centres if 4 < x < 250
        ]

    write_clip(tmp_path / 'a.mp4', np.arange(200) / 10, size=(320, 240), behind=behind)
    rows = [('a.mp4', n, 'can', 0.8, *box) for n in range(200) for box in boxes(n)]
    found = survey(
        'a.mp4', '--detections', write_table(tmp_path / 'd.csv', rows), '--line', '160,0,160,240'
    )
    expected = (160 + shifts[0] * -1) / 40 + 6
    assert [float(x['seconds']) for x in found.items] == pytest.approx([expected], abs=0.15)


def test_water_that_fills_the_picture_is_not_taken_for_the_scene(survey, tmp_path):
    water = texture(1, 400, 120)
    write_clip(
        tmp_path / 'a.mp4', TENTHS, behind=lambda t: water[:, 200 - round(10 * t) :][:, :160]
    )
    rows = [('a.mp4', n, 'can', 0.8, 30 + n, 50, 38 + n, 58) for n in range(100)]
    write_table(tmp_path / 'detections.csv', rows)
    assert survey('a.mp4', *FLAGS).total == 1


def test_a_copy_counts_once(film, survey, tmp_path):
    film('clips/a.mp4', [(5, 30)])
    shutil.copy('clips/a.mp4', 'clips/backup.mp4')
    found = survey('clips', *FLAGS)
    assert (found.total, found.observed_seconds) == (1, 10)
    assert found.notes[0] == 'backup.mp4 is a copy of a.mp4, and is left out.'


def test_what_two_clips_both_show_counts_once(film, survey):
    film('clips/a.mp4', [(2, 30), (8.5, 60), (10.1, 90)], created=NOON)
    film('clips/b.mp4', [(1.5, 60), (3.1, 90), (7, 30)], created='2026-05-31T12:00:07Z')
    found = survey('clips', *FLAGS)
    assert [float(x['seconds']) for x in found.items] == pytest.approx([2, 8.5, 10.1, 14], abs=0.05)
    assert found.observed_seconds == 17


def test_a_long_overlap_is_asked_about(film, survey, refused):
    film('clips/a.mp4', [(2, 30)], created=NOON)
    film('clips/b.mp4', [(2, 31)], created=NOON)
    assert '--overlap' in refused('clips', *FLAGS)
    found = [survey('clips', *FLAGS, '--overlap', x) for x in ('trim', 'follow')]
    assert [(x.total, x.observed_seconds) for x in found] == [(1, 10), (2, 20)]


@pytest.mark.parametrize('dated', [False, True])
def test_gopro_chapters_are_in_order(film, survey, dated):
    order = ['GOPR0007.MP4', 'GP010007.MP4', 'GX010008.MP4', 'GX020008.MP4']
    for index, name in enumerate(order):
        created = f'2026-05-31T1{index // 2}:01:07Z' if dated else None
        film(f'clips/{name}', [(2 + index, 30)], created=created)
    found = survey('clips', *FLAGS)
    assert ([x['name'] for x in found.clips], found.observed_seconds) == (order, 40)


def test_two_views_are_not_pooled(film, survey, refused):
    def scene(seed, light=1.0):
        picture = (texture(seed, 320, 240) * light).astype(np.uint8)
        return dict(behind=lambda _: picture, size=(320, 240))

    film('clips/a.mp4', [(2, 30)], **scene(0))
    film('clips/b.mp4', [(3, 30)], **scene(0, 0.5))
    assert survey('clips', *FLAGS).total == 2
    film('clips/c.mp4', [(4, 30)], **scene(1))
    assert 'c.mp4: it shows another view' in refused('clips', *FLAGS)
    assert survey('clips', *FLAGS, '--same-view').total == 3


def test_every_file_is_read_or_named(film, survey, tmp_path):
    film('clips/a.mp4', [(2, 30)])
    film('clips/b.h264', [(3, 30)])
    for name in 'a.LRV', 'c.raw':
        (tmp_path / 'clips' / name).write_text('something else')
    found = survey('clips', *FLAGS, '--interval', 0.1)
    assert (len(found.clips), found.passed_over) == (2, ['a.LRV', 'c.raw'])
    assert 'Files that were passed over: a.LRV, c.raw.' in found.notes


def test_a_surveys_own_items_are_no_detections(film, survey, refused):
    film('a.mp4', [(2, 30)])
    assert 'review' in refused('a.mp4', '--detections', survey('a.mp4', *FLAGS).out / 'items.csv')


def test_rows_past_the_end_are_refused(refused, tmp_path):
    write_clip(tmp_path / 'a.mp4', [0, 0.1, 0.2])
    write_table(tmp_path / 'detections.csv', [('a.mp4', 3, 'can', 0.5, 1, 2, 3, 4)])
    assert 'frame 3 of a.mp4, which ends sooner' in refused('a.mp4', *FLAGS)


@pytest.mark.parametrize(('speed', 'used'), [(20, (50, 60)), (120, (100, 150))])
def test_the_frame_rate_follows_the_water(survey, model, tmp_path, speed, used):
    """At 120 px a second, water crosses the picture in 1.3 s, and 14 sightings take 11 a second."""
    water = texture(2, 1400, 120)

    def paint(time):
        x = speed * time % 200
        return [(x, 50, x + 8, 58)]

    behind = lambda time: water[:, 1220 - round(speed * time) :][:, :160]  # noqa: E731
    write_clip(tmp_path / 'a.mp4', np.arange(300) / 30, paint, behind=behind)
    found = survey('a.mp4', '--model', model, '--line', '80,0,80,120')
    assert found.total == (speed * 10 - 76) // 200 + 1
    assert used[0] <= found.clips[0]['frames_used'] <= used[1]


def test_only_the_water_is_run(survey, model, tmp_path):
    """The stand-in draws one box around all that is red, the sign on the bank too."""
    write_clip(
        tmp_path / 'a.mp4',
        TENTHS,
        lambda t: [(20 * t, 200, 20 * t + 12, 212), (0, 0, 30, 30)],
        size=(256, 256),
    )
    found = survey(
        'a.mp4', '--model', model, '--region', '0,170,256,256', '--line', '100,0,100,256'
    )
    assert [(x['y1'], x['y2']) for x in found.items] == [('200.0', '212.0')]


def test_waves_raise_the_frame_rate(survey, model, tmp_path):
    def frames_used(sway):
        def paint(time):
            x, y = 20 + 4 * time, 60 + sway * np.sin(5 * time)
            return [(x, y, x + 10, y + 10)]

        clip = write_clip(tmp_path / f'{sway}.mp4', np.arange(900) / 30, paint)
        found = survey(clip, '--model', model, '--line', '80,0,80,120')
        assert found.total == 1
        return found.clips[0]['frames_used']

    assert frames_used(0) < 125 and frames_used(14) > 170
