import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest

from mmyolo_litter.cli import main

WATCHED = """
import os, sys
def no_network(event, arguments):
    if event in ('socket.connect', 'socket.getaddrinfo', 'socket.sendto', 'urllib.Request'):
        os._exit(99)
sys.addaudithook(no_network)
from mmyolo_litter.cli import main
assert main(sys.argv[1:]) == 0
assert not {'torch', 'mmengine', 'mmyolo'} & set(sys.modules)
from openvino_telemetry import Telemetry
assert not Telemetry().consent and os.environ['ORT_DISABLE_TELEMETRY'] == '1'
"""


@pytest.fixture
def photos(shapes_data, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(shapes_data / 'valid' / 'images', tmp_path / 'photos')


@pytest.fixture
def flags(trained_run):
    return ['--model', str(trained_run / 'last.pth'), '--conf', '0.05', '--device', 'cpu']


def test_a_folder_with_a_corrupt_photo(photos, flags, tmp_path, capsys):
    (photos / 'broken.jpg').write_text('not a photo')
    assert main(['predict', 'photos', *flags]) == 3
    assert 'broken.jpg' in capsys.readouterr().err
    out = tmp_path / 'work_dirs' / 'predict'
    table = (out / 'detections.csv').read_text()
    assert table.startswith('source,frame,class,score,x1,y1,x2,y2\nphotos/valid-000.jpg,0,')
    assert len(list((out / 'drawn').iterdir())) == 12

    assert main(['predict', 'photos', *flags, '--out', str(out)]) == 1
    assert 'earlier run' in capsys.readouterr().err
    assert main(['predict', 'photos/broken.jpg', *flags, '--out', 'unused']) == 1
    assert not (tmp_path / 'unused').exists()


def test_no_torch_and_no_telemetry(photos, flags, trained_run, tmp_path):
    photo = 'photos/valid-000.jpg'
    assert main(['predict', photo, *flags]) == 0
    assert main(['export', str(trained_run), '--out', 'model.onnx']) == 0
    (home := tmp_path / 'home').mkdir()
    env = dict(HOME=str(home), MMYOLO_LITTER_CACHE=os.environ['MMYOLO_LITTER_CACHE'])
    for model in [], ['--model', 'model.onnx']:
        command = [sys.executable, '-c', WATCHED, 'predict', photo, *flags, *model]
        subprocess.run(command, env=env, check=True)
    assert not list(home.iterdir())


@pytest.mark.parametrize('stop', [signal.SIGINT, signal.SIGTERM])
def test_stopping_leaves_whole_files(photos, flags, tmp_path, stop):
    command = [sys.executable, '-m', 'mmyolo_litter', 'predict', *['photos'] * 500, *flags]
    with subprocess.Popen(
        [*command, '--out', 'out'],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while len(list(tmp_path.glob('out/drawn/*'))) < 5 and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(stop)
        assert process.stderr.read() == b'interrupted\n'
    assert process.returncode == 130
    rows = list(csv.reader((tmp_path / 'out' / 'detections.csv').read_text().splitlines()))
    assert len(rows) > 5 and {len(row) for row in rows} == {8}
    assert all(x.read_bytes().endswith(b'\xff\xd9') for x in tmp_path.glob('out/drawn/*'))
    record = json.loads((tmp_path / 'out' / 'predict.json').read_text())
    assert not record['finished']
    assert len(record['finished_files']) == len(list(tmp_path.glob('out/drawn/*')))


def test_survey_takes_only_what_predict_finished(photos, flags, tmp_path, capsys, monkeypatch):
    from mmyolo_litter.inference.writers.files import Table

    def stop_at_the_fourth(self, result, write=Table.write):
        if result.name == 'valid-003.jpg':
            raise KeyboardInterrupt
        write(self, result)

    assert main(['predict', 'photos', *flags, '--no-draw', '--out', 'whole']) == 0
    assert main(['survey', 'photos', '--detections', 'whole', '--out', 'all']) == 0
    summary = json.loads((tmp_path / 'all' / 'summary.json').read_text())
    assert summary['total'] == (tmp_path / 'whole/detections.csv').read_text().count('\n') - 1
    assert (summary['model']['name'], summary['model']['threshold']) == ('last.pth', 0.05)

    monkeypatch.setattr(Table, 'write', stop_at_the_fourth)
    assert main(['predict', 'photos', *flags, '--no-draw', '--out', 'part']) == 130
    assert main(['survey', 'photos', '--detections', 'part/detections.csv']) == 1
    assert 'before the end of photos/valid-003.jpg. It finished 3 of' in capsys.readouterr().err
    assert main(['survey', 'photos/valid-00[012].jpg', '--detections', 'part']) == 0
    shutil.copy(photos / 'valid-000.jpg', photos / 'new.jpg')
    assert main(['survey', 'photos', '--detections', 'whole']) == 1
    assert 'did not run on photos/new.jpg' in capsys.readouterr().err
