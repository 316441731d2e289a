"""Writing results: never over earlier ones, never half a file, and with text that stays text."""

import csv
import hashlib
import io
import json
import os
import re
import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mmyolo_litter.errors import UserError

WORK_DIRS = Path('work_dirs')


def refuse_overwrite(
    folder: str | Path | None, names: Iterable[str], flag: str = '--out', advice: str = ''
) -> None:
    """Raise a ``UserError`` if the folder, which ``flag`` chose, holds any of these names."""
    for name in names if folder else ():
        if Path(str(folder), name).exists():
            raise UserError(
                f'{folder}: it holds {name} of an earlier run. Choose another {flag}{advice}.'
            )


def claim_folder(chosen: str | Path | None, name: str) -> Path:
    """Make the chosen folder, or else the next of NAME, NAME-2, ... in ``work_dirs``."""
    if chosen:
        Path(chosen).mkdir(parents=True, exist_ok=True)
        return Path(chosen)
    WORK_DIRS.mkdir(exist_ok=True)
    while True:
        with suppress(FileExistsError):  # another command took that name just now
            folder = next_path(WORK_DIRS, name)
            folder.mkdir()
            return folder


def numbered_paths(folder: Path, stem: str, suffix: str = '') -> dict[int, Path]:
    """Those of STEM, STEM-2, ... that are in the folder, by their numbers."""
    pattern = re.compile(rf'{re.escape(stem)}(?:-(\d+))?{re.escape(suffix)}', re.IGNORECASE)
    matches = (pattern.fullmatch(path.name) for path in folder.glob('*'))
    return {int(match[1] or 1): folder / match[0] for match in matches if match}


def next_path(folder: Path, stem: str, suffix: str = '', number_first: bool = False) -> Path:
    """The path after the highest of STEM, STEM-2, ... The first is STEM-1 if ``number_first``."""
    number = max(numbered_paths(folder, stem, suffix), default=0) + 1
    return folder / (f'{stem}-{number}{suffix}' if number > 1 or number_first else stem + suffix)


@contextmanager
def atomic_write(path: str | Path) -> Iterator[Path]:
    """Yield a path to write, which replaces ``path`` only if the block succeeds.

    The path has the same folder and suffix as ``path``. Missing folders are made.
    """
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f'.{path.stem}.{secrets.token_hex(4)}{path.suffix}')
    try:
        yield draft
        with draft.open('rb+') as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    with atomic_write(path) as draft:
        draft.write_text(text, encoding='utf-8', errors='backslashreplace', newline='')


def write_json(path: Path, content: object, indent: int | None = None) -> None:
    write_text(path, json.dumps(content, indent=indent, allow_nan=False))


def file_digest(path: str | Path) -> str:
    """The SHA-256 of a file's bytes."""
    with Path(path).open('rb') as file:
        return hashlib.file_digest(file, 'sha256').hexdigest()


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    """The rows as CSV, in which no text is a formula to a spreadsheet."""
    text = io.StringIO()
    csv.writer(text).writerows([as_text(x) if isinstance(x, str) else x for x in y] for y in rows)
    return text.getvalue()


def as_text(cell: str) -> str:
    """The cell with a quote before it, if a spreadsheet would take it for a formula."""
    is_formula = cell.lstrip().startswith(('=', '+', '-', '@')) or cell.startswith(('\t', '\r'))
    return f"'{cell}" if is_formula else cell


def from_text(cell: str) -> str:
    """The cell as it was before ``as_text``."""
    return cell[1:] if cell and as_text(cell[1:]) == cell else cell
