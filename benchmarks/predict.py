"""Predict from files to results, beside Ultralytics and SAHI with the same YOLOv8n weights.

    python benchmarks/predict.py YOLOV8N.pth --photos DIR --large DIR --video FILE [--also MODEL...]

The sides take turns, and each keeps its best round; the --also models get one. The peers also keep
their best batch size, and their OpenVINO models are exported for the very shape of the pictures.
Rates are of warm processes. Commands are timed from start to exit.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import cycle, islice
from pathlib import Path

import psutil
from peer import ULTRALYTICS, hardware, peer_python
from predict_runner import SIZE
from prettytable import PrettyTable, TableStyle

from mmyolo_litter.core.boxes import STRIDE, fitted_size
from mmyolo_litter.core.drawing import save_picture
from mmyolo_litter.core.images import image_size, read_image
from mmyolo_litter.core.threads import cores
from mmyolo_litter.core.tiling import tile_windows
from mmyolo_litter.inference.sources.source import find_files
from mmyolo_litter.inference.sources.video import video_frames

SAHI = '0.12.8'
BATCHES = dict(cpu=(1, 4), gpu=(1, 16))
TORCH, OPENVINO = 'Peer, PyTorch', 'Peer, OpenVINO'


class Runner:
    """A process of predict_runner.py."""

    def __init__(self, python: Path | str) -> None:
        command = [python, Path(__file__).with_name('predict_runner.py')]
        self.process = subprocess.Popen(command, stdin=-1, stdout=-1, text=True)

    def __call__(self, do: str, **job):
        print(json.dumps(dict(job, do=do), default=str), file=self.process.stdin, flush=True)
        for line in self.process.stdout:
            if line.startswith('ANSWER'):
                return json.loads(line.removeprefix('ANSWER'))
        sys.exit(f'{do} failed: {job}')


class Benchmark:
    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args, self.scratch = args, scratch
        self.python, self.on_cpu = peer_python(), args.device == 'cpu'
        self.batches = BATCHES['cpu' if self.on_cpu else 'gpu']
        extras = f'sahi=={SAHI}', f'openvino=={version("openvino")}'
        subprocess.run([self.python, '-m', 'pip', 'install', '--quiet', *extras], check=True)
        self.us, self.peer = Runner(sys.executable), Runner(self.python)
        self.models = {'YOLOv8n': args.model} | {Path(x).stem: self.weights(x) for x in args.also}
        self.peer_weights = scratch / 'yolov8n.pt'
        self.peer('write_peer_weights', checkpoint=args.model, path=self.peer_weights)
        self.rows: dict[str, dict[str, float]] = {}

    def weights(self, name: str) -> Path:
        """The checkpoint, or else untrained weights of that config, which find nothing."""
        path = Path(name) if name.endswith('.pth') else self.scratch / f'{name}.pth'
        if not name.endswith('.pth'):
            from mmyolo_litter.registry import register_all_modules
            from mmyolo_litter.training.checkpoint import write_checkpoint
            from mmyolo_litter.training.config import load_config, set_classes
            from mmyolo_litter.training.settings import to_json
            from mmyolo_litter.training.weights import build_detector

            register_all_modules()
            cfg = load_config(name)
            set_classes(cfg, cfg.class_names)
            model = build_detector(cfg)
            for branch in model.bbox_head.head_module.cls_preds:
                branch[-1].bias.data.fill_(-10)
            meta = dict(config=to_json(cfg), classes=list(cfg.class_names))
            write_checkpoint(dict(meta=meta, state_dict=model.state_dict()), path)
        return path

    def folder(self, photos: list, count: int) -> Path:
        """That many copies of the photos, scaled by --scale."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        for number, photo in enumerate(islice(cycle(photos), max(2, int(count * self.args.scale)))):
            shutil.copyfile(photo, folder / f'{number:05}.jpg')
        return folder

    def export(self, shape: list[int], batch: int) -> Path:
        path = self.scratch / f'{shape[0]}x{shape[1]}-{batch}_openvino_model'
        if not path.exists():
            self.peer('export_peer', weights=self.peer_weights, shape=shape, batch=batch, path=path)
        return path

    def rates(self, case: str, size: tuple[int, int], batches=None, tile=False, **job) -> None:
        """Pictures a second of every side."""
        job |= dict(device=self.args.device)
        shape = [SIZE, SIZE] if tile else input_shape(size)
        theirs = dict(side='sahi') if tile else dict(side='ultralytics', shape=shape)
        runs = [(k, self.us, dict(side='ours', model=x, tile=tile)) for k, x in self.models.items()]
        for batch in batches or self.batches:
            runs.append((TORCH, self.peer, dict(theirs, model=self.peer_weights, batch=batch)))
            if self.on_cpu and not (tile and batch > 1):  # its whole picture is a batch of one
                model = self.export(shape, batch)
                runs.append((OPENVINO, self.peer, dict(theirs, model=model, batch=batch)))
        row = self.rows[f'{case}, a second'] = {}
        for turn in range(self.args.rounds):
            for name, runner, settings in runs:
                if turn and name not in ('YOLOv8n', TORCH, OPENVINO):
                    continue
                result = runner('measure', **job, **settings)
                row[name] = max(row.get(name, 0), result['rate'])
                print(case, turn, name, settings.get('batch', ''), result, file=sys.stderr)

    def peer_command(
        self, source: Path, size: tuple, draw: bool, batch: int, openvino: bool
    ) -> list:
        shape = input_shape(size)
        model = self.export(shape, batch) if openvino else self.peer_weights
        settings = dict(source=source, model=model, project=self.scratch / 'out', batch=batch)
        settings |= dict(imgsz=f'{shape[0]},{shape[1]}', device=self.args.device)
        settings |= dict(save=draw, save_txt=True, verbose=False)
        words = (f'{key}={value}' for key, value in settings.items())
        return [self.python.with_name('yolo'), 'detect', 'predict', *words]

    def commands(self, case: str, source: Path, size: tuple, draw: bool, rounds: int) -> None:
        """Seconds and peak memory of each side's own command."""
        out, device = self.scratch / 'out', self.args.device
        ours = [sys.executable, '-m', 'mmyolo_litter', 'predict', source, '--out', out]
        ours += [
            '--device',
            device,
            '--img-size',
            str(SIZE),
            '--full-size' if draw else '--no-draw',
        ]
        batch = self.batches[-1] if source.is_dir() else 1
        runs = {name: [*ours, '--model', model] for name, model in self.models.items()}
        runs[TORCH] = self.peer_command(source, size, draw, batch, openvino=False)
        if self.on_cpu:
            runs[OPENVINO] = self.peer_command(source, size, draw, batch, openvino=True)
        if source.is_dir():  # the slower sides are known from the rates
            runs = {name: runs[name] for name in ('YOLOv8n', OPENVINO if self.on_cpu else TORCH)}
        results = [{k: run_command(x, out) for k, x in runs.items()} for _ in range(rounds)]
        for index, unit in enumerate(('seconds', 'peak MiB')):
            self.rows[f'{case}, {unit}'] = {k: min(x[k][index] for x in results) for k in runs}
        if source.is_file():
            empty = dict(MMYOLO_LITTER_CACHE=tempfile.mkdtemp(dir=self.scratch))
            seconds = run_command(runs['YOLOv8n'], out, empty)[0]
            self.rows[f'{case}, first use of a checkpoint, seconds'] = {'YOLOv8n': seconds}

    def run(self) -> None:
        args = self.args
        sizes = {x: image_size(x) for x in find_files(args.photos, sys.exit)}
        size = Counter(sizes.values()).most_common(1)[0][0]
        small = []
        for number, photo in enumerate(x for x in sizes if sizes[x] == size):
            small.append(self.scratch / f'small-{number}.jpg')
            save_picture(small[-1], read_image(photo, SIZE))
        large, full = largest_photos(args.large)
        frame = next(video_frames(args.video, '', sys.exit)).picture.view(None)[1:]
        tiles = self.peer('sahi_tiles', width=full[0], height=full[1])
        assert tiles == tile_windows(*full, SIZE).tolist(), 'the tiles differ'

        out, megapixels = self.scratch / 'out', f'{full[0] * full[1] / 1e6:.0f} MP photos'
        for name, photos, pixels, count in (
            (megapixels, large, full, 32),
            (f'{SIZE} px photos', small, size, 96),
        ):
            job = dict(warm_up=self.folder(photos, 0), size=pixels)
            self.rates(name, source=self.folder(photos, count), **job)
            self.rates(f'{name}, drawn', source=self.folder(photos, count // 2), out=out, **job)
        self.rates(
            'Arrays one by one', batches=[1], source=self.folder(small, 32), one_by_one=True, **job
        )
        job = dict(source=args.video, warm_up=job['warm_up'], size=frame)
        self.rates('Video frames', **job)
        self.rates('Video frames, drawn', out=out, **job)
        save_picture(corner := self.scratch / 'corner.jpg', read_image(large[0], 2 * SIZE))
        job = dict(source=self.folder(large, 0), warm_up=self.folder([corner], 0))
        self.rates(f'{megapixels} in {len(tiles)} tiles', full, tile=True, **job)
        self.commands('Command, one photo', small[0], size, True, args.rounds + 1)
        many = self.folder(small, 1000)
        count = len(list(many.iterdir()))
        self.commands(f'Command, {count:,} photos', many, size, False, 1)
        self.commands(f'Command, {count:,} photos drawn', many, size, True, 1)

    def table(self) -> PrettyTable:
        peers = [TORCH, OPENVINO][: 1 + self.on_cpu]
        sides, ratios = [*peers, *self.models], [f'YOLOv8n against {x[6:]}' for x in peers]
        table = PrettyTable(['Case', *sides, *ratios])
        table.set_style(TableStyle.MARKDOWN)
        for case, row in self.rows.items():
            power = 1 if case.endswith('a second') else -1
            gains = [
                f'{(row["YOLOv8n"] / row[x]) ** power:.2f}x' if x in row else '' for x in peers
            ]
            figures = [
                f'{row[x]:.{int(row[x] < 100) + (row[x] < 10)}f}' if x in row else '' for x in sides
            ]
            table.add_row([case, *figures, *gains])
        return table


def largest_photos(folder: str) -> tuple[list[str], tuple[int, int]]:
    sizes = {x: image_size(x) for x in find_files(folder, sys.exit)}
    full = max(sizes.values(), key=lambda x: x[0] * x[1])
    return [x for x in sizes if sizes[x] == full], full


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """It also holds both sides' caches and settings."""
    with tempfile.TemporaryDirectory() as scratch:
        os.environ.update(YOLO_OFFLINE='1', YOLO_AUTOINSTALL='0', YOLO_CONFIG_DIR=scratch)
        os.environ.update(MMYOLO_LITTER_CACHE=scratch, OMP_NUM_THREADS=str(cores()))
        yield Path(scratch)


def input_shape(size: tuple[int, int]) -> list[int]:
    return [side + -side % STRIDE for side in reversed(fitted_size(*size, SIZE))]


def run_command(command: list, out: Path, env: dict | None = None) -> tuple[float, float]:
    """Its seconds, and its peak memory in MiB."""
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, env=os.environ | (env or {}), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, process.memory_info().rss)
            time.sleep(0.01)
    seconds = time.perf_counter() - start
    if process.returncode:
        sys.exit(f'failed: {command}')
    shutil.rmtree(out)
    return seconds, peak / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add('model', type=Path, help='a checkpoint of yolov8n_marine')
    add('--photos', required=True, help='those of the commonest size are shrunk to 640 px')
    add('--large', required=True, help='camera-size JPEGs, of which the largest are used')
    add('--video', required=True)
    add('--also', nargs='*', default=[], help='checkpoints, or configs to run untrained')
    add('--device', default='cpu')
    add('--rounds', type=int, default=2)
    add('--scale', type=float, default=1, help='multiplies the numbers of photos')
    args = parser.parse_args()
    with scratch_folder() as scratch:
        benchmark = Benchmark(args, scratch)
        benchmark.run()
    print(f'{hardware()}. Device {args.device}, Ultralytics {ULTRALYTICS}, SAHI {SAHI}.')
    print(benchmark.table())


if __name__ == '__main__':
    main()
