"""Average precision, precision and recall of a split, equal to pycocotools' figures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from mmyolo_litter.core.boxes import ious
from mmyolo_litter.core.detections import UNKNOWN, Detections
from mmyolo_litter.core.postprocess import CONFIDENCE, NMS, suppress
from mmyolo_litter.data.records import ANY_CLASS, Record
from mmyolo_litter.evaluation.matching import (
    HIT,
    IOU_THRESHOLDS,
    MISS,
    SIZES,
    crowd_cover,
    in_sizes,
    match,
    prepare,
)

RECALLS = np.linspace(0, 1, 101)


def detection_cap(records: Sequence[Record]) -> int:
    """Detections scored in an image: 300, or twice the labels of the densest image if more."""
    return max(300, 2 * max(len(record.labels) for record in records))


def precision_curve(hits: np.ndarray, misses: np.ndarray, labelled: float) -> np.ndarray:
    """The best precision at each of ``RECALLS``, from the hits and misses in order of score."""
    true, false = hits.cumsum(), misses.cumsum()
    precision = true / np.maximum(true + false, 1e-12)
    envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
    return envelope[np.searchsorted(true / labelled, RECALLS)]


class Evaluation:
    """The detections of a split beside its labels, and every figure that follows from them."""

    def __init__(
        self,
        records: Sequence[Record],
        detections: Sequence[Detections],
        classes: Sequence[str],
        max_detections: int,
    ) -> None:
        records = [_unknown_as_crowds(record, len(classes)) for record in records]
        self.records, self.classes, self.max_detections = records, classes, max_detections
        self.detections = [
            prepare(found, record, max_detections)
            for found, record in zip(detections, records, strict=True)
        ]
        scores = np.concatenate([found.scores for found in self.detections])
        order = np.argsort(-scores, kind='stable')
        self.scores = scores[order]
        self.labels = np.concatenate([found.labels for found in self.detections])[order]
        self.outcomes = np.concatenate(list(map(match, self.detections, records)))[order]
        truths = np.concatenate([record.labels for record in records])
        sizes = in_sizes(np.concatenate([record.boxes for record in records]))
        self.labelled = np.array([np.bincount(truths[x], minlength=len(classes)) for x in sizes]).T
        """The number of labelled boxes, as (classes, sizes)."""

    @cached_property
    def curves(self) -> np.ndarray:
        """Precision as (classes, sizes, IoU thresholds, recalls); NaN where nothing is labelled."""
        curves = np.full((len(self.classes), len(SIZES), len(IOU_THRESHOLDS), len(RECALLS)), np.nan)
        for label, size in zip(*self.labelled.nonzero(), strict=True):
            for threshold, outcome in enumerate(self.outcomes[self.labels == label, size].T):
                curves[label, size, threshold] = precision_curve(
                    outcome == HIT, outcome == MISS, self.labelled[label, size]
                )
        return curves

    def summary(self) -> dict:
        """The figures of ``metrics.json``. Overall ones are means over the labelled classes."""
        ap = self.curves.mean(3)
        confident = self.scores >= CONFIDENCE
        labels, outcome = self.labels[confident], self.outcomes[confident, 0, 0]
        hits, misses = (
            np.bincount(labels[outcome == x], minlength=len(self.classes)) for x in (HIT, MISS)
        )
        boxes = self.labelled[:, 0]
        figures = dict(AP=ap[:, 0].mean(1), AP50=ap[:, 0, 0], AP75=ap[:, 0, 5])
        figures |= {f'AP_{name}': ap[:, i].mean(1) for i, name in enumerate(SIZES) if i}
        figures['precision'] = np.where(boxes, hits / np.maximum(hits + misses, 1), np.nan)
        figures['recall'] = np.where(boxes, hits / np.maximum(boxes, 1), np.nan)
        per_class = {
            name: {key: _mean(x[i : i + 1]) for key, x in figures.items()}
            | {'boxes': int(boxes[i])}
            for i, name in enumerate(self.classes)
        }
        return {key: _mean(x) for key, x in figures.items()} | dict(
            confidence_threshold=CONFIDENCE,
            iou_threshold=float(IOU_THRESHOLDS[0]),
            max_detections=self.max_detections,
            images=len(self.records),
            boxes=int(boxes.sum()),
            per_class=per_class,
        )

    def f1_by_confidence(self, thresholds: np.ndarray) -> np.ndarray:
        """F1 at IoU 0.5, as (classes, thresholds). NaN where nothing is labelled."""
        f1 = np.full((len(self.classes), len(thresholds)), np.nan)
        for label in np.flatnonzero(self.labelled[:, 0]):
            own = self.labels == label
            kept = np.searchsorted(-self.scores[own], -thresholds, 'right')
            hits, misses = (
                np.append(0, (self.outcomes[own, 0, 0] == x).cumsum())[kept] for x in (HIT, MISS)
            )
            f1[label] = 2 * hits / (hits + misses + self.labelled[label, 0])
        return f1

    def confusion(self) -> np.ndarray:
        """Counts by labelled class (rows) and detected class. The last of each is background."""
        background = len(self.classes)
        counts = np.zeros((background + 1, background + 1), int)
        for found, record in zip(self.detections, self.records, strict=True):
            found = found.take(found.scores >= CONFIDENCE)
            overlap = ious(found.boxes, record.boxes)
            free = np.ones(len(record.labels), bool)
            for label, row, cover in zip(
                found.labels, overlap, crowd_cover(found, record), strict=True
            ):
                if (row * free).max(initial=0) >= IOU_THRESHOLDS[0]:
                    free[taken := (row * free).argmax()] = False
                    counts[record.labels[taken], label] += 1
                elif cover < IOU_THRESHOLDS[0]:
                    counts[background, label] += 1
            np.add.at(counts[:, background], record.labels[free], 1)
        return counts


def any_class(records: Sequence[Record], detections: Sequence[Detections], nms: NMS) -> Evaluation:
    """The evaluation with one box for each object, and one class for all."""
    records = [
        replace(
            x,
            labels=np.zeros_like(x.labels),
            ignored_labels=np.where(x.ignored_labels == ANY_CLASS, ANY_CLASS, 0),
        )
        for x in records
    ]
    detections = [suppress(found, nms.one_per_object()) for found in detections]
    detections = [replace(found, labels=np.zeros_like(found.labels)) for found in detections]
    return Evaluation(records, detections, ['any class'], nms.max_detections)


def _unknown_as_crowds(record: Record, classes: int) -> Record:
    """An object of unknown class may be found as any class, or missed, at no cost."""
    unknown = record.labels == UNKNOWN
    boxes = np.vstack(
        [record.boxes[unknown], record.ignored_boxes[record.ignored_labels == UNKNOWN]]
    )
    if not len(boxes):
        return record
    known = record.ignored_labels != UNKNOWN
    return replace(
        record,
        boxes=record.boxes[~unknown],
        labels=record.labels[~unknown],
        ignored_boxes=np.vstack([record.ignored_boxes[known], boxes.repeat(classes, 0)]),
        ignored_labels=np.append(record.ignored_labels[known], np.tile(range(classes), len(boxes))),
    )


def _mean(values: np.ndarray) -> float | None:
    known = values[~np.isnan(values)]
    return float(known.mean()) if len(known) else None
