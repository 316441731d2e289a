import pytest

from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError

XML = """<annotation verified="yes">
<filename>old name.jpg</filename><size><width>0</width><height>0</height></size>
<object><name> person </name><difficult>0</difficult>
  <part><name>hand</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>2</xmax><ymax>2</ymax></bndbox>
  </part><bndbox><xmax>30</xmax><xmin>10.5</xmin><ymin>20</ymin><ymax>40.25</ymax></bndbox></object>
<object><name>boat</name><difficult>1</difficult>
  <bndbox><xmin>5</xmin><ymin>6</ymin><xmax>7</xmax><ymax>8</ymax></bndbox></object>
</annotation>"""


def test_parts_floats_difficult_objects_and_backgrounds(sets):
    sets.file('a.xml', XML)
    sets.photo('a.png')
    sets.photo('b.png')
    data = load_data(sets.root, training=False, missing_labels='background')
    labelled, background = data.splits['train']
    assert data.classes == ('boat', 'person')
    assert (labelled.boxes.tolist(), labelled.labels.tolist()) == ([[10.5, 20, 30, 40.25]], [1])
    assert labelled.ignored_boxes.tolist() == [[5, 6, 7, 8]]
    assert labelled.ignored_labels.tolist() == [0]
    assert len(background.boxes) == 0


def test_the_devkit_layout(sets):
    for name in 'abcd':
        sets.file(f'VOC2007/Annotations/{name}.xml', XML)
        sets.photo(f'VOC2007/JPEGImages/{name}.jpg')
        sets.photo(f'VOC2007/SegmentationClass/{name}.png')
    for split, names in {'train': 'a', 'val': 'b', 'trainval': 'a\nb', 'test': 'c'}.items():
        sets.file(f'VOC2007/ImageSets/Main/{split}.txt', names)
    sets.file('VOC2007/ImageSets/Main/boat_val.txt', 'a -1')
    data = load_data(sets.root)
    names = {split: [r.path.name for r in records] for split, records in data.splits.items()}
    assert names == {'train': ['a.jpg'], 'val': ['b.jpg'], 'test': ['c.jpg']}


@pytest.mark.parametrize(
    ('text', 'cause'),
    [
        (XML.replace('<xmax>7</xmax>', ''), r"a\.xml, line 6: 'xmax' is missing"),
        (XML[:-5], r'a\.xml, line 8: not valid XML'),
        ('<!DOCTYPE a [<!ENTITY e "x">]>' + XML, r'a\.xml: EntitiesForbidden'),
    ],
)
def test_broken_files_are_named(sets, text, cause):
    sets.file('a.xml', text)
    sets.photo('a.jpg')
    with pytest.raises(UserError, match=cause):
        load_data(sets.root, training=False)
