"""The scores of docs/helmet-model.md: a model as `predict` runs it, by pycocotools.

python benchmarks/helmets.py data/construction-safety
"""

import argparse

from places import LOWEST, describe

from mmyolo_litter import Predictor
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.evaluation.scoring import Evaluation
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.run_data import for_scoring
from mmyolo_litter.training.run_folder import find_model
from mmyolo_litter.training.stored import config_for


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument('data', help='Construction Safety')
    parser.add_argument('--model', default='helmet_n')
    args = parser.parse_args()
    checkpoint = read_checkpoint(find_model(args.model))
    cfg = config_for(checkpoint, None, dict(data_root=args.data))
    records = for_scoring(cfg, checkpoint).splits['val']  # without those that it was trained on
    for img_size in None, 320, 160:
        predictor = Predictor(args.model, LOWEST, img_size)
        found = predictor([x.path for x in records])
        evaluation = Evaluation(records, found, predictor.classes, NMS.max_detections)
        print(f'{predictor}\n  {describe(evaluation, predictor.card.conf, False)}')
        for name, scores in evaluation.summary()['per_class'].items():
            print(f'  {name:10} AP50 {100 * scores["AP50"]:.1f}')


if __name__ == '__main__':
    main()
