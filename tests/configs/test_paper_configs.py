import math
import re

import pytest
import torch
import yaml

from mmyolo_litter.experiments.paper_tables import TABLES
from mmyolo_litter.registry import RUNNERS
from mmyolo_litter.shipped import shipped_configs
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.settings import leaves
from mmyolo_litter.training.weights import build_detector

pytestmark = pytest.mark.usefixtures('registered')

NO_DOWNLOAD = {'model.backbone.init_cfg': None}
FEW_PROPOSALS = {
    'model.train_cfg.rcnn.sampler.num': 16,
    'model.test_cfg.rpn.max_per_img': 16,
    **NO_DOWNLOAD,
}
DISTINCT = {
    'litter_n': {'model.backbone.pretrained': False},
    'yolov8_mpeb_helmet': {},
    'yolov8s-c2f-ca_helmet': {},
    'yolov8n-cbam_marine': {},
    'yolov8n-self_marine': {},
    'yolov8n-gam_marine': {},
    'yolov8n-mhsa_marine': {},
    'yolov8n-dsconv_marine': {},
    'yolov8n-gsconv_marine': {},
    **{f'yolov8n-p2-se-ghost-{x}iou_marine': {} for x in 'gsed'},
    'yolov3n_marine': {},
    'yolov3-tiny_helmet': {},
    'yolov5n_marine': {},
    'yolov6n_marine': {},
    'yolov7-tiny_helmet': {},
    'ssd300_marine': NO_DOWNLOAD,
    'faster-rcnn_r50_marine': FEW_PROPOSALS,
    'detnet59_visdrone': FEW_PROPOSALS,
    'detr_r50_marine': {'model.pretrained': None},
    'centernet_r18_visdrone': NO_DOWNLOAD,
    'cornernet_visdrone': {
        'model.backbone.stage_channels': [16] * 6,
        'model.backbone.feat_channel': 16,
        'model.bbox_head.in_channels': 16,
    },
}
# Computed from the readings in docs/papers.md, before these configs were written.
EXACT = {
    'yolov8n-ghost_marine': 2_479_159,
    'yolov8n-p2_marine': 2_927_204,
    'yolov8n-p2-se-ghost_marine': 2_376_992,
    'yolov8s_helmet': 11_137_132,
    'yolov8s-p_helmet': 10_638_000,
    'yolov8s-b_helmet': 11_202_668 + 9,  # and the fusion weights
    'yolov8s-pb_helmet': 10_719_920 + 14,
}
TABLE_4 = {row.config: row.params for row in TABLES['mpeb-4'].rows}
ROWS = sorted({row.config for table in TABLES.values() for row in table.rows})


@pytest.fixture(scope='module')
def zoo(repo):
    return {x['Name']: x for x in yaml.safe_load((repo / 'model-index.yml').read_text())['Models']}


@pytest.mark.parametrize('name', shipped_configs())
def test_builds_with_the_size_that_the_zoo_states(name, zoo):
    cfg = load_config(name)
    counts = {x for key, x in leaves(cfg.model) if re.search('head.*num_classes', key)}
    assert counts == {len(cfg.class_names)}
    params = sum(x.numel() for x in build_detector(cfg).parameters())
    assert params == zoo[name]['Metadata']['Parameters'] == EXACT.get(name, params)
    if name in TABLE_4:
        tolerance = 0.1 if cfg.model.backbone.type == 'MobileNetV3' else 0.01
        assert params == pytest.approx(TABLE_4[name] * 1e6, rel=tolerance)


@pytest.mark.parametrize('name', TABLE_4)
def test_table_4_configs_have_the_parts_that_they_are_named_for(name):
    letters = name.removesuffix('_helmet')[len('yolov8s') :]
    model = load_config(name).model
    assert dict(
        m=model.backbone.type == 'MobileNetV3',
        p=4 in model.bbox_head.head_module.featmap_strides,
        e='c2f_plugins' in model.neck,
        b=model.neck.type == 'YOLOv8BiFPN',
    ) == {x: x in letters for x in 'mpeb'}


@pytest.mark.parametrize('name', DISTINCT)
def test_steps_and_predicts(name, tiny_data, tmp_path):
    options = dict(data_root=str(tiny_data), work_dir=str(tmp_path), img_size=64, amp='off')
    options |= {
        'train_dataloader.batch_size': 4,
        'train_dataloader.num_workers': 0,
        'custom_hooks': [],
    }
    runner = RUNNERS.build(load_config(name, options | DISTINCT[name]))
    model = runner.model
    model.init_weights()
    optimizer = runner.build_optim_wrapper(runner.optim_wrapper)
    runner.message_hub.update_info('epoch', 0)
    batch = model.data_preprocessor(next(iter(runner.train_dataloader)), True)
    loss, _ = model.parse_losses(model(**batch, mode='loss'))
    loss.backward()
    stepped = {x for group in optimizer.param_groups for x in group['params']}
    for key, param in model.named_parameters():
        if param.requires_grad:
            assert param in stepped and param.grad is not None and param.grad.isfinite().all(), key
    optimizer.step()
    assert 0 < loss.item() < math.inf

    for part in runner.plain_detector.modules():  # an untrained model is sure of nothing
        if 'conf_thr' in (getattr(part, 'test_cfg', None) or {}):
            part.test_cfg.update(conf_thr=1e-9)
    runner.val_loop.conf = 1e-9
    runner.val_loop.run()
    found = runner.val_loop.metric.evaluation.detections
    assert len(found) == 3 and all(len(x.boxes) and x.labels.max() < 3 for x in found)
    assert all(torch.from_numpy(x.boxes).isfinite().all() for x in found)


def test_every_row_is_shipped_indexed_and_documented(repo, zoo):
    indexed = {name: repo / x['Config'] for name, x in zoo.items()}
    assert indexed == shipped_configs()
    assert set(ROWS) <= set(indexed)
    text = (repo / 'docs' / 'papers.md').read_text()
    assert not [name for name in (*ROWS, *TABLES) if f'`{name}`' not in text]


def test_the_zoo_page_is_written_from_the_index(repo, monkeypatch):
    monkeypatch.syspath_prepend(repo / 'scripts')
    from write_zoo import page

    index = yaml.safe_load((repo / 'model-index.yml').read_text())
    assert (repo / 'configs' / 'README.md').read_text() == page(index)
