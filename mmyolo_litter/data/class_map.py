"""The rules of ``--classes``, which rename, merge and drop the classes of one set or several."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from mmyolo_litter.core.detections import UNKNOWN
from mmyolo_litter.core.names import match_classes
from mmyolo_litter.data.formats.parsing import read_yaml
from mmyolo_litter.data.formats.source import BAD_INPUT, class_name, explain
from mmyolo_litter.errors import UserError

Fate = str | int | None
"""What becomes of a class: its new name, ``UNKNOWN``, or None if it is dropped."""

_LISTS: dict[str, Fate] = dict(drop=None, unknown=UNKNOWN)
_ALL = 'all'


class _Rules:
    """Those for every set, or those for one."""

    def __init__(self, settings: Any, others: Sequence[str] = ()) -> None:
        settings = _mapping(settings, ['rename', *_LISTS, *others])
        pairs: list[tuple[str, Fate]] = [
            (old, class_name(new)) for old, new in _mapping(settings.get('rename')).items()
        ]
        self.rest = [fate for key, fate in _LISTS.items() if _is_all(settings.get(key))]
        """The fate of the classes that no rule names, if there is one."""
        for key, fate in _LISTS.items():
            if (names := settings.get(key)) and not _is_all(names):
                pairs += [(x, fate) for x in (names if isinstance(names, list) else [names])]
        self.named: dict[str, Fate] = {}
        for name, fate in pairs:
            if self.named.setdefault(class_name(name), fate) != fate:
                raise ValueError(f'the class {name!r} has two rules')
        if len(self.rest) > 1:
            raise ValueError('drop and unknown cannot both be all')

    def fate(self, name: str, otherwise: Fate) -> Fate:
        (place,) = match_classes([name], list(self.named))
        if place is not None:
            return list(self.named.values())[place]
        return self.rest[0] if self.rest else otherwise


class ClassMap:
    """For example::

        rename: {unknow: other, Drink can: can}
        drop: [Food waste]
        sets:
          lake: {drop: all}
          drone: {unknown: all}

    Args:
        rules: A YAML file, or what it holds.
        strict: Refuse a rule that fits no set or no class, which is likely a slip.
    """

    def __init__(self, rules: str | Path | Mapping | None = None, strict: bool = True) -> None:
        from_file, self._strict = isinstance(rules, str | Path), strict
        self._origin = str(rules) if from_file else 'class_map'
        try:
            self.settings = _mapping(
                read_yaml(str(Path(str(rules)).expanduser())) if from_file else rules
            )
            self._general = _Rules(self.settings, ['sets', 'codes'])
            codes = _mapping(self.settings.get('codes')).items()
            self.codes = {class_name(name): str(code) for name, code in codes}
            """For a survey's tables: each class's code in a list such as OSPAR's."""
            sets = _mapping(self.settings.get('sets'))
            self._sets = {str(name): _Rules(own) for name, own in sets.items()}
        except BAD_INPUT as error:
            cause, line = explain(error, 'YAML')
            place = f', line {line}' if line else ''
            raise UserError(f'{self._origin}{place}: {cause}') from None

    def is_background(self, set_name: str) -> bool:
        """Whether nothing in that set is an object, so that it needs no labels."""
        rules = self._of(set_name)
        return rules.rest == [None] and not any(rules.named.values())

    def fates(self, set_name: str, classes: Sequence[str]) -> list[Fate]:
        """A set's own rules come first, and then those for all."""
        return [self._of(set_name).fate(x, self._general.fate(x, x)) for x in classes]

    def check_sets(self, names: Sequence[str]) -> None:
        self._require(list(self._sets), names, 'set')

    def check_classes(self, classes: Mapping[str, Sequence[str]]) -> None:
        """The same for the classes of each set."""
        every = list(dict.fromkeys(x for names in classes.values() for x in names))
        self._require(list(self._general.named), every, 'class')
        for name, own in classes.items():
            if not self.is_background(name):
                self._require(list(self._of(name).named), own, f'class in {name}')

    def _of(self, set_name: str) -> _Rules:
        (place,) = match_classes([set_name], list(self._sets))
        return _Rules({}) if place is None else list(self._sets.values())[place]

    def _require(self, named: list[str], present: Sequence[str], what: str) -> None:
        if self._strict and None in (places := match_classes(named, present)):
            raise UserError(
                f'{self._origin}: there is no {what} called {named[places.index(None)]!r}, '
                f'only {", ".join(present)}'
            )


def _is_all(value: Any) -> bool:
    return isinstance(value, str) and value.lower() == _ALL


def _mapping(value: Any, keys: Sequence[str] = ()) -> dict:
    if not isinstance(value or {}, Mapping):
        raise ValueError(f'expected lines of the form "name: value", not {str(value)[:40]!r}')
    if keys and (strange := [key for key in value or () if key not in keys]):
        raise ValueError(f'{strange[0]!r} is not a rule. There are {", ".join(keys)}.')
    return dict(value or {})
