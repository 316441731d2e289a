"""The survey of drone or phone photos: items on a map, and their density."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import shapely

from mmyolo_litter.core.images import read_image
from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.threads import cores, in_threads
from mmyolo_litter.surveying.findings import SIGHTING, Findings, rate, sighting_cells, tally
from mmyolo_litter.surveying.ground.alignment import align
from mmyolo_litter.surveying.ground.merging import merged
from mmyolo_litter.surveying.ground.photos import SurveyPhoto
from mmyolo_litter.surveying.ground.placement import Placement
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import centres, crop
from mmyolo_litter.surveying.video.tracks import Sighting

COLUMNS = 'id', 'class', 'longitude', 'latitude', 'position', 'size_cm', *SIGHTING
SIZES = 0, 2.5, 5, 10, 20, 30, 50, 100
"""Where each class of size starts, in centimetres."""


class _Seen(NamedTuple):
    """An object in a photo. What is not known is NaN."""

    photo: int
    row: int
    score: float
    whole: bool
    point: complex
    size_m: float


def map_items(shots: list[SurveyPhoto]) -> Findings:
    plane = Plane([x.metadata.position for x in shots if x.metadata.position] or [(0, 0)])
    for shot in shots:
        shot.placement = placement_of(shot, plane)
    placements = [x.placement for x in shots if x.placement]
    tied, turned = align(placements)
    groups = _groups(shots)
    best = [max(group, key=lambda x: (x.whole, x.score)) for group in groups]
    crops, items, points = _crops(shots, best), [], []
    for number, (group, shown) in enumerate(zip(groups, best, strict=True), 1):
        cells, point = _describe(shots, group, shown, plane)
        items.append(dict(zip(COLUMNS, (number, *cells), strict=True)))
        points.append(point)
    footprints = [x.footprint for x in placements]
    area = plane.area(shapely.union_all(footprints)) if placements else None
    placed = [x for x in items if x['position'] == 'ground']
    size_of = [x['size_cm'] and bisect(SIZES, x['size_cm']) - 1 for x in items]
    sizes = Counter(size_of)
    summary = dict(
        kind='photos',
        total=len(items),
        by_class=tally(items, 'class'),
        sightings=sum(map(len, groups)),
        area_m2=area and round(area, 2),
        items_in_area=len(placed),
        items_without_position=sum(x['position'] is None for x in items),
        **rate('items_per_m2', len(placed), area),
        by_size=[dict(from_cm=low, count=sizes[index]) for index, low in enumerate(SIZES)],
        photos_without_position=[x.name for x in shots if not x.metadata.position],
        photos_without_area=[x.name for x in shots if not x.placement],
        photos_aligned=tied,
        photos=[_photo(x, plane) for x in shots],
        notes=list(_notes(len(items) - len(placed), turned)),
    )
    page = dict(
        points=points,
        footprints=[shapely.get_coordinates(x).round(2).tolist() for x in footprints],
        cameras=[_on_page(plane, x.metadata.position) for x in shots if x.metadata.position],
        centre=plane.centre,
        size_of=size_of,
    )
    return Findings(summary, COLUMNS, items, crops, page)


def placement_of(shot: SurveyPhoto, plane: Plane) -> Placement | None:
    camera, position = shot.camera, shot.metadata.position
    if not camera or not position or shot.metadata.missing:
        return None
    if not (outline := camera.footprint()).area:
        return None
    ground = camera.ground(centres(shot.found.boxes))
    items, labels, whole = (
        x[np.isfinite(ground)] for x in (ground, np.array(shot.names), shot.whole)
    )
    place = plane.point(position), plane.metre(position)
    return Placement(shot.file, camera, *place, items, labels, whole, outline)


def _sightings(photo: int, shot: SurveyPhoto) -> Iterator[_Seen]:
    boxes, camera = shot.found.boxes, shot.camera
    points = sizes = np.full(len(boxes), np.nan)
    if camera:
        sizes = camera.sizes(boxes)
    if placement := shot.placement:
        points = placement.on_map(placement.camera.ground(centres(boxes)))
        sizes = sizes * abs(placement.stretch)
    columns = (x.tolist() for x in (shot.found.scores, shot.whole, points, sizes))
    return (_Seen(photo, row, *x) for row, x in enumerate(zip(*columns, strict=True)))


def _groups(shots: list[SurveyPhoto]) -> list[list[_Seen]]:
    """The sightings of each item, in the order of the photos."""
    seen = [x for photo, shot in enumerate(shots) for x in _sightings(photo, shot)]
    placed = [x for x in seen if np.isfinite(x.point)]
    radii = np.fmax(
        [shots[x.photo].placement.tolerance for x in placed],  # type: ignore[union-attr]
        [x.size_m / 2 for x in placed],
    )
    same = merged(np.array([x.point for x in placed]), [x.photo for x in placed], radii)
    groups = [[placed[x] for x in group] for group in same]
    return sorted(groups + [[x] for x in seen if not np.isfinite(x.point)], key=lambda x: x[0][:2])


def _describe(
    shots: list[SurveyPhoto], group: list[_Seen], shown: _Seen, plane: Plane
) -> tuple[tuple, list[float] | None]:
    """An item's cells, and its place on the map."""
    votes: dict[str, float] = defaultdict(float)
    for seen in group:
        votes[shots[seen.photo].names[seen.row]] += seen.score
    shot, clear = shots[shown.photo], [x for x in group if x.whole == shown.whole]
    point, size = sum(x.point for x in clear) / len(clear), np.median([x.size_m for x in clear])
    if np.isfinite(point):
        position, how = plane.position(point), 'ground'
    else:
        position, how = shot.metadata.position, 'camera'  # type: ignore[assignment]
    place, on_map = (None, None, None), None
    if position:
        place, on_map = (*(round(x, 8) for x in position), how), _on_page(plane, position)  # type: ignore[assignment]
    best = Sighting(shot.name, 0, shown.score, shot.found.boxes[shown.row].tolist(), '')
    size_cm = round(100 * float(size), 1) if np.isfinite(size) else None
    name = max(votes, key=votes.__getitem__)
    return (name, *place, size_cm, *sighting_cells(best, len(group))), on_map


