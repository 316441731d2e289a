"""Our backbone, neck, head and assigner beside MMYOLO's own, on the same weights."""

import subprocess
import sys

import pytest
import torch
from mmdet.structures import DetDataSample
from mmengine.structures import InstanceData

from mmyolo_litter.models.assigners import sparse_task_aligned
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.model_size import model_size
from mmyolo_litter.training.weights import build_detector

pytestmark = pytest.mark.usefixtures('registered')
HEIGHT, WIDTH = 96, 160


def stock_config():
    from mmyolo import __path__ as root

    return load_config(f'{root[0]}/.mim/configs/yolov8/yolov8_n_syncbn_fast_8xb16-500e_coco.py')


def pair(p2=False):
    """Ours with Ghost, SE and WIoU switched off, and stock YOLOv8n."""
    torch.manual_seed(0)
    ours, stock = load_config('ghost_yolov8_marine'), stock_config()
    model, plain = ours.model, load_config('yolov8n_marine').model
    model.backbone.update(ghost=False, plugins=None)
    model.neck.ghost = False
    model.bbox_head.loss_bbox = plain.bbox_head.loss_bbox
    levels = slice(None) if p2 else slice(1, None)
    channels, strides = [128, 256, 512, 1024][levels], [4, 8, 16, 32][levels]
    for each in model, stock.model:
        each.backbone.out_indices = (1, 2, 3, 4)[levels]
        each.neck.update(in_channels=channels, out_channels=channels)
        each.bbox_head.head_module.update(in_channels=channels, featmap_strides=strides)
        each.bbox_head.prior_generator.strides = strides
    ours, stock = build_detector(ours, 5), build_detector(stock, 5)
    for branch in stock.bbox_head.head_module.reg_preds:  # boxes of a few cells, as when trained
        branch[-1].bias.data = -0.5 * torch.arange(16.0).tile(4)
    ours.load_state_dict(stock.state_dict())
    return ours, stock


def random_rows(seed, counts, largest):
    generator = torch.Generator().manual_seed(seed)
    images = torch.repeat_interleave(torch.tensor(counts))[:, None]
    corners = torch.rand(len(images), 2, generator=generator) * torch.tensor([WIDTH, HEIGHT]) * 0.9
    ends = corners + 2 + torch.rand(len(images), 2, generator=generator) * largest
    labels = torch.randint(5, (len(images), 1), generator=generator)
    return torch.cat([images, labels, corners, ends.minimum(torch.tensor([WIDTH, HEIGHT]))], 1)


def assert_same_loss(ours, stock, rows, batch):
    images = torch.rand(batch, 3, HEIGHT, WIDTH)
    results = []
    for model in ours, stock:
        model.zero_grad()
        losses = model.loss(images, dict(bboxes_labels=rows.clone(), img_metas=[{}] * batch))
        sum(losses.values()).backward()
        results.append((losses, torch.cat([x.grad.flatten() for x in model.parameters()])))
    torch.testing.assert_close(results[0][0], results[1][0], rtol=1e-4, atol=1e-5)
    assert (results[0][1] - results[1][1]).norm() < 1e-3 * results[1][1].norm()


@pytest.mark.parametrize('p2', [False, True])
def test_losses_and_gradients(p2):
    ours, stock = pair(p2)
    cases = ([3, 0, 7], 60), ([1, 1], 150), ([150, 200], 25), ([60, 5], 90), ([0, 0], 1)
    for seed, (counts, largest) in enumerate(cases):
        assert_same_loss(ours, stock, random_rows(seed, counts, largest), len(counts))


def test_boxes_on_anchor_centres_and_boxes_without_any():
    rows = torch.tensor([[0, 1, 4.0, 4, 36, 28], [0, 2, 5, 5, 7, 7], [1, 0, 0, 0, WIDTH, HEIGHT]])
    assert_same_loss(*pair(), rows, 2)


def test_min_side_gives_a_box_between_the_centres_an_anchor():
    grid = sparse_task_aligned.AnchorGrid([torch.empty(1, 0, 4, 4)], [8])
    box = torch.tensor([[5.0, 5, 10, 10]])
    targets = sparse_task_aligned.Targets(torch.tensor([0]), torch.tensor([0]), box)
    assert sparse_task_aligned.SparseTaskAlignedAssigner().candidates(grid, targets).tolist() == []
    assigner = sparse_task_aligned.SparseTaskAlignedAssigner(topk=1, min_side=16)
    anchors = assigner.candidates(grid, targets)
    assert anchors.tolist() == [0, 1, 4, 5]  # the centres at 4 and 12, each way
    found = assigner(
        grid, targets, anchors, box.expand(4, 4), torch.tensor([[0.1], [0.2], [0.9], [0.3]])
    )
    assert (found.anchors.tolist(), found.scores.tolist()) == ([2], [pytest.approx(1, abs=1e-4)])


def test_assignment_in_parts_is_the_same(monkeypatch):
    monkeypatch.setattr(sparse_task_aligned, 'PAIRS_AT_ONCE', 500)
    assert_same_loss(*pair(), random_rows(0, [80, 40], 50), 2)


def test_mmdet_samples_give_the_loss_of_collated_rows():
    ours, _ = pair()
    rows, images = random_rows(0, [4, 6], 60), torch.rand(2, 3, HEIGHT, WIDTH)
    samples = [
        DetDataSample(gt_instances=InstanceData(bboxes=x[:, 2:], labels=x[:, 1].long()))
        for x in rows.split([4, 6])
    ]
    assert ours.loss(images, samples) == ours.loss(images, dict(bboxes_labels=rows))


@pytest.mark.parametrize('multi_label', [True, False])
def test_outputs_and_detections(multi_label):
    models, images = pair(), torch.rand(2, 3, HEIGHT, WIDTH)
    meta = dict(ori_shape=(180, 300), scale_factor=(0.5, 0.5), pad_param=(3, 3, 5, 5))
    outputs, found = [], []
    for model in models:
        for layer in model.modules():
            if isinstance(layer, torch.nn.BatchNorm2d):
                layer.momentum = 1  # so that scores differ in eval mode, and have no ties
        model.train()(images)
        model.eval().bbox_head.test_cfg.update(multi_label=multi_label, max_per_img=20)
        model.bbox_head.test_cfg.nms.iou_threshold = 0.1  # NMS needs several rounds
        with torch.no_grad():
            outputs.append(model(images))
            samples = model.predict(images, [DetDataSample(metainfo=meta) for _ in images])
        found.append([x.pred_instances.to_dict() for x in samples])
    torch.testing.assert_close(*outputs)
    assert len(found[0][0]['scores']) == 20
    torch.testing.assert_close(*found, rtol=1e-4, atol=1e-3)


@pytest.mark.parametrize(
    ('config', 'params', 'gflops'),
    [
        ('yolov8n_marine', 3_011_807, 8.09),
        ('ghost_yolov8_neck-only_marine', 2_376_992, 10.68),
        ('ghost_yolov8_marine.py', 1_722_716, 8.91),
    ],
)
def test_sizes(config, params, gflops):
    assert model_size(load_config(config)) == dict(params=params, gflops=gflops)


@pytest.mark.skipif(sys.platform != 'linux', reason='reads /proc')
def test_dense_assignment_fits_in_a_gigabyte(repo):
    command = [sys.executable, repo / 'benchmarks' / 'assignment.py', '--ours-only']
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    megabytes = [int(line.split('|')[-3]) for line in output.splitlines() if '| ours' in line]
    assert len(megabytes) == 2 and min(megabytes) > 0 and max(megabytes) < 1000
