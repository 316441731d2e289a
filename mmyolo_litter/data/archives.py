"""Unpacking a zip of labelled data into the cache."""

import hashlib
import shutil
import tempfile
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path, PureWindowsPath

from mmyolo_litter.core.cache import cache_dir, mark_used, prune
from mmyolo_litter.core.progress import progress
from mmyolo_litter.errors import UserError

MAX_UNPACKED_BYTES = 100 * 2**30
MAX_MEMBERS = 2_000_000


def unpacked(path: Path) -> Path:
    """The folder that holds the zip's files. Zips with the same contents share one."""
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if member.filename[-1:] not in '/\\']
            contents = repr([(member.filename, member.file_size, member.CRC) for member in members])
            folder = cache_dir() / 'zips' / hashlib.sha256(contents.encode()).hexdigest()[:24]
            if not folder.is_dir():
                prune()
                folder.parent.mkdir(parents=True, exist_ok=True)
                _refuse_unsafe(path, members, shutil.disk_usage(folder.parent).free)
                _extract(archive, members, folder)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise UserError(f'{path}: cannot unpack the zip ({error})') from None
    mark_used(folder)
    return folder


def _refuse_unsafe(path: Path, members: list[zipfile.ZipInfo], free_bytes: int) -> None:
    size = sum(member.file_size for member in members)  # zipfile reads no more than is declared
    if size > MAX_UNPACKED_BYTES or len(members) > MAX_MEMBERS:
        raise UserError(
            f'{path}: {len(members):,} files of {size / 2**30:,.1f} GiB are over the limit for a '
            f'zip ({MAX_MEMBERS:,} files, {MAX_UNPACKED_BYTES // 2**30} GiB). Unpack it yourself.'
        )
    if size > free_bytes:
        raise UserError(
            f'{path}: it unpacks to {size / 2**30:,.1f} GiB, more than is free in {cache_dir()}. '
            'Set MMYOLO_LITTER_CACHE to a folder on a larger disk.'
        )
    for member in members:
        name = PureWindowsPath(member.filename)  # which splits at both kinds of slash
        if name.anchor or '..' in name.parts:
            raise UserError(f'{path}: the entry {member.filename} points outside the zip')


def _extract(archive: zipfile.ZipFile, members: list[zipfile.ZipInfo], folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix='.') as scratch:
        draft = Path(scratch, 'files')
        draft.mkdir()
        for member in progress(members, 'Unpacking'):
            with suppress(UnicodeError):  # macOS writes UTF-8 names without the flag that says so
                member.filename = member.filename.encode('cp437').decode()
            member.filename = member.filename.replace('\\', '/')
            archive.extract(member, draft)
        try:
            draft.rename(folder)
        except OSError:
            if not folder.is_dir():  # otherwise another process finished first
                raise
