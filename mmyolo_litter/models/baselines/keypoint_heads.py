"""MMDetection's CenterNet and CornerNet heads, whose decoding cannot take channels-last maps."""

from typing import Any

from mmdet.models.dense_heads import CenterNetHead, CornerHead
from mmengine.structures import InstanceData
from torch import Tensor

from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class LitterCenterNetHead(CenterNetHead):
    """It also expects the photo in the top left corner, and keeps ``max_per_img`` peaks."""

    def _predict_by_feat_single(
        self, heat: Tensor, sizes: Tensor, offsets: Tensor, img_meta: dict, **kwargs: Any
    ) -> InstanceData:
        self.test_cfg.topk = min(self.test_cfg.max_per_img, heat.numel())
        meta = dict(img_meta, border=(0, 0, 0, 0))
        return super()._predict_by_feat_single(heat.contiguous(), sizes, offsets, meta, **kwargs)


@MODELS.register_module()
class LitterCornerHead(CornerHead):
    """It also takes no more corners than a small map has."""

    def _decode_heatmap(self, tl_heat: Tensor, br_heat: Tensor, k: int, **kwargs: Any) -> tuple:
        heats = tl_heat.contiguous(), br_heat.contiguous()
        return super()._decode_heatmap(*heats, k=min(k, tl_heat.numel()), **kwargs)
