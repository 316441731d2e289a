"""The speed, memory and accuracy of `survey`.

    python benchmarks/survey.py --video WATER.mp4 --marine DATA   # speed, and against every frame
    python benchmarks/survey.py --memory
    python benchmarks/survey.py --accuracy [--drone DIR]          # counts and positions

Commands are timed from start to exit, and each figure is the median of three rounds.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import av
import cv2
import numpy as np
from peer import hardware
from predict import run_command

from mmyolo_litter import Predictor, cli
from mmyolo_litter.core.images import read_image
from mmyolo_litter.data.class_map import ClassMap
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.inference.sources.source import find_files
from mmyolo_litter.inference.sources.video import inspect_video
from mmyolo_litter.surveying.ground.alignment import align
from mmyolo_litter.surveying.ground.metadata import read_all
from mmyolo_litter.surveying.ground.photos import placement_of, read_photos
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.options import Options
from mmyolo_litter.surveying.table import TableDetector

sys.path.append(str(Path(__file__).parents[1] / 'tests' / 'surveying'))
import scenes

COMMAND = sys.executable, '-m', 'mmyolo_litter'
SEEDS = range(1000, 1005)
LITTERED = {'Busy, items of 45 to 90 px': (120, (45, 90)), 'Items of 18 to 36 px': (50, (18, 36))}
"""The items that pass in a minute, and their sides."""
RIVERS = {
    '5 frames a second': dict(fps=5),
    '10 frames a second': dict(fps=10),
    '30 frames a second': dict(fps=30),
    '5, three false alarms a frame': dict(fps=5, alarms=3),
    '5, three items a second': dict(fps=5, per_second=3),
    '5, jitter of 3 px and waves of 20 px': dict(fps=5, jitter=3, waves=20),
    '5, so fast as to be in 7 to 13 frames': dict(fps=5, speeds=(250, 450)),
    '5, drift of 10 to 30 px a second': dict(fps=5, speeds=(10, 30), per_second=0.5),
}
FLIGHTS = {
    'Exact metadata': dict(items=200),
    'Exact metadata, 25° oblique': dict(items=200, pitch=-65),
    'GPS error, 2 items a photo': dict(items=20, gps=2),
    'GPS error, 6 items a photo': dict(items=60, gps=2),
    'GPS error, 20 items a photo': dict(items=200, gps=2),
    'All errors, 6 items a photo': dict(items=60, gps=2, compass=2, missed=0.2),
    'All errors, 20 items a photo': dict(items=200, gps=2, compass=2, missed=0.2),
    'All errors, 100 items a photo': dict(items=1000, gps=2, compass=2, missed=0.2),
}


def repeated(video: str | Path, times: int, path: Path) -> Path:
    """The video that many times over, without encoding it again."""
    with av.open(str(video)) as source, av.open(str(path), 'w') as target:
        original = source.streams.video[0]
        stream = target.add_stream_from_template(original)
        for turn in range(times):
            source.seek(0)
            for packet in (x for x in source.demux(original) if x.dts is not None):
                packet.pts += turn * original.duration
                packet.dts += turn * original.duration
                packet.stream = stream
                target.mux(packet)
    return path


def clean_waves(water: str) -> list[np.ndarray]:
    """The video's frames forwards and backwards, with its own item painted out."""
    with av.open(water) as source:
        waves = [x.to_ndarray(format='bgr24') for x in source.decode(video=0)]
    for frame, found in zip(waves, Predictor(conf=0.1)(waves), strict=True):
        paint_out(frame, found.boxes[:1])
    return waves + waves[-2:0:-1]


