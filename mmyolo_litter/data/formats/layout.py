"""What paths say: which split a file is in, and which image a label is about."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from urllib.parse import unquote

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.core.names import folded
from mmyolo_litter.data.listing import folder_of, name_of, suffix_of

_SPLIT_WORDS = {
    **dict.fromkeys(('train', 'training', 'trainval', 'trainset'), 'train'),
    **dict.fromkeys(('val', 'valid', 'validation', 'valset'), 'val'),
    **dict.fromkeys(('test', 'testing', 'testset'), 'test'),
}


@lru_cache(maxsize=4096)
def split_named(path: str) -> str | None:
    """The split that a relative path names, as ``valid/images`` and ``x_val2017.json`` do.

    A part that is just a split's name outranks one that only contains it, and then the deepest
    part wins.
    """
    best, rank = None, 0
    for part in path.lower().split('/'):
        words = re.findall(r'[^\W\d_]+', part)
        splits = {_SPLIT_WORDS[word] for word in words if word in _SPLIT_WORDS}
        weight = 2 if len(words) == 1 else 1
        if len(splits) == 1 and weight >= rank:
            best, rank = splits.pop(), weight
    return best


def split_of(file: str, root: str) -> str | None:
    """The split that the folders between the root and the file name."""
    return split_named(folder_of(file).removeprefix(root))


def split_of_document(file: str, root: str) -> str | None:
    """The split of a label file for many images, whose own name counts too."""
    return split_named(without_suffix(file).removeprefix(root))


def without_suffix(path: str) -> str:
    return path.rpartition('.')[0]


class ImageFinder:
    """Finds images by the names in label files, which often come from another machine."""

    def __init__(self, images: Iterable[str], root: str) -> None:
        self._root = root
        self._by_path: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[str]] = defaultdict(list)
        self._splits = set()
        for image in images:
            stem = folded(without_suffix(image))
            self._by_path[stem].append(image)
            self._by_stem[name_of(stem)].append(image)
            self._splits.add(split_of(image, root))

    def find(self, name: str, label_file: str, split: str | None) -> list[str]:
        """The images that fit the name best: none, one, or several that nothing tells apart."""
        name = folded(name.strip().replace('\\', '/'))
        if found := self._find(name, label_file, split):
            return found
        # Label Studio names an image by its URL, which for a local file has the path after ?d=.
        in_url = unquote(re.split('[?&]', name.replace('?d=', ''))[0])
        return self._find(folded(in_url), label_file, split)

    def _find(self, name: str, label_file: str, split: str | None) -> list[str]:
        stem = without_suffix(name) if suffix_of(name) in IMAGE_SUFFIXES else name
        near = folded(folder_of(label_file))
        found = self._by_path.get(posixpath.normpath(posixpath.join(near, stem)))
        if not found:
            found = self._by_stem.get(name_of(stem), [])
            # Splits often number their images alike, so never borrow from another's folder.
            if split is not None and split in self._splits:
                allowed = (split, None, split_named(folder_of(name)))
                found = [image for image in found if split_of(image, self._root) in allowed]
        if len(found) < 2:
            return found
        label_parts, name_parts = near.split('/'), stem.split('/')

        def fit(image: str) -> tuple[int, ...]:
            parts = folded(without_suffix(image)).split('/')
            return (
                split is not None and split_of(image, self._root) == split,
                _shared(parts[::-1], name_parts[::-1]),
                _shared(parts, label_parts),
                _shared(parts[-2::-1], label_parts[::-1]),
                suffix_of(image) == suffix_of(name),
                'images' in parts[-2],
            )

        fits = [fit(image) for image in found]
        best = max(fits)
        return [image for image, score in zip(found, fits, strict=True) if score == best]


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many leading parts are the same."""
    return len(posixpath.commonprefix([list(first), list(second)]))
