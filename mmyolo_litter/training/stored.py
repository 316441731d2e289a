"""Using the config in a checkpoint, which may come from anyone.

MMEngine imports any name that it does not know, mmcv evaluates the name of an NMS, and some
registered classes open the files that their arguments name. So only listed types are built, and no
setting may hold a path, a URL or a dotted name.
"""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mmengine.config import Config
from mmengine.dataset import COLLATE_FUNCTIONS

from mmyolo_litter.errors import UserError
from mmyolo_litter.registry import LOCATIONS, register_all_modules
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.config import apply_options, load_config, read_config, set_classes
from mmyolo_litter.training.settings import plain
from mmyolo_litter.training.sizes import fit_anchors

UPSTREAM_TYPES = frozenset(
    """
    BN SyncBN GN LN SiLU Swish ReLU ReLU6 LeakyReLU GELU Mish HSwish HSigmoid Sigmoid nms
    Pad PackDetInputs DetDataPreprocessor YOLOv5DetDataPreprocessor CBAM NonLocal2d
    YOLODetector YOLOv8CSPDarknet YOLOv8PAFPN YOLOv8Head YOLOv8HeadModule
    YOLOv7Backbone YOLOv7PAFPN YOLOv7Head YOLOv7HeadModule YOLOv7p6HeadModule
    TinyDownSampleBlock ELANBlock EELANBlock
    YOLOv6EfficientRep YOLOv6CSPBep YOLOv6RepPAFPN YOLOv6CSPRepPAFPN YOLOv6RepBiPAFPN
    YOLOv6CSPRepBiPAFPN YOLOv6Head YOLOv6HeadModule RepVGGBlock ConvWrapper
    YOLOv5CSPDarknet YOLOv5PAFPN YOLOv5Head YOLOv5HeadModule YOLOV3 YOLOV3Neck YOLOV3Head
    YOLOXCSPDarknet YOLOXPAFPN YOLOXHead YOLOXHeadModule YOLOXBatchSyncRandomResize
    CSPNeXt CSPNeXtPAFPN RTMDetHead RTMDetSepBNHeadModule
    PPYOLOECSPResNet PPYOLOECSPPAFPN PPYOLOEHead PPYOLOEHeadModule PPYOLOEBasicBlock
    PPYOLOEDetDataPreprocessor PPYOLOEBatchRandomResize EffectiveSELayer
    FasterRCNN ResNet FPN RPNHead StandardRoIHead SingleRoIExtractor RoIAlign Shared2FCBBoxHead
    SingleStageDetector SSDVGG SSDNeck SSDHead ChannelMapper DETRHead
    CenterNet CTResNetNeck CornerNet HourglassNet
    MlvlPointGenerator AnchorGenerator SSDAnchorGenerator YOLOAnchorGenerator
    DistancePointBBoxCoder DeltaXYWHBBoxCoder YOLOBBoxCoder YOLOv5BBoxCoder YOLOXBBoxCoder
    BboxOverlaps2D BatchTaskAlignedAssigner BatchATSSAssigner BatchDynamicSoftLabelAssigner
    GridAssigner HungarianAssigner MaxIoUAssigner SimOTAAssigner
    BBoxL1Cost ClassificationCost IoUCost PseudoSampler RandomSampler
    CrossEntropyLoss DistributionFocalLoss GaussianFocalLoss QualityFocalLoss VarifocalLoss
    IoULoss GIoULoss L1Loss SmoothL1Loss MSELoss AssociativeEmbeddingLoss
    OptimWrapper SGD Adam AdamW EMAHook
    """.split()  # noqa: SIM905
)
"""Types of MMYOLO, MMDetection and mmcv that neither open a file nor evaluate an argument."""
LARGEST_NUMBER = 1_000_000

_WORD = re.compile(r'[\w-]*', re.ASCII)
_TUPLES = {'basesize_ratio_range', 'img', 'random_size_range'}
"""Settings that must be tuples, which JSON stores as lists."""
_LOAD_WEIGHTS = {'init_cfg', 'pretrained'}
_TYPES = {'type', 'constructor', 'ema_type'}
_NAMES_OF_CODE = {'_scope_': ('mmdet', 'mmyolo'), 'padding_mode': ('zeros',)}
"""Other settings whose value MMEngine may import, and the values that are safe."""


