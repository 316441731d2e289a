"""The scores of docs/model-card.md: a model as `predict` runs it, by pycocotools, at each place.

    python benchmarks/places.py --open data/open-litter --bridge BRIDGE --marine MARINE

Choose between models with --tuning, which scores other photos than those that are reported.
"""

import argparse
import contextlib
import io
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmyolo_litter import Predictor
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import Record
from mmyolo_litter.data.splitting.scenes import bursts
from mmyolo_litter.evaluation.matching import HIT, MISS
from mmyolo_litter.evaluation.report import ground_truth, predictions
from mmyolo_litter.evaluation.scoring import Evaluation, any_class
from mmyolo_litter.experiments.bootstrap import SCORES, draw_counts, resampled_scores

LOWEST = 0.001
TUNING_DAYS = '04-30', '05-03', '05-07'
"""Those of the bridge's ten days whose stills are for tuning."""
THRESHOLDS = np.arange(0.15, 0.6, 0.05)


def for_tuning(still: str) -> bool:
    return re.findall(r'2018-(\d\d-\d\d)', still)[-1] in TUNING_DAYS


def places(args: argparse.Namespace) -> dict[str, Sequence[Record]]:
    split = 'val' if args.tuning else 'test'
    stills = load_data(args.bridge, training=False).splits['train']
    wanted = [for_tuning(path) == args.tuning for path in stills.all_paths()]
    found = dict(bridge=stills.take(np.flatnonzero(wanted)))
    for name in 'banks', 'taco', 'lake', 'uavvaste' if args.tuning else 'park':
        rules = ClassMap(dict(sets={name: dict(drop='all')}) if name in ('lake', 'park') else None)
        found[name] = load_data(args.open / name, training=False, class_map=rules).splits[split]
    if not args.tuning:
        found['marine'] = load_data(args.marine, training=False).splits['val']
    return dict(found)


def by_pycocotools(evaluation: Evaluation) -> tuple[float, float]:
    """AP50 and AP, in percent."""
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = ground_truth(evaluation)
        truth.createIndex()
        scoring = COCOeval(truth, truth.loadRes(predictions(evaluation)), 'bbox')
        scoring.params.maxDets = [evaluation.max_detections]
        scoring.params.areaRng = scoring.params.areaRng[:1]
        scoring.evaluate()
        scoring.accumulate()
    precision = np.ma.masked_less(scoring.eval['precision'][..., 0, 0], 0)
    return 100 * precision[0].mean(), 100 * precision.mean()


def describe(evaluation: Evaluation, conf: float, tuning: bool) -> str:
    images, boxes = len(evaluation.records), evaluation.labelled[:, 0].sum()
    outcomes = evaluation.outcomes[evaluation.scores >= conf, 0, 0]
    hits, misses = (outcomes == HIT).sum(), (outcomes == MISS).sum()
    text = f'{images:4} photos {boxes:5} boxes  {misses / images:5.2f} false a photo'
    if not boxes:
        false = [(evaluation.scores >= x).sum() / images for x in THRESHOLDS]
        return text + (f'  by threshold {np.round(false, 2)}' if tuning else '')
    text += '  AP50 {:.1f}  AP {:.1f}'.format(*by_pycocotools(evaluation))
    text += f'  P {100 * hits / max(hits + misses, 1):.0f}  R {100 * hits / boxes:.0f}'
    if tuning:
        return (
            f'{text}  F1 {(100 * evaluation.f1_by_confidence(THRESHOLDS)[0]).round().astype(int)}'
        )
    counts = draw_counts(bursts([record.path.as_posix() for record in evaluation.records]))
    drawn = resampled_scores(evaluation, counts)[SCORES.index('AP50'), 1:]
    return f'{text}  AP50 within {(100 * np.nanpercentile(drawn, [2.5, 97.5])).round(1)}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--open', type=Path, required=True, help='what build.py made')
    parser.add_argument('--bridge', required=True, help='the bridge stills, with labels.csv')
    parser.add_argument('--marine', required=True, help='Marine Debris')
    parser.add_argument('--tuning', action='store_true')
    parser.add_argument('--img-size', type=int)
    parser.add_argument('--no-amp', dest='amp', action='store_false', help='no bf16')
    parser.add_argument('--models', nargs='+', default=['litter_n'])
    args = parser.parse_args()
    sets = places(args)
    for model in args.models:
        predictor = Predictor(model, LOWEST, args.img_size, amp=args.amp)
        conf = predictor.card.conf
        print(f'{model}: {predictor}, threshold {conf}')
        for name, records in sets.items():
            evaluation = any_class(
                records, predictor([x.path for x in records]), NMS(iou_threshold=0.99)
            )
            print(f'  {name:9}{describe(evaluation, conf, args.tuning)}', flush=True)
        if records := sets.get('marine', []):
            predictor = Predictor(model, LOWEST, args.img_size, amp=args.amp, one_per_object=False)
            found = predictor([x.path for x in records])
            evaluation = Evaluation(records, found, predictor.classes, NMS.max_detections)
            print(f'  by class {describe(evaluation, conf, False)}')
            by_class = evaluation.summary()['per_class']
            print('  ', {name: round(100 * x['AP50'], 1) for name, x in by_class.items()})


if __name__ == '__main__':
    main()
