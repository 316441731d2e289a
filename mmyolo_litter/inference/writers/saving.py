"""Taking a stream of results to the files of one output folder."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np

from mmyolo_litter.core.run_folder import claim_folder
from mmyolo_litter.core.threads import cores, in_threads
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Result
from mmyolo_litter.inference.sources.source import DRAWN, LABELLED, TABLE
from mmyolo_litter.inference.writers.files import Drawings, Table
from mmyolo_litter.inference.writers.prelabels import FORMATS


def require_unused(out: str | None) -> None:
    for name in (TABLE, DRAWN, LABELLED) if out else ():
        if Path(str(out), name).exists():
            raise UserError(f'{out}: it holds {name} of an earlier run. Choose another --out.')


def claim_output(out: str | None) -> Path:
    """Make the chosen folder, or else a new one in ``work_dirs``."""
    if not out:
        return claim_folder(None, 'predict')
    require_unused(out)
    Path(out).mkdir(parents=True, exist_ok=True)
    return Path(out)


def save(
    results: Iterable[Result],
    folder: Path,
    classes: Sequence[str],
    draw: bool = True,
    labels: str | None = None,
) -> Generator[Result, None, None]:
    """Write each result and pass it on.

    A thread of its own writes. Ctrl-C reaches only the main one, so every file holds whole results.
    """
    with ExitStack() as stack:
        table = stack.enter_context(closing(Table(folder)))
        drawings = stack.enter_context(closing(Drawings(folder)))
        prelabels = (
            stack.enter_context(closing(FORMATS[labels](folder, classes))) if labels else None
        )

        def prepare(result: Result) -> tuple[Result, np.ndarray | None]:
            return result, drawings.prepare(result) if draw else None

        def write(prepared: tuple[Result, np.ndarray | None]) -> Result:
            result, drawing = prepared
            if drawing is not None:
                drawings.write(result, drawing)
            if prelabels:
                prelabels.write(result)
            table.write(result)
            return result

        prepared = stack.enter_context(closing(in_threads(prepare, results, cores() * draw)))
        yield from in_threads(write, prepared, 1)
