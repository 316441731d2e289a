import json
import os
import sys

import pytest
import torch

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
    with pytest.raises(UserError, match=r'x\.pth: .*Python objects'):
        read_checkpoint(tmp_path / 'x.pth')
    assert not (tmp_path / 'ran').exists()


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
        (SOUND, 'not a checkpoint of mmyolo_litter'),
        (torch.ones(1), 'not a checkpoint of mmyolo_litter'),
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
