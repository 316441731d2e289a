"""Attention blocks, for ``plugins`` and ``c2f_plugins``."""

from mmyolo_litter.models.attention.global_attention import GlobalAttention
from mmyolo_litter.models.attention.multi_scale_attention import EMAttention
from mmyolo_litter.models.attention.squeeze_excite import SqueezeExcite
from mmyolo_litter.models.attention.timm_attention import (
    CoordinateAttention,
    MultiHeadSelfAttention,
)

__all__ = [
    'CoordinateAttention',
    'EMAttention',
    'GlobalAttention',
    'MultiHeadSelfAttention',
    'SqueezeExcite',
]
