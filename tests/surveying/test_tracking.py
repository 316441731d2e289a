import numpy as np
import pytest
from scenes import crossings, result, river


def filmed(*paths, fps=10, seconds=10, size=12):
    """Each path gives x, y and a label at a time, or None where the detector misses it."""
    for frame in range(fps * seconds):
        places = filter(None, (path(frame / fps) for path in paths))
        yield result([(x, y, size, 0.8, label) for x, y, label in places], frame, frame / fps)


@pytest.mark.parametrize(('fps', 'seconds'), [(5, 300), (12, 150), (30, 100)])
def test_synthetic_counts_are_within_two_per_cent(fps, seconds):
    frames, truth = river(500 + fps, fps, seconds, per_second=1.2)
    assert len(truth) > 100
    assert len(crossings(frames)) == pytest.approx(len(truth), rel=0.02)


def test_false_alarms_alone_count_nothing():
    assert crossings(river(501, 5, 300, per_second=0, alarms=4)[0]) == []


def test_a_small_fast_item_that_never_overlaps_itself():
    (found,) = crossings(filmed(lambda t: (10 + 310 * t, 120, 0), fps=5, seconds=2, size=6))
    assert found == (pytest.approx(1, abs=0.01), pytest.approx(0.25), 'right', 'bottle')


@pytest.mark.parametrize('fps', [5, 30])
@pytest.mark.parametrize('sway', [4, 25])
def test_an_item_that_bobs_on_the_line_counts_once(fps, sway):
    def path(t):
        return 220 + 50 * (min(t, 2) + max(t - 8, 0)) + sway * np.sin(4 * t), 200, 0

    assert [x[2] for x in crossings(filmed(path, fps=fps))] == ['right']


def test_an_item_seen_only_on_the_crest_of_each_wave_counts_once():
    def path(t):
        return (320 - 22 * np.cos(4 * t), 200, 0) if np.sin(4 * t) > 0 else None

    assert len(crossings(filmed(path, fps=30))) == 1


def test_an_item_hidden_at_the_line_and_of_changing_class_counts_once():
    def path(t):
        return None if 4 < t < 6 else (620 - 60 * t, 100, 1 if t < 7 else 2)

    (found,) = crossings(filmed(path))
    assert found == (pytest.approx(5, abs=0.05), pytest.approx(100 / 480), 'left', 'can')


def test_what_never_crosses_does_not_count():
    rng = np.random.default_rng(0)
    turns_back = lambda t: (300 - 10 * (t - 5) ** 2, 50, 0)  # noqa: E731
    snagged = lambda t: (320 + rng.normal(0, 2), 150, 0)  # noqa: E731
    along = lambda t: (335, 200 + 25 * t, 0)  # noqa: E731
    assert crossings(filmed(turns_back, snagged, along)) == []
    past_the_end = filmed(lambda t: (60 * t, 400, 0))
    assert crossings(past_the_end, line=(320, 320 + 300j)) == []


def test_paths_that_meet_on_the_line():
    paths = lambda t: (20 + 60 * t, 240, 0), lambda t: (620 - 60 * t, 240, 1)
    assert {x[2:] for x in crossings(filmed(*paths))} == {('right', 'bottle'), ('left', 'can')}
