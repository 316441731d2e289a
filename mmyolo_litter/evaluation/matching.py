"""Matching one image's detections to its labels, by the rules of COCO's evaluation."""

import numpy as np

from mmyolo_litter.core.boxes import areas, intersections, ious
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.data.ignored import in_ignored_regions
from mmyolo_litter.data.records import ANY_CLASS, Record

IOU_THRESHOLDS = np.linspace(0.5, 0.95, 10)
SIZES = {'all': (0, 1e10), 'small': (0, 32**2), 'medium': (32**2, 96**2), 'large': (96**2, 1e10)}
"""Ranges of box area, in pixels of the original image."""

HIT, MISS, IGNORED = 1, 0, -1


def prepare(found: Detections, record: Record, max_detections: int) -> Detections:
    """The detections that count: best first, outside ignored regions, rounded as they are saved."""
    boxes, scores = found.boxes.astype(float).round(2), found.scores.astype(float).round(6)
    found = Detections(boxes, scores, found.labels).best_first().take(slice(max_detections))
    regions = record.ignored_boxes[record.ignored_labels == ANY_CLASS]
    return found.take(~in_ignored_regions(found.boxes, regions)) if len(regions) else found


def in_sizes(boxes: np.ndarray) -> np.ndarray:
    """Whether each box is in each of ``SIZES``, as (sizes, boxes)."""
    limits, area = np.array(list(SIZES.values())), areas(boxes.astype(float))
    return (limits[:, :1] <= area) & (area <= limits[:, 1:])


def crowd_cover(found: Detections, record: Record) -> np.ndarray:
    """The largest share of each detection that lies in one ignored box of its class."""
    shared = intersections(found.boxes, record.ignored_boxes.astype(float))
    shared *= found.labels[:, None] == record.ignored_labels
    return shared.max(1, initial=0) / np.maximum(areas(found.boxes), 1e-12)


def match(found: Detections, record: Record) -> np.ndarray:
    """HIT, MISS or IGNORED for prepared detections, as (detections, sizes, IoU thresholds).

    Each takes the free label of its class that it overlaps most, preferring one of the size in
    question. Taking one of another size, or lying in a crowd, it is ignored.
    """
    overlap = ious(found.boxes, record.boxes.astype(float))
    overlap *= found.labels[:, None] == record.labels
    cover = crowd_cover(found, record)[:, None, None]
    excused = ~in_sizes(found.boxes).T[..., None] | (cover >= IOU_THRESHOLDS)
    outcome = np.where(excused, IGNORED, MISS).astype(np.int8)

    counted = in_sizes(record.boxes).T[..., None]
    free = np.ones((len(record.boxes), len(SIZES), len(IOU_THRESHOLDS)), bool)
    for index in np.flatnonzero(overlap.max(1, initial=0) >= IOU_THRESHOLDS[0]):
        # Reversed, because COCO gives a tie to the later label.
        near = np.flatnonzero(overlap[index] >= IOU_THRESHOLDS[0])[::-1]
        iou = overlap[index, near, None, None]
        # A crowd takes the detection from a label of another size that it overlaps less.
        possible = free[near] & (iou >= IOU_THRESHOLDS) & (counted[near] | (iou > cover[index]))
        merit = possible * (iou + counted[near])
        size, threshold = possible.any(0).nonzero()
        taken = near[merit.argmax(0)[size, threshold]]
        free[taken, size, threshold] = False
        outcome[index, size, threshold] = np.where(counted[taken, size, 0], HIT, IGNORED)
    return outcome
