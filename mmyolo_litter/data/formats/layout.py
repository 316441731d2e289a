"""What paths say: which split a file is in, and which image a label is about."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from urllib.parse import unquote

from mmyolo_litter.core.images import IMAGE_SUFFIXES
from mmyolo_litter.core.names import folded
from mmyolo_litter.data.listing import folder_of, name_of, suffix_of

_SPLIT_WORDS = {
    **dict.fromkeys(('train', 'training', 'trainval', 'trainset'), 'train'),
    **dict.fromkeys(('val', 'valid', 'validation', 'valset'), 'val'),
    **dict.fromkeys(('test', 'testing', 'testset'), 'test'),
}
_UPLOAD = re.compile(r'[0-9a-f]{8}(?:-|__)(.+)')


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
        self._stems_in: dict[str, set[str]] = defaultdict(set)
        self._may_hold = cache(self._folder_fits)
        for image in images:
            stem = folded(without_suffix(image))
            self._by_path[stem].append(image)
            self._by_stem[name_of(stem)].append(image)
            self._stems_in[folder_of(stem)].add(name_of(stem))
            self._splits.add(split_of(image, root))

    def find(self, name: str, label_file: str, split: str | None) -> list[str]:
        """The images that fit the name best: none, one, or several that nothing tells apart."""
        name = folded(name.strip().replace('\\', '/'))
        if found := self._find(name, label_file, split):
            return found
        # Label Studio names an image by its URL, which for a local file has the path after ?d=.
        in_url = unquote(re.split('[?&]', name.replace('?d=', ''))[0])
        if found := self._find(folded(in_url), label_file, split):
            return found
        # It also changes the name of an upload: 8 hex digits come first, and spaces go.
        if upload := _UPLOAD.fullmatch(_stem(name_of(folded(in_url)))):
            stems = self._by_upload_name.get(_upload_name(upload[1]), [])
            return [image for stem in stems for image in self._find(stem, label_file, split)]
        return []

    @cached_property
    def _by_upload_name(self) -> dict[str, list[str]]:
        stems = defaultdict(list)
        for stem in self._by_stem:
            stems[_upload_name(stem)].append(stem)
        return stems

    def _folder_fits(self, folder: str, named: str, near: str) -> bool:
        """Whether labels in the folder ``near`` can mean ``folder`` when they name ``named``.

        They cannot if they lead to another folder that numbers its images alike, or to another
        in a series such as batch_1 and batch_2.
        """
        own, meant = (
            {part for path in paths for part in path.removeprefix(folded(self._root)).split('/')}
            for paths in ([folder], [named, near])
        )
        if _series(own - meant) & _series(meant - own):
            return False
        return not any(
            _nearness(other, named, near) > _nearness(folder, named, near)
            and not stems.isdisjoint(self._stems_in[folder])
            for other, stems in self._stems_in.items()
        )

    def _find(self, name: str, label_file: str, split: str | None) -> list[str]:
        stem, near = _stem(name), folded(folder_of(label_file))
        if found := self._by_path.get(posixpath.normpath(posixpath.join(near, stem))):
            return self._best(found, name, near, split)
        found = self._by_stem.get(name_of(stem), [])
        # Splits often number their images alike, so never borrow from another's folder.
        if split is not None and split in self._splits:
            allowed = (split, None, split_named(folder_of(name)))
            found = [image for image in found if split_of(image, self._root) in allowed]
        found = self._best(found, name, near, split)
        return [x for x in found if self._may_hold(folded(folder_of(x)), folder_of(stem), near)]

    def _best(self, found: list[str], name: str, near: str, split: str | None) -> list[str]:
        if len(found) < 2:
            return found

        def fit(image: str) -> tuple[int, ...]:
            folder = folded(folder_of(image))
            return (
                split is not None and split_of(image, self._root) == split,
                *_nearness(folder, folder_of(name), near),
                suffix_of(image) == suffix_of(name),
                'images' in name_of(folder),
            )

        fits = [fit(image) for image in found]
        best = max(fits)
        return [image for image, score in zip(found, fits, strict=True) if score == best]


def _stem(name: str) -> str:
    return without_suffix(name) if suffix_of(name) in IMAGE_SUFFIXES else name


def _upload_name(stem: str) -> str:
    return re.sub(r'[^-\w.]', '', stem.replace(' ', '_'))


def _series(names: set[str]) -> set[str]:
    """The numbered names without their numbers. Train2014 and train2017 are one split."""
    numbered = [name for name in names if re.search(r'\d', name) and not split_named(name)]
    return {re.sub(r'\d+', '#', name) for name in numbered if not name.isdigit()}


def _nearness(folder: str, named: str, near: str) -> tuple[int, int, int]:
    """How well an image's folder fits the folder that a label names, and the label's own."""
    parts, label_parts = folder.split('/'), near.split('/')
    return (
        _shared(parts[::-1], named.split('/')[::-1]),
        _shared(parts, label_parts),
        _shared(parts[::-1], label_parts[::-1]),
    )


def _shared(first: Sequence[str], second: Sequence[str]) -> int:
    """How many leading parts are the same."""
    return len(posixpath.commonprefix([list(first), list(second)]))
