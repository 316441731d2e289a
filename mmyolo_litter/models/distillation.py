"""Keeping a small backbone's features general, by a large self-supervised teacher."""

from functools import cache
from typing import Any

import torch
import torch.nn.functional as F
from mmyolo.models.detectors import YOLODetector
from torch import Tensor

from mmyolo_litter.models.pretrained import hub_weights
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class DistilledDetector(YOLODetector):
    """Also trains its backbone to tell what a vision transformer sees in each 16 px cell.

    It has ``YOLODetector``'s weights and predictions. Its input is normalised as for ImageNet.

    Args:
        teacher: The name of the transformer in timm.
        teacher_weight: The weight of that loss, which is ``unexplained``.
    """

    def __init__(
        self,
        teacher: str = 'vit_small_patch14_dinov2.lvd142m',
        teacher_weight: float = 8.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.teacher, self.teacher_weight = teacher, teacher_weight

    def loss(self, batch_inputs: Tensor, batch_data_samples: list | dict) -> dict[str, Tensor]:
        maps = self.backbone(batch_inputs)
        losses = self.bbox_head.loss(self.neck(maps), batch_data_samples)
        cells = maps[-2].shape[2:]
        with torch.no_grad():
            teacher = _teacher(self.teacher, batch_inputs.device, maps[-1].dtype)
            size = [x * teacher.patch_embed.patch_size[0] for x in cells]
            images = F.interpolate(batch_inputs.to(maps[-1].dtype), size, mode='bilinear')
            tokens = teacher.forward_features(images)[:, teacher.num_prefix_tokens :]
        features = torch.cat([maps[-2], F.interpolate(maps[-1], cells, mode='bilinear')], 1)
        share = unexplained(features.permute(0, 2, 3, 1).flatten(0, 2), tokens.flatten(0, 1))
        return dict(losses, loss_teacher=self.teacher_weight * len(batch_inputs) * share)


def unexplained(features: Tensor, targets: Tensor) -> Tensor:
    """The share of the targets' variance that the best linear map of the features leaves.

    That map is solved for in each batch, so it has no weights to learn or to store.
    """
    x, y = (rows.float() - rows.float().mean(0) for rows in (features, targets))
    with torch.no_grad():
        gram = x.T @ x
        gram.diagonal().add_(1e-4 * gram.diagonal().mean())
        best = torch.linalg.solve_ex(gram, x.T @ y).result
    return (x @ best - y).square().mean() / y.square().mean()


@cache
def _teacher(name: str, device: torch.device, dtype: torch.dtype) -> Any:
    import timm  # slow, and few configs need it

    network = timm.create_model(name, dynamic_img_size=True)
    network.load_state_dict(hub_weights(f'timm/{name}'))
    return network.to(device, dtype).eval()
