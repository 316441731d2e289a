"""What an exported model carries besides its weights."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from mmyolo_litter.core.boxes import STRIDE, check_sizes
from mmyolo_litter.core.postprocess import NMS
from mmyolo_litter.errors import UserError

KEY = 'mmyolo_litter'
"""The name of the card in a model's metadata."""
VERSION = 1
"""Of the card and the graphs. Raising it also retires the cached conversions."""
_RATES = 'conf', 'precision', 'recall'


@dataclass(frozen=True)
class Card(NMS):
    """The classes, the input that the model was trained on, and the settings of its NMS."""

    classes: list[str]
    img_size: int
    tile: int | None = None
    stride: int = STRIDE
    """The input's sides are padded to multiples of this."""
    measured: dict[str, Any] | None = None
    """Its ``precision`` and ``recall`` on so many validation ``images``, and the ``conf``,
    ``img_size`` and ``tile`` that gave them."""

    def __post_init__(self) -> None:
        check_sizes(self.img_size, self.tile)
        counts = self.max_candidates, self.max_detections, self.stride
        if not (
            all(isinstance(x, str) for x in self.classes)
            and all(isinstance(x, int) and x > 0 for x in counts)
            and self.stride <= 8 * STRIDE
            and 0 <= self.iou_threshold <= 1
            and (self.measured is None or all(0 <= self.measured[x] <= 1 for x in _RATES))
        ):
            raise UserError('its classes, NMS settings or scores are not valid')

    def to_json(self) -> str:
        return json.dumps(dict(asdict(self), version=VERSION))


def read_card(text: str, path: Path) -> Card:
    try:
        fields = json.loads(text)
        if (version := fields.pop('version')) != VERSION:
            raise UserError(f'it has version {version}, and this release reads {VERSION}')
        return Card(**fields)
    except (AttributeError, KeyError, TypeError, ValueError, UserError) as error:
        raise UserError(f'{path}: cannot use the export ({error}). Export it again.') from None
