"""Enter finished runs in model-index.yml, and write configs/README.md from that file.

    python scripts/write_zoo.py work_dirs/zoo

Each run of ``train_zoo.RUNS`` in that folder replaces its earlier result. The resampled scores of
each table's first row are kept in ``baselines/``, so that a row can be added without that run.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

import numpy as np
import yaml
from train_zoo import RUNS

from mmyolo_litter.experiments.bootstrap import SCORES, draw_counts, resampled_scores
from mmyolo_litter.experiments.paper_tables import TABLES
from mmyolo_litter.experiments.runs import bursts_of, read_runs
from mmyolo_litter.shipped import WEIGHTS, shipped_configs

ROOT = Path(__file__).resolve().parent.parent
INDEX, README = ROOT / 'model-index.yml', ROOT / 'configs/README.md'
BASELINES = ROOT / 'scripts/baselines'
TITLES = {
    'whole-recipe': "Ghost-YOLO v8 on Marine, by the paper's whole recipe",
    'ghost-4': 'Ghost Table 4 on Marine, shortened',
    'mpeb-4': 'YOLOv8-MPEB on Construction Safety, shortened',
    'ghost-5': 'Other detectors on Marine, an hour each',
}
PAPER = {row.config: row.ap50 for table in TABLES.values() for row in table.rows if row.ap50}
INTRODUCTION = """# Model zoo

