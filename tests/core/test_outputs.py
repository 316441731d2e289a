import pytest

from mmyolo_litter.core.outputs import atomic_write


def test_a_failed_write_leaves_the_old_file_alone(tmp_path):
    path = tmp_path / 'a.txt'
    with atomic_write(path) as draft:
        draft.write_text('old')
    with pytest.raises(KeyboardInterrupt), atomic_write(path) as draft:
        draft.write_text('half')
        raise KeyboardInterrupt
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == {'a.txt': 'old'}