def config_for(
    checkpoint: Checkpoint, config: str | Path | None, options: Mapping[str, Any] | None = None
) -> Config:
    """The config to run a checkpoint with, at the size and with the classes that it has.

    Args:
        config: One that the user names, and so trusts. By default the checkpoint's own, vetted.
        options: Settings by dotted key, which come before the checkpoint's.
    """
    sizes = ['img_size', 'tile', *([] if 'img_size' in (options or {}) else ['max_zoom'])]
    trained = {key: checkpoint.config[key] for key in sizes if key in checkpoint.config}
    options = {**trained, **(options or {})}
    if config:
        cfg = load_config(config, options)
    else:
        apply_options(cfg := _own_config(checkpoint), options)
    fit_to_checkpoint(cfg, checkpoint)
    return cfg


def fit_to_checkpoint(cfg: Config, checkpoint: Checkpoint) -> None:
    """Give the config's model the checkpoint's classes and anchors."""
    if not (classes := checkpoint.classes or cfg.get('class_names')):
        raise UserError(f'{checkpoint.path}: it names no classes. Set class_names in the config.')
    cfg.img_size = cfg.img_size if cfg.img_size is not None else 640
    set_classes(cfg, classes)
    fit_anchors(cfg, (), checkpoint)


def _own_config(checkpoint: Checkpoint) -> Config:
    if not checkpoint.config:
        raise UserError(
            f'{checkpoint.path}: not a checkpoint of mmyolo_litter, so it holds no config. '
            'Name its config with --config.'
        )
    settings = read_config('_base_/runtime.py').to_dict() | dict(img_size=None, data_root=None)
    try:
        settings['model'] = dict(vetted(checkpoint.config['model']))
        pipeline = checkpoint.config['val_dataloader']['dataset']['pipeline']
        settings['val_dataloader']['dataset']['pipeline'] = vetted(pipeline)
    except (LookupError, TypeError, ValueError, UserError) as error:
        raise UserError(
            f'{checkpoint.path}: cannot use the config in it ({error}). If you trust the config '
            'that it was trained with, name that with --config.'
        ) from error
    return Config(settings, cfg_text=' ', filename=str(checkpoint.path))


def restored(current: Any, stored: Any, key: str = '') -> Any:
    """Stored settings. Only what differs from the trusted ``current`` ones is vetted."""
    if plain(current) == stored:
        return current
    if isinstance(current, dict) and isinstance(stored, dict):
        return {name: restored(current.get(name), value, name) for name, value in stored.items()}
    if isinstance(current, list | tuple) and isinstance(stored, list):
        known = [*current, *[None] * len(stored)]
        return type(current)(restored(a, b, key) for a, b in zip(known, stored, strict=False))
    return vetted(stored, key)


def vetted(settings: Any, key: str = '') -> Any:
    """The settings under a key, without pretrained weights. Raises a UserError unless harmless."""
    if key in _LOAD_WEIGHTS:
        return None
    if key in _TYPES:
        return _known_type(settings)
    if key in _NAMES_OF_CODE and settings not in _NAMES_OF_CODE[key]:
        raise UserError(f'the {key} {settings!r} could import code')
    if isinstance(settings, dict):
        return {name: vetted(value, name) for name, value in settings.items()}
    if isinstance(settings, list):
        items = [vetted(item) for item in settings]
        return tuple(items) if key in _TUPLES else items
    if isinstance(settings, str) and (not _WORD.fullmatch(settings) or settings in _TYPES):
        raise UserError(f'the value {settings!r} could name a file or code')
    if isinstance(settings, int | float) and abs(settings) > LARGEST_NUMBER:
        raise UserError(f'the value {settings} is over the limit of {LARGEST_NUMBER:,}')
    return settings


def _known_type(name: Any) -> str:
    register_all_modules(init_default_scope=False)
    bare = re.sub(r'^(mmdet|mmyolo)\.', '', str(name))
    for registry in COLLATE_FUNCTIONS, *(registry for registry, _ in LOCATIONS):
        module = getattr(registry.module_dict.get(bare), '__module__', '')
        if bare in UPSTREAM_TYPES or module.startswith('mmyolo_litter.'):
            return name
    raise UserError(f'{name!r} is not among the types that are built from a checkpoint')
