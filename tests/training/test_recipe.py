"""The optimizer, the schedule and the averaging."""

from types import SimpleNamespace

import pytest
import torch
from torch import nn

from mmyolo_litter.models.averaging import RampedEMA
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.hooks import WarmupDecayHook
from mmyolo_litter.training.optimizer import GroupedOptimizerConstructor

pytestmark = pytest.mark.usefixtures('registered')


def optimizer_of(model, paramwise=None):
    cfg = load_config('ghost_yolov8_marine').optim_wrapper
    del cfg['constructor'], cfg['paramwise_cfg']
    return GroupedOptimizerConstructor(cfg, paramwise)(model)


def test_every_parameter_is_optimised_with_the_decay_as_written():
    model = nn.Sequential(nn.Conv2d(3, 4, 1), nn.BatchNorm2d(4))
    model.fusion = nn.Parameter(torch.ones(2))
    names = {id(param): name for name, param in model.named_parameters()}
    groups = optimizer_of(model, dict(lr_mult={'1.': 0.5})).optimizer.param_groups
    assert {names[id(x)]: (g['lr'], g['weight_decay']) for g in groups for x in g['params']} == {
        'fusion': (0.01, 0),
        '0.weight': (0.01, 5e-4),
        '0.bias': (0.01, 0),
        '1.weight': (0.005, 0),
        '1.bias': (0.005, 0),
    }


@pytest.mark.parametrize(('batch', 'decay'), [(8, 6.25e-5), (32, 2.5e-4), (128, 1e-3)])
def test_each_image_brings_the_decay_that_it_does_in_yolov8(batch, decay):
    paramwise = dict(nominal_batch_size=64, batch_size=batch)
    (group,) = optimizer_of(nn.Conv2d(1, 1, 1, bias=False), paramwise).optimizer.param_groups
    assert group['weight_decay'] == pytest.approx(decay)


def rate_at(step, epochs, per_epoch):
    wrapper = optimizer_of(nn.Conv2d(1, 1, 1, bias=False))
    epoch, index = divmod(step, per_epoch)
    runner = SimpleNamespace(
        train_dataloader=range(per_epoch), epoch=epoch, max_epochs=epochs, optim_wrapper=wrapper
    )
    WarmupDecayHook().before_train_iter(runner, index)
    return wrapper.param_groups[0]['lr']


@pytest.mark.parametrize(
    ('epochs', 'per_epoch', 'warmup'), [(150, 167, 501), (150, 3, 45), (1000, 3, 100), (2, 50, 10)]
)
def test_the_schedule_follows_the_length_of_the_run(epochs, per_epoch, warmup):
    steps = epochs * per_epoch
    assert rate_at(0, epochs, per_epoch) == pytest.approx(0.01 / warmup)
    assert rate_at(warmup, epochs, per_epoch) == pytest.approx(0.01 * (1 - 0.99 * warmup / steps))
    assert rate_at(steps // 2, epochs, per_epoch) == pytest.approx(0.00505)
    assert rate_at(steps - 1, epochs, per_epoch) == pytest.approx(1e-4, abs=0.01 / steps)


@pytest.mark.parametrize('steps', [200, 2000])
def test_the_average_lags_by_a_twentieth_of_any_run(steps):
    model = nn.BatchNorm2d(1)
    average = RampedEMA(model)
    for step in range(steps):
        model.weight.data.fill_(step)
        model.running_mean.fill_(step)
        average.update_parameters(model)
    assert average.module.weight.item() == pytest.approx(steps / 1.05, rel=0.01)
    assert average.module.running_mean == average.module.weight
