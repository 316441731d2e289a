import numpy as np

from mmyolo_litter.data.splitting import similarity
from mmyolo_litter.data.splitting.fingerprints import FINGERPRINT


def test_a_large_set_finds_turned_copies_without_comparing_every_pair(monkeypatch):
    monkeypatch.setattr(similarity, 'ALL_PAIRS', 100)
    monkeypatch.setattr(similarity, '_LEAF', 32)
    rng = np.random.default_rng(0)
    originals = rng.normal(size=(1000, 16, 16))
    copies = np.rot90(originals, 1, (1, 2))[:, :, ::-1] + rng.normal(0, 0.1, originals.shape)
    patterns = np.zeros(2000, FINGERPRINT)
    patterns['pattern'] = 20 * np.concatenate([originals, copies])
    found, compared = set(), 0
    for members, likeness in similarity.likenesses(patterns):
        pairs = members[np.argwhere(likeness >= similarity.NEAR_DUPLICATE)]
        found |= {(a, b) for a, b in pairs.tolist() if a < b}
        compared += likeness.size
    assert found <= {(n, n + 1000) for n in range(1000)} and len(found) >= 990
    assert compared <= 10 * 32 * len(patterns)
