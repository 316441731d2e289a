"""``train`` and ``test`` as users run them."""

import csv
import gc
import json
import os
import shutil
import signal
import subprocess
import sys
import time
import weakref
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmyolo_litter.cli import main
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.weights import build_detector, plan_transfer

FLAGSHIP = 'ghost_yolov8_marine'


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*words):
    return main([str(word) for word in words])


def quick(data, *words, epochs=1):
    return ['train', FLAGSHIP, '--data', data, '--img-size', 64, '--epochs', epochs, *words]


def refusal(capsys, *words):
    capsys.readouterr()
    assert run(*words) == 1
    return capsys.readouterr().err


def metrics_of(folder):
    return json.loads((Path(folder) / 'metrics.json').read_text())


def state_of(folder):
    content = read_checkpoint(Path(folder) / 'last.pth').content
    return [content['state_dict'], content['ema_state_dict'], content['optimizer']['state']]


def relabelled(source, names, new_ids):
    """A copy of a YOLO folder with other names and ids for its classes."""
    folder = Path(shutil.copytree(source, 'relabelled'))
    for path in folder.glob('*/labels/*.txt'):
        rows = path.read_text().splitlines()
        path.write_text(''.join(f'{new_ids[int(row[0])]}{row[1:]}\n' for row in rows))
    (folder / 'data.yaml').write_text(
        yaml.safe_dump(dict(train='train/images', val='valid/images', names=names))
    )
    return folder


def test_a_short_run_learns_and_leaves_its_files(trained_run):
    metrics = metrics_of(trained_run)
    assert metrics['AP50'] > 0.6 and metrics['train_images_seen'] == 12 * 3 * 32
    assert set(metrics['per_class']) == {'bottle', 'can', 'foam'}
    speed = metrics['speed']
    stages = speed['preprocess_ms'], speed['inference_ms'], speed['postprocess_ms']
    assert min(stages) > 0 and speed['fps'] == pytest.approx(1000 / sum(stages))
    for name in 'curves.png', 'pr_curves.png', 'confusion_matrix.png', 'train_batch.jpg':
        assert np.asarray(Image.open(trained_run / name)).std() > 5
    assert len(list((trained_run / 'pictures').iterdir())) == 8
    history = read_checkpoint(trained_run / 'last.pth').meta['history']
    best = read_checkpoint(trained_run / 'best.pth').meta['history'][-1]
    assert best['AP'] == max(row['AP'] for row in history)


def test_pycocotools_agrees_with_test(trained_run):
    assert run('test', trained_run / 'resolved_config.py', trained_run / 'last.pth') == 0
    folder = Path('work_dirs/resolved_config_test')
    metrics, truth = metrics_of(folder), COCO(folder / 'ground_truth.json')
    reference = COCOeval(truth, truth.loadRes(str(folder / 'predictions.json')), 'bbox')
    reference.params.maxDets = [metrics['max_detections']]
    reference.evaluate()
    reference.accumulate()
    precision = reference.eval['precision'][..., 0, 0]
    expected = precision.mean(), precision[0].mean(), precision[5].mean()
    assert (metrics['AP'], metrics['AP50'], metrics['AP75']) == pytest.approx(expected)
    assert metrics['AP'] == metrics_of(trained_run)['AP']


def test_classes_are_matched_by_name(trained_run, shapes_data):
    data = relabelled(shapes_data, ['Foam', 'unused', 'bottle', 'can'], [2, 3, 0])
    assert run('test', FLAGSHIP, trained_run / 'last.pth', '--data', data, '--work-dir', 't') == 0
    assert metrics_of('t')['per_class'] == metrics_of(trained_run)['per_class']


def test_turned_photos_and_backgrounds_are_scored(trained_run, shapes_data):
    data = Path(shutil.copytree(shapes_data, 'turned'))
    exif = Image.Exif()
    exif[274] = 6
    for path in data.glob('valid/images/*'):
        Image.open(path).rotate(90, expand=True).save(path, exif=exif, quality=98)
    Image.new('RGB', (90, 200), 'teal').save(data / 'valid/images/water.jpg')
    assert run('test', FLAGSHIP, trained_run / 'last.pth', '--data', data, '--work-dir', 't') == 0
    assert metrics_of('t')['images'] == 13
    assert metrics_of('t')['AP50'] == pytest.approx(metrics_of(trained_run)['AP50'], abs=0.05)


