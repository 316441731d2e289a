import numpy as np
import pytest

from mmyolo_litter.core.boxes import areas, clip_boxes, ious
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.tiling import merge_tiles, tile_windows, view_windows

WINDOWS = view_windows(1000, 700, 400)


def seen(objects, window, labels=None, rng=None):
    """What a detector reports of the objects in a window: the visible part of each."""
    objects = np.array(objects, float).reshape(-1, 4)
    labels = np.zeros(len(objects), int) if labels is None else labels
    visible = areas(boxes := clip_boxes(objects, window)) > 0
    scores = np.full(len(objects), 0.8)
    if rng:
        boxes = boxes + rng.uniform(-1, 1, boxes.shape)
        scores = rng.uniform(0.4, 1, len(objects))
    return Detections(boxes - np.tile(window[:2], 2), scores, labels).take(visible)


def merged(in_tiles, in_whole, **options):
    tiles = [seen(in_tiles, window, **options) for window in WINDOWS[1:]]
    options = options if len(in_whole) else {}
    found = merge_tiles(WINDOWS, [seen(in_whole, WINDOWS[0], **options), *tiles])
    return found.boxes, found.scores, found.labels


@pytest.mark.parametrize('seed', range(20))
def test_windows_cover_the_picture_and_overlap(seed):
    width, height, tile = np.random.default_rng(seed).integers(10, 300, 3).tolist()
    covered = np.zeros((height, width), bool)
    windows = tile_windows(width, height, tile)
    for x1, y1, x2, y2 in windows:
        assert covered[y1:y2, x1:x2].shape == (min(tile, height), min(tile, width))
        covered[y1:y2, x1:x2] = True
    assert covered.all()
    assert (np.diff(np.unique(windows[:, 0])) <= tile - int(0.2 * tile)).all()


@pytest.mark.parametrize('in_whole', [True, False])
@pytest.mark.parametrize(
    'objects',
    [
        pytest.param([[340, 320, 370, 350]], id='in four tiles'),
        pytest.param([[390, 100, 450, 130]], id='cut by one edge'),
        pytest.param([[100, 100, 900, 600]], id='larger than a tile'),
        pytest.param([[100, 100, 900, 600], [380, 200, 410, 230]], id='small inside large'),
        pytest.param([[200, 100, 500, 280], [501, 120, 521, 140]], id='small beside large'),
        pytest.param([[330, 50, 370, 90], [340, 50, 380, 90]], id='two that overlap'),
        pytest.param([], id='nothing'),
    ],
)
def test_each_object_is_reported_once_and_whole(objects, in_whole):
    boxes, _, _ = merged(objects, objects if in_whole else [])
    assert sorted(boxes.tolist()) == sorted(objects)


def test_a_large_object_does_not_swallow_one_that_only_tiles_show():
    large, small = [100, 100, 900, 600], [500, 200, 520, 220]
    assert sorted(merged([small], [large])[0].tolist()) == [large, small]


def test_classes_stay_apart():
    twice = [[340, 320, 370, 350]] * 2
    assert sorted(merged(twice, twice, labels=np.array([0, 1]))[2]) == [0, 1]


@pytest.mark.parametrize('seed', range(30))
def test_random_scenes_with_noisy_boxes(seed):
    rng = np.random.default_rng(seed)
    sizes = np.exp(rng.uniform(np.log(20), np.log(500), (25, 1))) * rng.uniform(0.7, 1, (25, 2))
    corners = rng.uniform(0, (1000, 700) - sizes)
    objects = np.hstack([corners, corners + sizes])
    objects = objects[np.tril(ious(objects, objects), -1).max(1) < 0.1]
    boxes, scores, _ = merged(objects, objects, labels=np.zeros(len(objects), int), rng=rng)
    assert len(boxes) == len(objects)
    assert (ious(objects, boxes).max(1) > 0.7).all()
    assert (np.diff(scores) <= 0).all()
