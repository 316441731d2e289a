"""Drone and phone photos: finding their objects, and laying them on the map."""

from contextlib import closing
from dataclasses import dataclass
from statistics import median_low

import numpy as np

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame
from mmyolo_litter.inference.sources.source import Photo
from mmyolo_litter.surveying.detectors import Detector, OnSkip
from mmyolo_litter.surveying.ground.alignment import align
from mmyolo_litter.surveying.ground.camera import Camera, camera_of
from mmyolo_litter.surveying.ground.metadata import Metadata
from mmyolo_litter.surveying.ground.pictures import GroundPicture, tile_for, visits_of
from mmyolo_litter.surveying.ground.placement import Placement
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import centres, crop, shown
from mmyolo_litter.surveying.options import Options

COARSEST = 3
"""Ground counts only where a pixel spans at most this many times what it usually does."""
MOSTLY_DOWN, SCENIC = -60, -30
"""Among photos whose usual pitch is below the first, one above the second is of the scenery."""
WORTH_TILING = 1.5
"""A photo is tiled if it is this many times as long as a tile."""


@dataclass
class SurveyPhoto:
    """A photo, and the objects in it."""

    file: str
    name: str
    metadata: Metadata
    camera: Camera | None
    tile: int
    found: Detections
    names: list[str]
    crops: list[str]
    placement: Placement | None = None
    """If it can be laid on the map."""

    @property
    def whole(self) -> np.ndarray:
        """Whether the photo's edge leaves each object uncut."""
        boxes, size = self.found.boxes, np.array([self.metadata.width, self.metadata.height])
        return (boxes[:, :2] > 1).all(axis=1) & (boxes[:, 2:] < size - 1).all(axis=1)


def read_photos(
    names: dict[str, str],
    metadata: dict[str, Metadata],
    detector: Detector,
    options: Options,
    on_skip: OnSkip,
) -> list[SurveyPhoto]:
    cameras = {file: camera_of(photo) for file, photo in metadata.items()}
    _limit_reach([(x, metadata[file]) for file, x in cameras.items() if x])
    tiles = {file: _tile(metadata[file], x, detector) for file, x in cameras.items()}
    chosen = tiles if options.tile is None else {}
    frames = (Frame(x, names[x], 0, None, Photo(x), chosen.get(x)) for x in metadata)
    photos = []
    with closing(detector.results(frames, on_skip)) as results:
        for result in progress(results, 'Photos', len(metadata)):
            file, found = (
                result.source,
                Detections(result.boxes.astype(float), result.scores, result.labels),
            )
            crops = [crop(shown(result), box) for box in found.boxes]
            tile = tiles[file] or max(result.width, result.height)
            facts = names[file], metadata[file], cameras[file], tile
            photos.append(SurveyPhoto(file, *facts, found, result.class_names, crops))
    if not photos:
        raise UserError('nothing could be read, so nothing was written')
    return photos


def _limit_reach(cameras: list[tuple[Camera, Metadata]]) -> None:
    """Ground on which litter is too small to see would only thin out the density."""
    if not cameras:
        return
    usual = median_low(camera.resolution for camera, _ in cameras)
    pitches = [photo.angles.pitch or 0 for _, photo in cameras]
    mostly_down = median_low(pitches) < MOSTLY_DOWN
    for (camera, _), pitch in zip(cameras, pitches, strict=True):
        camera.limit(0 if mostly_down and pitch > SCENIC else COARSEST * usual)


def _tile(photo: Metadata, camera: Camera | None, detector: Detector) -> int | None:
    tile = camera and tile_for(camera.resolution, detector.img_size)
    return tile if tile and WORTH_TILING * tile <= max(photo.width, photo.height) else None


def lay_out(photos: list[SurveyPhoto]) -> tuple[Plane, list[GroundPicture], int, int]:
    """Also tell how many photos are tied to another, and how many were turned."""
    plane = Plane([x.metadata.position for x in photos if x.metadata.position] or [(0, 0)])
    visits, tied, turned = visits_of([x.metadata.time for x in photos]), 0, 0
    for photo in photos:
        photo.placement = placement_of(photo, plane)
    for visit in set(visits):
        own = (x.placement for x, number in zip(photos, visits, strict=True) if number == visit)
        counts = align(list(filter(None, own)))
        tied, turned = tied + counts[0], turned + counts[1]
    return plane, [_picture(*x) for x in zip(photos, visits, strict=True)], tied, turned


def placement_of(photo: SurveyPhoto, plane: Plane) -> Placement | None:
    camera, position = photo.camera, photo.metadata.position
    if not camera or not position or photo.metadata.missing:
        return None
    if not (outline := camera.footprint()).area:
        return None
    ground = camera.ground(centres(photo.found.boxes))
    items, labels, whole = (
        x[np.isfinite(ground)] for x in (ground, np.array(photo.names), photo.whole)
    )
    place = plane.point(position), plane.metre(position)
    return Placement(photo.file, camera, *place, items, labels, whole, outline)


def _picture(photo: SurveyPhoto, visit: int) -> GroundPicture:
    boxes, camera, placement, about = (
        photo.found.boxes,
        photo.camera,
        photo.placement,
        photo.metadata,
    )
    points = sizes = np.full(len(boxes), np.nan)
    if camera:
        sizes = camera.sizes(boxes)
    if placement:
        points = placement.on_map(placement.camera.ground(centres(boxes)))
        sizes = sizes * abs(placement.stretch)
    missing = about.missing or ([] if placement else ['ground near enough to see litter on'])
    return GroundPicture(
        name=photo.name,
        size=(about.width, about.height),
        time=about.time,
        position=about.position,
        found=photo.found,
        names=photo.names,
        points=points,
        sizes=sizes,
        whole=photo.whole,
        footprint=placement and placement.footprint,
        to_pixels=placement.to_pixels if placement else None,
        tolerance=placement.tolerance if placement else 0,
        resolution=camera.resolution if camera else None,
        tile=photo.tile,
        facts=dict(height_m=about.height_m, missing=missing),
        crops=photo.crops,
        visit=visit,
    )
