"""``Predictor``: from photos and video to detections."""

import os
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import numpy as np

from mmyolo_litter.core.boxes import check_sizes
from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.outputs import file_digest
from mmyolo_litter.core.postprocess import check_conf, join_views, select
from mmyolo_litter.core.threads import in_threads
from mmyolo_litter.core.views import View, cut, shrunk_view
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame, Result
from mmyolo_litter.inference.runtimes.choice import Runtime, load_runtime
from mmyolo_litter.inference.sources.source import Source
from mmyolo_litter.shipped import DEFAULT_MODEL
from mmyolo_litter.training.run_folder import find_model


@dataclass
class _Job:
    """A frame on its way. Its views are the whole picture and its tiles, or else its window."""

    frame: Frame
    whole: View
    windows: np.ndarray
    views: list[View]
    sides: list[int]
    """The longer side of each view in the network's input."""
    found: list[Detections] = field(default_factory=list)


_Batch = list[tuple[_Job, View, int]]


class Predictor:
    """Detects objects with a checkpoint or an export, or by default litter with the shipped model.

    A source is a photo, video, folder, glob, camera number or URL; a BGR array or a PIL image; or
    any series of those::

        for result in Predictor().stream('beach/'):
            print(result.source, result.class_names, result.boxes)

    Args:
        model: A checkpoint, a run folder, an export or the name of a shipped model.
        conf: The lowest score to report. By default the model's own, which is usually 0.25.
        img_size: The longer side of the network's input, to which every picture is resized. By
            default as in training.
        tile: Also look at tiles of this many pixels: True for ``img_size``, and False for none. By
            default as in training.
        device: auto, cpu, cuda or cuda:N.
        amp: Use half precision where the hardware has it natively.
        config: A trusted config. It is needed for a checkpoint with your own blocks, or MMYOLO's.
        one_per_object: False reports a box under each likely class, as ``test`` scores them.
    """

    def __init__(
        self,
        model: str | os.PathLike | Runtime | None = None,
        conf: float | None = None,
        img_size: int | None = None,
        tile: int | bool | None = None,
        device: str = 'auto',
        amp: bool = True,
        config: str | Path | None = None,
        one_per_object: bool = True,
    ) -> None:
        check_conf(conf or 0)
        model = DEFAULT_MODEL if model is None else model
        self.name, self.path = str(model), None
        if isinstance(model, str | os.PathLike):
            self.name = os.fspath(model)
            self.path = find_model(self.name)
            model = load_runtime(self.path, device, not amp, config)
        self.runtime: Runtime = model
        card = self.runtime.card
        card = card if img_size is None else replace(card, max_zoom=None)
        img_size = card.img_size if img_size is None else img_size
        tile = card.tile if tile is None else img_size if tile is True else tile or None
        self.conf = card.conf if conf is None else conf
        self.card = replace(card, img_size=img_size, tile=tile)
        check_sizes(img_size, tile, card.stride)
        self._nms = self.card.one_per_object() if one_per_object else self.card

    @cached_property
    def facts(self) -> dict[str, Any]:
        """What a record of its results says of it. What is not known is None."""
        weights, measured = self.path, self.measured or {}
        if weights and weights.suffix.lower() == '.xml':
            weights = weights.with_suffix('.bin')
        return dict(
            name=Path(self.name).name,
            sha256=weights and file_digest(weights),
            threshold=self.conf,
            img_size=self.card.img_size,
            tile=self.card.tile,
            runtime=str(self),
            trained_on=self.card.trained_on,
            precision=measured.get('precision'),
            recall=measured.get('recall'),
            validation_images=measured.get('images'),
        )

    @property
    def measured(self) -> dict[str, Any] | None:
        """The model's precision and recall in validation, if it had these very settings."""
        settings = dict(conf=self.conf, img_size=self.card.img_size, tile=self.card.tile)
        known = self.card.measured
        return known if known and settings.items() <= known.items() else None

    @property
    def classes(self) -> list[str]:
        return self.card.classes

    def __str__(self) -> str:
        tiles = f', tiles of {self.card.tile} px' if self.card.tile else ''
        size = f'up to {self.card.img_size}' if self.card.max_zoom else self.card.img_size
        return f'{self.runtime}, {size} px{tiles}'

    def __call__(self, source: Any) -> list[Result]:
        """A result for each photo and frame. Those of a video hold no pixels, to save memory."""
        return [
            replace(x, picture=x.picture if x.time is None else None, shown=None)
            for x in self.stream(source)
        ]

    def stream(
        self, source: Any, on_skip: Callable[[UserError], None] | None = None
    ) -> Generator[Result, None, None]:
        """The results in order, each as soon as it is ready.

        Args:
            on_skip: Is told of each file that cannot be read. By default that is a warning, or an
                error if the source is that one photo.
        """
        if not isinstance(source, Source):
            source = Source(source, on_skip or _warn)
            if source.count == 1 and not on_skip:
                source.on_skip = refuse
        tiled, workers = bool(self.card.tile), self.runtime.workers
        # One reader keeps up with the tiles of a picture, and holds fewer at full size.
        readers = 0 if source.one_at_a_time else 1 if tiled else workers
        with closing(in_threads(self._load, source, readers)) as loaded:
            jobs = _readable(loaded, source.on_skip)
            if source.one_at_a_time:
                for job in jobs:
                    yield from self._results([job], workers if len(job.views) > 1 else 0)
            else:
                yield from self._results(jobs, workers)

    def _load(self, frame: Frame) -> _Job | UserError:
        tile = self.card.tile if frame.tile is None else frame.tile
        try:
            windows, views = cut(frame.picture, self.card.img_size, tile)
        except UserError as error:
            return error
        whole, sides = views[0], [self.card.side_for(view) for view in views]
        if frame.window and len(views) == 1:
            windows = np.array([frame.window])
            views = [shrunk_view(whole, windows[0], sides[0])]
            sides = [max(views[0].pixels.shape[:2])]
        return _Job(frame, whole, windows, views, sides)

    def _results(self, jobs: Iterable[_Job], workers: int) -> Iterator[Result]:
        detect = partial(self._detect, alone=not workers)
        results = in_threads(detect, self._batches(jobs), workers, self.runtime.batch_size)
        with closing(results) as batches:
            for batch in batches:
                for job, found in batch:
                    job.found.append(found)
                    if len(job.found) == len(job.views):
                        yield self._finish(job)

    def _batches(self, jobs: Iterable[_Job]) -> Iterator[_Batch]:
        """Runs of views of one size, so that none is padded to suit its neighbours."""
        views = ((job, *x) for job in jobs for x in zip(job.views, job.sides, strict=True))
        for _, alike in groupby(views, lambda x: (x[1].width, x[1].height, x[2])):
            while batch := list(islice(alike, self.runtime.batch_size)):
                yield batch

    def _detect(self, batch: _Batch, alone: bool) -> list[tuple[_Job, Detections]]:
        img_size, conf = batch[0][2], self.conf
        candidates = self.runtime.candidates([x[1] for x in batch], img_size, conf, alone)
        return [
            (job, select(own, view.scale(img_size), (view.width, view.height), self._nms, conf))
            for (job, view, _), own in zip(batch, candidates, strict=True)
        ]

    def _finish(self, job: _Job) -> Result:
        found, whole = join_views(job.windows, job.found, self._nms), job.whole
        found = replace(found, boxes=found.boxes + np.tile(job.windows[0, :2], 2).astype('f'))
        result = Result.of(job.frame, (whole.width, whole.height), found, self.classes)
        return replace(result, shown=whole)


def _readable(
    jobs: Iterable[_Job | UserError], on_skip: Callable[[UserError], None]
) -> Iterator[_Job]:
    for job in jobs:
        if isinstance(job, UserError):
            on_skip(job)
        else:
            yield job


def _warn(error: UserError) -> None:
    warnings.warn(f'skipped {error}', stacklevel=2)


def refuse(error: UserError) -> None:
    """An ``on_skip`` that skips nothing."""
    raise error
