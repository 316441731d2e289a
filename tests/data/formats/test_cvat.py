from mmyolo_litter.data.labelled import load_data

PROJECT = """<?xml version="1.0" encoding="utf-8"?>
<annotations><version>1.1</version>
<meta><project><labels>
  <label><name>net</name></label><label><name>sunny</name><type>tag</type></label>
  <label><name>can</name><attributes><attribute><name>colour</name></attribute></attributes></label>
</labels></project></meta>
<image id="0" name="a.jpg" subset="Train" width="100" height="80">
  <box label="can" xtl="40" ytl="35" xbr="60" ybr="45" rotation="90.00"/>
  <ellipse label="can" cx="20" cy="20" rx="8" ry="4"/>
  <tag label="sunny"/>
</image>
<image id="0" name="a.jpg" subset="Validation" width="100" height="80">
  <polygon label="net" points="1.5,2;30,4;9,20"/>
  <mask label="net" rle="0, 12" left="5" top="6" width="4" height="3"/>
</image></annotations>"""


def test_a_project_export(sets):
    sets.photo('images/Train/a.jpg')
    sets.photo('images/Validation/a.jpg')
    data = load_data(sets.file('annotations.xml', PROJECT))
    assert data.classes == ('net', 'can')
    assert sets.contents(data) == {
        'train/a': (100, 80, [('can', 45, 30, 55, 50), ('can', 12, 16, 28, 24)]),
        'val/a': (100, 80, [('net', 1.5, 2, 30, 20), ('net', 5, 6, 9, 9)]),
    }
