"""Each section of docs/extending.md, run as it is written, from an installed wheel."""

import csv
import json
import re
import shutil
import subprocess

import pytest
import torch
from mmengine import MessageHub
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from mmyolo_litter import Predictor
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.weights import build_detector

SHORT_RUNS = """
mmyolo-litter() {
    case $1 in
        train | reproduce) command mmyolo-litter "$@" --epochs 1 --img-size 64 ;;
        predict) command mmyolo-litter "$@" --conf 0.0001 ;;
        *) command mmyolo-litter "$@" ;;
    esac
}
"""


@pytest.fixture
def shell(repo, wheel_env, tiny_data, tmp_path):
    """Writes the page's files. Runs a command, or a section's commands, and gives the output."""
    page = (repo / 'docs' / 'extending.md').read_text()
    for name, code in re.findall(r'```python\n# (\S+)\n(.*?)```', page, re.DOTALL):
        (tmp_path / name).write_text(code)
    sections = dict(section.split('\n', 1) for section in page.split('\n## '))
    shutil.copytree(tiny_data, tmp_path / 'my-photos')

    def run(command=None, section=None, status=0):
        command = command or ''.join(re.findall(r'```sh\n(.*?)```', sections[section], re.DOTALL))
        done = subprocess.run(
            ['bash', '-ec', SHORT_RUNS + command],
            cwd=tmp_path,
            env=wheel_env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        assert done.returncode == status and 'Traceback' not in done.stdout, done.stdout
        return done.stdout

    return run


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_a_block_and_a_loss(shell, tmp_path):
    printed = shell(section='A block and a loss')
    weights = read_checkpoint(tmp_path / 'run' / 'best.pth').weights
    assert weights['neck.top_down_layers.0.1.conv.weight'].shape == (128, 1, 3, 3)
    assert re.search(
        r'weights of baseline/best.pth: they fill [6-9]\d\.\d% .* in neck\.top_d', printed
    )
    assert 'OpenVINO on CPU' in printed and rows_of(tmp_path / 'work_dirs/predict/detections.csv')
    compared = rows_of(tmp_path / 'work_dirs/comparison/comparison.csv')
    assert [row['model'] for row in compared] == ['yolov8n_marine', 'mine']
    assert rows_of(tmp_path / 'work_dirs/ghost-4/table-1/comparison.csv')[0]['model'] == 'mine'
    assert Predictor(tmp_path / 'run' / 'best.onnx').classes == ['bottle', 'can', 'foam']

    assert 'name that with --config' in shell(
        'mmyolo-litter predict my-photos --model run', status=1
    )
    with (tmp_path / 'mine.py').open('a') as config:
        config.write("model['neck']['csp_block']['size'] = 7\n")
    again = 'mmyolo-litter reproduce ghost-4 --rows mine.py --data my-photos'
    assert 'csp_block.size was 3 and is now 7' in shell(again, status=1)


def test_a_reader(shell, tiny_data, tmp_path):
    (folder := tmp_path / 'box-list').mkdir()
    data, lines = load_data(tiny_data), []
    for record in (*data.splits['train'], *data.splits['val']):
        shutil.copy(record.path, folder)
        for box, label in zip(record.boxes, record.labels, strict=True):
            lines.append(f'{record.path.name} {data.classes[label]} {" ".join(map(str, box))}\n')
    (folder / 'boxes.txt').write_text(''.join(lines))
    printed = shell(section='A reader')
    assert 'box list, 3 classes' in printed and re.search(rf'\nboxes +{len(lines)}\n', printed)
    metrics = json.loads((tmp_path / 'work_dirs/with_reader/metrics.json').read_text())
    assert set(metrics['per_class']) == set(data.classes)


def test_stock_configs_and_coco_weights(shell, tmp_path):
    """The checkpoint is untrained, with the metadata that MMEngine saves."""
    from mmdet.datasets import CocoDataset

    cfg = load_config('mmyolo::yolov8/yolov8_n_syncbn_fast_8xb16-500e_coco.py')
    (hub := MessageHub.get_instance('coco')).update_scalar('train/loss', 1.5)
    weights = build_detector(cfg).state_dict()
    meta = dict(dataset_meta=CocoDataset.METAINFO, cfg=cfg.text, epoch=500)
    content = dict(meta=meta, message_hub=hub.state_dict(), state_dict=weights)
    torch.save(content, tmp_path / 'yolov8_n_coco.pth')

    printed = shell(section='Stock configs and COCO weights')
    stock, ghost = map(float, re.findall(r'coco.pth: they fill (\S+)%', printed))
    assert stock > 85 and 50 < ghost < stock
    trained = read_checkpoint(tmp_path / 'stock' / 'best.pth')
    assert trained.config['model']['bbox_head']['type'] == 'YOLOv8Head'
    key = 'backbone.stage4.1.main_conv.conv.weight'
    assert torch.cosine_similarity(trained.weights[key].flatten(), weights[key].flatten(), 0) > 0.9
    assert printed.count('OpenVINO on CPU') == 2 and (tmp_path / 'stock' / 'best.onnx').exists()
    found = {row['class'] for row in rows_of(tmp_path / 'work_dirs/predict-2/detections.csv')}
    assert found and found <= set(CocoDataset.METAINFO['classes'])


def test_tensorboard(shell, tmp_path):
    shell(section='TensorBoard')
    events = EventAccumulator(str(tmp_path / 'logged' / 'vis_data')).Reload()
    assert {'loss_cls', 'AP50'} <= set(events.Tags()['scalars'])


def test_python(shell, tmp_path):
    *_, total = shell('python script.py').splitlines()
    summary = json.loads((tmp_path / 'work_dirs/survey/summary.json').read_text())
    assert int(total) == summary['total'] > 0
    assert (tmp_path / 'work_dirs/yolov8n_marine_test/metrics.json').exists()

    shutil.copy(tmp_path / 'my-photos/valid/images/valid-000.jpg', tmp_path / 'photo.jpg')
    printed = shell('python upstream.py')
    assert "['bottle', 'can', 'foam'] <InstanceData" in printed and 'mismatch' not in printed
    assert (tmp_path / 'own/test/metrics.json').exists()


@pytest.mark.parametrize(
    'imports',
    [
        'import mmyolo_litter, mmyolo.models',
        'import mmyolo.models, mmyolo_litter',
        'import mmyolo_litter.models.necks',
    ],
)
def test_registration_in_any_order(shell, imports):
    names = "print(MODELS.get('GhostPAFPN').__name__, TRANSFORMS.get('WarpedMosaic').__name__)"
    code = f'{imports}; from mmyolo.registry import MODELS, TRANSFORMS; {names}'
    assert shell(f'python -c "{code}"').endswith('GhostPAFPN WarpedMosaic\n')


def test_other_programs_are_left_alone(shell):
    assert shell('python -c "import sys; print(\'mmyolo_litter\' in sys.modules)"') == 'False\n'