def _on_page(plane: Plane, position: tuple[float, float]) -> list[float]:
    point = plane.point(position)
    return [round(point.real, 2), round(point.imag, 2)]


def _crops(shots: list[SurveyPhoto], shown: list[_Seen]) -> list[str]:
    rows = defaultdict(list)
    for seen in shown:
        rows[seen.photo].append(seen.row)

    def cut(photo: int) -> dict[tuple[int, int], str]:
        pixels, boxes = read_image(shots[photo].file), shots[photo].found.boxes
        return {(photo, row): crop(pixels, boxes[row]) for row in rows[photo]}

    crops = {}
    for some in progress(in_threads(cut, rows, cores()), 'Pictures', len(rows)):
        crops.update(some)
    return [crops[x[:2]] for x in shown]


def _photo(shot: SurveyPhoto, plane: Plane) -> dict[str, Any]:
    longitude, latitude = (x and round(x, 8) for x in shot.metadata.position or (None, None))
    return dict(
        name=shot.name,
        sightings=len(shot.names),
        longitude=longitude,
        latitude=latitude,
        height_m=shot.metadata.height_m,
        area_m2=shot.placement and round(plane.area(shot.placement.footprint), 2),
        missing=shot.metadata.missing or ([] if shot.placement else ['ground within reach']),
    )


def _notes(unplaced: int, turned: int) -> Iterator[str]:
    if unplaced:
        yield (
            f'Items that could not be placed on the ground: {unplaced:,}. They are in the total '
            'and not in the density, and each counts once for every photo that shows it.'
        )
    if turned:
        yield (
            f'Photos that were turned after they were taken, against their headings: {turned:,}. '
            'Their overlaps and GPS positions set them right.'
        )
