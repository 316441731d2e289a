"""The photometric augmentation of YOLOv8-MPEB (section 4.2)."""

import cv2
from mmcv.transforms import BaseTransform
from numpy import random

from mmyolo_litter.registry import TRANSFORMS


@TRANSFORMS.register_module()
class NoiseAndBrightness(BaseTransform):
    """Brightens an image and adds Gaussian noise, each with the chance ``prob``.

    Args:
        gain: The largest factor of brightness.
        sigma: The largest standard deviation of the noise, in levels of 255.
    """

    def __init__(self, prob: float = 0.2, gain: float = 1.5, sigma: float = 15.0) -> None:
        self.prob, self.gain, self.sigma = prob, gain, sigma

    def transform(self, results: dict) -> dict:
        image = results['img']
        if random.rand() < self.prob:
            image = cv2.convertScaleAbs(image, alpha=random.uniform(1, self.gain))
        if random.rand() < self.prob:
            noise = random.default_rng(random.randint(2**31)).standard_normal(
                image.shape, 'float32'
            )
            image = cv2.add(image, noise * random.uniform(0, self.sigma), dtype=cv2.CV_8U)
        return dict(results, img=image)
