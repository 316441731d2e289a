import json
import re

import numpy as np
import pytest

from mmyolo_litter import Predictor
from mmyolo_litter.core.images import read_image
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.export import graphs
from mmyolo_litter.inference.export.export import export
from mmyolo_litter.inference.runtimes.choice import load_runtime


@pytest.fixture(scope='module')
def exports(checkpoint, tmp_path_factory):
    return [export(checkpoint, x, tmp_path_factory.mktemp(x)) for x in ('onnx', 'openvino')]


def test_exports_predict_as_the_checkpoint_does(checkpoint, exports, shapes_data):
    photo = shapes_data / 'valid' / 'images' / 'valid-001.jpg'
    expected = Predictor(checkpoint, 0.05, amp=False)(photo)[0]
    assert len(expected)
    for model in exports:
        result = Predictor(model.parent, 0.05, amp=False)(photo)[0]
        assert result.class_names == expected.class_names
        assert result.boxes == pytest.approx(expected.boxes, abs=0.01)


def test_onnx_runtime_takes_a_batch_of_another_shape(checkpoint, exports, shapes_data):
    import onnx
    import onnxruntime

    onnx.checker.check_model(model := onnx.load(exports[0]), full_check=True)
    assert 'BatchNormalization' not in {node.op_type for node in model.graph.node}
    session = onnxruntime.InferenceSession(exports[0])
    card = json.loads(session.get_modelmeta().custom_metadata_map['mmyolo_litter'])
    assert (card['classes'], card['img_size']) == (['bottle', 'can', 'foam'], 128)

    pictures = [read_image(x, 128) for x in sorted(shapes_data.glob('valid/images/*'))[:2]]
    boxes, scores = session.run(None, dict(images=np.stack(pictures)[..., ::-1].copy()))
    for index, result in enumerate(Predictor(checkpoint, 0.05, amp=False)(pictures)):
        best = boxes[index, scores[index].max(1).argmax()].clip(0, (128, 96) * 2)
        assert best == pytest.approx(result.boxes[0], abs=0.01)


def test_a_graph_that_is_wrong_is_neither_kept_nor_used(checkpoint, tmp_path, monkeypatch):
    decode = graphs.DenseGraph.decode
    monkeypatch.setattr(graphs.DenseGraph, 'decode', lambda *arguments: decode(*arguments) + 1)
    with pytest.raises(UserError, match='does not match'):
        export(checkpoint, out=tmp_path)
    monkeypatch.setenv('MMYOLO_LITTER_CACHE', str(tmp_path))
    said = str(Predictor(checkpoint, device='cpu'))
    assert said.startswith('torch') and 'because its graph does not match it: boxes differ' in said
    assert not list(tmp_path.rglob('*.*'))


def test_nothing_is_overwritten(checkpoint, exports):
    with pytest.raises(UserError, match='of an earlier run'):
        export(checkpoint, out=exports[1])


def test_files_that_are_not_our_exports(exports, tmp_path):
    import onnx

    (tmp_path / 'cut.onnx').write_bytes(exports[0].read_bytes()[:5000])
    (tmp_path / 'alone.xml').write_bytes(exports[1].read_bytes())
    model = onnx.load(exports[0])
    del model.metadata_props[:]
    onnx.save(model, tmp_path / 'other.onnx')
    for name, cause in ('cut.onnx', 'damaged'), ('alone.xml', r'\.bin'), ('other.onnx', 'not an'):
        with pytest.raises(UserError, match=f'{name}: .*{cause}'):
            Predictor(tmp_path / name)


@pytest.mark.parametrize('kind', ['onnx', 'openvino'])
def test_int8_is_small_and_close(checkpoint, tiny_data, exports, tmp_path, kind):
    said = []
    model = export(checkpoint, kind, tmp_path, True, tiny_data, max_loss=1, say=said.append)
    assert re.search(r'val images: AP 0\.\d+ to .*AP50 ', said[-1])
    weights = model.with_suffix('.bin') if kind == 'openvino' else model
    assert weights.stat().st_size < 0.5 * exports[0].stat().st_size
    picture = read_image(tiny_data / 'valid' / 'images' / 'valid-000.jpg', 128)[None, ..., ::-1]
    int8, fp32 = (load_runtime(x).infer(picture.copy(), -1)[1] for x in (model, exports[0]))
    assert 0 < abs(np.log(int8 / fp32)).mean() < 0.1


def test_int8_that_loses_too_much_is_not_kept(checkpoint, tiny_data, tmp_path, monkeypatch):
    from mmyolo_litter.inference.export.quantize import Calibration

    monkeypatch.setattr(Calibration, '_write', lambda *_: None)
    monkeypatch.setattr(
        Calibration, '_score', lambda _, model, fp32=False: dict(AP=0, AP50=0.5 if fp32 else 0.48)
    )
    with pytest.raises(UserError, match=r'loses more than 0\.015'):
        export(checkpoint, out=tmp_path, int8=True, data=tiny_data)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize('name', ['yolov8_mpeb_helmet', 'yolov8n-gsconv_marine'])
def test_other_networks_pass_their_check(untrained, name):
    path = export(untrained(name)[0], 'openvino')
    assert Predictor(path).classes == ['a', 'b']
