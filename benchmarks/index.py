"""Index a synthetic YOLO folder, and have Ultralytics scan the same one.

    python benchmarks/index.py [--images 100000] [--boxes 10]

Each measurement is a fresh process, timed from after its imports, with the files in the operating
system's cache. "Cold" is without the library's own cache file, and "warm" is with it.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from peer import ULTRALYTICS, hardware, peer_python
from PIL import Image

from mmyolo_litter.data.listing import SETTLE_SECONDS

NAMES = ['can', 'foam', 'bag', 'bottle', 'other']
SPLITS = ('train', 'val')

OURS = """
from mmyolo_litter.data.labelled import load_data
def scan(root):
    tables = load_data(root).splits.values()
    return sum(map(len, tables)), sum(len(table.boxes) for table in tables)
"""
PEER = f"""
from ultralytics.data.dataset import YOLODataset
def scan(root):
    data = dict(names=dict(enumerate({NAMES})), channels=3)
    sets = [YOLODataset(f'{{root}}/images/{{s}}', data=data, augment=False) for s in {SPLITS}]
    return sum(map(len, sets)), sum(len(image['cls']) for s in sets for image in s.labels)
"""
MEASURE = """
import json, resource, sys, time
wall, cpu = time.perf_counter(), time.process_time()
images, boxes = scan(sys.argv[1])
wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
peak /= 2**20 if sys.platform == 'darwin' else 2**10
print('\\n' + json.dumps(dict(images=images, boxes=boxes, wall=wall, cpu=cpu, peak=peak)))
"""


def write_set(root: Path, images: int, boxes: int) -> None:
    """Small JPEGs of noise, no two alike, with random boxes. A tenth are for validation."""
    random = np.random.default_rng(0)
    for split in SPLITS:
        for folder in ('images', 'labels'):
            (root / folder / split).mkdir(parents=True)
    for number in range(images):
        split = SPLITS[number % 10 == 0]
        jpeg = io.BytesIO()
        Image.fromarray(random.integers(0, 256, (48, 64, 3), np.uint8)).save(jpeg, 'JPEG')
        (root / f'images/{split}/{number:06}.jpg').write_bytes(jpeg.getvalue())
        low, high = [0, 0.1, 0.1, 0.02, 0.02], [len(NAMES), 0.9, 0.9, 0.2, 0.2]
        rows = random.uniform(low, high, (boxes, 5)).tolist()
        text = ''.join(f'{int(c)} {x:.6f} {y:.6f} {w:.6f} {h:.6f}\n' for c, x, y, w, h in rows)
        (root / f'labels/{split}/{number:06}.txt').write_text(text)
    (root / 'data.yaml').write_text(f'train: images/train\nval: images/val\nnames: {NAMES}\n')
    time.sleep(SETTLE_SECONDS)


def measure(python: Path, program: str, root: Path, scratch: str) -> dict[str, float]:
    env = {**os.environ, 'MMYOLO_LITTER_CACHE': scratch, 'YOLO_CONFIG_DIR': scratch}
    command = [str(python), '-c', program + MEASURE, str(root)]
    done = subprocess.run(command, env={**env, 'YOLO_OFFLINE': 'true'}, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return json.loads(done.stdout.splitlines()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument('--images', type=int, default=100_000)
    parser.add_argument('--boxes', type=int, default=10, help='in each image')
    args = parser.parse_args()
    contenders = {
        'mmyolo_litter': (Path(sys.executable), OURS),
        f'Ultralytics {ULTRALYTICS}': (peer_python(), PEER),
    }
    print(f'{args.images:,} synthetic images, {args.images * args.boxes:,} boxes; {hardware()}\n')
    print('| | Wall, s | CPU, s | Peak memory, MiB |\n|---|---|---|---|')
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, 'set')
        write_set(root, args.images, args.boxes)
        for state in ('cold', 'warm'):
            for name, (python, program) in contenders.items():
                result = measure(python, program, root, scratch)
                if (result['images'], result['boxes']) != (args.images, args.images * args.boxes):
                    sys.exit(f'{name} did not read the whole set: {result}')
                figures = f'{result["wall"]:.2f} | {result["cpu"]:.2f} | {result["peak"]:.0f}'
                print(f'| {name}, {state} | {figures} |', flush=True)


if __name__ == '__main__':
    main()
