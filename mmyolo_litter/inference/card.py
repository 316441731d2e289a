"""What an exported model carries besides its weights."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from mmyolo_litter.core.boxes import STRIDE, check_sizes, input_side
from mmyolo_litter.core.postprocess import CONFIDENCE, NMS
from mmyolo_litter.core.views import View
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
    max_zoom: float | None = None
    """The most that a picture is enlarged on its way to ``img_size``."""
    conf: float = CONFIDENCE
    """The default threshold."""
    trained_on: list[str] = field(default_factory=list)
    """A line for each source of its weights: pretraining, and its own and its ancestors' sets."""

    def __post_init__(self) -> None:
        check_sizes(self.img_size, self.tile)
        counts = self.max_candidates, self.max_detections, self.stride
        if not (
            all(isinstance(x, str) for x in (*self.classes, *self.trained_on))
            and all(isinstance(x, int) and x > 0 for x in counts)
            and self.stride <= 8 * STRIDE
            and (self.max_zoom is None or self.max_zoom >= 1)
            and 0 <= self.conf <= 1
            and 0 <= self.iou_threshold <= 1
            and (self.measured is None or all(0 <= self.measured[x] <= 1 for x in _RATES))
        ):
            raise UserError('its classes, NMS settings or scores are not valid')

    def side_for(self, view: View) -> int:
        """The longer side at which the network is shown it."""
        return input_side(view.width, view.height, self.img_size, self.max_zoom)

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
