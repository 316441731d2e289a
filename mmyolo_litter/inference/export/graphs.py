"""A detector as one graph, from uint8 pixels to the boxes and scores before NMS."""

import io
import warnings
from typing import Any

import onnx
import torch
import torch.nn.functional as F
from mmcv.cnn import ConvModule
from mmyolo.models.dense_heads import YOLOv8HeadModule
from torch import Tensor, nn

from mmyolo_litter.inference.card import KEY, Card
from mmyolo_litter.models.candidates import class_scores, decode_anchors
from mmyolo_litter.training.fast_path import fold_batch_norm


class AnchorGraph(nn.Module):
    """RGB ``images`` (N, H, W, 3) to ``boxes`` (N, anchors, 4) and ``scores`` for each class.

    Args:
        detector: Has one of MMYOLO's heads. Its batch norm is folded in place.
    """

    def __init__(self, detector: Any) -> None:
        super().__init__()
        self.detector: Any = fold_batch_norm(detector)
        self.head = detector.bbox_head.head_module
        self.eval()

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        return decode_anchors(self.detector.bbox_head, self.features(images))

    def features(self, images: Tensor) -> tuple[Tensor, ...]:
        settings = self.detector.data_preprocessor
        pixels = images.float() if settings._channel_conversion else images.float().flip(3)
        if settings._enable_normalize:
            mean, std = settings.mean.flatten(), settings.std.flatten()
            pixels = (pixels - mean if mean.any() else pixels) / std
        return self.detector.extract_feat(pixels.permute(0, 3, 1, 2))


class DenseGraph(AnchorGraph):
    """The same for YOLOv8's head, whose boxes it decodes with no traced size of a map."""

    def forward(self, images: Tensor) -> tuple[Tensor, Tensor]:
        boxes, scores = [], []
        for level, features in enumerate(self.features(images)):
            scores.append(_rows(self.scores(features, level)))
            sides = _rows(self.head.reg_preds[level](features))
            boxes.append(self.decode(sides, _cells(*self.grid(images, level)), level))
        return torch.cat(boxes, 1), torch.cat(scores, 1)

    def scores(self, features: Tensor, level: int) -> Tensor:
        return class_scores(self.detector.bbox_head, self.head.cls_preds[level](features), 1)

    def grid(self, images: Tensor, level: int) -> tuple[int, int]:
        """A level's rows and columns. Not from its map, whose traced size some layers freeze."""
        stride = self.head.featmap_strides[level]
        return images.shape[1] // stride, images.shape[2] // stride

    def decode(self, sides: Tensor, cells: Tensor, level: int) -> Tensor:
        """Boxes from the (N, anchors, 4 * bins) logits of the distances to their sides."""
        bins = sides.reshape(-1, cells.shape[0], 4, self.head.reg_max)
        distances = (bins.softmax(3) * self.head.proj).sum(3) * torch.tensor([-1.0, -1, 1, 1])
        return (cells.repeat(1, 2) + 0.5 + distances) * self.head.featmap_strides[level]


class SparseGraph(DenseGraph):
    """The rows of ``DenseGraph`` whose best score is over ``threshold``, for one image.

    The box branch is a fifth of YOLOv8n's work and nearly half of a P2 model's, and few anchors
    need a box. Its two 3 x 3 convolutions run as matrix products: the second at those anchors
    alone, and the first at them and their neighbours.
    """

    def forward(self, images: Tensor, threshold: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        boxes, scores = [], []
        for level, features in enumerate(self.features(images)):
            first, second, last = self.head.reg_preds[level]
            odds = self.scores(features, level)
            wanted = (odds.amax(1, keepdim=True) > threshold).float()
            near = F.max_pool2d(wanted, 3, 1, 1).flatten()
            (anchors, count), (neighbours, _) = _places(wanted.flatten()), _places(near)
            taps, inside = _taps(*(grid := self.grid(images, level)))
            hidden = _convolve(first, _rows(features)[0], taps[neighbours], inside[neighbours])
            row_of = (near.int().cumsum(0) - 1).clamp(min=0)
            hidden = _convolve(second, hidden, row_of[taps[anchors]], inside[anchors])
            sides = F.linear(hidden, last.weight.flatten(1), last.bias)
            boxes.append(self.decode(sides[None], _cells(*grid)[anchors], level)[:, :count])
            scores.append(_rows(odds)[:, anchors[:count]])
        return torch.cat(boxes, 1), torch.cat(scores, 1)


def graph_of(detector: Any, sparse: bool) -> AnchorGraph:
    """The fastest graph that the detector's head allows: a ``SparseGraph`` only if ``sparse``."""
    head = detector.bbox_head.head_module
    if type(head) is not YOLOv8HeadModule or head.reg_max == 1:
        return AnchorGraph(detector)
    return SparseGraph(detector) if sparse else DenseGraph(detector)


def to_onnx(graph: AnchorGraph, card: Card) -> bytes:
    """The graph, for images of any height and width that are multiples of the card's stride."""
    inputs = dict(images=torch.zeros(1, 2 * card.stride, 3 * card.stride, 3, dtype=torch.uint8))
    axes = dict(images={1: 'height', 2: 'width'}, boxes={1: 'anchors'}, scores={1: 'anchors'})
    if isinstance(graph, SparseGraph):
        inputs['threshold'] = torch.zeros(1)
    else:
        axes = {name: {0: 'batch', **sizes} for name, sizes in axes.items()}
    with io.BytesIO() as file, warnings.catch_warnings():
        warnings.simplefilter('ignore')
        torch.onnx.export(
            graph,
            tuple(inputs.values()),
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            output_names=['boxes', 'scores'],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,  # tracing takes a fraction of a second
        )
        model = onnx.load_from_string(file.getvalue())
    onnx.helper.set_model_props(model, {KEY: card.to_json()})
    return model.SerializeToString()


def _rows(maps: Tensor) -> Tensor:
    return maps.permute(0, 2, 3, 1).flatten(1, 2)


def _cells(height: int, width: int) -> Tensor:
    """The column and row of each anchor."""
    rows, columns = torch.meshgrid(torch.arange(height), torch.arange(width), indexing='ij')
    return torch.stack([columns.flatten(), rows.flatten()], 1)


def _taps(height: int, width: int) -> tuple[Tensor, Tensor]:
    """The nine anchors around each anchor, and whether each is inside the map."""
    cells, steps = _cells(height, width), torch.arange(9)
    x, y = cells[:, :1] + (steps % 3 - 1), cells[:, 1:] + (steps // 3 - 1)
    inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return torch.where(inside, y * width + x, cells[:, 1:] * width + cells[:, :1]), inside.float()


def _places(mask: Tensor) -> tuple[Tensor, int]:
    """Where the mask is set, padded with zeros to a power of two, and the true count.

    OpenVINO compiles and keeps a kernel for each length that it meets, which takes milliseconds.
    """
    places, lengths = mask.nonzero()[:, 0], 2 ** torch.arange(3, 24)
    count = places.shape[0]
    padding = places.new_zeros(lengths[(lengths < count).sum()] - count)  # type: ignore[call-overload]
    return torch.cat([places, padding]), count


def _convolve(block: ConvModule, rows: Tensor, taps: Tensor, inside: Tensor) -> Tensor:
    weight = block.conv.weight.permute(0, 2, 3, 1).flatten(1)
    patches = (rows[taps] * inside[..., None]).reshape(-1, weight.shape[1])
    return block.activate(F.linear(patches, weight, block.conv.bias))
