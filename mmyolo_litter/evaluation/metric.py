"""The metric of every detector, as MMEngine calls it."""

from collections.abc import Sequence
from typing import Any

from mmengine.dist import all_gather_object
from mmengine.evaluator import BaseMetric

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.postprocess import NMS, join_views
from mmyolo_litter.data.loading.dataset import LitterDataset
from mmyolo_litter.evaluation.scoring import Evaluation
from mmyolo_litter.registry import METRICS

HEADLINES = ('AP', 'AP50', 'AP75', 'AP_small', 'precision', 'recall')


@METRICS.register_module()
class LitterMetric(BaseMetric):
    """Scores a data set's views, and keeps the whole result in ``evaluation``.

    Args:
        dataset: The photos that are scored. ``ScoringLoop`` supplies both arguments.
        nms: The settings that each view's detections were made with.
    """

    def __init__(self, dataset: LitterDataset, nms: NMS) -> None:
        super().__init__(prefix='unused')
        self.dataset, self.nms = dataset, nms
        self.evaluation: Evaluation | None = None

    def process(self, data_batch: Any, data_samples: Sequence[dict]) -> None:
        for sample in data_samples:
            found = sample['pred_instances']
            arrays = (found[key].numpy() for key in ('bboxes', 'scores', 'labels'))
            self.results.append((sample['img_id'], Detections(*arrays)))

    def evaluate(self, size: int) -> dict:
        by_view = dict(row for part in all_gather_object(self.results) for row in part)
        self.results.clear()
        return self.compute_metrics([by_view[view] for view in range(size)])

    def compute_metrics(self, results: list[Detections]) -> dict:
        records, views = self.dataset.records, self.dataset.views
        detections = [
            join_views(views.windows[numbers], [results[x] for x in numbers], self.nms)
            for numbers in map(views.of_photo, range(len(records)))
        ]
        classes = self.dataset.metainfo['classes']
        self.evaluation = Evaluation(records, detections, classes, self.nms.max_detections)
        summary = self.evaluation.summary()
        return {key: summary[key] for key in HEADLINES if summary[key] is not None}
