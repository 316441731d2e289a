from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import ANY_CLASS

ROWS = """10,10,30,30,0,0,0,0,
15,15,10,10,1,4,0,0,
36,15,10,10,1,4,0,0,
60,10,10,10,0,11,0,0,
60,30,10,10,0,1,0,0,
60,50,10,0,1,4,0,0,
"""


def test_only_what_the_toolkit_scores_is_an_object(sets):
    sets.file('VisDrone2019-DET-val/annotations/a.txt', ROWS)
    sets.photo('VisDrone2019-DET-val/images/a.jpg')
    sets.photo('VisDrone2019-DET-test-challenge/images/b.jpg')
    data = load_data(sets.root, training=False)
    assert sets.contents(data) == {'val/a': (100, 80, [('car', 36, 15, 46, 25)])}
    (record,) = data.splits['val']
    assert record.ignored_boxes.tolist() == [[10, 10, 40, 40], [60, 30, 70, 40]]
    assert record.ignored_labels.tolist() == [ANY_CLASS, 0]
    assert len(data.classes) == 10
