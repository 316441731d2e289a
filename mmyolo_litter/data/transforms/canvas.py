"""A training picture that is put together from warped parts of photos, with their boxes."""

import cv2
import numpy as np
from mmdet.structures.bbox import HorizontalBoxes

from mmyolo_litter.core.boxes import GREY, VISIBLE, cut_boxes, shift, transform_boxes

MIN_SIDE = 2
"""As in YOLOv8, a box is kept only while it is over this many pixels each way."""


class Canvas:
    """A grey square at first. It keeps the boxes that show more than the share ``visible``."""

    def __init__(self, size: int, visible: float = VISIBLE) -> None:
        self.visible = visible
        self.image = np.full((size, size, 3), GREY, np.uint8)
        self.boxes: list[np.ndarray] = []
        self.labels: list[np.ndarray] = []

    def paint(self, frame: np.ndarray, photo: dict, matrix: np.ndarray) -> np.ndarray:
        """Fill the box ``frame`` with the photo as ``matrix`` maps it, and return those pixels."""
        x1, y1, x2, y2 = frame.astype(int).tolist()
        if x1 < x2 and y1 < y2:
            by_index = shift(-x1 - 0.5, -y1 - 0.5) @ matrix @ shift(0.5, 0.5)
            self.image[y1:y2, x1:x2] = cv2.warpAffine(
                photo['img'], by_index[:2], (x2 - x1, y2 - y1), borderValue=(GREY, GREY, GREY)
            )
        boxes = transform_boxes(photo['gt_bboxes'].tensor.numpy(), matrix)
        shown, kept = cut_boxes(boxes, frame, self.visible)
        kept &= (shown[:, 2:] - shown[:, :2] > MIN_SIDE).all(1)
        self.boxes.append(shown[kept])
        self.labels.append(photo['gt_bboxes_labels'][kept])
        return self.image[y1:y2, x1:x2]

    def sample(self) -> dict:
        """The picture and its boxes, under MMDetection's keys."""
        labels = np.concatenate(self.labels)
        return dict(
            img=self.image,
            img_shape=self.image.shape[:2],
            gt_bboxes=HorizontalBoxes(np.concatenate(self.boxes, dtype=np.float32), clone=False),
            gt_bboxes_labels=labels,
            gt_ignore_flags=np.zeros(len(labels), bool),
        )