def test_tiles_find_what_is_too_small_in_the_whole_photo(trained_run, shapes_data):
    """Nine pictures in one: at 128 px each object is a third of the size that was learnt."""
    images, rows = [], ''
    for index, path in enumerate(sorted(shapes_data.glob('valid/images/*'))[:9]):
        images.append(np.asarray(Image.open(path)))
        for label, x, y, w, h in np.loadtxt(shapes_data / f'valid/labels/{path.stem}.txt'):
            rows += f'{label:.0f} {(x + index % 3) / 3} {(y + index // 3) / 3} {w / 3} {h / 3}\n'
    Path('wide/valid').mkdir(parents=True)
    Image.fromarray(np.vstack([np.hstack(images[i : i + 3]) for i in (0, 3, 6)])).save(
        'wide/valid/a.png'
    )
    Path('wide/valid/a.txt').write_text(rows)
    words = 'test', FLAGSHIP, trained_run / 'last.pth', '--data', 'wide'
    assert (
        run(*words, '--work-dir', 'whole') == run(*words, '--tile', 256, '--work-dir', 'tiled') == 0
    )
    assert metrics_of('tiled')['AP50'] > max(0.6, metrics_of('whole')['AP50'] + 0.3)


def test_a_run_on_tiles_is_tested_on_tiles(tiny_data):
    assert run(*quick(tiny_data, '--tile', '--work-dir', 'run')) == 0
    assert run('test', FLAGSHIP, 'run/last.pth', '--work-dir', 't') == 0
    assert (metrics_of('t')['tile'], metrics_of('t')['images']) == (64, 3)
    assert Path('t/predictions.json').read_text() == Path('run/predictions.json').read_text()


def test_a_mismatched_checkpoint(trained_run, shapes_data, capsys):
    last = trained_run / 'last.pth'
    for words in ['test', 'yolov8n_marine', last], ['train', 'yolov8s_helmet', '--weights', last]:
        message = refusal(capsys, *words, '--data', shapes_data)
        assert f'{last}: the checkpoint does not match' in message and FLAGSHIP in message
    data = relabelled(shapes_data, ['bottle', 'can', 'net'], [0, 1, 2])
    assert 'also has the classes net' in refusal(capsys, 'test', FLAGSHIP, last, '--data', data)


@pytest.mark.parametrize('classes', [['net', 'bottle'], ['net', 'bottle', 'rope']])
def test_fine_tuning_keeps_what_applies(trained_run, registered, classes):
    checkpoint, cfg = read_checkpoint(trained_run / 'last.pth'), load_config(FLAGSHIP)
    cfg.class_names = classes
    model = build_detector(cfg, len(classes))
    weights = plan_transfer(model, cfg, checkpoint).state_for(model)
    for key, value in weights.items():
        if 'cls_preds' in key and key.endswith(('.2.weight', '.2.bias')):
            assert value[0].equal(model.state_dict()[key][0])
            assert value[1].equal(checkpoint.weights[key][0])
        else:
            assert value.equal(checkpoint.weights[key])


def test_fine_tuning_on_other_classes(trained_run, shapes_data):
    data = relabelled(shapes_data, ['litter', 'foam'], [0, 0, 1])
    words = '--weights', trained_run / 'best.pth', '--img-size', 128, '--work-dir', 'run'
    assert run(*quick(data, *words)) == 0
    assert metrics_of('run')['per_class']['foam']['AP50'] > 0.5


