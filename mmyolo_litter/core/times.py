"""When a photo was taken."""

import re
from datetime import datetime
from pathlib import Path

from mmyolo_litter.core.images import time_taken

TIME = re.compile(r'((?:19|20)\d\d)\D?(\d\d)\D?(\d\d)\D{0,4}(\d\d)\D?(\d\d)(?:\D?(\d\d))?')


def time_in(text: str) -> datetime | None:
    """The time in a text such as IMG_20220919_163023 or 2018-05-02 10-30, with the year first."""
    match = TIME.search(text)
    try:
        return datetime(*map(int, match.groups('0'))) if match else None  # type: ignore[arg-type]
    except ValueError:
        return None


def time_of(path: str) -> datetime | None:
    """By its EXIF, or else by its name up to any digest that Roboflow has added."""
    return time_in(time_taken(path)) or time_in(Path(path).stem.partition('.rf.')[0])
