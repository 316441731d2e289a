import pytest

from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.provenance import pretraining


@pytest.mark.parametrize(
    ('name', 'options', 'expected'),
    [
        ('yolov8_mpeb_helmet', {}, 'none'),
        ('yolov8_mpeb_helmet', {'model.backbone.pretrained': True}, 'ImageNet'),
        ('ssd300_marine', {}, 'timm/vgg16.tv_in1k'),
        ('detr_r50_marine', {}, 'facebook/detr-resnet-50'),
        ('yolov3n_marine', {}, 'none'),
        ('ssd300_marine', {'load_from': 'runs/river/best.pth'}, 'river/best.pth'),
    ],
)
def test_pretraining(name, options, expected):
    assert (', '.join(pretraining(load_config(name, options).to_dict())) or 'none') == expected
