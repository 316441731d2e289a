"""The hub is a stand-in here: it serves networks that timm has just initialised."""

import huggingface_hub
import pytest
import timm
import torch
from safetensors.torch import save_file
from torch.testing import assert_close

from mmyolo_litter.errors import UserError
from mmyolo_litter.models import pretrained
from mmyolo_litter.models.baselines.detr import to_mmdet
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.weights import build_detector

pytestmark = pytest.mark.usefixtures('registered')


@pytest.fixture
def serve(monkeypatch, tmp_path):
    def serve(name):
        network = timm.create_model(name).eval()
        save_file(network.state_dict(), path := tmp_path / 'model.safetensors')
        monkeypatch.setattr(huggingface_hub, 'hf_hub_download', lambda *args: path)
        return network

    return serve


@pytest.mark.parametrize(
    ('config', 'options', 'name', 'last'),
    [
        (
            'yolov8_mpeb_helmet',
            {'model.backbone.pretrained': True},
            'mobilenetv3_large_100',
            'blocks.5',
        ),
        ('centernet_r18_visdrone', {}, 'resnet18', 'layer4'),
    ],
)
def test_init_weights_gives_timms_features(serve, config, options, name, last):
    model = build_detector(load_config(config, options))  # before there is anything to load
    source, x = serve(name), torch.randn(1, 3, 64, 64)
    model.init_weights()
    expected = []
    source.get_submodule(last).register_forward_hook(lambda *args: expected.append(args[-1]))
    source(x)
    assert_close(model.eval().backbone(x)[-1], expected[0], atol=0, rtol=1e-4)


def test_reduced_vgg_fills_ssds_added_layers(monkeypatch):
    shapes = {'fc1.weight': (4096, 512, 7, 7), 'fc2.weight': (4096, 4096, 1, 1)}
    shapes |= {'fc1.bias': (4096,), 'fc2.bias': (4096,)}
    vgg = {f'pre_logits.{key}': torch.tensor(0.5).expand(x) for key, x in shapes.items()}
    monkeypatch.setattr(pretrained, 'hub_weights', lambda repo: vgg)
    backbone = build_detector(load_config('ssd300_marine')).backbone
    backbone.init_weights()
    added = list(backbone.parameters())[-4:]
    assert all((x == 0.5).all() for x in added)


def test_detr_attention_is_joined_as_torch_expects():
    prefix, x = 'model.decoder.layers.2.encoder_attn.', torch.randn(5, 8)
    layers = {name: torch.nn.Linear(8, 8) for name in ('k', 'out', 'v', 'q')}
    weights = {}
    for name, layer in layers.items():
        weights |= layer.state_dict(prefix=f'{prefix}{name}_proj.')
    attention = torch.nn.MultiheadAttention(8, 1)
    ours = 'decoder.layers.2.cross_attn.attn.'
    attention.load_state_dict({k.removeprefix(ours): v for k, v in to_mmdet(weights).items()})
    q, k, v = (layers[name](x) for name in 'qkv')
    assert_close(attention(x, x, x)[0], layers['out']((q @ k.T / 8**0.5).softmax(1) @ v))


def test_a_failed_download_names_the_weights(monkeypatch):
    def offline(*args):
        raise FileNotFoundError('no connection')

    monkeypatch.setattr(huggingface_hub, 'hf_hub_download', offline)
    model = build_detector(load_config('centernet_r18_visdrone'))
    with pytest.raises(UserError, match=r'timm/resnet18\.tv_in1k: cannot get .*no connection'):
        model.init_weights()
