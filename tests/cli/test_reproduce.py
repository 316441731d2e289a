import csv
import signal
import sys
import time

import psutil
import pytest

from mmyolo_litter.cli import main
from mmyolo_litter.experiments.paper_tables import TABLES, Row, Table


def test_list_trains_nothing(tmp_path, capsys):
    assert main(['reproduce', 'mpeb-4', '--list', '--work-dir', str(tmp_path / 'out')]) == 0
    printed = capsys.readouterr().out
    assert printed.count('_helmet') == 16 and '91.9' in printed
    assert not (tmp_path / 'out').exists()


@pytest.mark.parametrize(
    ('args', 'cause'),
    [
        (['ghost-9'], 'no such table'),
        (['ghost-4', '--rows', 'yolov8s_helmet'], 'not a row of ghost-4'),
        (['ghost-4', '--jobs', '0'], '--jobs'),
        (['ghost-4', '--data', 'absent'], 'absent: no such file'),
    ],
)
def test_mistakes_stop_it_before_any_training(args, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(['reproduce', *args]) == 1
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_a_failed_row_loses_nothing_and_finished_ones_are_skipped(
    tiny_data, tmp_path, monkeypatch, capsys
):
    rows = [Row('absent_config'), Row('yolov8n_marine', 90.3)]
    monkeypatch.setitem(TABLES, 'trial', Table('A trial', rows))
    args = ['reproduce', 'trial', '--data', str(tiny_data), '--work-dir', str(tmp_path)]
    args += ['--img-size', '64', '--cfg-options', 'optim_wrapper.optimizer.lr=0.02']
    args += ['--seeds', '3', '4', '--jobs', '2', '--epochs', '1']
    assert main(args) == 1
    printed, error = capsys.readouterr()
    assert printed.index('yolov8n_marine: about 0:00:') < printed.index('Training ')
    assert 'absent_config: no such config' in printed and '2 of 4 runs failed' in error
    (row,) = csv.DictReader((tmp_path / 'table-1/comparison.csv').read_text().splitlines())
    assert (row['model'], row['seeds'], row['paper_AP50']) == ('yolov8n_marine', '2', '0.903')
    assert (row['train_epochs'], row['img_size'], row['train_images_seen']) == ('1', '64', '12')
    run = tmp_path / 'yolov8n_marine' / 'seed4'
    assert "'lr': 0.02" in (run / 'resolved_config.py').read_text()

    written = (run / 'last.pth').stat().st_mtime_ns
    assert main([*args, '--rows', 'yolov8n_marine']) == 0
    assert 'Skipping 2 finished runs' in capsys.readouterr().out
    assert (run / 'last.pth').stat().st_mtime_ns == written
    assert (tmp_path / 'table-2/comparison.md').exists()

    assert main([*args, '--epochs', '2']) == 1
    assert 'choose another --work-dir' in capsys.readouterr().err


@pytest.mark.parametrize('stop', [signal.SIGTERM, signal.SIGKILL])
def test_stopping_it_stops_its_runs(tiny_data, tmp_path, stop):
    code = 'import sys; from mmyolo_litter.experiments import reproduce, estimate; '
    code += 'reproduce.print_estimate = slice; from mmyolo_litter.cli import main; main()'
    flags = '--rows=yolov8n_marine', f'--data={tiny_data}', f'--work-dir={tmp_path}'
    with psutil.Popen([sys.executable, '-c', code, 'reproduce', 'ghost-4', *flags]) as process:
        while not (runs := [x for x in process.children() if 'train' in x.cmdline()]):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(stop)
    _, alive = psutil.wait_procs(runs, timeout=5)
    assert all(x.status() == psutil.STATUS_ZOMBIE for x in alive)
