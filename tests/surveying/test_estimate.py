import numpy as np
import pytest

from mmyolo_litter.review.estimate import Stage, checks_needed, estimate


def population(kind, rng, size=300):
    """Synthetic true counts, and a model's."""
    true = rng.poisson(rng.gamma(2, 10, size))
    if kind == 'rare':
        true = rng.poisson(0.04, size)
    if kind == 'clumped':
        true = rng.poisson(rng.gamma(0.3, 10, size))
    found = rng.binomial(true, 0.6) + rng.poisson(0.1 * true.mean(), size)
    return true, dict(useless=rng.permutation(found), blind=0 * found).get(kind, found)


def checked(true, *stages):
    """Each stage is a model's counts and the units that were checked under it."""
    counts, made = np.full(len(true), np.nan), []
    for found, sample in stages:
        made.append(Stage(found[:, None].astype(float), np.isnan(counts), sample))
        counts[sample] = true[sample]
    return made, counts


@pytest.mark.parametrize('checks', [30, 60])
@pytest.mark.parametrize('kind', ['good', 'useless', 'blind', 'rare', 'clumped'])
def test_it_is_centred_on_the_truth_and_covers_it(kind, checks):
    rng = np.random.default_rng(0)
    true, found = population(kind, rng)
    draws = np.array(
        [estimate(*checked(true, (found, rng.permutation(300)[:checks]))) for _ in range(1000)]
    )
    assert ((draws[:, 1] <= true.sum()) & (true.sum() <= draws[:, 2])).mean() >= 0.93
    assert abs(draws[:, 0].mean() - true.sum()) < 0.25 * draws[:, 0].std()


def test_pictures_that_trained_the_model_do_not_bias_it():
    """The second model has memorised the first checks, and finds half of the rest."""
    rng, draws = np.random.default_rng(1), []
    true, found = population('useless', rng)
    for _ in range(1000):
        first, second = np.split(rng.permutation(300)[:60], 2)
        fitted = rng.binomial(true, 0.5)
        fitted[first] = true[first]
        draws.append(estimate(*checked(true, (found, first), (fitted, second))))
    total, low, high = np.transpose(draws)
    assert total.mean() == pytest.approx(true.sum(), rel=0.01)
    assert ((low <= true.sum()) & (true.sum() <= high)).mean() >= 0.93


def test_without_a_model_it_is_the_samples_mean():
    true = np.array([2, 4, 4, 6, 9, 0, 0, 0, 0, 0])
    assert estimate(*checked(true, (0 * true, np.arange(5)))).total == pytest.approx(50)
    assert estimate(*checked(true, (0 * true, np.arange(4)))) is None
    assert estimate(*checked(true, (0 * true, np.arange(10)))) == (25, 25, 25)


def test_the_checks_that_it_asks_for_reach_ten_per_cent():
    rng, widths = np.random.default_rng(2), []
    true, found = population('useless', rng, 2000)
    for _ in range(50):
        order = rng.permutation(2000)
        more = checks_needed(*checked(true, (found, order[:40])))
        total, _, high = estimate(*checked(true, (found, order[: 40 + more])))
        widths.append(high / total - 1)
    assert np.median(widths) == pytest.approx(0.1, abs=0.01)
