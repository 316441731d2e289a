"""Training beside Ultralytics, through both command lines. Linux only.

    python benchmarks/train.py --data data/marine-debris

Both get the same photos, image size, batch, augmentation and number of images seen.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from peer import ULTRALYTICS, hardware, peer_python
from subset import as_the_peer_shrinks, spread, write_yolo

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.evaluation.scoring import Evaluation, detection_cap

HERE = Path(__file__).resolve().parent
CORES = len(os.sched_getaffinity(0))
WITHOUT_BF16 = dict(
    ONEDNN_MAX_CPU_ISA='AVX2', ATEN_CPU_CAPABILITY='avx2', MKL_ENABLE_INSTRUCTIONS='AVX2'
)
PEERS_ASSIGNER = 'model.train_cfg.assigner.min_side=16'
PEERS_AUGMENTATION = (
    'train_dataloader.sampler.versions=1',
    'train_dataloader.dataset.pipeline.0.photo_turns=False',
    *(f'train_dataloader.dataset.pipeline.0.photo_{x}=0' for x in ('flip', 'crop', 'degrees')),
)


@dataclass
class Bench:
    """One setting, in which each library can be trained."""

    folder: Path
    data: Path
    epochs: int
    img_size: int
    device: str = 'cpu'
    batch: int = 8
    env: dict[str, str] = field(default_factory=dict)

    def ours(self, name: str, *options: str, config: str = 'yolov8n', kind: str = 'ours') -> Path:
        flags = dict(data=self.data, epochs=self.epochs, device=self.device)
        flags |= {'img-size': self.img_size, 'batch-size': self.batch, 'work-dir': self._out(name)}
        words = [f'--{key}={value}' for key, value in flags.items()]
        options = (*PEERS_AUGMENTATION, *options)
        return self.run(name, kind, 'train', f'{config}_marine', *words, '--cfg-options', *options)

    def peer(self, name: str, *options: str, kind: str = 'peer-all-cores') -> Path:
        settings = dict(data=self.data, epochs=self.epochs, imgsz=self.img_size, batch=self.batch)
        settings |= dict(device=self.device, project=self.folder, name=self._out(name).name)
        settings |= dict(model='yolov8n.yaml', pretrained=False, optimizer='SGD')
        settings |= dict(close_mosaic=min(10, self.epochs // 5))
        return self.run(name, kind, 'train', *(f'{k}={x}' for k, x in settings.items()), *options)

    def peer_at_its_best(self, name: str, *options: str) -> Path:
        on_gpu = ('amp=bf16', f'workers={CORES}') if self.device != 'cpu' else ()
        return self.peer(name, 'cache=ram', *on_gpu, *options)

    def run(self, name: str, kind: str, *words: str) -> Path:
        """Run one command, print its row, and return its folder."""
        out = self._out(name)
        python = peer_python() if kind.startswith('peer') else sys.executable
        env = os.environ | self.env | dict(YOLO_OFFLINE='1', YOLO_CONFIG_DIR=str(self.folder))
        env |= {} if kind == 'peer' else dict(OMP_NUM_THREADS=str(CORES))
        command = [python, HERE / 'stopwatch.py', out.with_suffix('.json'), kind, *words]
        start = time.time()
        with out.with_suffix('.log').open('w') as log:
            process = subprocess.Popen(command, env=env, stdout=log, stderr=log, cwd=self.folder)
            _, status, usage = os.wait4(process.pid, 0)
        whole = time.time() - start
        if status:
            sys.exit(f'{name} failed:\n{out.with_suffix(".log").read_text()[-2000:]}')
        steady = first = pause = '-'
        steps = json.loads(out.with_suffix('.json').read_text())
        if steps and not any(word.startswith('time=') for word in words):  # whole epochs
            epochs = np.reshape(steps, (self.epochs, -1))
            step = np.diff(epochs[1:], axis=1).mean()
            steady, first = f'{self.batch / step:.1f}', f'{steps[0] - start:.1f}'
            pause = f'{epochs[-1, 0] - epochs[-2, -1] - step:.1f}'
        cells = name, f'{whole:.1f}', steady, first, pause, f'{usage.ru_maxrss / 2**20:.1f}'
        print('|', ' | '.join(cells), '|', flush=True)
        return out

    def _out(self, name: str) -> Path:
        return self.folder / re.sub(r'\W+', '-', name).lower()


def cpu(bench: Bench) -> None:
    bench.ours('Ours, YOLOv8n')
    bench.peer_at_its_best('Ultralytics, all cores and RAM cache')
    bench.peer('Ultralytics, defaults', kind='peer')


def compiled(bench: Bench) -> None:
    bench.peer_at_its_best('Ultralytics, all cores, RAM cache and compile', 'compile=True')


def ghost(bench: Bench) -> None:
    bench.ours('Ours, Ghost flagship', config='ghost_yolov8')
    bench.ours('Ghost flagship, plain fp32', 'amp=off', config='ghost_yolov8', kind='plain')


def avx2(bench: Bench) -> None:
    bench.env = WITHOUT_BF16
    bench.ours('AVX2 only: ours, YOLOv8n')
    command = [sys.executable, HERE / 'ceiling.py', str(bench.batch), str(bench.img_size)]
    ceiling = subprocess.check_output(command, env=os.environ | WITHOUT_BF16, text=True)
    print(f'| AVX2 only: the network alone | - | {float(ceiling):.1f} | - | - | - |')
    bench.peer_at_its_best('AVX2 only: Ultralytics, all cores and RAM cache')


def gpu(bench: Bench) -> None:
    bench.device = '0'
    for bench.batch in 8, 32:
        bench.ours(f'GPU, batch {bench.batch}: ours')
        bench.peer_at_its_best(f'GPU, batch {bench.batch}: Ultralytics, RAM cache')
        bench.peer(f'GPU, batch {bench.batch}: Ultralytics, defaults')


def gpu_compiled(bench: Bench) -> None:
    bench.device = '0'
    for bench.batch in 8, 32:
        prefix = f'GPU, batch {bench.batch}:'
        bench.ours(f'{prefix} ours, compile', 'compile=True')
        for mode in 'default', 'reduce-overhead':
            bench.peer_at_its_best(f'{prefix} Ultralytics, compile {mode}', f'compile={mode}')


def large(bench: Bench) -> None:
    data = load_data(bench.data)
    splits = data.splits['train'], data.splits['val']
    bench.data = write_yolo(bench.folder / 'large', data.classes, *splits, long_side=4000)
    bench.ours('Ours, YOLOv8n, photos enlarged to 4000 px')


def score_peer(run: Path, data: LabelledData) -> dict:
    """Our metric, which equals pycocotools', on what a run of the peer's saved as JSON."""
    saved = run / 'predictions.json'  # there is none if it found nothing
    rows = json.loads(saved.read_text()) if saved.exists() else []
    records, found = data.splits['val'], []
    for record in records:
        own = [x for x in rows if x['file_name'] == record.path.name]
        boxes = np.array([x['bbox'] for x in own]).reshape(-1, 4)
        boxes[:, 2:] += boxes[:, :2]
        labels = np.array([x['category_id'] - 1 for x in own], int)
        found.append(Detections(boxes, np.array([x['score'] for x in own]), labels))
    return Evaluation(records, found, data.classes, detection_cap(records)).summary()


def accuracy(bench: Bench, seeds: int) -> None:
    """Both get the same pixels, and take a step at every batch."""
    bench.data = as_the_peer_shrinks(bench.data, bench.folder / 'shrunk', bench.img_size)
    data, scores = load_data(bench.data), []
    for seed in range(seeds):
        options = (
            PEERS_ASSIGNER,
            f'randomness.seed={seed}',
            f'train_cfg.val_interval={bench.epochs}',
        )
        ours = json.loads((bench.ours(f'Ours, seed {seed}', *options) / 'metrics.json').read_text())
        options = f'seed={seed}', f'nbs={bench.batch}', 'val=False', 'save_json=True'
        peer = score_peer(bench.peer_at_its_best(f'Peer, seed {seed}', *options), data)
        scores.append(
            f'| {seed} | '
            + ' | '.join(f'{100 * x[k]:.1f}' for k in ('AP50', 'AP') for x in (ours, peer))
            + ' |'
        )
    print(
        '\n| Seed | AP50, ours | AP50, Ultralytics | AP, ours | AP, Ultralytics |',
        *scores,
        sep='\n',
    )


def validation(bench: Bench, ours: Path, peer: Path) -> None:
    """Scoring all validation photos with a trained YOLOv8n: as a command, and between epochs."""
    shared = f'--data={bench.data}', f'--img-size={bench.img_size}', f'--device={bench.device}'
    bench.run('Ours, test', 'ours', 'test', 'yolov8n_marine', str(ours), *shared)
    shared = f'data={bench.data}', f'imgsz={bench.img_size}', f'device={bench.device}'
    bench.run(
        'Ultralytics, val',
        'peer-all-cores',
        'val',
        f'model={peer}',
        *shared,
        f'project={bench.folder}',
    )
    data = load_data(bench.data)
    splits = spread(data.splits['train'], 2 * bench.batch), data.splits['val']
    bench.data = write_yolo(bench.folder / 'few', data.classes, *splits)
    bench.ours('Ours, validating in training', f'load_from={ours}')
    bench.peer_at_its_best(
        'Ultralytics, validating in training', f'model={peer}', 'pretrained=True'
    )


def main() -> None:
    speed = {case.__name__: case for case in (cpu, ghost, avx2, large, compiled, gpu, gpu_compiled)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument('--data', required=True)
    parser.add_argument(
        '--cases',
        nargs='+',
        default=['cpu', 'ghost', 'avx2', 'large', 'compiled'],
        choices=[*speed, 'accuracy', 'validation'],
    )
    parser.add_argument(
        '--photos', type=int, default=96, help='training photos, in the speed cases'
    )
    parser.add_argument('--epochs', type=int, default=3, help='at least 2')
    parser.add_argument('--img-size', type=int, default=640)
    parser.add_argument('--device', default='cpu', help='of accuracy and validation: cpu or 0')
    parser.add_argument('--seeds', type=int, default=1, help='of accuracy')
    parser.add_argument('--out', type=Path, help='for the runs; validation uses those of accuracy')
    args = parser.parse_args()
    out = (args.out or Path(tempfile.mkdtemp(prefix='train-benchmark-'))).absolute()
    out.mkdir(parents=True, exist_ok=True)
    data = load_data(args.data)
    train, val = data.splits['train'], data.splits['val']
    print(f'{hardware()}; {CORES} in use. Ultralytics {ULTRALYTICS}. Runs are in {out}\n')
    print('| Run | Whole, s | Steady images/s | First step, s | Between epochs, s | Peak GiB |')
    for case in args.cases:
        folder = Path(tempfile.mkdtemp(prefix=f'{case}-', dir=out))
        splits = (
            (spread(train, args.photos), spread(val, args.photos // 4))
            if case in speed
            else (train, val)
        )
        bench = Bench(
            folder, write_yolo(folder / 'data', data.classes, *splits), args.epochs, args.img_size
        )
        if case in speed:
            speed[case](bench)
            continue
        bench.device = args.device
        if case == 'accuracy':
            accuracy(bench, args.seeds)
        else:
            patterns = 'ours-seed-0/last.pth', 'peer-seed-0/weights/last.pt'
            validation(bench, *(next(out.glob(f'accuracy-*/{x}')) for x in patterns))


if __name__ == '__main__':
    main()
