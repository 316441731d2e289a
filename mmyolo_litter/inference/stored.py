"""Building a detector from the config in a checkpoint, which may come from anyone.

MMEngine imports any name that it does not know, mmcv evaluates the name of an NMS, and some
registered classes open the files that their arguments name. So only listed types are built, and no
setting may hold a path, a URL or a dotted name.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mmengine.config import ConfigDict
from mmengine.dataset import Compose
from mmengine.model import revert_sync_batchnorm
from mmengine.registry import DefaultScope

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.card import Card
from mmyolo_litter.models.heads import SparseYOLOv8Head
from mmyolo_litter.registry import MODELS, TASK_UTILS, TRANSFORMS, register_all_modules
from mmyolo_litter.training.checkpoint import Checkpoint
from mmyolo_litter.training.weights import build_detector, require_fit

UPSTREAM_TYPES = frozenset(
    """
    BN SyncBN GN LN SiLU Swish ReLU ReLU6 LeakyReLU GELU Mish HSwish HSigmoid Sigmoid nms
    Pad PackDetInputs DetDataPreprocessor YOLOv5DetDataPreprocessor CBAM NonLocal2d
    YOLODetector YOLOv8CSPDarknet YOLOv8PAFPN YOLOv8Head YOLOv8HeadModule
    YOLOv7Backbone YOLOv7PAFPN YOLOv7Head YOLOv7HeadModule TinyDownSampleBlock
    YOLOv6EfficientRep YOLOv6RepPAFPN YOLOv6Head YOLOv6HeadModule
    YOLOv5CSPDarknet YOLOv5PAFPN YOLOv5Head YOLOv5HeadModule YOLOV3 YOLOV3Neck YOLOV3Head
    FasterRCNN ResNet FPN RPNHead StandardRoIHead SingleRoIExtractor RoIAlign Shared2FCBBoxHead
    SingleStageDetector SSDVGG SSDNeck SSDHead ChannelMapper DETRHead
    CenterNet CTResNetNeck CornerNet HourglassNet
    MlvlPointGenerator AnchorGenerator SSDAnchorGenerator YOLOAnchorGenerator
    DistancePointBBoxCoder DeltaXYWHBBoxCoder YOLOBBoxCoder YOLOv5BBoxCoder BboxOverlaps2D
    BatchTaskAlignedAssigner BatchATSSAssigner GridAssigner HungarianAssigner MaxIoUAssigner
    BBoxL1Cost ClassificationCost IoUCost PseudoSampler RandomSampler
    CrossEntropyLoss DistributionFocalLoss GaussianFocalLoss VarifocalLoss IoULoss GIoULoss
    L1Loss SmoothL1Loss MSELoss AssociativeEmbeddingLoss
    """.split()  # noqa: SIM905
)
"""Types of MMYOLO, MMDetection and mmcv that neither open a file nor evaluate an argument."""

_WORD = re.compile(r'[\w-]*', re.ASCII)
_TUPLES = {'basesize_ratio_range', 'img'}
"""Settings that must be tuples, which JSON stores as lists."""
_LOAD_WEIGHTS = {'init_cfg', 'pretrained'}
_NAMES_OF_CODE = {'_scope_': ('mmdet', 'mmyolo'), 'padding_mode': ('zeros',)}
"""Settings besides ``type`` whose value MMEngine may import, and the values that are safe."""


class StoredModel:
    """A checkpoint's ``detector`` with its weights, validation ``pipeline`` and ``card``."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        register_all_modules(init_default_scope=False)
        self.path, config = checkpoint.path, checkpoint.config
        with self._building():
            settings = ConfigDict(model=vetted(config['model']), filename=str(self.path))
            steps = vetted(config['val_dataloader']['dataset']['pipeline'])
            self.pipeline = Compose(steps)
        with self._building(named=True):
            self.detector = revert_sync_batchnorm(build_detector(settings)).eval()
            require_fit(self.detector, checkpoint, 'its own config')
        self.detector.load_state_dict(checkpoint.weights)
        self.exportable = isinstance(getattr(self.detector, 'bbox_head', None), SparseYOLOv8Head)
        with self._building():
            nms, limits = {}, settings.model.test_cfg
            if self.exportable:
                nms = dict(
                    multi_label=bool(limits.multi_label),
                    iou_threshold=limits.nms.iou_threshold,
                    max_candidates=limits.nms_pre,
                    max_detections=limits.max_per_img,
                )
                if self.detector.bbox_head.num_classes != len(checkpoint.classes):
                    raise UserError('it does not have one name for each class')
            sizes, measured = (
                (config['img_size'], config.get('tile')),
                checkpoint.meta.get('measured'),
            )
            self.card = Card(checkpoint.classes, *sizes, **nms, measured=measured)

    @contextmanager
    def _building(self, named: bool = False) -> Iterator[None]:
        try:
            with DefaultScope.overwrite_default_scope('mmyolo'):
                yield
        except Exception as error:  # unchecked settings fail in many ways
            if named and isinstance(error, UserError):
                raise
            raise UserError(f'{self.path}: cannot use the config in it ({error})') from error


def vetted(settings: Any, sequence: type = list) -> Any:
    """The settings without pretrained weights. Raises ``UserError`` unless they are harmless."""
    if isinstance(settings, list):
        return sequence(map(vetted, settings))
    if isinstance(settings, str) and (not _WORD.fullmatch(settings) or settings == 'type'):
        raise UserError(f'the value {settings!r} could name a file or code')
    if not isinstance(settings, dict):
        return settings
    for key, safe in _NAMES_OF_CODE.items():
        if key in settings and settings[key] not in safe:
            raise UserError(f'the {key} {settings[key]!r} could import code')
    return {key: _vetted_value(key, x) for key, x in settings.items()}


def _vetted_value(key: str, value: Any) -> Any:
    if key in _LOAD_WEIGHTS:
        return None
    return _known_type(value) if key == 'type' else vetted(value, tuple if key in _TUPLES else list)


def _known_type(name: Any) -> str:
    bare = re.sub(r'^(mmdet|mmyolo)\.', '', str(name))
    for registry in MODELS, TASK_UTILS, TRANSFORMS:
        module = getattr(registry.module_dict.get(bare), '__module__', '')
        if bare in UPSTREAM_TYPES or module.startswith('mmyolo_litter.'):
            return name
    raise UserError(f'{name!r} is not among the types that are built from a checkpoint')
