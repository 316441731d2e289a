"""The figures of docs/review.md, with people's labels of the bridge stills as the reviewer.

    python benchmarks/review.py BRIDGE [--model MODEL] [--seeds 3]

BRIDGE holds images/ and labels.csv. The stills of each camera have Location_1 or _2 in their names.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from peer import hardware
from places import LOWEST, by_pycocotools, for_tuning

from mmyolo_litter import Predictor
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.data.formats.writing import yolo_rows
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.evaluation.scoring import any_class
from mmyolo_litter.review.estimate import WANTED, Stage, estimate
from mmyolo_litter.review.results import Sample
from mmyolo_litter.review.state import Review
from mmyolo_litter.review.store import set_fact

DRAWS, CHECKS = 1000, 60


def command(*words: object) -> float:
    start = time.perf_counter()
    subprocess.run(
        [sys.executable, '-m', 'mmyolo_litter', *map(str, words)], check=True, stdout=sys.stderr
    )
    return time.perf_counter() - start


def surveyed(source: object, model: str, out: Path, seed: int) -> Path:
    command('survey', source, '--model', model, '--out', out)
    with Review(out).transaction() as state:
        set_fact(state.db, 'seed', seed)
    return out


def check(survey: Path, count: int, truth: dict) -> None:
    """Export the next stills, put the true boxes in their label files, and import them."""
    with tempfile.TemporaryDirectory() as folder:
        command('review', survey, '--export', folder, '--count', count)
        for image in Path(folder).glob('images/*/*'):
            record = truth[image.name]
            rows = yolo_rows(record.boxes, record.labels, (record.width, record.height))
            Path(folder, 'labels', image.parent.name, f'{image.stem}.txt').write_text(rows)
        settings = dict(train='images/train', val='images/val', names=['plastic'])
        Path(folder, 'data.yaml').write_text(json.dumps(settings))
        command('review', survey, '--import', folder)


def draws(stages: list[Stage], true: np.ndarray, checks: int, count: int = DRAWS) -> np.ndarray:
    """The half-width, coverage and error in percent, when the last stage has so many checks."""
    rng, last, results = np.random.default_rng(0), stages[-1], []
    for _ in range(count):
        sample = rng.permutation(np.flatnonzero(last.unknown))[:checks]
        counts = np.where(last.unknown, np.nan, true)
        counts[sample] = true[sample]
        results.append(estimate([*stages[:-1], last._replace(sample=sample)], counts))
    total, low, high = np.transpose(results) / true.sum()
    return 100 * np.array(
        [np.median(high - total), np.mean((low <= 1) & (high >= 1)), np.median(abs(total - 1))]
    )


def row(name: str, stages: list[Stage], true: np.ndarray) -> None:
    done = int((~stages[-1].unknown).sum())
    enough = next(x for x in range(5, len(true)) if draws(stages, true, x, 100)[0] <= 100 * WANTED)
    figures = ' | '.join(f'{x:.1f}%' for x in draws(stages, true, CHECKS - done))
    print(f'| {name} | {figures} | {done + enough} |', flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('bridge', type=Path)
    parser.add_argument('--model', default='litter_n')
    parser.add_argument('--seeds', type=int, default=3)
    parser.add_argument('--parts', nargs='+', default=['counts', 'cameras'])
    args = parser.parse_args()
    truth = {x.path.name: x for x in load_data(args.bridge, training=False).splits['train']}
    print(hardware())
    print(f'| Counts | Half-width after {CHECKS} | Coverage | Median error | Checks for 10% |')
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(args.seeds * ('counts' in args.parts)):
            out = surveyed(args.bridge / 'images', args.model, Path(scratch, f'all-{seed}'), seed)
            true = np.array([len(truth[x.source].boxes) for x in Review(out).first.units])
            if not seed:
                (stage,) = Sample(Review(out).state()).stages
                useless = np.random.default_rng(0).permutation(stage.predictors)
                row('By hand alone', [stage._replace(predictors=0 * useless)], true)
                row('A useless model', [stage._replace(predictors=useless)], true)
                row(f'{args.model}, which counts {stage.predictors.sum():,.0f}', [stage], true)
            check(out, 30, truth)
            seconds = command('review', out, '--improve')
            stages = Sample(Review(out).state()).stages
            found = stages[-1].predictors.sum()
            row(f'Improved after 30 in {seconds:.0f} s, and counts {found:,.0f}', stages, true)
        for own, other in ('12', '21') if 'cameras' in args.parts else ():
            out = surveyed(
                args.bridge / f'images/*Location_{own}*', args.model, Path(scratch, own), 0
            )
            check(out, 38, truth)  # of which 30 are trained on
            command('review', out, '--improve')
            records = [
                x
                for name, x in truth.items()
                if f'Location_{other}' in name and not for_tuning(name)
            ]
            for model in args.model, out / 'site-model.pth':
                found = Predictor(model, LOWEST)([x.path for x in records])
                ap50 = by_pycocotools(any_class(records, found, NMS(iou_threshold=0.99)))[0]
                print(
                    f'Checked at camera {own}, {Path(model).name} on camera {other}: AP50 '
                    f'{ap50:.1f}',
                    flush=True,
                )


if __name__ == '__main__':
    main()
