"""Synthetic labelled sets, written the way each labelling tool writes them."""

import json
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import numpy as np
import pytest
from PIL import Image


class Sets:
    """Writes files under ``root``. A set maps 'split/name' to (width, height, boxes), where a box
    is (class name, x1, y1, x2, y2)."""

    def __init__(self, root):
        self.root = root
        self.random = np.random.default_rng(0)

    def file(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def photo(self, name, size=(100, 80), **options):
        """Soft patches of colour, unlike any other photo."""
        tint = self.random.integers(0, 170, (2, 2, 3)).repeat(8, 0).repeat(8, 1)
        patches = (tint + self.random.integers(0, 85, (16, 16, 1))).astype(np.uint8)
        path = self.file(name, b'')
        Image.fromarray(patches).resize(size).save(path, **options)
        return path

    def sample(self, seed=0, classes=('bus', 'car', 'van'), images=3):
        random = np.random.default_rng(seed)
        photos = {}
        for split in ('train', 'val'):
            for number in range(images):
                width, height = random.integers(60, 200, 2).tolist()
                boxes = []
                for name in random.choice(classes, [3, 0, 2][number % 3]).tolist():
                    x1, x2 = sorted(random.choice(width + 1, 2, replace=False).tolist())
                    y1, y2 = sorted(random.choice(height + 1, 2, replace=False).tolist())
                    boxes.append((name, x1, y1, x2, y2))
                photos[f'{split}/río {number}.v2'] = width, height, boxes
        return photos

    def write(self, form, photos=None):
        photos = photos or self.sample()
        classes = sorted({box[0] for *_, boxes in photos.values() for box in boxes})
        splits = {}
        for key, (width, height, boxes) in photos.items():
            split, name = key.split('/')
            self.photo(f'{split}/images/{name}.JPG', (width, height))
            splits.setdefault(split, []).append((name, width, height, boxes))
        for split, items in splits.items():
            getattr(self, f'_{form}')(split, items, classes)
        return self.root

    def _yolo(self, split, items, classes):
        self.file('data.yaml', f'train: ../train/images\nval: ../val/images\nnames: {classes}\n')
        for name, w, h, boxes in items:
            rows = [
                f'{classes.index(c)} {(x + r) / 2 / w} {(y + b) / 2 / h} '
                f'{(r - x) / w} {(b - y) / h}'
                for c, x, y, r, b in boxes
            ]
            self.file(f'{split}/labels/{name}.txt', '\n'.join(rows))

    def _coco(self, split, items, classes):
        ids = dict(zip(classes, self.random.permutation(90).tolist(), strict=False))
        content = {'images': [], 'annotations': []}
        content['categories'] = [{'id': id_, 'name': name} for name, id_ in ids.items()]
        for number, (name, w, h, boxes) in enumerate(items):
            image = {'id': number, 'file_name': f'images/{name}.JPG', 'width': w, 'height': h}
            content['images'].append(image)
            content['annotations'] += [
                {'image_id': number, 'category_id': ids[c], 'bbox': [x, y, r - x, b - y]}
                for c, x, y, r, b in boxes
            ]
        self.file(f'annotations/instances_{split}2017.json', content)

    def _voc(self, split, items, classes):
        for name, w, h, boxes in items:
            objects = ''.join(
                f'<object><name>{escape(c)}</name><bndbox><xmin>{x}</xmin><ymin>{y}</ymin>'
                f'<xmax>{r}</xmax><ymax>{b}</ymax></bndbox></object>\n'
                for c, x, y, r, b in boxes
            )
            size = f'<size><width>{w}</width><height>{h}</height></size>'
            text = f'<annotation><filename>{name}.JPG</filename>{size}\n{objects}</annotation>'
            self.file(f'{split}/xml/{name}.xml', text)

    def _labelme(self, split, items, classes):
        for name, w, h, boxes in items:
            shapes = [
                {'label': c, 'points': [[r, y], [x, b]], 'shape_type': 'rectangle'}
                for c, x, y, r, b in boxes
            ]
            content = {'shapes': shapes, 'imagePath': f'..\\images\\{name}.JPG'}
            self.file(f'{split}/json/{name}.json', {**content, 'imageWidth': w, 'imageHeight': h})

    def _cvat(self, split, items, classes):
        text = '<annotations>\n'
        for name, w, h, boxes in items:
            text += f'<image name="{name}.JPG" width="{w}" height="{h}">\n'
            for c, x, y, r, b in boxes:
                text += f'<box label={quoteattr(c)} xtl="{x}" ytl="{y}" xbr="{r}" ybr="{b}"/>\n'
            text += '</image>\n'
        self.file(f'{split}/annotations.xml', f'{text}</annotations>')

    def _visdrone(self, split, items, classes):
        categories = {'car': 4, 'van': 5, 'bus': 9}
        for name, _, _, boxes in items:
            rows = [f'{x},{y},{r - x},{b - y},1,{categories[c]},0,0\n' for c, x, y, r, b in boxes]
            self.file(f'{split}/annotations/{name}.txt', ''.join(rows))

    def label_files(self):
        return sorted(p for p in self.root.rglob('*.*') if p.suffix != '.JPG')

    @staticmethod
    def contents(data):
        """Loaded data in the form that ``sample`` gives."""
        return {
            f'{split}/{Path(record.path).stem}': (
                record.width,
                record.height,
                [
                    (data.classes[label], *(round(value, 2) for value in box))
                    for label, box in zip(record.labels, record.boxes.tolist(), strict=True)
                ],
            )
            for split, records in data.splits.items()
            for record in records
        }


@pytest.fixture
def sets(tmp_path, monkeypatch):
    monkeypatch.setenv('MMYOLO_LITTER_CACHE', str(tmp_path / 'cache'))
    return Sets(tmp_path / 'set')


@pytest.fixture(params=['yolo', 'coco', 'voc', 'labelme', 'cvat', 'visdrone'])
def form(request):
    return request.param
