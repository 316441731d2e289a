"""The neck of YOLOv3-tiny."""

import torch
from torch import Tensor, nn

from mmyolo_litter.models.baselines.darknet import darknet_conv
from mmyolo_litter.registry import MODELS


@MODELS.register_module()
class TinyYOLOv3Neck(nn.Module):
    """From ``TinyDarknet``'s maps to 256 channels at stride 32, and 384 at stride 16."""

    def __init__(self) -> None:
        super().__init__()
        self.reduce = darknet_conv(1024, 256, 1)
        self.upsample = nn.Sequential(darknet_conv(256, 128, 1), nn.Upsample(scale_factor=2))

    def forward(self, maps: tuple[Tensor, Tensor]) -> tuple[Tensor, Tensor]:
        coarse = self.reduce(maps[1])
        return coarse, torch.cat([self.upsample(coarse), maps[0]], 1)
