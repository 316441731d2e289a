import pytest

from mmyolo_litter.core.outputs import atomic_write, csv_text, next_path


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / 'a.txt'
    with atomic_write(path) as draft:
        draft.write_text('old')
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as draft:
        draft.write_text('half')
        raise KeyboardInterrupt
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {'a.txt': 'old'}


def test_a_new_name_follows_the_highest_whatever_was_deleted(tmp_path):
    assert next_path(tmp_path, 'a.b') == tmp_path / 'a.b'
    for name in 'a.b-3', 'a.b-10', 'a.b-p2', 'axb-20':
        (tmp_path / name).mkdir()
    assert next_path(tmp_path, 'a.b') == tmp_path / 'a.b-11'


def test_csv_keeps_text_from_being_a_formula_and_numbers_as_they_are():
    assert csv_text([['=1+1', -2, None, 'a,b']]) == '\'=1+1,-2,,"a,b"\r\n'
