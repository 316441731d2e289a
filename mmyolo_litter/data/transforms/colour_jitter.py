"""Random changes of hue, saturation and brightness."""

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from numpy import random

from mmyolo_litter.registry import TRANSFORMS

HUES = 180
"""OpenCV's steps around the colour circle."""


@TRANSFORMS.register_module()
class ColourJitter(BaseTransform):
    """Like ``YOLOv5HSVRandomAug``, but it turns the hue, where that multiplies it.

    A factor would leave red, whose hue is 0, as it is.

    Args:
        hue_delta: The largest turn, as a share of the circle.
        saturation_delta: The factor of saturation is within 1 +- this.
        value_delta: The same for brightness.
    """

    def __init__(
        self, hue_delta: float = 0.015, saturation_delta: float = 0.7, value_delta: float = 0.4
    ) -> None:
        self.deltas = hue_delta, saturation_delta, value_delta

    def transform(self, results: dict) -> dict:
        turn, *gains = random.uniform(-1, 1, 3) * self.deltas
        levels = np.arange(256)
        hues = (levels + turn * HUES).round() % HUES
        table = np.column_stack([hues, *((levels * (1 + x)).round().clip(0, 255) for x in gains)])
        hsv = cv2.LUT(cv2.cvtColor(results['img'], cv2.COLOR_BGR2HSV), table.astype(np.uint8)[None])
        return dict(results, img=cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR))
