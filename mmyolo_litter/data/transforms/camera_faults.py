"""What cheap cameras, haze and compression do to a picture."""

import cv2
import numpy as np
from mmcv.transforms import BaseTransform
from numpy import random

from mmyolo_litter.registry import TRANSFORMS


@TRANSFORMS.register_module()
class CameraFaults(BaseTransform):
    """Haze with a colour cast, blur or sharpening, and JPEG blocks, each with the chance ``prob``.

    Args:
        haze: The largest share of a pixel that is replaced by grey.
        cast: Each colour's gain is within 1 +- this.
        blur: The largest standard deviation of the blur, in pixels.
        quality: The lowest quality of JPEG.
    """

    def __init__(
        self,
        prob: float = 0.3,
        haze: float = 0.5,
        cast: float = 0.08,
        blur: float = 1.3,
        quality: int = 25,
    ) -> None:
        self.prob, self.haze, self.cast, self.blur, self.quality = prob, haze, cast, blur, quality

    def transform(self, results: dict) -> dict:
        image = results['img']
        if random.rand() < self.prob:
            share, grey = random.uniform(0, self.haze), random.uniform(60, 220)
            levels = np.arange(256)[:, None] * (1 - share) + grey * share
            levels = levels * random.uniform(1 - self.cast, 1 + self.cast, 3)
            image = cv2.LUT(image, levels.round().clip(0, 255).astype(np.uint8)[None])
        if random.rand() < self.prob:
            blurred = cv2.GaussianBlur(image, (5, 5), random.uniform(0.5, self.blur))
            gain = random.uniform(0.5, 2)
            sharpen = random.rand() < 1 / 3
            image = cv2.addWeighted(image, 1 + gain, blurred, -gain, 0) if sharpen else blurred
        if random.rand() < self.prob:
            settings = [cv2.IMWRITE_JPEG_QUALITY, random.randint(self.quality, 90)]
            image = cv2.imdecode(cv2.imencode('.jpg', image, settings)[1], cv2.IMREAD_COLOR)
        return dict(results, img=image)
