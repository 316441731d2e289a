"""The metric of every detector, as MMEngine calls it."""

from collections.abc import Sequence
from typing import Any

from mmengine.dist import all_gather_object
from mmengine.evaluator import BaseMetric

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.postprocess import CONFIDENCE, NMS, join_views
from mmyolo_litter.data.loading.dataset import LitterDataset
from mmyolo_litter.data.records import Record
from mmyolo_litter.evaluation.matching import MISS
from mmyolo_litter.evaluation.scoring import Evaluation, any_class
from mmyolo_litter.registry import METRICS

HEADLINES = ('AP', 'AP50', 'AP75', 'AP_small', 'precision', 'recall')


@METRICS.register_module()
class LitterMetric(BaseMetric):
    """Scores a data set's views, and keeps the whole result in ``evaluation``.

    Args:
        dataset: The photos that are scored. ``ScoringLoop`` supplies all arguments.
        nms: The settings that each view's detections were made with.
        blind: Score without regard to class.
    """

    def __init__(self, dataset: LitterDataset, nms: NMS, blind: bool = False) -> None:
        super().__init__(prefix='unused')
        self.dataset, self.nms, self.blind = dataset, nms, blind
        self._detections: list[Detections] = []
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
        self._detections = [
            join_views(views.windows[numbers], [results[x] for x in numbers], self.nms)
            for numbers in map(views.of_photo, range(len(records)))
        ]
        self.evaluation = self._evaluate(records, self._detections)
        summary = self.evaluation.summary()
        return {key: summary[key] for key in HEADLINES if summary[key] is not None}

    def by_set(self, names: Sequence[str]) -> dict[str, dict]:
        """The last result for each joined set that has scored images.

        A set may have no classes or no objects, so each has figures without regard to class too.
        """
        figures, pairs = {}, list(zip(self.dataset.records, self._detections, strict=True))
        for part, name in enumerate(names):
            if own := [pair for pair in pairs if pair[0].part == part]:
                records, detections = zip(*own, strict=True)
                blind = any_class(records, detections, self.nms)
                false = (blind.outcomes[blind.scores >= CONFIDENCE, 0, 0] == MISS).sum()
                figures[name] = self._evaluate(records, detections).summary() | dict(
                    AP50_any_class=blind.summary()['AP50'], false_per_image=false / len(records)
                )
        return figures

    def _evaluate(self, records: Sequence[Record], found: Sequence[Detections]) -> Evaluation:
        if self.blind:
            return any_class(records, found, self.nms)
        classes = self.dataset.metainfo['classes']
        return Evaluation(records, found, classes, self.nms.max_detections)
