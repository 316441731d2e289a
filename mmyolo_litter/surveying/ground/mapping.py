"""The survey of photos or orthomosaics: items on a map, and their density."""

from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import shapely

from mmyolo_litter.errors import UserError
from mmyolo_litter.surveying.detectors import Detector, OnSkip
from mmyolo_litter.surveying.findings import (
    SIGHTING,
    Findings,
    Mark,
    Sighting,
    in_rates,
    rate,
    sighting_cells,
    tally,
)
from mmyolo_litter.surveying.ground import layers
from mmyolo_litter.surveying.ground.cells import cells_of
from mmyolo_litter.surveying.ground.merging import merged
from mmyolo_litter.surveying.ground.metadata import Metadata
from mmyolo_litter.surveying.ground.mosaic import open_mosaic
from mmyolo_litter.surveying.ground.photos import lay_out, read_photos
from mmyolo_litter.surveying.ground.pictures import GroundPicture, visits_of
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import moved, rings, xy
from mmyolo_litter.surveying.options import Options

COLUMNS = 'id', 'class', 'longitude', 'latitude', 'position', 'size_cm', *SIGHTING, 'time'
SIZES = 0, 2.5, 5, 10, 20, 30, 50, 100
"""Where each class of size starts, in centimetres."""
LARGEST_M, LARGEST_CONTAINER_M = 3, 1.2
"""The most that a box of litter spans, and one of a can or a bottle. They allow for loose boxes."""
_CONTAINERS = {'can', 'cans', 'bottle', 'bottles', 'cup', 'cups'}
SMALLEST_PX = 8
_FLAGS = {
    'height': '--height-m or --ground-m',
    'focal length': '--focal-px',
    'camera angle': '--straight-down',
    'heading': '--heading-deg',
}


class _Seen(NamedTuple):
    """An object in a picture. What is not known is NaN."""

    picture: int
    row: int
    score: float
    whole: bool
    point: complex
    size_m: float


def map_pictures(
    names: dict[str, str],
    photos: dict[str, Metadata] | None,
    detector: Detector,
    options: Options,
    on_skip: OnSkip,
) -> Findings:
    """Of photos with those metadata, or else of orthomosaics."""
    outline = options.region_file and layers.read_region(options.region_file)
    if photos:
        plane, pictures, tied, turned = lay_out(
            read_photos(names, photos, detector, options, on_skip)
        )
    else:
        (plane, pictures), tied, turned = _mosaics(names, detector, options, outline), 0, 0
    ground = Ground(plane, pictures, options, outline and moved(outline, plane.points))
    findings = ground.findings()
    findings.summary.update(
        photos_aligned=tied, height_m=options.height_m, straight_down=bool(options.straight_down)
    )
    if turned:
        findings.summary['notes'].append(
            f'Photos that were turned after they were taken, against their headings: {turned:,}. '
            'Their overlaps and GPS positions set them right.'
        )
    return findings


def _mosaics(
    names: dict[str, str], detector: Detector, options: Options, outline: shapely.Geometry | None
) -> tuple[Plane, list[GroundPicture]]:
    positions, pictures = [], []
    for file in names:
        with open_mosaic(file) as mosaic:
            positions.append(mosaic.position)
    plane = Plane(positions)
    region = outline and moved(outline, plane.points)
    tile = detector.img_size if options.tile is True else options.tile
    for file, name in names.items():
        with open_mosaic(file) as mosaic:
            pictures.append(mosaic.picture(name, plane, detector, tile, region))
    for picture, visit in zip(pictures, visits_of([x.time for x in pictures]), strict=True):
        picture.visit = visit
    for a, b in combinations(pictures, 2):
        if (
            a.visit == b.visit
            and a.footprint
            and b.footprint
            and ((a.footprint & b.footprint).area > min(a.footprint.area, b.footprint.area) / 3)
        ):
            raise UserError(
                f'{a.name} and {b.name} show the same ground, and no date tells them apart. Survey '
                'each by itself, and then use survey --compare.'
            )
    return plane, pictures