def test_resuming_after_a_kill_gives_the_same_weights(tiny_data, repo):
    words = [str(x) for x in quick(tiny_data, '--seed', 3, '--batch-size', 4, epochs=10)]
    assert run(*words, '--work-dir', 'whole') == 0
    env = os.environ | dict(OMP_NUM_THREADS=str(torch.get_num_threads()))
    command = [sys.executable, repo / 'tools/train.py', *words[1:], '--work-dir', 'killed']
    with subprocess.Popen(command, env=env, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None and not Path('killed/last.pth').exists():
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)
    assert read_checkpoint('killed/last.pth').meta['epoch'] < 8  # mosaic is still on
    assert run('train', FLAGSHIP, '--work-dir', 'killed', '--resume') == 0
    torch.testing.assert_close(state_of('killed'), state_of('whole'), rtol=0, atol=0)
    assert metrics_of('killed')['train_images_seen'] == 120
    assert state_of('whole')[0]['bbox_head.loss_bbox.running_mean'] < 1


def test_runs_are_kept_apart(tiny_data, capsys):
    first = Path('work_dirs') / FLAGSHIP
    assert run(*quick(tiny_data)) == run(*quick(tiny_data, '--seed', 1)) == 0
    key = 'backbone.stem.conv.weight'
    assert not state_of(first)[0][key].equal(state_of(f'{first}-2')[0][key])
    assert 'earlier run' in refusal(capsys, *quick(tiny_data, '--work-dir', first))
    assert 'earlier run' in refusal(
        capsys, 'test', FLAGSHIP, first / 'last.pth', '--work-dir', first
    )
    assert 'img_size was 64' in refusal(capsys, 'train', FLAGSHIP, '--resume', '--img-size', 96)
    (first / 'metrics.json').unlink()  # as if killed between the last checkpoint and the report
    assert run('train', FLAGSHIP, '--resume', first / 'last.pth') == 0
    assert run('train', FLAGSHIP, '--resume', '--epochs', 2) == 0
    assert [metrics_of(x)['train_epochs'] for x in (first, f'{first}-2')] == [1, 2]


def test_a_run_killed_before_its_first_checkpoint_keeps_its_flags(tiny_data, monkeypatch):
    from mmyolo_litter.training.loops import LitterTrainLoop

    with monkeypatch.context() as patch:
        patch.setattr(LitterTrainLoop, 'run_iter', lambda *args: signal.raise_signal(signal.SIGINT))
        assert run(*quick(tiny_data)) == 130
    assert run('train', FLAGSHIP, '--resume') == 0
    assert metrics_of(f'work_dirs/{FLAGSHIP}')['train_images_seen'] == 12


def test_a_loss_that_is_not_finite_keeps_the_last_checkpoint(tiny_data, capsys, monkeypatch):
    from mmyolo_litter.training.hooks import WarmupDecayHook

    def spoil(self, runner):
        if runner.epoch == 1:
            runner.detector.bbox_head.head_module.cls_preds[0][-1].bias.data.fill_(float('nan'))

    monkeypatch.setattr(WarmupDecayHook, 'before_train_epoch', spoil)
    message = refusal(capsys, *quick(tiny_data, '--work-dir', 'run', epochs=3))
    assert 'epoch 2, because the loss is not finite (loss_cls is nan' in message
    checkpoint = read_checkpoint('run/last.pth')
    assert checkpoint.meta['epoch'] == 1
    assert all(x.isfinite().all() for x in checkpoint.weights.values())


def test_two_processes(tiny_data):
    Path('watch.py').write_text("""
import torch
from mmengine.hooks import Hook
from mmyolo.registry import HOOKS

@HOOKS.register_module()
class Watch(Hook):
    def after_train(self, runner):
        state = dict(runner.detector.named_parameters())
        state['mean'] = runner.detector.bbox_head.loss_bbox.running_mean
        torch.save(state, f'rank{runner.rank}.pt')
""")
    launch = '-m', 'torch.distributed.run', '--master-addr=127.0.0.1', '--nproc-per-node=2'
    port = f'--master-port={20000 + os.getpid() % 10000}'
    watch = 'custom_imports.imports=[mmyolo_litter,watch]', 'default_hooks.watch.type=Watch'
    words = quick(
        tiny_data, '--batch-size', 4, '--device', 'cpu', '--cfg-options', *watch, epochs=2
    )
    command = [sys.executable, *launch, port, '-m', 'mmyolo_litter', *map(str, words)]
    subprocess.run(command, check=True, timeout=300)
    first, second = torch.load('rank0.pt'), torch.load('rank1.pt')
    torch.testing.assert_close(first, second, rtol=0, atol=0)
    assert first['mean'] < 1
    assert [x.name for x in Path('work_dirs').iterdir()] == [FLAGSHIP]
    metrics = metrics_of(f'work_dirs/{FLAGSHIP}')
    assert (metrics['images'], metrics['train_images_seen']) == (3, 24)


