"""mmdet 3.3's ``SSDHead`` has no ``loss_cls``, yet the base class reads it in every prediction.

This can go when ``SSDHead`` sets it.
"""

from typing import Any


def install(module: Any) -> None:
    """Change ``mmdet.models.dense_heads.ssd_head``."""
    module.SSDHead.loss_cls = None
