import shutil

import pytest
from scenes import write_clip, write_photo

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.sources.source import Source
from mmyolo_litter.surveying.table import TableDetector

HEADER = 'source,frame,class,score,x1,y1,x2,y2\n'
ROWS = ["a.mp4,0,'=can,0.5,1.5,2,3,4\n", 'a.mp4,2,pø,0.25,5,6,7,8\n']
CLEAN = HEADER + ''.join(ROWS)


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_clip(tmp_path / 'a.mp4', [0, 0.1, 0.2])

    def rows(text, files=('a.mp4',), encoding='utf-8'):
        (tmp_path / 'd.csv').write_bytes(text.encode(encoding))
        detector = TableDetector(tmp_path / 'd.csv', list(files), None)
        return [
            (x.source, x.frame, *row)
            for x in detector.results(Source(list(files), pytest.fail), pytest.fail)
            for row in zip(x.class_names, x.scores.tolist(), x.boxes.tolist(), strict=True)
        ]

    return rows


@pytest.mark.parametrize(
    'text',
    [
        CLEAN,
        '\ufeff' + CLEAN.replace('\n', '\r\n'),
        CLEAN.replace(',', ';').replace('0.', '0,').replace('1.5', '1,5'),
        CLEAN.replace(',', '\t'),
        'Bridge survey,,\n\n' + HEADER.upper() + ROWS[1] + ',,,,,,,\n\n' + ROWS[0],
        ''.join(f'note,{x}' for x in [HEADER, *ROWS]),
        CLEAN.replace('a.mp4', r'C:\Clips\A.MP4'),
    ],
)
def test_as_a_spreadsheet_saves_it(read, text):
    assert read(text) == [
        ('a.mp4', 0, '=can', 0.5, [1.5, 2, 3, 4]),
        ('a.mp4', 2, 'pø', 0.25, [5, 6, 7, 8]),
    ]


@pytest.mark.parametrize(
    ('text', 'cause'),
    [
        ('', 'expected a header'),
        (HEADER + 'a.mp4,0,can,0.5,1,2,3\n', 'line 2: cells are missing'),
        (HEADER + 'a.mp4,0,can,0,5,1,2,3,4\n', 'line 2: it has more cells'),
        (HEADER + 'a.mp4,0,can,nan,1,2,3,4\n', "line 2: 'nan' is not"),
        (HEADER + 'a.mp4,1.000,can,0.5,1,2,3,4\n', 'plain whole number'),
        (HEADER + 'a.mp4,0,can,0.5,"1,000",2,"1,030",4\n', 'not a plain number'),
        (HEADER + 'a.mp4,0,can,50,1,2,3,4\n', 'from 0 to 1'),
        (HEADER.replace('frame,', '') + 'a.mp4,can,0.5,1,2,3,4\n', 'expected a header'),
        (HEADER + 'a.mp4,0,can,0.5,900,2,930,4\n', 'far outside'),
        (HEADER + 'b.mp4,0,can,0.5,1,2,3,4\n', 'other files'),
    ],
)
def test_a_wrong_table_is_named(read, text, cause):
    with pytest.raises(UserError, match=f'd.csv.*{cause}'):
        read(text)


def test_another_encoding_is_named(read):
    with pytest.raises(UserError, match='UTF-8'):
        read(CLEAN, encoding='cp1252')


def test_rows_follow_moved_files_and_no_namesakes(read, tmp_path):
    files = [str(write_photo(tmp_path / x)) for x in ('may/a.jpg', 'may/b.jpg', 'june/a.jpg')]
    sources = '/old/may/a.jpg', '/old/june/a.jpg', '/old/july/b.jpg'
    text = HEADER + ''.join(f'{x},0,{x},0.5,1,2,3,4\n' for x in sources)
    assert [x[:3:2] for x in read(text, files)] == [(files[0], sources[0]), (files[2], sources[1])]
    shutil.copytree('may', 'beach')
    with pytest.raises(UserError, match='cannot tell'):
        read(text, ['beach/a.jpg'])
