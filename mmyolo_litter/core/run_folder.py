"""Choosing the folder of a run, so that no earlier run is overwritten."""

from collections.abc import Iterator
from itertools import count, takewhile
from pathlib import Path

from mmyolo_litter.errors import UserError

ROOT = Path('work_dirs')
LAST, BEST, METRICS = 'last.pth', 'best.pth', 'metrics.json'
OPTIONS = 'options.json'


def _numbered(name: str) -> Iterator[Path]:
    return (ROOT / (f'{name}-{number}' if number > 1 else name) for number in count(1))


def claim_folder(chosen: str | None, name: str, resumable: bool = False) -> Path:
    """Make the chosen folder, or else the first free one of NAME, NAME-2, ... in ``work_dirs``."""
    if chosen:
        if held := [x for x in (LAST, BEST, METRICS) if (Path(chosen) / x).exists()]:
            advice = ', or add --resume' if resumable and LAST in held else ''
            raise UserError(
                f'{chosen}: it holds {held[0]} of an earlier run. '
                f'Choose another --work-dir{advice}.'
            )
        Path(chosen).mkdir(parents=True, exist_ok=True)
        return Path(chosen)
    ROOT.mkdir(exist_ok=True)
    folders = _numbered(name)
    while True:
        try:
            (folder := next(folders)).mkdir()
        except FileExistsError:
            continue
        return folder


def latest_folder(name: str) -> Path | None:
    """The last folder that ``claim_folder`` made for that name."""
    return [None, *takewhile(Path.exists, _numbered(name))][-1]
