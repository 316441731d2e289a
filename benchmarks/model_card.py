"""The figures of docs/model-card.md, from the shipped model as `predict` runs it.

python benchmarks/model_card.py --data data/marine-debris --originals CAMERA_SIZE_SET
"""

import argparse
import contextlib
import io
from collections.abc import Sequence

import numpy as np
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from mmyolo_litter import Predictor
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import Record
from mmyolo_litter.evaluation.report import format_table, ground_truth, predictions
from mmyolo_litter.evaluation.scoring import Evaluation, detection_cap
from mmyolo_litter.experiments.bootstrap import SCORES, draw_counts, resampled_scores

LOWEST = 0.001


def evaluate(predictor: Predictor, records: Sequence[Record]) -> Evaluation:
    results = predictor([record.path for record in records])
    found = [Detections(x.boxes, x.scores, x.labels) for x in results]
    return Evaluation(records, found, predictor.classes, detection_cap(records))


def by_pycocotools(evaluation: Evaluation) -> str:
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = ground_truth(evaluation)
        truth.createIndex()
        scoring = COCOeval(truth, truth.loadRes(predictions(evaluation)), 'bbox')
        scoring.params.maxDets = [evaluation.max_detections]
        scoring.evaluate()
        scoring.accumulate()
    precision = np.ma.masked_less(scoring.eval['precision'][..., 0, 0], 0)
    return f'AP50 {precision[0].mean():.3f}, AP {precision.mean():.3f}'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('--data', required=True)
    parser.add_argument('--originals', help='some validation photos at camera size, labelled')
    args = parser.parse_args()
    predictor, records = (
        Predictor(conf=LOWEST, one_per_object=False),
        load_data(args.data).splits['val'],
    )
    evaluation = evaluate(predictor, records)
    print(predictor, format_table(evaluation.summary()), sep='\n')
    print('By pycocotools:', by_pycocotools(evaluation))
    resampled = resampled_scores(evaluation, draw_counts(len(records)))[:, 1:]
    for name, scores in zip([*SCORES, *predictor.classes], resampled, strict=True):
        print(f'95% interval of {name}:', np.nanpercentile(scores, [2.5, 97.5]).round(3))
    if args.originals:
        data = load_data(args.originals, training=False, classes=predictor.classes)
        originals = next(iter(data.splits.values()))
        names = {x.path.stem for x in originals}
        copies = [x for x in records if x.path.stem in names]
        for name, some in ('originals', originals), ('shrunk copies', copies):
            print(f'{len(some)} {name}:', by_pycocotools(evaluate(predictor, some)))


if __name__ == '__main__':
    main()
