import csv
import json

import av
import numpy as np
import pytest
from pycocotools.coco import COCO

from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.inference.writers.saving import save

BOXES = [[8, 8, 40, 24], [64, 48, 96, 80]]


def saved(predictor, source, out, **options):
    out.mkdir()
    list(save(predictor.stream(source), out, predictor, **options))
    return rows_of(out)


def rows_of(out):
    with (out / 'detections.csv').open(newline='', encoding='utf-8') as file:
        return list(csv.DictReader(file))


def test_names_stay_text(red_finder, scene, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_picture('=cmd, "é".png', scene(*BOXES))
    first, second = saved(red_finder(classes=['@sum', '瓶\n2']), '.', tmp_path / 'out')
    box = dict(x1='8.00', y1='8.00', x2='40.00', y2='24.00')
    assert (
        first
        == {'source': '\'=cmd, "é".png', 'frame': '0', 'class': "'@sum", 'score': '0.9000'} | box
    )
    assert second['class'] == '瓶\n2'


@pytest.mark.parametrize('labels', ['yolo', 'coco'])
def test_like_names_do_not_collide_and_labels_load_back(
    red_finder, scene, write_video, tmp_path, labels
):
    names = 'a/images/x.png', 'a/images/X.bmp', 'a/images/x-2.png', 'a_images_x.png', 'val/x.png'
    for left, name in enumerate(names):
        save_picture(tmp_path / 'in' / name, scene((left, 0, 30, 30), BOXES[1]))
    save_picture(tmp_path / 'in' / 'empty.png', scene())
    write_video(tmp_path / 'in' / 'clip.mp4', frames=2)
    predictor, out = red_finder(classes=['no', '007', 'unseen']), tmp_path / 'out'
    saved(predictor, tmp_path / 'in', out, labels=labels)
    assert len({str(x).lower() for x in (out / 'drawn').rglob('*.jpg')}) == 6

    data = load_data(out / 'model-labelled', training=False)
    assert data.classes == ('no', '007', 'unseen')
    (records,) = data.splits.values()
    assert len(records) == 8
    for record in records:
        (result,) = predictor(record.path)
        assert record.boxes == pytest.approx(result.boxes, abs=1)
        assert record.labels.tolist() == result.labels.tolist()
    description = out / 'model-labelled' / {'yolo': 'data.yaml', 'coco': 'annotations.json'}[labels]
    assert 'Model-labelled' in description.read_text()
    assert labels == 'yolo' or len(COCO(description).anns) == 12


def test_the_video_is_h264_with_the_sources_times(red_finder, write_video, tmp_path):
    saved(red_finder(), write_video(tmp_path / 'a.mkv'), tmp_path / 'out')
    content = (path := tmp_path / 'out' / 'drawn' / 'a.mp4').read_bytes()
    assert content.index(b'moov') < content.index(b'mdat')
    with av.open(path) as file:
        frames = list(file.decode(video=0))
        assert (file.streams.video[0].name, frames[0].format.name) == ('h264', 'yuv420p')
    assert [x.time for x in frames] == pytest.approx(np.arange(20) / 10, abs=1e-3)
    assert frames[0].to_ndarray(format='bgr24')[24, 10] == pytest.approx((0, 0, 255), abs=20)


def test_an_interruption_leaves_files_that_agree(red_finder, write_video, tmp_path):
    def interrupted(results):
        for result in results:
            if result.frame == 30:
                raise KeyboardInterrupt
            yield result

    results = red_finder().stream(write_video(tmp_path / 'a.mp4', frames=40))
    with pytest.raises(KeyboardInterrupt):
        list(save(interrupted(results), tmp_path, red_finder(), labels='coco'))
    labels = json.loads((tmp_path / 'model-labelled' / 'annotations.json').read_text())
    with av.open(tmp_path / 'drawn' / 'a.mp4') as file:
        frames = len(list(file.decode(video=0)))
    assert len(rows_of(tmp_path)) == len(labels['annotations']) == frames > 10
