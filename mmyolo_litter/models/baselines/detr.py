"""MMDetection's DETR, started from its authors' COCO weights, with any number of queries."""

import re
from typing import Any

import torch
from mmdet.models.detectors import DETR
from torch import Tensor

from mmyolo_litter.models.pretrained import hub_weights
from mmyolo_litter.registry import MODELS

_RENAMED = {
    r'^model\.': '',
    r'conv_encoder\.model\.': '',
    r'^input_projection': 'neck.convs.0.conv',
    r'^query_position_embeddings': 'query_embedding',
    r'^decoder\.layernorm': 'decoder.post_norm',
    r'self_attn_layer_norm': 'norms.0',
    r'encoder_attn_layer_norm': 'norms.1',
    r'^(encoder.*)final_layer_norm': r'\1norms.1',
    r'^(decoder.*)final_layer_norm': r'\1norms.2',
    r'self_attn\.': 'self_attn.attn.',
    r'encoder_attn\.': 'cross_attn.attn.',
    r'\.fc1\.': '.ffn.layers.0.0.',
    r'\.fc2\.': '.ffn.layers.1.',
    r'^bbox_predictor\.layers\.0': 'bbox_head.reg_ffn.layers.0.0',
    r'^bbox_predictor\.layers\.1': 'bbox_head.reg_ffn.layers.1',
    r'^bbox_predictor\.layers\.2': 'bbox_head.fc_reg',
    r'^class_labels_classifier': 'bbox_head.fc_cls',
}
QUERY_NOISE = 0.1


def to_mmdet(weights: dict[str, Tensor]) -> dict[str, Tensor]:
    """The tensors of the Transformers library's DETR, as MMDetection names and joins them."""
    renamed = {}
    for key, tensor in weights.items():
        for pattern, replacement in _RENAMED.items():
            key = re.sub(pattern, replacement, key)
        renamed[key] = tensor
    for key in [key for key in renamed if '.q_proj.' in key]:
        parts = [renamed.pop(key.replace('q_proj', f'{x}_proj')) for x in 'qkv']
        renamed[key.replace('q_proj.', 'in_proj_')] = torch.cat(parts)
    return renamed


@MODELS.register_module()
class PretrainedDETR(DETR):
    """Only its classifier starts afresh. Extra queries are noisy copies of the trained ones.

    Such copies find each object again, and a short run does not unlearn that.

    Args:
        pretrained: The Hugging Face repository to start training from, or None.
    """

    def __init__(self, pretrained: str | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.pretrained = pretrained
        limits = self.bbox_head.test_cfg
        limits['max_per_img'] = min(limits['max_per_img'], self.num_queries)

    def init_weights(self) -> None:
        super().init_weights()
        if not self.pretrained:
            return
        weights = to_mmdet(hub_weights(self.pretrained))
        weights |= self.bbox_head.fc_cls.state_dict(prefix='bbox_head.fc_cls.')
        trained = weights['query_embedding.weight']
        queries = trained[torch.arange(self.num_queries) % len(trained)]
        extra = queries[len(trained) :]
        extra += torch.randn_like(extra) * trained.std() * QUERY_NOISE
        self.load_state_dict(weights | {'query_embedding.weight': queries})