def test_frozen_stages_train_under_slurm(tiny_data):
    words = 'train', 'litter_n', '--data', tiny_data, '--epochs', 2, '--batch-size', 1
    words += '--weights', 'litter_n', '--launcher', 'slurm', '--device', 'cpu', '--work-dir', 'run'
    env = os.environ | dict(SLURM_NTASKS='2', MASTER_ADDR='127.0.0.1')
    env['MASTER_PORT'] = str(30000 + os.getpid() % 10000)
    command = [sys.executable, '-m', 'mmyolo_litter', *map(str, words)]
    ranks = [
        subprocess.Popen(command, env=env | dict(SLURM_PROCID=x, SLURM_LOCALID=x)) for x in '01'
    ]
    assert [rank.wait(300) for rank in ranks] == [0, 0]
    assert '2 processes' in metrics_of('run')['speed']['hardware']
    assert run('train', 'litter_n', '--resume', 'run', '--epochs', 3) == 0  # in one process


def test_old_validation_models_are_freed(tiny_data, monkeypatch):
    from mmyolo_litter.training import loops

    copies, prepare = weakref.WeakSet(), loops.prepare_for_inference

    def watched(model, hardware):
        assert not copies
        copies.add(model.backbone)
        return prepare(model, hardware)

    monkeypatch.setattr(loops, 'prepare_for_inference', watched)
    gc.disable()
    try:
        assert run(*quick(tiny_data, epochs=3)) == 0
    finally:
        gc.enable()


def test_a_run_folder_alone_is_tested_and_a_model_is_compared_with_it(trained_run):
    assert run('test', trained_run) == 0
    best = read_checkpoint(trained_run / 'best.pth').meta['history'][-1]
    assert metrics_of(f'work_dirs/{FLAGSHIP}_test')['AP'] == best['AP']
    assert run('test', '--compare', trained_run / 'best.pth', trained_run, '--out', 'both') == 0
    first, second = csv.DictReader(Path('both/comparison.csv').read_text().splitlines())
    scores = best['AP'], metrics_of(trained_run)['AP']
    assert (float(first['AP']), float(second['AP'])) == pytest.approx(scores, abs=1e-5)


def test_a_baseline_starts_its_variant_with_a_further_level(trained_run, registered):
    plain = build_detector(load_config('yolov8n_marine')).state_dict()
    torch.save(plain, 'plain.pth')
    cfg = load_config('yolov8n-p2_marine')
    model = build_detector(cfg)
    state = plan_transfer(model, cfg, read_checkpoint('plain.pth')).state_for(model)
    for ours, theirs in [
        ('backbone.stem.conv.weight',) * 2,
        ('neck.top_down_layers.1.main_conv.conv.weight',) * 2,
        ('neck.downsample_layers.2.conv.weight', 'neck.downsample_layers.1.conv.weight'),
        [f'bbox_head.head_module.reg_preds.{level}.0.conv.weight' for level in (1, 0)],
    ]:
        assert state[ours].equal(plain[theirs])


def test_two_runs_cannot_share_a_folder(tiny_data, capsys, monkeypatch):
    from mmyolo_litter.training.hooks import WarmupDecayHook

    refusals = []

    def start_another(self, runner):
        for more in [], ['--resume']:
            refusals.append(refusal(capsys, *quick(tiny_data, '--work-dir', 'run', *more)))

    monkeypatch.setattr(WarmupDecayHook, 'before_train', start_another)
    assert run(*quick(tiny_data, '--work-dir', 'run')) == 0
    assert refusals == ['error: run: another run is using it. Choose another --work-dir.\n'] * 2


