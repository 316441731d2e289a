import csv
import json
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from mmyolo_litter.cli import main
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.evaluation import report
from mmyolo_litter.evaluation.scoring import Evaluation
from mmyolo_litter.experiments.bootstrap import SCORES, draw_counts, resampled_scores
from mmyolo_litter.experiments.comparison import rows_of
from mmyolo_litter.experiments.comparison_plots import mistakes
from mmyolo_litter.experiments.comparison_table import ComparisonTable
from mmyolo_litter.experiments.runs import read_runs

CLASSES = ['bottle', 'can', 'foam']


@pytest.fixture(scope='module')
def records(shapes_data):
    first, *rest = load_data(shapes_data).splits['val']
    crowd = dict(ignored_boxes=np.float32([[0, 0, 120, 120]]), ignored_labels=np.array([1]))
    return [replace(first, **crowd), *rest]


def detect(records, noise, seed=0, classes=CLASSES):
    """Each label twice, displaced by ``noise`` pixels."""
    rng, found = np.random.default_rng(seed), []
    for record in records:
        boxes = np.tile(record.boxes, (2, 1))
        boxes = boxes + np.tile(rng.normal(0, noise, (len(boxes), 2)), 2)
        found.append(Detections(boxes, rng.random(len(boxes)), np.tile(record.labels, 2)))
    return Evaluation(records, found, classes, 300)


@pytest.fixture
def save(tmp_path, records):
    def save(name, evaluation, **changes):
        facts = dict(config=name, recipe='r', seed=0, pretraining='none', img_size=64)
        facts |= dict(train_epochs=2, train_images_seen=1234, train_seconds=90, gflops=8.1)
        facts |= dict(params=3_011_807, weights_mb=12.1, speed=dict(fps=20, hardware='CPU'))
        facts |= dict(images_root=str(records[0].path.parent), scored_on_training_split=False)
        facts |= dict(data='photos', split='val')
        folder = tmp_path / name
        report.write_json(folder / 'metrics.json', evaluation.summary() | facts | changes)
        report.write_json(folder / 'ground_truth.json', report.ground_truth(evaluation))
        report.write_json(folder / 'predictions.json', report.predictions(evaluation))
        return str(folder)

    return save


@pytest.mark.parametrize('images', [2, 12])
def test_each_resample_scores_as_its_images_would(records, images):
    whole = detect(records[:images], 3)
    counts = draw_counts(np.arange(images), 15)
    assert (counts.sum(1) == images).all() and (counts[0] == 1).all()
    for drawn, figures in zip(counts, resampled_scores(whole, counts).T, strict=True):
        taken = np.repeat(np.arange(images), drawn)
        parts = [records[i] for i in taken], [whole.detections[i] for i in taken]
        summary = Evaluation(*parts, CLASSES, 300).summary()
        expected = [summary[x] for x in SCORES] + [x['AP50'] for x in summary['per_class'].values()]
        np.testing.assert_allclose(figures, np.array(expected, float), atol=1e-6)


def test_intervals_tell_a_real_difference_from_none(records, save):
    runs = [('base', 4, 0), ('same', 4, 0), ('luck', 4, 1), ('better', 0.5, 2)]
    rows = rows_of(read_runs([save(x, detect(records, *y)) for x, *y in runs]))
    base, same, luck, better = (row.differences[SCORES.index('AP')] for row in rows)
    assert np.isnan(base).all()
    assert (same == 0).all()  # unpaired resamples would give a wide interval
    assert luck[1] < 0 < luck[2]
    assert 0 < better[1] < better[0] < better[2]


def test_seeds_make_one_row_and_other_budgets_do_not(records, save):
    runs = [detect(records, 3, seed) for seed in range(3)]
    folders = [save(f'run{i}', x, config='net', seed=i) for i, x in enumerate(runs)]
    folders.append(save('long', runs[0], config='net', seed=7, train_epochs=9))
    seeds, long = rows_of(read_runs(folders))
    scores = [x.summary()['AP'] for x in runs]
    assert seeds.means[3] == pytest.approx(np.mean(scores))
    assert seeds.spreads[3] == pytest.approx(np.std(scores, ddof=1))
    assert long.name.endswith('long)') and np.isnan(long.spreads).all()


def test_classes_are_matched_by_name(records, save):
    turned = [replace(x, labels=3 - x.labels, ignored_labels=3 - x.ignored_labels) for x in records]
    other = detect(turned, 3, classes=['net', *CLASSES[::-1]])
    rows = rows_of(read_runs([save('a', detect(records, 3)), save('b', other)]))
    assert (rows[1].differences == 0).all()


def test_the_command_writes_everything_once_and_needs_no_torch(records, save, tmp_path, capsys):
    runs = detect(records, 4), detect(records, 1)
    args = ['test', '--compare', save('a', runs[0]), save('b', runs[1]), '--out', f'{tmp_path}/out']
    (tmp_path / 'a' / 'history.csv').write_text('epoch,loss_cls,loss_bbox,AP\n1,4,3,\n2,2,1,0.1\n')
    code = (
        f'import sys, mmyolo_litter.cli as c; assert not c.main({args}); '
        'assert "torch" not in sys.modules'
    )
    printed = subprocess.check_output([sys.executable, '-c', code], text=True)
    assert f'{100 * runs[1].summary()["AP"]:.1f}' in printed and '1,234' in printed
    ends = '.md', '.csv', '.tex', '-pr_curves.png', '-latency.png', '-losses.png', '-differences'
    assert {x.name for x in (tmp_path / 'out').iterdir()} == {f'comparison{x}' for x in ends}
    first, second = csv.DictReader((tmp_path / 'out/comparison.csv').read_text().splitlines())
    a, b = (x.summary() for x in runs)
    assert float(first['AP50 can']) == pytest.approx(a['per_class']['can']['AP50'], abs=1e-6)
    assert float(second['AP_diff']) == pytest.approx(b['AP'] - a['AP'], abs=1e-6)
    assert (first['params'], first['AP_diff']) == ('3011807', '')
    widest = records[np.abs(mistakes(runs[0]) - mistakes(runs[1])).argmax()]
    assert (tmp_path / f'out/comparison-differences/1-{widest.path.stem}.jpg').exists()
    assert main(args) == 1
    assert 'Choose another --out' in capsys.readouterr().err


