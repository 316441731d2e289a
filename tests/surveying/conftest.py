import csv
import json
from itertools import count
from types import MappingProxyType, SimpleNamespace

import cv2
import numpy as np
import pytest
from scenes import TENTHS, texture, write_clip, write_photo, write_table

from mmyolo_litter.cli import main
from mmyolo_litter.core.postprocess import Candidates
from mmyolo_litter.inference.card import Card


@pytest.fixture
def survey(tmp_path, monkeypatch):
    """Runs the command in a new folder, and gives what it wrote."""
    monkeypatch.chdir(tmp_path)
    outs = (tmp_path / f'out-{number}' for number in count())

    def run(*arguments, status=0, out=None):
        out = out or next(outs)
        assert main(['survey', *map(str, arguments), '--out', str(out)]) == status
        if status in (0, 3):
            with (out / 'items.csv').open(newline='', encoding='utf-8') as file:
                items = list(csv.DictReader(file))
            return SimpleNamespace(
                **json.loads((out / 'summary.json').read_text()), items=items, out=out
            )

    return run


@pytest.fixture
def refused(survey, capsys):
    """Runs a command that must fail, and gives its message."""

    def run(*arguments, **options):
        capsys.readouterr()
        survey(*arguments, status=1, **options)
        return capsys.readouterr().err

    return run


class Boxer:
    """A runtime that boxes whatever is not black."""

    workers, batch_size = 2, 1
    measured = MappingProxyType(
        dict(conf=0.25, precision=0.61, recall=0.47, images=12, img_size=128, tile=None)
    )
    card = Card(['can'], 128, measured=measured)

    def candidates(self, views, img_size, conf, alone):
        x, y, width, height = cv2.boundingRect((views[0].pixels[..., 2] > 128).astype('u1'))
        scale = img_size / max(views[0].pixels.shape[:2])
        boxes = np.array([[x, y, x + width, y + height]]) * scale
        return [Candidates(boxes, np.array([[0.8 if width else 0]]))]

    def __str__(self):
        return 'a stand-in'


@pytest.fixture
def model(tmp_path, monkeypatch):
    """A file that loads as a ``Boxer``."""
    monkeypatch.setattr('mmyolo_litter.inference.predictor.load_runtime', lambda *_: Boxer())
    (tmp_path / 'boxer.pth').write_text('weights')
    return tmp_path / 'boxer.pth'


@pytest.fixture
def film(tmp_path):
    """Adds a clip and its rows. Items pass x = 80 at 40 px a second, at each time and y."""
    rows = []

    def add(name, passes, times=TENTHS, **options):
        def paint(time):
            places = ((80 + 40 * (time - when), y) for when, y in passes)
            return [(x - 4, y - 4, x + 4, y + 4) for x, y in places if 4 <= x <= 156]

        (tmp_path / name).parent.mkdir(exist_ok=True)
        write_clip(tmp_path / name, times, paint, **options)
        rows.extend((name, n, 'can', 0.8, *box) for n, t in enumerate(times) for box in paint(t))
        write_table(tmp_path / 'detections.csv', rows)

    return add


@pytest.fixture
def stills(survey, tmp_path, monkeypatch):
    """A survey of 40 synthetic stills whose table has half of their items, and each one's items."""
    monkeypatch.setattr('secrets.randbits', lambda _: 5)
    rng, truth, rows = np.random.default_rng(0), {}, []
    for n in range(40):
        name = f'2026-05-{10 + n // 20} {n % 20:02}-00-00.jpg'
        places = rng.permutation(28)[: rng.integers(2, 9)].tolist()
        truth[name] = [(24 + 24 * (x % 7), 20 + 28 * (x // 7)) for x in places]
        pixels = texture(n, 192, 128) // 8 + 60
        for x, y in truth[name]:
            pixels[y - 6 : y + 6, x - 6 : x + 6] = 240
        path = write_photo(tmp_path / 'stills' / name, pixels=pixels, focal=None)
        rows += [
            (path, 0, 'plastic', 0.8, x - 6, y - 6, x + 6, y + 6) for x, y in truth[name][1::2]
        ]
    return survey('stills', '--detections', write_table(tmp_path / 'd.csv', rows)).out, truth
