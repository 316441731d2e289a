import random
import re

import numpy as np
import pytest

from mmyolo_litter.data.formats import parsing
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.errors import UserError


@pytest.mark.parametrize('seed', range(5))
def test_one_set_reads_back_the_same(sets, form, seed):
    photos = sets.sample(seed)
    data = load_data(sets.write(form, photos))
    assert sets.contents(data) == photos
    assert data.notes == []


@pytest.mark.parametrize(
    'resave',
    [
        lambda text: b'\xef\xbb\xbf' + text,
        lambda text: text.replace(b'\n', b'\r\n'),
        lambda text: text.replace(b'\n', b'\r'),
        lambda text: b'\n' + text.replace(b'\n', b'  \n\n') + b'\n\n',
    ],
    ids=['bom', 'crlf', 'cr', 'blank lines'],
)
def test_files_saved_again_by_an_editor(sets, form, resave):
    sets.write(form)
    for path in sets.label_files():
        path.write_bytes(resave(path.read_bytes()))
        path.rename(path.with_suffix(path.suffix.upper()))
    assert sets.contents(load_data(sets.root)) == sets.sample()


@pytest.mark.parametrize('form', ['yolo', 'visdrone'])
@pytest.mark.parametrize(
    ('separator', 'point', 'quote'),
    [('\t', '.', ''), (',', '.', '"'), (', ', '.', ''), (';', ',', ''), (' ', ',', '')],
)
def test_rows_saved_again_by_a_spreadsheet(sets, form, separator, point, quote):
    for path in sets.write(form).rglob('*.txt'):
        rows = [re.split('[ ,]', line) for line in path.read_text().splitlines()]
        lines = [separator.join(quote + x.replace('.', point) + quote for x in row) for row in rows]
        path.write_text('\n'.join(lines))
    assert sets.contents(load_data(sets.root)) == sets.sample()


@pytest.mark.parametrize('form', ['yolo', 'visdrone'])
@pytest.mark.parametrize('cell', ['#REF!', '1.204', 'n/a'])
def test_a_cell_that_a_spreadsheet_spoiled_is_named(sets, form, cell):
    path = next(sets.write(form).glob('val/*/río 0*.txt'))
    path.write_text(re.sub(r'\d+', cell, path.read_text(), count=1))
    with pytest.raises(UserError, match=f'{path.name}, line 1'):
        load_data(sets.root)


@pytest.mark.parametrize('form', ['coco', 'voc', 'labelme', 'cvat'])
def test_two_spellings_of_a_class_are_not_trained_as_two(sets, form):
    sets.write(form)
    for path in sets.label_files():
        if 'val' in str(path.relative_to(sets.root)):
            path.write_bytes(re.sub(rb'car|bus|van', lambda m: m[0].title(), path.read_bytes()))
    with pytest.raises(UserError, match='Use one spelling'):
        load_data(sets.root)


JUNK = [b'', b'null', b'[]', b'{}', b'""', b'-1', b'1e999', b'NaN', b'\xff', b'\0', b'9' * 30, b'<']


def test_damaged_files_give_sound_records_or_a_clear_error(sets, form):
    chance = random.Random(0)
    sets.write(form)
    files = [path for path in sets.label_files() if path.stat().st_size]
    outcomes = set()
    for _ in range(150):
        path = chance.choice(files)
        whole = path.read_bytes()
        start, end = chance.choice(list(re.finditer(rb'"[^"]*"|[\w.]+|\S', whole))).span()
        cut = chance.random() < 0.1
        path.write_bytes(whole[:start] + (b'' if cut else chance.choice(JUNK) + whole[end:]))
        try:
            data = load_data(sets.root)
        except UserError as error:
            assert str(sets.root) in str(error)
            outcomes.add('error')
        else:
            for record in (record for split in data.splits.values() for record in split):
                low, high = record.boxes[:, :2], record.boxes[:, 2:]
                assert np.all((low >= 0) & (low < high) & (high <= (record.width, record.height)))
                assert set(record.labels) <= set(range(len(data.classes)))
            outcomes.add('records')
        path.write_bytes(whole)
    assert outcomes == {'error', 'records'}


def test_a_label_never_borrows_the_namesake_in_another_split(sets, form):
    photos = sets.sample()
    (sets.write(form) / 'val/images/río 0.v2.JPG').unlink()
    del photos['val/río 0.v2']
    data = load_data(sets.root)
    assert sets.contents(data) == photos
    assert 'labels without an image left out: 1' in data.notes[0]


def test_an_oversized_label_file_is_refused(sets, form):
    sets.write(form)
    path = sets.label_files()[-1]
    with path.open('ab') as file:
        file.truncate(parsing.MAX_DOCUMENT_BYTES + 1)
    with pytest.raises(UserError, match=f'{path.name}: the file is over the limit'):
        load_data(sets.root)


def test_a_set_labelled_half_in_another_format_is_refused(sets):
    sets.write('yolo')
    (sets.root / 'train/labels/río 0.v2.txt').unlink()
    box = (
        '<name>bus</name><bndbox><xmin>1</xmin><ymin>1</ymin><xmax>9</xmax><ymax>9</ymax></bndbox>'
    )
    sets.file('train/images/río 0.v2.xml', f'<annotation><object>{box}</object></annotation>')
    with pytest.raises(UserError, match='save all labels in one format'):
        load_data(sets.root)
