"""``data.json``: a digest of each photo of a run and of its labels. It imports no torch."""

import hashlib
import json
import posixpath
from collections.abc import Iterable
from pathlib import Path

from mmyolo_litter.core.outputs import write_json
from mmyolo_litter.data.formats import BACKGROUND
from mmyolo_litter.data.index import Index, index_of
from mmyolo_litter.data.listing import folder_of
from mmyolo_litter.data.records import SPLITS
from mmyolo_litter.data.splitting.fingerprints import fingerprints
from mmyolo_litter.errors import UserError

DATA = 'data.json'
_CHANGES = 'is in another split', 'is another picture', 'has other labels'


def record_of(indexes: Iterable[Index]) -> list[dict]:
    """For each set, its path and, by name, the split and digests of all that a run may use."""
    return [
        dict(path=index.source, background=index.format == BACKGROUND, photos=_photos(index))
        for index in indexes
    ]


def write_record(folder: Path, record: list[dict]) -> None:
    write_json(folder / DATA, record)


def change_since(folder: Path, record: list[dict] | None = None) -> str | None:
    """The first change to the data of the run in that folder, in words, if there is one.

    Args:
        record: That of the data now. By default they are read from where the run had them.
    """
    if not (path := folder / DATA).exists():
        return None
    try:
        earlier = json.loads(path.read_bytes())
        record = record or record_of(index_of(x['path'], x['background']) for x in earlier)
        if len(earlier) != len(record):
            return f'it had {len(earlier)} data sets, not {len(record)}'
        return next(filter(None, map(_change, earlier, record)), None)
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise UserError(f'{path}: it is damaged ({error!r})') from None


def _change(earlier: dict, current: dict) -> str | None:
    then, now = earlier['photos'], current['photos']
    changed = [name for name in then | now if then.get(name) != now.get(name)]
    if not changed:
        return None
    name = changed[0]
    if name in then and name in now:
        what = next(x for x, a, b in zip(_CHANGES, then[name], now[name], strict=True) if a != b)
    else:
        what = 'is gone' if name in then else 'is new'
    others = f', and {len(changed) - 1:,} more photos have changed' if len(changed) > 1 else ''
    return f'in {current["path"]}, {name} {what}{others}'


def _photos(index: Index) -> dict[str, list[str]]:
    used = (index.split != SPLITS.index('test')).nonzero()[0]
    used = used if len(used) else index.members()['test']
    table = index.table.take(used)
    paths = table.all_paths()
    base = posixpath.commonpath({folder_of(path) for path in paths})
    rows = list(
        zip(table.labels.tolist(), table.ignored.tolist(), table.boxes.tolist(), strict=True)
    )
    photos = {}
    for number, digest in enumerate(fingerprints(paths)['digest'].tolist()):
        labels = sorted(rows[table.starts[number] : table.starts[number + 1]])
        photos[paths[number][len(base) + 1 :]] = [
            SPLITS[index.split[used[number]]],
            f'{digest:016x}',
            hashlib.sha256(repr(labels).encode()).hexdigest()[:16],
        ]
    return photos