def test_mistakes_are_missed_labels_and_false_detections(records):
    record = records[1]
    found = Detections(record.boxes[[0, 0, 1]], np.array([0.9, 0.8, 0.1]), record.labels[[0, 0, 1]])
    assert mistakes(Evaluation([record], [found], CLASSES, 300)) == [len(record.labels) - 1 + 1]


def test_a_table_file_is_written_without_the_photos(records, save, tmp_path, capsys):
    folder = save('a', detect(records, 3), images_root=str(tmp_path / 'moved'))
    assert main(['test', '--compare', folder, '--out', str(tmp_path / 'table.md')]) == 0
    assert 'No side-by-side pictures' in capsys.readouterr().out
    assert (tmp_path / 'table.md').exists() and (tmp_path / 'table-latency.png').exists()


def test_names_stay_text(records, save):
    name = '=1+1|<b>[a](b)_\\input{x}&50%'
    rows = rows_of(read_runs([save('a', detect(records, 3), config=name)]))
    table = ComparisonTable(rows, {name: (90.3, None)})
    (row,) = csv.DictReader(table.csv().splitlines())
    assert (row['model'], row['paper_AP50']) == (f"'{name}", '0.903')
    assert r'| =1+1\|\<b\>[a\](b)\_\\input{x}\&50% |' in table.markdown()
    assert r'\_\textbackslash{}input\{x\}\&50\%' in table.latex()
    assert 'paper AP50' in table.terminal() and 'paper params' not in table.terminal()


def test_other_data_and_broken_runs_are_refused(records, save, tmp_path, capsys):
    good = save('good', detect(records, 3))
    moved = [replace(records[0], boxes=records[0].boxes + 1), *records[1:]]
    cut = shutil.copytree(good, tmp_path / 'cut')
    (cut / 'predictions.json').write_text(json.dumps([{}])[:-1])
    cases = {
        save('fewer', detect(records[1:], 3), data='others'): 'different data',
        save('moved', detect(moved, 3)): 'different data',
        str(cut): 'damaged',
        str(tmp_path / 'absent'): 'not a finished run',
    }
    for folder, cause in cases.items():
        assert main(['test', '--compare', good, folder, '--out', str(tmp_path / 'out')]) == 1
        error = capsys.readouterr().err
        assert error.startswith(f'error: {folder}: ') and cause in error
    assert not (tmp_path / 'out').exists()


def test_a_burst_is_resampled_as_one(records, save):
    counts = draw_counts(np.array([7, 7, 3, 7, 5]))
    assert (counts[:, [0, 1]] == counts[:, [3]]).all() and (counts[:, 2:].sum(1) == 3).all()

    def width(name, repeats, groups):
        folders = []
        for noise in 2, 4:
            once = detect(records, noise)
            copies = Evaluation(records * repeats, once.detections * repeats, CLASSES, 300)
            folders.append(save(f'{name}{noise}', copies))
            truth = report.ground_truth(copies, groups)
            report.write_json(Path(folders[-1]) / 'ground_truth.json', truth)
        return np.diff(rows_of(read_runs(folders))[1].differences[SCORES.index('AP'), 1:])[0]

    single = width('single', 1, [])
    assert width('bursts', 9, list(range(12)) * 9) == pytest.approx(single, rel=0.1)
    assert width('blind', 9, []) < single / 2


def test_runs_are_compared_on_the_photos_that_all_were_scored_on(records, save):
    whole = detect(records, 3)
    part = Evaluation(records[2:], whole.detections[2:], CLASSES, 300)
    rows = rows_of(read_runs([save('whole', whole), save('part', part)]))
    assert rows[0].means[SCORES.index('AP')] == pytest.approx(part.summary()['AP'], abs=1e-6)
    assert 'left out: 2.' in ComparisonTable(rows, {}).terminal()


def test_columns_are_chosen_by_title(records, save, tmp_path, capsys):
    runs = [save(name, detect(records, noise)) for name, noise in (('a', 4), ('b', 1))]
    assert main(['test', '--compare', *runs, '--out', str(tmp_path / 'all')]) == 0
    assert '{}model & AP50 & AP & params (M) & GFLOPs & FPS \\\\' in (
        (tmp_path / 'all/comparison.tex').read_text()
    )
    chosen = '--columns', 'Params', 'classes', 'AP'
    assert main(['test', '--compare', *runs, '--out', str(tmp_path / 'few'), *chosen]) == 0
    head, _, first, *_ = (tmp_path / 'few/comparison.md').read_text().splitlines()
    assert head == '| model | params (M) | AP50 bottle | AP50 can | AP50 foam | AP |'
    assert first.startswith('| a | 3.01 | ')
    assert main(['test', '--compare', *runs, '--columns', 'mAP']) == 1
    assert '--columns mAP: there are only precision, recall' in capsys.readouterr().err
