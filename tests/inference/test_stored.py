import json
import resource
import sys

import pytest
import torch
from mmengine.dataset import pseudo_collate

from mmyolo_litter import Predictor
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.loading.dataset import LitterDataset
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export.export import export
from mmyolo_litter.inference.model import Model
from mmyolo_litter.shipped import shipped_configs
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.settings import to_json
from mmyolo_litter.training.stored import vetted


@pytest.mark.parametrize(
    'settings',
    [
        {'model.type': 'planted.Model'},
        {'model.neck.type': 'planted'},
        {'model.neck._scope_': 'planted'},
        {'model.neck.act_cfg': dict(type='mmdet.planted')},
        {'model.neck.act_cfg': [['type', 'planted']]},
        {'model.neck.padding_mode': 'planted'},
        {'model.test_cfg.nms.type': '__import__("planted")'},
        {'model.type': 'mmdet.KnowledgeDistillationSingleStageDetector'},
        {'model.neck.constructor': 'planted'},
        {'model.teacher_config': 'planted.py'},
        {'model.backbone.checkpoint_path': 'folder/planted'},
        {'val_dataloader.dataset.pipeline': [dict(type='planted.Transform')]},
    ],
    ids=str,
)
def test_a_stored_config_cannot_name_code(altered, tmp_path, monkeypatch, settings):
    (tmp_path / 'planted.py').touch()
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(UserError, match=r'altered\.pth: .*(could name|could import|not among)'):
        Predictor(altered(settings))
    assert 'planted' not in sys.modules


def test_imports_and_pretrained_weights_are_left_out(altered, tmp_path, monkeypatch):
    (tmp_path / 'planted.py').touch()
    monkeypatch.syspath_prepend(tmp_path)
    settings = {
        'custom_imports': dict(imports=['planted']),
        'default_scope': 'planted',
        'model.backbone.init_cfg': dict(type='Pretrained', checkpoint='planted.py'),
    }
    assert not Model(read_checkpoint(altered(settings))).detector.backbone.init_cfg
    assert 'planted' not in sys.modules


def test_a_config_that_does_not_fit_the_weights(altered):
    with pytest.raises(UserError, match=r'altered\.pth: .* does not match'):
        Predictor(altered({'model.backbone.plugins': None}))


@pytest.mark.parametrize(
    'settings',
    [
        {'model.backbone.widen_factor': 20},
        {'model.backbone.deepen_factor': 100_000},
        {'model.bbox_head.head_module.reg_max': 10**9},
    ],
    ids=str,
)
def test_an_absurd_network_is_refused_before_it_takes_memory(altered, settings):
    path, before = altered(settings), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with pytest.raises(UserError, match=r'altered\.pth: .*(far larger|over the limit)'):
        Predictor(path)
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 2**19  # KiB


def test_every_shipped_config_is_accepted(registered):
    for name in shipped_configs():
        config = json.loads(to_json(load_config(name).to_dict()))
        assert vetted(config['model'])['type'] == config['model']['type']
        assert vetted(config['val_dataloader']['dataset']['pipeline'])


# Not SSD: without batch norm its untrained anchors tie, so it has no one best box.
@pytest.mark.parametrize('name', ['yolov3n_marine', 'faster-rcnn_r50_marine'])
def test_other_detectors_predict_as_in_a_test_and_are_not_exported(untrained, tiny_data, name):
    path, detector = untrained(name)
    record = load_data(tiny_data).splits['val'][0]
    pipeline = load_config(name).val_dataloader.dataset.pipeline
    sample = LitterDataset([record], 'abc', 128, pipeline, test_mode=True)[0]
    with torch.no_grad():
        expected = detector.test_step(pseudo_collate([sample]))[0].pred_instances
    (result,) = Predictor(path, conf=0.05, device='cpu', amp=False, one_per_object=False)(
        record.path
    )
    assert result.scores[:5] == pytest.approx(expected.scores[:5].numpy(), abs=1e-3)
    assert abs(result.boxes - expected.bboxes[0].numpy().clip(0, (96, 72) * 2)).max(1).min() < 0.1
    with pytest.raises(UserError, match="only MMYOLO's heads"):
        export(path)
