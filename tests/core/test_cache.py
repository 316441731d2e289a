import os

from mmyolo_litter.core import cache


def test_pruning_takes_the_oldest_and_spares_what_is_in_use_or_not_ours(tmp_path, monkeypatch):
    monkeypatch.setenv('MMYOLO_LITTER_CACHE', str(tmp_path))
    monkeypatch.setenv('MMYOLO_LITTER_CACHE_GB', str(250_000 / 2**30))
    oldest_first = 'graphs/mine.onnx', 'zips/0/a', 'zips/1/a', 'index/2', 'graphs/3', 'kernels/4'
    for name in oldest_first:
        for digit in '01234':
            name = name.replace(digit, digit * 24)
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(bytes(100_000))
    cache.mark_used(tmp_path / 'zips' / ('0' * 24))
    for entry in tmp_path.glob('*/[0-9]*'):
        os.utime(entry, (0, int(entry.name[0])))
    cache.prune()
    assert sorted(x.name[0] for x in tmp_path.glob('*/*')) == ['0', '3', '4', 'm']
