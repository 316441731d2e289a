import pytest
import torch
import torch.nn.functional as F
from torch.testing import assert_close
from torchvision.ops import distance_box_iou_loss

from mmyolo_litter.errors import UserError
from mmyolo_litter.models.attention import EMAttention
from mmyolo_litter.models.backbones import MobileNetV3
from mmyolo_litter.models.baselines import DetNet59
from mmyolo_litter.models.blocks.distribution_shift import block_quantise
from mmyolo_litter.models.blocks.ghost import GhostConv
from mmyolo_litter.models.blocks.slim import GSConv
from mmyolo_litter.models.losses import DistanceIoULoss, EfficientIoULoss
from mmyolo_litter.models.necks.bifpn import WeightedConcat
from mmyolo_litter.registry import MODELS
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.fast_path import fold_batch_norm
from mmyolo_litter.training.weights import build_detector

WIDTHS = dict(in_channels=[16, 32, 64], out_channels=[16, 32, 64], deepen_factor=0.67)
EMA = dict(cfg=dict(type='EMAttention'))


@pytest.fixture(autouse=True)
def seeded(registered):
    torch.manual_seed(0)


def maps():
    return [torch.randn(2, 16 << i, 8 >> i, 12 >> i) for i in range(3)]


def test_ema_follows_its_paper_group_by_group():
    block, x = EMAttention(24), torch.randn(2, 24, 5, 7)
    torch.nn.init.normal_(block.norm.bias)
    assert sum(p.numel() for p in block.parameters()) == 10 * 3**2 + 4 * 3
    expected = []
    for group in x.split(3, 1):
        joined = torch.cat([group.mean(3), group.mean(2)], 2)[..., None]
        rows, columns = block.axes_conv(joined)[..., 0].sigmoid().split([5, 7], 2)
        a = block.norm(torch.einsum('nchw,nch,ncw->nchw', group, rows, columns)).flatten(2)
        b = block.local_conv(group).flatten(2)
        logits = a.mean(2).softmax(1)[:, None] @ b + b.mean(2).softmax(1)[:, None] @ a
        expected.append(group * logits.view(2, 1, 5, 7).sigmoid())
    assert_close(block(x.contiguous(memory_format=torch.channels_last)), torch.cat(expected, 1))


def test_ema_sits_in_the_first_three_c2f_of_the_neck():
    model = build_detector(load_config('yolov8_mpeb_helmet'))
    places = [name for name, x in model.named_modules() if isinstance(x, EMAttention)]
    assert places == [f'neck.top_down_layers.{i}.blocks.0.conv2.1' for i in range(3)]


def test_a_plugin_takes_the_second_bottleneck_and_counts_its_stages():
    neck = MODELS.build(dict(WIDTHS, type='PluggablePAFPN', deepen_factor=1, c2f_plugins=[EMA]))
    places = [name for name, x in neck.named_modules() if isinstance(x, EMAttention)]
    assert len(places) == 4 and all('.blocks.1.' in name for name in places)
    options = {'model.neck.c2f_plugins': [dict(EMA, stages=(True,) * 5)]}
    with pytest.raises(UserError, match='5 stages for 4 blocks'):
        build_detector(load_config('yolov8s-e_helmet', options))


@pytest.mark.parametrize(('blocks', 'other'), [('plain', 'YOLOv8PAFPN'), ('ghost', 'GhostPAFPN')])
def test_without_plugins_the_neck_is_the_usual_one(blocks, other):
    ours = MODELS.build(dict(WIDTHS, type='PluggablePAFPN', blocks=blocks))
    theirs, inputs = MODELS.build(dict(WIDTHS, type=other)), maps()
    ours.load_state_dict(theirs.state_dict())
    assert_close(ours(inputs), theirs(inputs))


def test_fusion_weights_are_shares_that_are_never_negative():
    join = WeightedConcat(3)
    join.weight.data = torch.tensor([1.0, 3.0, -2.0])
    joined = join([torch.ones(1, 1, 1, 1)] * 3).flatten()
    assert joined.tolist() == pytest.approx([0.25, 0.75, 0], abs=1e-4)


