import copy

import pytest
import torch
from mmyolo.models.data_preprocessors import YOLOv5DetDataPreprocessor
from torch import nn

from mmyolo_litter.errors import UserError
from mmyolo_litter.models.preprocessor import ChannelsLastPreprocessor
from mmyolo_litter.training import hardware
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.cpu_kernels import use_cpu_kernels
from mmyolo_litter.training.fast_path import prepare_for_inference, prepare_for_training
from mmyolo_litter.training.hardware import Hardware
from mmyolo_litter.training.weights import build_detector

pytestmark = pytest.mark.usefixtures('registered')
CPU = torch.device('cpu')


def assert_equal_layer(plain, shape):
    torch.manual_seed(0)
    for param in plain.parameters():
        nn.init.normal_(param)
    fast = copy.deepcopy(plain)
    use_cpu_kernels(fast)
    assert type(fast) is not type(plain)
    x = (torch.randn(shape) * 3 + 2).contiguous(memory_format=torch.channels_last)
    results = []
    for layer in plain, fast:
        out = layer(leaf := x.clone().requires_grad_())
        torch.manual_seed(1)
        joined = torch.cat([out.mul_(2), out.detach()], 1)
        joined.backward(torch.randn(joined.shape))
        results.append([out, leaf.grad, layer.state_dict(), [p.grad for p in layer.parameters()]])
    torch.testing.assert_close(*results, rtol=1e-3, atol=1e-3)


@pytest.mark.parametrize(
    ('kernel', 'stride', 'width'),
    [(5, 1, 13), (5, 2, 13), (5, 2, 12), (3, 2, 12), (3, 2, 7), (7, 1, 9)],
)
def test_depthwise_convolution_is_unchanged(kernel, stride, width):
    layer = nn.Conv2d(6, 6, kernel, stride, kernel // 2, groups=6, bias=False)
    assert_equal_layer(layer, (2, 6, 10, width))


@pytest.mark.parametrize('kernel', [3, 5])
def test_a_strided_depthwise_convolution_keeps_its_gradients_in_bf16(kernel):
    torch.manual_seed(0)
    plain = nn.Conv2d(32, 32, kernel, 2, kernel // 2, groups=32, bias=False)
    fast, x, results = copy.deepcopy(plain), torch.randn(2, 32, 12, 12), []
    use_cpu_kernels(fast)
    for layer in plain, fast:
        leaf = x.clone(memory_format=torch.channels_last).requires_grad_()
        with torch.autocast('cpu', torch.bfloat16, enabled=layer is fast):
            layer(leaf).float().square().sum().backward()
        results.append([g / g.abs().max() for g in (leaf.grad, layer.weight.grad)])
    torch.testing.assert_close(*results, rtol=0, atol=0.03)


@pytest.mark.parametrize(('precision', 'tolerance'), [('fp32', 1e-4), ('bf16', 0.15)])
def test_the_prepared_flagship_has_the_plain_ones_loss_in_fp32(precision, tolerance):
    torch.manual_seed(0)
    plain = build_detector(load_config('ghost_yolov8_marine'), 3)
    fast = prepare_for_training(copy.deepcopy(plain), Hardware(CPU, precision, 0))
    images = torch.rand(2, 3, 96, 96)
    batch = dict(bboxes_labels=torch.tensor([[0, 1, 5.0, 9, 60, 70], [1, 2, 30, 20, 90, 80]]))
    expected = plain.loss(images, batch)
    torch.testing.assert_close(fast.loss(images, batch), expected, rtol=tolerance, atol=0)
    assert fast.state_dict().keys() == plain.state_dict().keys()
    features = fast.extract_feat(images)[0]
    assert features.dtype == hardware.PRECISIONS[precision]
    assert features.is_contiguous(memory_format=torch.channels_last)


def test_folding_batch_norm_keeps_the_outputs():
    torch.manual_seed(0)
    plain, images = build_detector(load_config('ghost_yolov8_marine'), 3), torch.rand(2, 3, 64, 64)
    plain(images)
    folded = prepare_for_inference(copy.deepcopy(plain), Hardware(CPU, 'fp32', 0))
    assert not any(isinstance(x, nn.BatchNorm2d) for x in folded.modules())
    torch.testing.assert_close(folded(images), plain.eval()(images), rtol=1e-4, atol=1e-4)


def test_the_preprocessor_equals_mmyolos():
    settings = dict(mean=[1.0, 20, 90], std=[255.0, 50, 70], bgr_to_rgb=True)
    pixels = torch.randint(256, (2, 8, 6, 3), dtype=torch.uint8).permute(0, 3, 1, 2)
    batch = dict(inputs=pixels, data_samples=dict(bboxes_labels=torch.ones(1, 6)))
    ours = ChannelsLastPreprocessor(**settings)(batch, True)
    torch.testing.assert_close(ours, YOLOv5DetDataPreprocessor(**settings)(batch, True))


def test_bf16_is_off_where_it_would_be_emulated(monkeypatch):
    monkeypatch.setattr(torch.cpu, '_is_avx512_bf16_supported', lambda: False)
    monkeypatch.setattr(torch.cpu, '_is_amx_tile_supported', lambda: False)
    assert hardware.choose_precision('auto', CPU) == hardware.choose_precision(True, CPU) == 'fp32'
    monkeypatch.setattr(hardware, '_cpu_has_bf16', lambda: True)
    assert hardware.choose_precision('auto', CPU) == 'bf16'
    assert hardware.choose_precision('off', CPU) == 'fp32'


@pytest.mark.parametrize('name', ['cuda:99', 'tpu'])
def test_a_device_that_is_not_there(name):
    with pytest.raises(UserError, match=name):
        hardware.choose_device(name)
