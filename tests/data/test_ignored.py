import numpy as np
import pytest

from mmyolo_litter.data.ignored import in_ignored_regions


@pytest.mark.parametrize('seed', range(20))
def test_agrees_with_a_painted_mask(seed):
    random = np.random.default_rng(seed)
    regions, boxes = random.integers(0, 30, (seed % 5, 4)), random.integers(0, 30, (200, 4))
    mask = np.zeros((64, 64))  # indexed from 1, with both ends of a range included
    for x, y, w, h in regions.clip(1):
        mask[y : y + h + 1, x : x + w + 1] = 1
    expected = [mask[y + 1 :, x + 1 :][:h, :w].mean() >= 0.5 for x, y, w, h in boxes.clip(1)]
    boxes[:, 2:] += boxes[:, :2]
    regions[:, 2:] += regions[:, :2]
    assert in_ignored_regions(boxes, regions).tolist() == expected


def test_no_boxes():
    assert in_ignored_regions([], [[0, 0, 9, 9]]).shape == (0,)
