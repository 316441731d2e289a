import numpy as np
import pytest

from mmyolo_litter.data.transforms import NoiseAndBrightness


def augmented(level, seed, **settings):
    np.random.seed(seed)
    return NoiseAndBrightness(**settings)(dict(img=np.full((32, 32, 3), level, np.uint8)))['img']


def test_each_change_comes_with_its_chance():
    images = [augmented(100, seed) for seed in range(500)]
    assert np.mean([x.std() > 0 for x in images]) == pytest.approx(0.2, abs=0.06)
    assert np.mean([x.mean() > 101 for x in images]) == pytest.approx(0.2, abs=0.06)
    assert all(x.dtype == np.uint8 and 98 < x.mean() < 152 and x.std() < 16 for x in images)


def test_it_saturates_and_repeats_from_its_seed():
    image = augmented(250, 1, prob=1)
    assert image.min() > 180 and image.std() > 0
    assert (image == augmented(250, 1, prob=1)).all()
