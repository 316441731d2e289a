"""The fused batch norm against torch's own layers in float64."""

import copy
import subprocess
import sys

import pytest
import torch
from mmcv.cnn import ConvModule
from timm.layers import BatchNormAct2d
from torch import nn

pytestmark = pytest.mark.skipif(sys.platform != 'linux', reason='Numba is used only on Linux')


def fused(plain):
    from mmyolo_litter.training.fused_norm import FusedBatchNorm2d, fuse_norms

    fuse_norms(fast := copy.deepcopy(plain))
    assert any(type(x) is FusedBatchNorm2d for x in fast.modules())
    return fast


def block(channels, activation):
    act_cfg = activation and dict(type=activation)
    layer = ConvModule(channels, channels, 1, norm_cfg=dict(type='BN'), act_cfg=act_cfg)
    layer.conv = nn.Identity()
    return layer


def assert_unchanged(plain, x, tolerance):
    for param in plain.parameters():
        nn.init.normal_(param, std=3)
    grad, results = torch.randn_like(x), []
    for layer, dtype in (fused(plain), x.dtype), (plain.double(), torch.float64):
        out = layer(leaf := x.to(dtype, copy=True).requires_grad_())
        out.backward(grad.to(dtype))
        tensors = out, leaf.grad, layer.eval()(leaf), *(p.grad for p in layer.parameters())
        assert out.dtype == dtype
        results.append(dict(enumerate(tensors)) | layer.state_dict())
    assert list(results[0]) == list(results[1])
    for key, wanted in results[1].items():
        assert (results[0][key] - wanted).abs().max() <= tolerance * wanted.abs().max(), key


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.mark.parametrize('activation', [None, 'ReLU', 'SiLU', 'HSwish', 'LeakyReLU'])
@pytest.mark.parametrize(('dtype', 'tolerance'), [(torch.float32, 2e-5), (torch.bfloat16, 1e-2)])
@pytest.mark.parametrize('shape', [(2, 4, 8, 12), (3, 7, 5, 3), (4, 1, 3, 1), (4, 24, 50, 44)])
def test_results_gradients_and_averages(activation, dtype, tolerance, shape):
    x = (torch.randn(shape) * 3 + 2).to(dtype)
    assert_unchanged(block(shape[1], activation), x, tolerance)


@pytest.mark.parametrize('activation', [nn.ReLU, nn.Hardswish, nn.GELU])
def test_timms_layer(activation):
    assert_unchanged(BatchNormAct2d(8, act_layer=activation), torch.randn(5, 8, 1, 1), 2e-5)


def test_a_block_can_be_called_without_its_activation():
    plain, x = block(8, 'SiLU'), torch.randn(2, 8, 4, 4)
    torch.testing.assert_close(fused(plain)(x, activate=False), plain(x, activate=False))


def test_a_small_spread_about_a_large_mean():
    assert_unchanged(block(8, 'SiLU'), torch.randn(2, 8, 64, 64) + 1000, 1e-3)


@pytest.mark.parametrize('dtype', [torch.float32, torch.bfloat16])
@pytest.mark.parametrize('activation', ['ReLU', 'SiLU'])
def test_nan_is_not_hidden(activation, dtype):
    x = torch.randn(2, 3, 4, 4, dtype=dtype)
    x[1, 1, 2, 2] = torch.nan
    assert fused(block(3, activation))(x).isnan().sum((0, 2, 3)).tolist() == [0, 32, 0]


def test_the_number_of_threads_is_kept():
    program = """
import numba, torch
from mmyolo_litter.training.fused_norm import fuse_norms
torch.set_num_threads(1)
fuse_norms(norm := torch.nn.BatchNorm2d(2))
norm(torch.randn(2, 2, 2, 2))
print(torch.get_num_threads(), numba.get_num_threads())
"""
    assert subprocess.check_output([sys.executable, '-c', program]).split() == [b'1', b'1']