def test_the_latest_run_resumes_from_a_kill_in_its_first_save(tiny_data):
    folder = Path(f'work_dirs/{FLAGSHIP}-3')
    assert run(*quick(tiny_data, '--work-dir', folder)) == 0
    for name in 'last.pth', 'metrics.json':
        (folder / name).unlink()
    assert run('train', FLAGSHIP, '--resume') == 0
    assert metrics_of(folder)['train_epochs'] == 1


def test_a_history_that_cannot_be_replaced_does_not_end_the_run(tiny_data, capsys):
    Path('run/history.csv').mkdir(parents=True)
    assert run(*quick(tiny_data, '--work-dir', 'run')) == 0
    assert 'history was not updated' in capsys.readouterr().out and metrics_of('run')


def test_fp16_scales_its_loss(tiny_data):
    assert run(*quick(tiny_data, '--amp', 'fp16', '--work-dir', 'run')) == 0
    assert read_checkpoint('run/last.pth').content['optimizer']['scaler']['scale'] > 1


def test_a_split_that_we_made_is_reused_by_test(shapes_data):
    data = Path(shutil.copytree(shapes_data / 'train', 'photos'))
    assert run(*quick(data, '--seed', 4, '--work-dir', 'run')) == 0
    assert (
        run('test', FLAGSHIP, 'run/last.pth', '--data', data.rename('moved'), '--work-dir', 't')
        == 0
    )
    scored = [x['file_name'] for x in json.loads(Path('t/ground_truth.json').read_text())['images']]
    assert scored == json.loads(Path('run/split.json').read_text())['val']
    assert read_checkpoint('run/last.pth').meta['train_images'] == 32 - len(scored)


def test_names_stay_text_in_plots_and_the_resolved_config(tiny_data):
    names = ['$\\frac$', "{{$HOME:'}}", '_瓶']
    assert run(*quick(relabelled(tiny_data, names, [0, 1, 2]), '--work-dir', 'run')) == 0
    assert load_config('run/resolved_config.py').class_names == names


@pytest.mark.parametrize(
    ('words', 'cause'),
    [
        ([], 'data/marine-debris: no such file or folder. Give your own photos with --data'),
        (['--data', 'nowhere'], 'nowhere: no such file or folder.\n'),
        (['--epochs', 0], 'max_epochs must be a whole number above 0'),
        (['--img-size', 100], 'multiple of 32'),
        (['--cfg-options', 'max_epochs=3'], 'Did you mean train_cfg.max_epochs?'),
        (['--cfg-options', 'lr'], 'expected KEY=VALUE'),
        (['--weights', 'none.pth'], 'none.pth: no such checkpoint'),
        (['--launcher', 'pytorch'], 'torchrun'),
    ],
)
def test_mistakes_end_in_one_message(words, cause, capsys):
    assert cause in refusal(capsys, 'train', FLAGSHIP, *words)
    assert not Path('work_dirs').exists()


def test_an_unknown_config_suggests_a_known_one(capsys):
    assert FLAGSHIP in refusal(capsys, 'train', 'ghost_yolo8_marine')


def test_model_info_prints_only_json(capsys):
    assert run('model_info', FLAGSHIP, '--json') == 0
    assert json.loads(capsys.readouterr().out) == [
        dict(config=FLAGSHIP, params=1722716, gflops=8.91)
    ]


def test_a_class_that_the_new_rules_rename_keeps_its_weights(trained_run):
    checkpoint, cfg = read_checkpoint(trained_run / 'last.pth'), load_config(FLAGSHIP)
    cfg.class_names, cfg.class_map = ['other'], dict(rename={checkpoint.classes[2]: 'other'})
    model, key = build_detector(cfg, 1), 'bbox_head.head_module.cls_preds.0.2.weight'
    weights = plan_transfer(model, cfg, checkpoint).state_for(model)
    assert weights[key][0].equal(checkpoint.weights[key][2])
