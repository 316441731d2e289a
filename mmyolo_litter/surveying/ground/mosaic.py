"""Orthomosaic GeoTIFFs, read a window at a time."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pyproj
import shapely

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.images import eight_bits
from mmyolo_litter.core.progress import progress
from mmyolo_litter.core.tiling import merge_tiles, tile_windows
from mmyolo_litter.core.times import time_in
from mmyolo_litter.core.views import View
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import refuse
from mmyolo_litter.inference.results import Frame
from mmyolo_litter.inference.sources.source import Pixels
from mmyolo_litter.surveying.detectors import Detector
from mmyolo_litter.surveying.ground.pictures import USUAL_INPUT, GroundPicture, tile_for
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.objects import centres, crop, moved, xy
from mmyolo_litter.surveying.table import TableDetector

CACHE_MB = 512
"""What GDAL may keep of decoded blocks."""
MAX_PIXELS = 10**11
_MASK_BLOCK = 2048


@contextmanager
def _opened(file: str) -> Iterator[Any]:
    import rasterio  # slow to import, and most surveys have no TIFF

    with rasterio.Env(GDAL_CACHEMAX=CACHE_MB * 2**20):
        try:
            with warnings.catch_warnings(action='ignore'):
                dataset = rasterio.open(Path(file).absolute(), driver='GTiff')
            with dataset:
                yield dataset
        except rasterio.errors.RasterioError as error:
            raise UserError(
                f'{file}: cannot read the GeoTIFF ({error.__cause__ or error})'
            ) from None


def is_mosaic(file: str) -> bool:
    """Whether it is a TIFF that says where on earth its pixels are."""
    if Path(file).suffix.lower() in ('.tif', '.tiff'):
        with suppress(UserError), _opened(file) as dataset:
            return bool(dataset.crs) and not dataset.transform.is_identity
    return False


def are_mosaics(files: list[str]) -> bool:
    mosaics = list(filter(is_mosaic, files))
    if mosaics and len(mosaics) < len(files):
        raise UserError(
            f'found both an orthomosaic ({mosaics[0]}) and other pictures, which may show the same '
            'ground. Name the orthomosaic alone, or a folder of photos alone.'
        )
    return bool(mosaics)


@contextmanager
def open_mosaic(file: str) -> Iterator['Mosaic']:
    with _opened(file) as dataset:
        yield Mosaic(file, dataset)


class Mosaic:
    """An open GeoTIFF. Points are complex, as everywhere in a survey."""

    def __init__(self, file: str, dataset: Any) -> None:
        self.file, self._dataset, self.size = file, dataset, (dataset.width, dataset.height)
        if dataset.width * dataset.height > MAX_PIXELS:
            raise UserError(f'{file}: it is over the limit of {MAX_PIXELS // 10**9} gigapixels')
        colours = [x.name for x in dataset.colorinterp]
        self._bands = [3, 2, 1] if dataset.count >= 3 else [1, 1, 1]
        if {'red', 'green', 'blue'} <= set(colours):
            self._bands = [colours.index(x) + 1 for x in ('blue', 'green', 'red')]
        elif dataset.count < 3 and dataset.dtypes[0].startswith('float'):
            raise UserError(f'{file}: it holds heights or an index, and not a picture')
        self._affine = np.vstack([np.transpose(dataset.transform.column_vectors), [0, 0, 1]])
        self._white = None
        try:
            self._earth = pyproj.Transformer.from_crs(dataset.crs, 4326, always_xy=True)
        except pyproj.exceptions.ProjError:
            raise UserError(
                f'{file}: its coordinates are local, and say no place on earth'
            ) from None
        around = self.positions(complex(*self.size) / 2 + np.array([0, 1, 1j]))
        if not (np.isfinite(around) & (abs(around.imag) < 90)).all():
            raise UserError(f'{file}: its coordinates say no place on earth')
        self.position = float(around[0].real), float(around[0].imag)
        self.steps = abs(Plane([self.position]).points(around[1:]))
        """The metres that a pixel spans, across and down."""
        if dataset.dtypes[0] != 'uint8':  # one scale for all windows
            sample = dataset.read(self._bands, out_shape=(3, 512, 512), masked=True)
            self._white = float(np.nanmax(sample.filled(0)))

    def positions(self, pixels: np.ndarray) -> np.ndarray:
        longitude, latitude = self._earth.transform(
            *self._affine[:2] @ [pixels.real, pixels.imag, np.ones(len(pixels))]
        )
        return longitude + 1j * latitude

    def pixels(self, positions: np.ndarray) -> np.ndarray:
        projected = self._earth.transform(positions.real, positions.imag, direction='INVERSE')
        x, y, _ = np.linalg.solve(self._affine, [*projected, np.ones(len(positions))])
        return x + 1j * y

    def read(self, window: list[int], long_side: int) -> np.ndarray:
        """Its BGR pixels, square on the ground, at full size or else ``long_side``."""
        x1, y1, x2, y2 = window
        metres = self.steps * (x2 - x1, y2 - y1)
        width, height = (metres / max(self.steps.min(), metres.max() / long_side)).round().clip(1)
        from rasterio.enums import Resampling

        part = dict(window=((y1, y2), (x1, x2)), out_shape=(3, int(height), int(width)))
        bands = self._dataset.read(self._bands, **part, resampling=Resampling.average)
        pixels = np.ascontiguousarray(bands.transpose(1, 2, 0))
        return pixels if self._white is None else eight_bits(pixels, self._white)

    def outline(self) -> shapely.Geometry:
        """In pixels, all that is not transparent."""
        from rasterio.features import shapes

        if all([x.name for x in flags] == ['all_valid'] for flags in self._dataset.mask_flag_enums):
            return shapely.box(0, 0, *self.size)
        parts, (width, height) = [], self.size
        for y in progress(range(0, height, _MASK_BLOCK), 'Outline'):
            for x in range(0, width, _MASK_BLOCK):
                right, bottom = min(x + _MASK_BLOCK, width), min(y + _MASK_BLOCK, height)
                valid = self._dataset.dataset_mask(window=((y, bottom), (x, right))) > 0
                if valid.all():
                    parts.append(shapely.box(x, y, right, bottom))
                elif valid.any():
                    outlines = shapes(valid.view(np.uint8), valid)
                    found = [shapely.geometry.shape(outline) for outline, _ in outlines]
                    parts += list(shapely.transform(found, lambda xy: xy + np.array([x, y])))  # noqa: B023
        return shapely.union_all(parts).simplify(1)

    def picture(
        self,
        name: str,
        plane: Plane,
        detector: Detector,
        tile: int | None,
        region: shapely.Geometry | None,
    ) -> GroundPicture:
        """With its objects. A model is shown only the windows that hold some of the ``region``."""

        def on_map(pixels: np.ndarray) -> np.ndarray:
            return plane.points(self.positions(pixels))

        def to_pixels(points: np.ndarray) -> np.ndarray:
            return self.pixels(plane.positions(points))

        outline, resolution = self.outline(), float(self.steps.max())
        footprint = moved(outline.segmentize(max(self.size) / 8), on_map)
        searched = moved(footprint & region, to_pixels) if region else outline
        tile = tile or tile_for(resolution, detector.img_size)
        found, classes = self._detect(name, detector, tile, searched)
        found = found.take(shapely.contains_xy(outline, xy(centres(found.boxes))))
        boxes, stated = found.boxes.astype(float), self._dataset.tags().get('TIFFTAG_DATETIME', '')
        order = np.argsort(boxes[:, 1])  # as the file is stored
        crops = dict(zip(order, map(self._crop, progress(boxes[order], 'Pictures')), strict=True))
        return GroundPicture(
            name=name,
            size=self.size,
            time=time_in(Path(name).stem + ' 0000') or time_in(stated),
            position=self.position,
            found=replace(found, boxes=boxes),
            names=[classes[x] for x in found.labels],
            points=on_map(centres(boxes)),
            sizes=((boxes[:, 2:] - boxes[:, :2]) * self.steps).max(axis=1),
            whole=(boxes[:, :2] > 1).all(axis=1)
            & (boxes[:, 2:] < np.array(self.size) - 1).all(axis=1),
            footprint=footprint if footprint.area else None,
            to_pixels=to_pixels,
            tolerance=max(5 * resolution, 0.1),
            resolution=resolution,
            tile=tile,
            facts=dict(height_m=None, missing=[] if footprint.area else ['pixels']),
            crops=[crops[x] for x in range(len(boxes))],
        )

    def _detect(
        self, name: str, detector: Detector, tile: int, searched: shapely.Geometry
    ) -> tuple[Detections, list[str]]:
        if isinstance(detector, TableDetector):
            result = detector.result(
                Frame(self.file, name, 0, None, Pixels(np.zeros(0))), self.size
            )
            return result, list(result.classes)
        shapely.prepare(searched)
        windows = tile_windows(*self.size, tile)
        windows = windows[shapely.intersects(searched, shapely.box(*windows.T))]
        side = detector.img_size or USUAL_INPUT
        frames = (
            Frame(self.file, name, 0, None, Pixels(self.read(x, side)), 0) for x in windows.tolist()
        )
        found, classes = [Detections(np.zeros((0, 4)), np.zeros(0), np.zeros(0, int))], []
        with closing(detector.results(frames, refuse)) as results:
            for window, result in zip(windows, progress(results, name, len(windows)), strict=True):
                scale = np.tile((window[2:] - window[:2]) / (result.width, result.height), 2)
                found.append(Detections(result.boxes * scale, result.scores, result.labels))
                classes = list(result.classes)
        return merge_tiles(np.vstack([[0, 0, *self.size], windows]), found, 0.3), classes

    def _crop(self, box: np.ndarray) -> str:
        margin = max(*(box[2:] - box[:2]), 32)
        window = np.r_[box[:2] - margin, box[2:] + margin].clip(0, self.size * 2).astype(int)
        pixels = self.read(window.tolist(), 256)
        scale = np.tile(pixels.shape[1::-1] / (window[2:] - window[:2]), 2)
        return crop(View(pixels, *pixels.shape[1::-1]), (box - np.tile(window[:2], 2)) * scale)