def littered(
    waves: list[np.ndarray], marine: str, path: Path, count: int, sides: tuple[int, int]
) -> None:
    """Write a minute of 1080p: real litter drifting on real water. So many pass the middle."""
    rng, crops, seconds = np.random.default_rng(SEEDS[0]), [], 60
    for record in load_data(marine, training=False).splits['val']:
        picture = read_image(record.path)
        for box in record.boxes[(record.boxes[:, 2:] - record.boxes[:, :2]).min(axis=1) > 40]:
            crops.append(crop_of(picture, box, rng.uniform(*sides)))
    passing, rows = rng.uniform(2, seconds - 2, count), rng.uniform(0, 900, count)
    speeds, chosen = rng.uniform(150, 400, count), rng.choice(len(crops), count)
    with av.open(str(path), 'w') as target:
        options = dict(preset='veryfast', crf='23')
        stream = target.add_stream('libx264', 30, options, width=1920, height=1080)
        for number in range(30 * seconds):
            picture = cv2.resize(waves[number % len(waves)], (1920, 1080))
            lefts = 960 + speeds * (number / 30 - passing)
            for index in np.flatnonzero((lefts >= 0) & (lefts < 1800)):
                (pixels, alpha), left = crops[chosen[index]], int(lefts[index])
                top = int(rows[index] + 10 + 8 * np.sin(number / 10 + index))
                under = picture[top : top + len(alpha), left : left + alpha.shape[1]]
                under[:] = under + alpha[..., None] * (pixels - under)
            target.mux(stream.encode(av.VideoFrame.from_ndarray(picture, format='bgr24')))
        target.mux(stream.encode())


def paint_out(picture: np.ndarray, boxes: np.ndarray) -> None:
    mask = np.zeros(picture.shape[:2], np.uint8)
    for box in (boxes + np.repeat([-4, 4], 2)).astype(int).tolist():
        cv2.rectangle(mask, box[:2], box[2:], [255], -1)
    picture[:] = cv2.inpaint(picture, mask, 3, cv2.INPAINT_TELEA)


def crop_of(picture: np.ndarray, box: np.ndarray, side: float) -> tuple[np.ndarray, np.ndarray]:
    """The box's pixels with that longer side, and an opacity that fades towards its corners."""
    left, top, right, bottom = box.astype(int)
    scale = side / max(right - left, bottom - top)
    pixels = cv2.resize(picture[top:bottom, left:right], None, None, scale, scale, cv2.INTER_AREA)
    y, x = np.meshgrid(*(np.linspace(-1, 1, n) for n in pixels.shape[:2]), indexing='ij')
    return pixels.astype(np.float32), ((1.05 - (x**4 + y**4) ** 0.25) / 0.2).clip(0, 1)


def speed(water: str, marine: str, model: list[str], folder: Path) -> None:
    def run(file: Path, *flags: str) -> tuple[float, int]:
        shutil.rmtree(out := folder / 'out', ignore_errors=True)
        start = time.perf_counter()
        words = *COMMAND, 'survey', file, *flags, *model, '--out', out
        subprocess.run(words, check=True, capture_output=True)
        return time.perf_counter() - start, json.loads((out / 'summary.json').read_text())['total']

    waves = clean_waves(water)
    rivers = {name: folder / f'{count}.mp4' for name, (count, _) in LITTERED.items()}
    print('| Synthetic 1080p river, a minute | True | Default | --every-frame |\n|---|---|---|---|')
    for name, (count, sides) in LITTERED.items():
        littered(waves, marine, rivers[name], count, sides)
        found = run(rivers[name])[1], run(rivers[name], '--every-frame')[1]
        print(f'| {name} | {count} | {found[0]} | {found[1]} |', flush=True)
    print('\n| Looped to 5 minutes | survey, s | Times real time |\n|---|---|---|')
    for name, file in ('Open water', water), next(iter(rivers.items())):
        turns = round(300 / inspect_video(str(file)).seconds)
        looped = repeated(file, turns, folder / 'looped.mp4')
        seconds = np.median([run(looped)[0] for _ in range(3)])
        ratio = inspect_video(str(looped)).seconds / seconds
        print(f'| {name} | {seconds:.1f} | {ratio:.1f} |', flush=True)


def memory(folder: Path) -> None:
    print('\n| Synthetic video at 5 frames a second | Items | Peak memory, MiB |\n|---|---|---|')
    minute = scenes.write_clip(folder / 'minute.mp4', np.arange(300) / 5, size=(640, 480))
    for minutes in 6, 60:
        frames, truth = scenes.river(0, 5, 60 * minutes, per_second=0.2)
        rows = (
            ('river.mp4', x.frame, name, score, *box)
            for x in frames
            for name, score, box in zip(x.class_names, x.scores, x.boxes, strict=True)
        )
        flags = (
            '--detections',
            scenes.write_table(folder / 'boxes.csv', rows),
            '--out',
            folder / 'o',
        )
        video = repeated(minute, minutes, folder / 'river.mp4')
        peak = run_command([*COMMAND, 'survey', video, *flags], folder / 'o')[1]
        print(f'| {minutes} minutes | {len(truth)} | {peak:.0f} |', flush=True)


