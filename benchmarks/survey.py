"""The speed, memory and accuracy of `survey`.

    python benchmarks/survey.py --video FILE [--model MODEL]   # speed and memory
    python benchmarks/survey.py --accuracy [--drone DIR]       # counts and positions

Commands are timed from start to exit. They take turns, and each keeps its best round.
"""

import argparse
import json
import shutil
import sys
import tempfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import av
import cv2
import numpy as np
from peer import hardware
from predict import run_command

from mmyolo_litter import cli
from mmyolo_litter.core.images import read_image
from mmyolo_litter.inference.sources.source import find_files
from mmyolo_litter.inference.sources.video import inspect_video
from mmyolo_litter.surveying.ground.alignment import align
from mmyolo_litter.surveying.ground.mapping import placement_of
from mmyolo_litter.surveying.ground.photos import read_photos
from mmyolo_litter.surveying.ground.plane import Plane
from mmyolo_litter.surveying.table import TableDetector

sys.path.append(str(Path(__file__).parents[1] / 'tests' / 'surveying'))
import scenes

COMMAND = sys.executable, '-m', 'mmyolo_litter'
SEEDS = range(1000, 1005)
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


def speed(video: str, model: list[str], folder: Path) -> None:
    def run(verb: str, *arguments: object) -> float:
        return run_command([*COMMAND, verb, *arguments, *model, '--out', out], out)[0]

    out = folder / 'out'
    run('predict', scenes.write_clip(folder / 'warm.mp4', [0], size=inspect_video(video)[:2]))
    print('| Video, s | predict --no-draw, s | survey, s | Added | Times real time |')
    print('|---|---|---|---|---|')
    for file, rounds in (video, 3), (repeated(video, 4, folder / 'long.mp4'), 1):
        turns = [(run('predict', file, '--no-draw'), run('survey', file)) for _ in range(rounds)]
        (alone, whole), length = np.min(turns, axis=0), inspect_video(str(file)).seconds
        shares = f'{whole / alone - 1:.1%} | {length / whole:.1f}'
        print(f'| {length:.1f} | {alone:.2f} | {whole:.2f} | {shares} |', flush=True)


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
    detector = TableDetector(scenes.write_table(folder / 'none.csv', []), files, None)
    shots = read_photos({x: x for x in files}, detector, None, False, print)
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
    parser.add_argument('--video', help='an MP4 file')
    parser.add_argument('--model')
    parser.add_argument('--accuracy', action='store_true')
    parser.add_argument('--drone', metavar='DIR', help='with two overlapping photos')
    args = parser.parse_args()
    if not (args.video or args.accuracy or args.drone):
        parser.error('give --video, --accuracy or --drone')
    print(hardware(), end='\n\n')
    with tempfile.TemporaryDirectory() as scratch:
        if args.video:
            speed(args.video, ['--model', args.model] if args.model else [], Path(scratch))
            memory(Path(scratch))
        if args.accuracy:
            rivers()
            flights(Path(scratch, 'flight'))
        if args.drone:
            drone(args.drone, Path(scratch))


if __name__ == '__main__':
    main()
