"""The photos of a survey, each with its objects and its metadata."""

from contextlib import closing
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.detectors import Detector, OnSkip
from mmyolo_litter.surveying.ground.camera import Camera
from mmyolo_litter.surveying.ground.metadata import Metadata, read_metadata
from mmyolo_litter.surveying.ground.placement import Placement


@dataclass
class SurveyPhoto:
    """A photo, and the objects in it."""

    file: str
    name: str
    metadata: Metadata
    found: Detections
    names: list[str]
    placement: Placement | None = None
    """If it can be laid on the map."""

    @property
    def whole(self) -> np.ndarray:
        """Whether the photo's edge leaves each object uncut."""
        boxes, size = self.found.boxes, np.array([self.metadata.width, self.metadata.height])
        return (boxes[:, :2] > 1).all(axis=1) & (boxes[:, 2:] < size - 1).all(axis=1)

    @cached_property
    def camera(self) -> Camera | None:
        photo = self.metadata
        return Camera(photo) if None not in (photo.height_m, photo.focal_px, photo.pitch) else None


def read_photos(
    names: dict[str, str],
    detector: Detector,
    height_m: float | None,
    straight_down: bool,
    on_skip: OnSkip,
) -> list[SurveyPhoto]:
    shots = []
    with closing(detector.results(list(names), on_skip)) as results:
        for result in progress(results, 'Photos', len(names)):
            file = result.source
            found = Detections(result.boxes.astype(float), result.scores, result.labels)
            try:
                metadata = read_metadata(file, height_m, straight_down)
            except UserError as error:
                on_skip(error)
                continue
            classes = [result.classes[x] for x in found.labels]
            shots.append(SurveyPhoto(file, names[file], metadata, found, classes))
    if not shots:
        raise UserError('nothing could be read, so nothing was written')
    return shots