def errors_row(name: str, counts: list[tuple[int, int]], *more: str) -> None:
    found, true = np.array(counts).T
    errors = f'{found.sum() / true.sum() - 1:+.1%}', f'{abs(found / true - 1).max():.1%}'
    print('|', ' | '.join([name, f'{true.sum():,}', *errors, *more]), '|', flush=True)


def rivers() -> None:
    print('| River | True count | Error of all | Worst run |\n|---|---|---|---|')
    for name, options in RIVERS.items():
        seconds = 200 / options.get('per_second', 1)
        runs = (scenes.river(seed, seconds=seconds, **options) for seed in SEEDS)
        errors_row(name, [(len(scenes.crossings(x)), len(truth)) for x, truth in runs])


def flights(folder: Path) -> None:
    print('\n| Flight | True count | Error of all | Worst run | Position: median, worst |')
    print('|---|---|---|---|---|')
    for name, options in FLIGHTS.items():
        counts, errors = [], []
        for seed in SEEDS:
            truth, out = scenes.flight(folder, seed, **options), folder / 'out'
            with redirect_stdout(StringIO()):
                cli.main(['survey', str(folder), '--detections', str(folder), '--out', str(out)])
            features = json.loads((out / 'items.geojson').read_text())['features']
            counts.append((len(features), len(truth)))
            errors += [*scenes.errors_of([x['geometry']['coordinates'] for x in features], truth)]
            shutil.rmtree(out)
        errors_row(name, counts, f'{np.median(errors):.2f}, {max(errors):.2f} m')


def drone(photos: str, folder: Path) -> None:
    """Check the first two photos by ORB features, which the survey's own fit does not use."""
    files = find_files(photos, print)[:2]
    orb = cv2.ORB.create(20_000)
    (ours, a), (theirs, b) = (orb.detectAndCompute(read_image(x), None) for x in files)
    rivals = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(a, b, k=2)
    clear = [x for x, other in rivals if x.distance < 0.7 * other.distance]
    pixels = np.array([[ours[x.queryIdx].pt, theirs[x.trainIdx].pt] for x in clear])
    # On one plane, to 30 px: that leaves out wrong matches and treetops.
    on_ground = cv2.findHomography(pixels[:, 0], pixels[:, 1], cv2.RANSAC, 30)[1].ravel() > 0
    table, options = scenes.write_table(folder / 'none.csv', []), Options()
    detector = TableDetector(table, files, None, ClassMap(None), False)
    metadata = read_all(files, options, print)
    shots = read_photos({x: x for x in files}, metadata, detector, options, print)
    plane = Plane([x.metadata.position for x in shots])
    placements, points = [placement_of(x, plane) for x in shots], (pixels[on_ground] @ [1, 1j]).T
    print(f'\n| {on_ground.sum()} ground features | Median, m | Worst, m |\n|---|---|---|')
    for name in 'By metadata alone', 'As surveyed':
        here, there = (
            x.on_map(x.camera.ground(y)) for x, y in zip(placements, points, strict=True)
        )
        print(f'| {name} | {np.median(abs(here - there)):.2f} | {abs(here - there).max():.2f} |')
        align(placements)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument('--video', help='an MP4 file of water')
    parser.add_argument('--marine', help='Marine Debris, whose validation boxes are the litter')
    parser.add_argument('--memory', action='store_true')
    parser.add_argument('--model')
    parser.add_argument('--accuracy', action='store_true')
    parser.add_argument('--drone', metavar='DIR', help='with two overlapping photos')
    args = parser.parse_args()
    if bool(args.video) != bool(args.marine):
        parser.error('--video and --marine go together')
    if not (args.video or args.memory or args.accuracy or args.drone):
        parser.error('give --video, --memory, --accuracy or --drone')
    print(hardware(), end='\n\n')
    with tempfile.TemporaryDirectory() as scratch:
        if args.video:
            model = ['--model', args.model] if args.model else []
            speed(args.video, args.marine, model, Path(scratch))
        if args.memory:
            memory(Path(scratch))
        if args.accuracy:
            rivers()
            flights(Path(scratch, 'flight'))
        if args.drone:
            drone(args.drone, Path(scratch))


if __name__ == '__main__':
    main()
