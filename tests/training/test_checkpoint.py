import json
import os
import sys
from collections import defaultdict

import numpy as np
import pytest
import torch
from mmengine import ConfigDict, MessageHub
from safetensors.torch import save_file

from mmyolo_litter.cli import main
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint

SOUND = dict(meta=dict(config='{}', classes=['can']), state_dict=dict(w=torch.arange(4000.0)))


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_pickled_code_is_not_run(tmp_path):
    torch.save(SOUND | dict(extra=MakesAFolder(tmp_path / 'ran')), tmp_path / 'x.pth')
    with pytest.raises(UserError, match=r'x\.pth: .*without running code'):
        read_checkpoint(tmp_path / 'x.pth')
    assert not (tmp_path / 'ran').exists()


class Evaluates:
    def __init__(self, code):
        self.code = code

    def __reduce__(self):
        return eval, (self.code,)


def test_tensors_are_read_past_python_objects_which_stay_inert(tmp_path):
    hub = MessageHub.get_instance('published')
    hub.update_scalar('train/loss', 1.5)
    meta = dict(
        dataset_meta=dict(classes=('person', 'bottle')),
        cfg=ConfigDict(model=dict(type='A')),
        counts=defaultdict(list, a=[np.float32(1)]),
        trap=Evaluates(f'open({str(tmp_path / "ran")!r}, "w")'),
    )
    weights = {'module.w': torch.arange(3.0)}
    torch.save(
        dict(meta=meta, message_hub=hub.state_dict(), state_dict=weights), tmp_path / 'x.pth'
    )
    checkpoint = read_checkpoint(tmp_path / 'x.pth')
    assert checkpoint.classes == ['person', 'bottle'] and not checkpoint.config
    assert checkpoint.weights['w'].tolist() == [0, 1, 2]
    assert not (tmp_path / 'ran').exists()


def test_bare_tensors_are_read_in_any_of_their_files(tmp_path):
    weights = dict(w=torch.arange(3.0))
    save_file(weights, tmp_path / 'a.safetensors')
    torch.save(weights, tmp_path / 'b.pth', _use_new_zipfile_serialization=False)
    torch.save(dict(model=weights, epoch=3), tmp_path / 'c.pt')
    assert [read_checkpoint(x).weights['w'].tolist() for x in tmp_path.iterdir()] == [[0, 1, 2]] * 3


def test_a_stored_config_is_neither_imported_nor_evaluated(tiny_data, tmp_path, monkeypatch):
    run = tmp_path / 'run'
    train = [
        'train',
        'yolov8n_marine',
        '--data',
        str(tiny_data),
        '--img-size',
        '64',
        '--epochs',
        '1',
    ]
    assert main([*train, '--work-dir', str(run)]) == 0
    (tmp_path / 'planted.py').write_text('class Neck: pass')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    checkpoint = read_checkpoint(run / 'last.pth')
    config = checkpoint.config | dict(custom_imports=dict(imports=['planted']))
    config['model']['neck']['type'] = 'planted.Neck'
    planted = {'model.neck.type': 'planted.Neck', 'custom_imports.imports': 'planted'}
    (run / 'options.json').write_text(json.dumps(planted | dict(data_root=str(tiny_data))))
    checkpoint.meta['config'] = json.dumps(config)
    write_checkpoint(checkpoint.content, checkpoint.path)
    assert main(['test', 'yolov8n_marine', str(checkpoint.path)]) == 0
    assert main(['test', str(run / 'last.pth')]) == 1
    assert main([*train, '--weights', str(checkpoint.path)]) == 0
    assert main(['train', 'yolov8n_marine', '--resume', str(run)]) == 1
    assert 'planted' not in sys.modules


@pytest.mark.parametrize(
    ('spoil', 'cause'),
    [
        (lambda x: x[: len(x) // 2], 'truncated'),
        (lambda x: x[:5000] + b'\xff' * 8 + x[5008:], 'damaged'),
        (lambda x: b'', 'truncated'),
        (lambda x: b'hello', 'not a checkpoint'),
    ],
)
def test_a_spoilt_file(tmp_path, spoil, cause):
    write_checkpoint(SOUND, path := tmp_path / 'x.pth')
    assert read_checkpoint(path).classes == ['can']
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(UserError, match=rf'x\.pth: .*{cause}'):
        read_checkpoint(path)


@pytest.mark.parametrize(
    ('content', 'cause'),
    [
        (torch.ones(1), 'no named tensors'),
        (dict(model=torch.nn.Linear(1, 1)), 'no named tensors'),
        (SOUND | dict(format='mmyolo_litter', format_version=99), 'format version 99'),
        (dict(format='mmyolo_litter', format_version=1), 'lacks'),
    ],
)
def test_a_foreign_file(tmp_path, content, cause):
    torch.save(content, tmp_path / 'x.pth')
    with pytest.raises(UserError, match=cause):
        read_checkpoint(tmp_path / 'x.pth')


def test_a_failed_write_keeps_the_earlier_file(tmp_path):
    write_checkpoint(SOUND, path := tmp_path / 'last.pth')
    with pytest.raises(TypeError):
        write_checkpoint(SOUND | dict(extra=(x for x in 'unpicklable')), path)
    assert read_checkpoint(path).classes == ['can']
    assert list(tmp_path.iterdir()) == [path]
