"""All geometric augmentation in one warp, which writes each output pixel once."""

import numpy as np
from mmcv.transforms import BaseTransform
from numpy import random

from mmyolo_litter.core.boxes import clip_boxes, rotation, shift, transform_boxes, zoom
from mmyolo_litter.data.transforms.canvas import Canvas
from mmyolo_litter.registry import TRANSFORMS


@TRANSFORMS.register_module()
class WarpedMosaic(BaseTransform):
    """YOLOv8's mosaic of four photos, zoom, shift and flip, on a random version of each photo.

    Args:
        scale: The zoom is within 1 +- this.
        translate: The largest shift, as a share of the image size.
        flip: The chance of mirroring the result.
        mosaic: Whether to join four photos. One photo is centred.
        plain_epochs: Mosaic is off for this many last epochs, or a fifth of a shorter run.
        photo_flip: The chance of mirroring each photo.
        photo_turns: Turn each photo a quarter to the left, to the right or not at all.
        photo_crop: Crop up to this share of each photo's width and height, and enlarge the rest.
        photo_degrees: Rotate each photo by up to this angle.
    """

    def __init__(
        self,
        scale: float = 0.5,
        translate: float = 0.1,
        flip: float = 0.5,
        mosaic: bool = True,
        plain_epochs: int = 10,
        photo_flip: float = 0.0,
        photo_turns: bool = False,
        photo_crop: float = 0.0,
        photo_degrees: float = 0.0,
    ) -> None:
        self.scale, self.translate, self.flip = scale, translate, flip
        self.mosaic, self.plain_epochs = mosaic, plain_epochs
        self.photo_flip, self.photo_turns = photo_flip, photo_turns
        self.photo_crop, self.photo_degrees = photo_crop, photo_degrees

    def uses_mosaic(self, epoch: int, max_epochs: int) -> bool:
        return self.mosaic and epoch < max_epochs - min(self.plain_epochs, max_epochs // 5)

    def transform(self, results: dict) -> dict:
        dataset = results['dataset']
        size = dataset.img_size
        # The sheet is twice the output each way, around the origin. Photos meet at the joint.
        photos, joint, anchors = [results], np.zeros(2), [(0.5, 0.5)]
        if self.uses_mosaic(results['epoch'], results['max_epochs']):
            photos += [dataset.get_data_info(dataset.pick()) for _ in range(3)]
            joint = random.uniform(-size / 2, size / 2, 2)
            anchors = random.permutation([(1, 1), (0, 1), (1, 0), (0, 0)]).tolist()
        factor = random.uniform(1 - self.scale, 1 + self.scale)
        view = shift(*(0.5 + random.uniform(-self.translate, self.translate, 2)) * size)
        view = view @ zoom(-factor if random.rand() < self.flip else factor, factor)
        sheet = transform_boxes(np.array([-size, -size, size, size]), view).clip(0, size)

        canvas = Canvas(size)
        for photo, anchor in zip(photos, anchors, strict=True):
            version, extent = self._version(np.array(photo['img'].shape[1::-1]))
            place = view @ shift(*(joint - extent * anchor))
            frame = clip_boxes(transform_boxes(np.r_[0, 0, extent], place), sheet).round()
            canvas.paint(frame, photo, place @ version)
        return results | canvas.sample()

    def _version(self, extent: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The transform from a photo to a random version of it, and that version's size."""
        matrix = zoom(-1 if random.rand() < self.photo_flip else 1, 1) @ shift(*-extent / 2)
        if turn := self.photo_turns and random.randint(-1, 2):
            matrix, extent = rotation(90 * turn) @ matrix, extent[::-1]
        crop = random.uniform(0, self.photo_crop)
        offset = random.uniform(-crop / 2, crop / 2, 2) * extent
        matrix = zoom(1 / (1 - crop), 1 / (1 - crop)) @ shift(*offset) @ matrix
        angle = random.uniform(-self.photo_degrees, self.photo_degrees)
        return shift(*extent / 2) @ rotation(angle) @ matrix, extent
