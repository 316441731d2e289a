"""The metric of every detector, as MMEngine calls it."""

from collections.abc import Sequence
from typing import Any

from mmengine.dist import all_gather_object
from mmengine.evaluator import BaseMetric

from mmyolo_litter.core.tiling import merge_tiles
from mmyolo_litter.evaluation.matching import Detections
from mmyolo_litter.evaluation.scoring import Evaluation, detection_cap
from mmyolo_litter.registry import METRICS

HEADLINES = ('AP', 'AP50', 'AP75', 'AP_small', 'precision', 'recall')


@METRICS.register_module()
class LitterMetric(BaseMetric):
    """Scores samples that carry their ``record``, and keeps the whole result in ``evaluation``."""

    evaluation: Evaluation

    def __init__(self) -> None:
        super().__init__(prefix='unused')

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        for sample in data_samples:
            found = sample['pred_instances']
            arrays = (found[key].cpu().numpy() for key in ('bboxes', 'scores', 'labels'))
            self.results.append((sample['img_id'], sample['record'], Detections(*arrays)))

    def evaluate(self, size: int) -> dict:
        by_image = {row[0]: row for part in all_gather_object(self.results) for row in part}
        self.results.clear()
        return self.compute_metrics([by_image[index] for index in range(size)])

    def compute_metrics(self, results: list) -> dict:
        classes, views = self.dataset_meta['classes'], self.dataset_meta['views']
        records, detections = [], []
        for photo in range(views.photos[-1] + 1):
            numbers, (record, *_), (found, *tiles) = zip(
                *(results[x] for x in views.of_photo(photo)), strict=True
            )
            records.append(record)
            if tiles:
                found = Detections(*merge_tiles(views.windows[list(numbers[1:])], tiles, found))
            detections.append(found)
        self.evaluation = Evaluation(records, detections, classes, detection_cap(records))
        summary = self.evaluation.summary()
        return {key: summary[key] for key in HEADLINES if summary[key] is not None}
