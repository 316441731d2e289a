"""Taking a source's results to the files of one output folder."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from mmyolo_litter.core.threads import cores, in_threads
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.writers.files import Drawings, Table
from mmyolo_litter.inference.writers.prelabels import PreLabels
from mmyolo_litter.inference.writers.record import Recorder


def save(
    results: Iterable[Result],
    folder: Path,
    predictor: Predictor,
    files: Sequence[str] = (),
    draw: bool = True,
    labels: str | None = None,
    full_size: bool = False,
) -> Generator[Result, None, None]:
    """Write each result and pass it on.

    A thread of its own writes. Ctrl-C reaches only the main one, so every file holds whole results.

    Args:
        predictor, files: What the results are from, for the record.
        labels: The format of a model-labelled data set to write too: yolo or coco.
        full_size: Draw on the originals, and not at a size for looking at.
    """
    with ExitStack() as stack:
        table = stack.enter_context(closing(Table(folder)))
        record = stack.enter_context(closing(Recorder(folder, predictor.facts, files)))
        drawings = stack.enter_context(closing(Drawings(folder, full_size)))
        prelabels = None
        if labels:
            prelabels = stack.enter_context(closing(PreLabels(folder, predictor.classes, labels)))

        def prepare(result: Result) -> tuple[Result, np.ndarray | None]:
            return result, drawings.prepare(result) if draw else None

        def write(prepared: tuple[Result, np.ndarray | None]) -> Result:
            result, drawing = prepared
            if drawing is not None:
                drawings.write(result, drawing)
            if prelabels:
                prelabels.write(result)
            table.write(result)
            record.write(result)
            return result

        prepared = stack.enter_context(
            closing(in_threads(prepare, results, cores() if draw else 0))
        )
        yield from in_threads(write, prepared, 1)
        record.finish()
