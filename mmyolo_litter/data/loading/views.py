"""The parts of photos that a network is shown: each whole photo, followed by its tiles if any."""

from collections.abc import Sequence

import numpy as np

from mmyolo_litter.core.boxes import fitted_size, input_side
from mmyolo_litter.core.tiling import view_windows
from mmyolo_litter.data.records import Record


class Views:
    """For each view, its photo, its window in that photo, and its width and height as an input."""

    def __init__(
        self,
        records: Sequence[Record],
        img_size: int,
        tile: int | None,
        max_zoom: float | None = None,
    ) -> None:
        rows = []
        for photo, record in enumerate(records):
            for x1, y1, x2, y2 in view_windows(record.width, record.height, tile).tolist():
                side = input_side(x2 - x1, y2 - y1, img_size, max_zoom)
                rows.append((photo, x1, y1, x2, y2, *fitted_size(x2 - x1, y2 - y1, side)))
        table = np.array(rows, np.int64)
        self.photos, self.windows, self.sizes = table[:, 0].copy(), table[:, 1:5], table[:, 5:]

    def of_photo(self, photo: int) -> range:
        return range(*np.searchsorted(self.photos, [photo, photo + 1]))
