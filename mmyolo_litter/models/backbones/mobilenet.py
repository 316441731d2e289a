"""timm's MobileNets as MMYOLO backbones."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any

from mmcv.cnn import ConvModule
from mmyolo.models.backbones import BaseBackbone
from torch import Tensor, nn

from mmyolo_litter.models.pretrained import hub_weights
from mmyolo_litter.registry import MODELS


class MobileNet(BaseBackbone):
    """Cut before its last, wide convolution. ``out_indices`` 1 to 4 give strides 4 to 32.

    Args:
        pretrained: Start training from ImageNet weights.
        out_channels: Widen each output to this by a 1 x 1 convolution, for a neck that needs it.
        kwargs: ``BaseBackbone``'s, such as ``plugins`` and ``frozen_stages``.
    """

    timm_name: str
    widths: tuple[int, ...]
    """The channels of the stem and of the four stages, at strides 2 to 32."""

    def __init__(
        self, pretrained: bool = False, out_channels: Sequence[int] | None = None, **kwargs: Any
    ) -> None:
        self.pretrained = pretrained
        self._parts = self._split(self._timm_network())
        super().__init__([self.widths[i : i + 2] for i in range(4)], **kwargs)
        del self._parts
        self.projections = nn.ModuleList(nn.Identity() for _ in self.out_indices)
        if out_channels:
            self.projections = nn.ModuleList(
                ConvModule(
                    self.widths[i], x, 1, norm_cfg=dict(type='BN'), act_cfg=dict(type='SiLU')
                )
                for i, x in zip(self.out_indices, out_channels, strict=True)
            )

    def build_stem_layer(self) -> nn.Module:
        return self._parts[0]

    def build_stage_layer(self, stage_idx: int, setting: list) -> list[nn.Module]:
        return [self._parts[stage_idx + 1]]

    def init_weights(self) -> None:
        if self.init_cfg:
            super().init_weights()
        elif self.pretrained:
            (source := self._timm_network()).load_state_dict(hub_weights(f'timm/{self.timm_name}'))
            ours = self.stem, *(getattr(self, name)[0] for name in self.layers[1:])
            for part, trained in zip(ours, self._split(source), strict=True):
                part.load_state_dict(trained.state_dict())

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        return tuple(f(y) for f, y in zip(self.projections, super().forward(x), strict=True))

    def _timm_network(self) -> Any:
        import timm  # slow, and few configs need it

        return timm.create_model(self.timm_name)

    @abstractmethod
    def _split(self, network: Any) -> list[nn.Module]:
        """The stem and the four stages of timm's network."""


@MODELS.register_module()
class MobileNetV3(MobileNet):
    """MobileNetV3-Large (YOLOv8-MPEB, section 3.2)."""

    timm_name = 'mobilenetv3_large_100.ra_in1k'
    widths = 16, 24, 40, 112, 160

    def _split(self, network: Any) -> list[nn.Module]:
        blocks = network.blocks
        stem = nn.Sequential(network.conv_stem, network.bn1, blocks[0])
        return [stem, blocks[1], blocks[2], blocks[3:5], blocks[5]]


@MODELS.register_module()
class MobileNetV4(MobileNet):
    """MobileNetV4-Conv-S (Qin et al., 2024). Its fine stages are plain convolutions, so fast."""

    timm_name = 'mobilenetv4_conv_small.e2400_r224_in1k'
    widths = 32, 32, 64, 96, 128

    def _split(self, network: Any) -> list[nn.Module]:
        return [nn.Sequential(network.conv_stem, network.bn1), *network.blocks[:4]]