Scores are COCO's AP in percent, on validation photos, from the last epoch of one seed. Brackets
hold the difference from the table's first row, with its 95% interval over resampled bursts of
photos. That leaves out the luck of training. Marine is scored without `can` too, because its 29
boxes are one burst. The papers' figures are from another split of Marine and another helmet set,
so compare their differences and not their sizes. [The papers](../docs/papers.md#measured-here)
discusses these results, and [`litter_n`](../docs/model-card.md) and
[`helmet_n`](../docs/helmet-model.md) have their scores in their cards.

Commands follow `mmyolo-litter` and take `--data`. `scripts/train_zoo.py` runs them all, and
`scripts/write_zoo.py` writes this page and `model-index.yml`.
"""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('runs', type=Path, nargs='?', help='the --work-dir of train_zoo.py')
    parser.add_argument('--sizes', action='store_true', help='count every config again')
    args = parser.parse_args()
    index = yaml.safe_load(INDEX.read_text())
    models = {model['Name']: model for model in index['Models']}
    if args.sizes:
        enter_sizes(models)
    for group in TITLES if args.runs else ():
        enter_group(models, args.runs, group)
    index['Models'] = list(models.values())
    INDEX.write_text(yaml.safe_dump(index, sort_keys=False, width=100))
    README.write_text(page(index))


def enter_sizes(models: dict[str, dict]) -> None:
    from mmyolo_litter.training.config import load_config
    from mmyolo_litter.training.model_size import model_size

    for name, path in shipped_configs().items():
        new = {'Name': name, 'In Collection': 'Litter', 'Config': str(path.relative_to(ROOT))}
        model, size = models.setdefault(name, new), model_size(load_config(name))
        model.setdefault('Metadata', {}).update(
            Parameters=size['params'], FLOPs=round(size['gflops'] * 1e9)
        )
        if (WEIGHTS / f'{name}.pth').exists():
            model['Weights'] = f'mmyolo_litter/weights/{name}.pth'


def enter_group(models: dict[str, dict], root: Path, group: str) -> None:
    rows = [(config, flags) for own, config, flags in RUNS if own == group]
    folders = {config: root / group / config / 'seed0' for config, _ in rows}
    done = [row for row in rows if (folders[row[0]] / 'metrics.json').exists()]
    baseline = BASELINES / f'{group}.npz'
    if not done or not (done[0] == rows[0] or baseline.exists()):
        return
    runs = read_runs([folders[config] for config, _ in done])
    counts, classes = draw_counts(bursts_of(runs)), runs[0].evaluation.classes
    for (config, flags), run in zip(done, runs, strict=True):
        scores = 100 * resampled_scores(run.evaluation, counts)
        drawn = {name: scores[SCORES.index(name)] for name in ('AP50', 'AP')}
        if 'can' in classes:
            others = np.delete(scores[len(SCORES) :], classes.index('can'), 0)
            drawn['AP50 without can'] = np.nanmean(others, 0)
        changes = {}
        if (config, flags) == rows[0]:
            if not (baseline.exists() and np.allclose(np.load(baseline)['AP'], drawn['AP'])):
                for other, _ in rows:  # their differences are from another run
                    _remove_result(models[other], group)
            np.savez_compressed(baseline, **{k: x.astype(np.float32) for k, x in drawn.items()})
        else:
            changes = {name: _change(drawn[name] - x) for name, x in np.load(baseline).items()}
        metrics = json.loads((run.folder / 'metrics.json').read_text())
        result = {
            'Task': 'Object Detection',
            'Dataset': 'Construction Safety' if config.endswith('helmet') else 'Marine Debris',
            'Metrics': {name: round(float(x[0]), 1) for name, x in drawn.items()},
            'Metadata': {
                'Group': group,
                'Differences': changes,
                'Command': f'train {config} {flags}'.strip(),
                'Pretraining': run.pretraining,
                'Images Seen': metrics['train_images_seen'],
                'Minutes': round(run.facts['train_seconds'] / 60),
                'Training Resources': metrics.get('trained_with', run.hardware),
            },
        }
        _remove_result(models[config], group)
        models[config].setdefault('Results', []).append(result)


def _remove_result(model: dict, group: str) -> None:
    if kept := [x for x in model.pop('Results', []) if x['Metadata']['Group'] != group]:
        model['Results'] = kept


def _change(drawn: np.ndarray) -> str:
    low, high = np.nanpercentile(drawn[1:], [2.5, 97.5])
    return f'{drawn[0]:+.1f}: {low:+.1f} to {high:+.1f}'


def page(index: dict) -> str:
    """The text of configs/README.md."""
    models, parts = {model['Name']: model for model in index['Models']}, [INTRODUCTION]
    for group, title in TITLES.items():
        results = {
            config: result
            for own, config, _ in RUNS
            for result in models[config].get('Results', [])
            if own == group == result['Metadata']['Group']
        }
        if results:
            parts += [f'## {title}\n', _results(results)]
    rows = [
        {
            'Config': f'[{name}]({model["Config"].removeprefix("configs/")})',
            'Parameters': f'{model["Metadata"]["Parameters"]:,}',
            'GFLOPs': f'{model["Metadata"]["FLOPs"] / 1e9:.2f}',
            'Weights': 'In the package' if 'Weights' in model else '',
        }
        for name, model in models.items()
    ]
    about = (
        "From `mmyolo-litter model_info`, with each config's own classes and input size, or 640 px."
        '\nGFLOPs are twice the multiply-accumulates. Parameters leave out the 16 fixed weights of '
        'DFL.\n'
    )
    return '\n'.join([*parts, '## Every config\n', about, _table(rows)])


def _results(results: dict[str, dict]) -> str:
    rows = []
    for config, result in results.items():
        facts, row = result['Metadata'], {'Command': f'`{result["Metadata"]["Command"]}`'}
        for name, score in result['Metrics'].items():
            change = facts['Differences'].get(name)
            row[name] = f'{score} ({change})' if change else str(score)
        row['The paper reports, AP50'] = str(PAPER.get(config, ''))
        row['Pretraining'] = facts['Pretraining']
        row['Images seen'] = f'{facts["Images Seen"]:,}'
        row['Minutes'] = str(facts['Minutes'])
        rows.append(row)
    machines = dict.fromkeys(x['Metadata']['Training Resources'] for x in results.values())
    return f'{_table(rows)}\nTrained on: {"; ".join(machines)}, beside other work.\n'


def _table(rows: list[dict[str, str]]) -> str:
    lines = [rows[0], ['---', *['--:'] * (len(rows[0]) - 1)], *(row.values() for row in rows)]
    return ''.join(f'| {" | ".join(line)} |\n' for line in lines)


if __name__ == '__main__':
    main()
