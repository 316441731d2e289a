import os
import time
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from mmyolo_litter.core.cache import cache_dir
from mmyolo_litter.data import index, listing
from mmyolo_litter.data.labelled import load_data


@pytest.fixture
def reads(monkeypatch):
    """Counts how often a set is read instead of being served from the cache."""
    monkeypatch.setattr(listing, 'SETTLE_SECONDS', 0)
    monkeypatch.setattr(index, 'check', Mock(wraps=index.check))
    return index.check


def test_the_second_load_is_cached_and_nothing_is_written_in_the_data(sets, form, reads):
    (sets.write(form) / 'val/images/río 2.v2.JPG').write_text('lost')
    before = {path: path.stat().st_ctime_ns for path in sets.root.rglob('*')}
    first, second = load_data(sets.root), load_data(sets.root)
    assert reads.call_count == 1
    assert (sets.contents(first), first.notes) == (sets.contents(second), second.notes)
    assert {path: path.stat().st_ctime_ns for path in sets.root.rglob('*')} == before


@pytest.mark.parametrize('given', ['', 'data.yaml'])
def test_no_change_is_served_stale(sets, reads, given):
    sets.write('yolo')
    label = sets.file('train/labels/río 1.v2.txt', '0 0.5 0.5 0.2 0.2')

    def after_a_load():
        contents = sets.contents(load_data(sets.root / given, missing_labels='background'))
        time.sleep(0.02)  # the file system's clock ticks more coarsely than this test runs
        return contents

    assert after_a_load()['train/río 1.v2'][2][0][0] == 'bus'
    times = label.stat()
    label.write_text('1 0.5 0.5 0.2 0.2')
    os.utime(label, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert after_a_load()['train/río 1.v2'][2][0][0] == 'car'
    sets.photo('train/images/río 1.v2.JPG', (33, 22))
    assert after_a_load()['train/río 1.v2'][:2] == (33, 22)
    label.unlink()
    assert after_a_load()['train/río 1.v2'][2] == []
    sets.photo('val/images/new.png')
    assert 'val/new' in after_a_load()
    sets.file('data.yaml', 'names: [x, y, z]')
    assert load_data(sets.root / given, missing_labels='skip').classes == ('x', 'y', 'z')


def test_files_too_new_to_trust_are_not_cached(sets):
    load_data(sets.write('yolo'))
    assert not list(cache_dir().rglob('*.npz'))


def test_a_damaged_cache_is_rebuilt(sets, reads):
    load_data(sets.write('yolo'))
    (cache,) = cache_dir().rglob('*.npz')
    cache.write_bytes(cache.read_bytes()[:-40])
    assert sets.contents(load_data(sets.root)) == sets.sample()
    assert reads.call_count == 2


def test_loads_at_the_same_time_agree(sets, reads):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(load_data, [sets.write('yolo')] * 4))
    assert [sets.contents(data) for data in results] == [sets.sample()] * 4