class Ground:
    """Pictures on one map. Items are merged within a visit, and never from one to the next."""

    def __init__(
        self,
        plane: Plane,
        pictures: list[GroundPicture],
        options: Options,
        region: shapely.Geometry | None,
    ) -> None:
        self._plane, self._pictures, self._options, self._region = plane, pictures, options, region
        self._too_large = self._sighting_count = 0
        self._visits: dict[int, list[GroundPicture]] = defaultdict(list)
        for picture in sorted(pictures, key=lambda x: x.visit):
            if region and picture.footprint:
                picture.footprint = layers.polygons_of(picture.footprint & region)
            self._visits[picture.visit].append(picture)
        self._searched = {
            k: shapely.union_all([x.footprint for x in own]) for k, own in self._visits.items()
        }
        self._footprints = shapely.STRtree([x.footprint for x in pictures])
        if region and not any(x.area for x in self._searched.values()):
            raise UserError(f'--region {options.region}: no picture with an area shows any of it')

    def findings(self) -> Findings:
        plane, pictures = self._plane, self._pictures
        findings, points = Findings({}, COLUMNS, [], [], {}), defaultdict[int, list](list)
        for number, group in enumerate(self._groups(), 1):
            best = max(group, key=lambda x: (x.whole, x.score))
            item, point = self._describe(number, group, best)
            findings.items.append(item)
            findings.crops.append(pictures[best.picture].crops[best.row])
            findings.page.setdefault('points', []).append(
                self._on_page(item['longitude'], item['latitude'])
            )
            points[pictures[best.picture].visit] += [point] * in_rates(item)
            findings.marks += [
                Mark(x, None, box, item['class'], number) for x, box in self._boxes(group, point)
            ]
            self._sighting_count += len(group)
        findings.stamps = [None] * len(findings.items)
        findings.units = [x for own in self._visits.values() for x in cells_of(own, plane)]
        findings.summary = summary = self._summary(findings, points)
        placed = [x for x in pictures if x.footprint]
        findings.page.update(
            outlines=rings(shapely.union_all(list(self._searched.values())).simplify(0.1)),
            cameras=[self._on_page(*x.position) for x in pictures if x.position],
            centre=plane.centre,
        )
        side = layers.cell_side(summary['searched_m2'] or 0)
        findings.layers = dict(
            footprints=[
                layers.feature(x.footprint, plane, name=x.name, time=x.clock) for x in placed
            ],
            density=[
                cell
                for (visit, ground), facts in zip(
                    self._searched.items(), summary['visits'], strict=True
                )
                for cell in layers.density_grid(
                    ground, np.array(points[visit], complex), side, plane, start=facts['start']
                )
            ],
        )
        return findings

    def _sightings(self) -> Iterator[_Seen]:
        for number, picture in enumerate(self._pictures):
            columns = picture.found.scores, picture.whole, picture.points, picture.sizes
            for row, cells in enumerate(zip(*(x.tolist() for x in columns), strict=True)):
                yield _Seen(number, row, *cells)

    def _groups(self) -> Iterator[list[_Seen]]:
        """The sightings of each item that counts, in the order of the pictures."""
        by_visit, groups = defaultdict(list), []
        for seen in self._sightings():
            picture = self._pictures[seen.picture]
            if seen.size_m > self._largest(picture, seen.row):
                self._too_large += 1
            elif np.isfinite(seen.point):
                by_visit[picture.visit].append(seen)
            elif not self._region:
                groups.append([seen])
        for own in by_visit.values():
            radii = np.fmax(
                [self._pictures[x.picture].tolerance for x in own], [x.size_m / 2 for x in own]
            )
            same = merged(np.array([x.point for x in own]), [x.picture for x in own], radii)
            groups += [[own[x] for x in group] for group in same]
        for group in sorted(groups, key=lambda x: x[0][:2]):
            if not self._region or shapely.contains_xy(
                self._region, *xy(np.array([x.point for x in group])).mean(0)
            ):
                yield group

    def _boxes(self, group: list[_Seen], point: complex) -> Iterator[tuple[str, list[float]]]:
        """An item in each picture that found it, and in the one that a person would check it in."""
        for seen in group:
            picture = self._pictures[seen.picture]
            yield picture.name, picture.found.boxes[seen.row].round(1).tolist()
        here = shapely.Point(point.real, point.imag)
        holders = self._footprints.query(here, 'intersects') if np.isfinite(point) else []
        if holders := [x for x in holders if self._pictures[x].visit == picture.visit]:
            nearest = holders[
                np.argmin(
                    shapely.distance(shapely.centroid(self._footprints.geometries[holders]), here)
                )
            ]
            if nearest not in {x.picture for x in group}:
                owner = self._pictures[nearest]
                assert owner.to_pixels and owner.resolution
                half = seen.size_m / owner.resolution * (0.5 + 0.5j)
                middle = owner.to_pixels(np.array([point]))
                yield owner.name, xy(middle + half * np.array([-1, 1])).ravel().round(1).tolist()

    def _largest(self, picture: GroundPicture, row: int) -> float:
        is_container = _CONTAINERS.intersection(picture.names[row].lower().split())
        return self._options.max_size_m or (LARGEST_CONTAINER_M if is_container else LARGEST_M)

    def _describe(
        self, number: int, group: list[_Seen], best: _Seen
    ) -> tuple[dict[str, Any], complex]:
        """An item's row, and its place on the map."""
        votes: dict[str, float] = defaultdict(float)
        for seen in group:
            votes[self._pictures[seen.picture].names[seen.row]] += seen.score
        picture, clear = self._pictures[best.picture], [x for x in group if x.whole == best.whole]
        point, size = sum(x.point for x in clear) / len(clear), np.median([x.size_m for x in clear])
        position, how = picture.position, 'camera'
        if np.isfinite(point):
            position, how = self._plane.position(point), 'ground'
        place = (*(round(x, 8) for x in position), how) if position else (None, None, None)
        shown = Sighting(picture.name, 0, best.score, picture.found.boxes[best.row].tolist(), '')
        size_cm = round(100 * float(size), 1) if np.isfinite(size) else None
        name = max(votes, key=votes.__getitem__)
        cells = number, name, *place, size_cm, *sighting_cells(shown, len(group)), picture.clock
        return dict(zip(COLUMNS, cells, strict=True)), point

    def _on_page(self, longitude: float | None, latitude: float | None) -> list[float] | None:
        if longitude is None or latitude is None:
            return None
        point = self._plane.point((longitude, latitude))
        return [round(point.real, 2), round(point.imag, 2)]

    def _summary(self, findings: Findings, points: dict[int, list]) -> dict[str, Any]:
        items, pictures, plane = findings.items, self._pictures, self._plane
        areas = {visit: plane.area(ground) for visit, ground in self._searched.items()}
        searched, placed = sum(areas.values()), sum(map(in_rates, items))
        sizes = Counter(bisect(SIZES, x['size_cm']) - 1 for x in items if x['size_cm'] is not None)
        visits = [
            dict(
                start=min((x.clock for x in own if x.clock), default=None),
                photos=len(own),
                area_m2=round(areas[visit], 2) or None,
                items_in_area=len(points[visit]),
                **rate('items_per_m2', len(points[visit]), areas[visit]),
            )
            for visit, own in self._visits.items()
        ]
        return dict(
            kind='photos',
            total=len(items),
            by_class=tally(items, 'class'),
            sightings=self._sighting_count,
            start=visits[0]['start'],
            end=max((x.clock for x in pictures if x.clock), default=None),
            area_m2=round(plane.area(shapely.union_all(list(self._searched.values()))), 2) or None,
            searched_m2=round(searched, 2) or None,
            items_in_area=placed,
            items_without_position=sum(x['position'] is None for x in items),
            too_large=self._too_large,
            **rate('items_per_m2', placed, searched),
            visits=visits,
            by_size=[dict(from_cm=low, count=sizes[index]) for index, low in enumerate(SIZES)],
            photos_without_position=[x.name for x in pictures if not x.position],
            photos_without_area=[x.name for x in pictures if x.footprint is None],
            photos=[self._facts(x) for x in pictures],
            notes=list(self._notes(len(items) - placed)),
        )

    def _facts(self, picture: GroundPicture) -> dict[str, Any]:
        longitude, latitude = (x and round(x, 8) for x in picture.position or (None, None))
        return dict(
            name=picture.name,
            time=picture.clock,
            sightings=len(picture.names),
            longitude=longitude,
            latitude=latitude,
            area_m2=round(self._plane.area(picture.footprint), 2) if picture.footprint else None,
            cm_per_pixel=picture.resolution and round(100 * picture.resolution, 2),
            **picture.facts,
        )

    def _notes(self, unplaced: int) -> Iterator[str]:
        if unplaced:
            yield (
                f'Items that could not be placed on the ground: {unplaced:,}. They are in the '
                'total '
                'and not in the density, and each counts once for every photo that shows it.'
            )
        lacking = Counter(x for y in self._pictures if y.position for x in y.facts['missing'])
        for what in filter(lacking.get, _FLAGS):
            yield (
                f'Photos with a position and no usable {what}: {lacking[what]:,}. Give '
                f'{_FLAGS[what]}.'
            )
        if self._too_large:
            yield (
                f'Boxes too large to be litter of their class are left out: {self._too_large:,}. '
                '--max-size-m moves the limit.'
            )
        if len(self._visits) > 1:
            yield (
                f'The pictures are from {len(self._visits)} visits. Each is counted by itself, '
                'and the density is over all.'
            )
        resolutions = [x.resolution for x in self._pictures if x.footprint and x.resolution]
        if self._options.detections or not resolutions:
            return
        if (smallest := SMALLEST_PX * float(np.median(resolutions))) > 0.3:
            yield (
                f'At this resolution items under about {smallest:.1f} m cannot be seen, and are '
                'not counted.'
            )