def test_bifpn_feeds_the_backbone_into_the_middle_level():
    neck, inputs, seen = MODELS.build(dict(WIDTHS, type='YOLOv8BiFPN')), maps(), []
    for layer in neck.bottom_up_layers:
        layer.register_forward_pre_hook(lambda _, args: seen.append(args[0]))
    neck(inputs)
    assert [x.shape[1] for x in seen] == [16 + 32 + 32, 32 + 64]
    assert_close(seen[0][:, -32:], inputs[1] / 3.0001)


@pytest.mark.parametrize('blocks', ['ghost', 'gsconv', 'dsconv'])
def test_bifpn_and_ema_combine_with_each_light_block_and_fold(blocks):
    neck = MODELS.build(dict(WIDTHS, type='YOLOv8BiFPN', blocks=blocks, c2f_plugins=[EMA]))
    neck(inputs := maps())  # gives batch norm something to fold
    model = torch.nn.Sequential(neck).eval()
    before = model(inputs)
    assert [x.shape for x in before] == [x.shape for x in inputs]
    assert_close(fold_batch_norm(model)(inputs), before, atol=1e-4, rtol=1e-3)


def test_mobilenet_fits_a_stock_neck_and_takes_plugins():
    plugins = [dict(cfg=dict(type='CBAM'), stages=(False, False, False, True))]
    backbone = dict(_delete_=True, type='MobileNetV3', out_channels=[64, 128, 256], plugins=plugins)
    model = build_detector(load_config('yolov5n_marine', {'model.backbone': backbone}))
    shapes = [x.shape[1:] for x in model.extract_feat(torch.zeros(2, 3, 64, 64))]
    assert shapes == [(64, 8, 8), (128, 4, 4), (256, 2, 2)]
    assert type(model.backbone.stage4[-1]).__name__ == 'CBAM'
    assert isinstance(model.backbone, MobileNetV3)


def test_gsconv_is_ghostconv_shuffled():
    ghost, gs = (x(4, 8, norm_cfg=None, act_cfg=None) for x in (GhostConv, GSConv))
    gs.load_state_dict(ghost.state_dict())
    assert_close(gs(x := torch.randn(1, 4, 3, 5)), F.channel_shuffle(ghost(x), 2))


def test_dsconv_kernels_have_fifteen_levels_and_a_least_squares_scale():
    weight = torch.randn(3, 40, 3, 3)
    quantised = block_quantise(weight)
    for part in slice(32), slice(32, None):
        exact, rounded = weight[1, part, 2, 0], quantised[1, part, 2, 0]
        levels = rounded * 7 / rounded.abs().max()
        assert_close(levels, levels.round(), atol=1e-4, rtol=0)
        assert float((exact - rounded) @ rounded) == pytest.approx(0, abs=1e-4)
    assert 0 < (quantised - weight).norm() < 0.15 * weight.norm()


def test_diou_is_torchvisions():
    pred, target = torch.rand(2, 50, 2, 2).cumsum(2).flatten(2) * 20
    weight = torch.rand(50, 1)
    expected = 7.5 * distance_box_iou_loss(pred, target) @ weight[:, 0]
    assert_close(DistanceIoULoss(7.5)(pred, target, weight), expected)


def test_eiou_by_hand_and_with_no_boxes():
    pred, target = torch.tensor([[[0.0, 0, 2, 2]], [[1.0, 0, 4, 4]]])
    expected = 1 - 2 / 14 + (1.5**2 + 1) / 32 + 1 / 16 + 4 / 16
    assert float(EfficientIoULoss()(pred, target, torch.ones(1, 1))) == pytest.approx(expected)
    assert EfficientIoULoss()(pred[:0], target[:0], torch.ones(0, 1)) == 0


def test_detnet_has_59_layers_and_stays_at_stride_16():
    backbone = DetNet59()
    convs = [name for name, x in backbone.named_modules() if isinstance(x, torch.nn.Conv2d)]
    assert sum('downsample' not in name for name in convs) + 1 == 59  # with its classifier
    assert [x.shape[2] for x in backbone(torch.zeros(1, 3, 64, 64))] == [16, 8, 4, 4, 4]
