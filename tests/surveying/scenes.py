"""Synthetic rivers and flights with known truth. The benchmark uses them too."""

import csv
from fractions import Fraction

import av
import cv2
import numpy as np
import pyproj
import shapely
from PIL import Image
from PIL.ExifTags import IFD, Base
from PIL.TiffImagePlugin import IFDRational

from mmyolo_litter.core.detections import Detections
from mmyolo_litter.core.postprocess import NMS, suppress
from mmyolo_litter.inference.results import Frame, Result
from mmyolo_litter.inference.sources.source import Pixels
from mmyolo_litter.inference.writers.files import COLUMNS
from mmyolo_litter.surveying.objects import centres
from mmyolo_litter.surveying.video.joining import joined
from mmyolo_litter.surveying.video.line import Line
from mmyolo_litter.surveying.video.tracking import Tracker

GEOD = pyproj.Geod(ellps='WGS84')
WIDTH, HEIGHT = 640, 480
TENTHS = np.arange(100) / 10
FLAGS = '--detections', 'detections.csv', '--line', '80,0,80,120'
CLASSES = ['bottle', 'can', 'foam']
WATER = Pixels(np.full((HEIGHT, WIDTH, 3), 90, np.uint8))


def result(rows, frame=0, time=0.0):
    """A frame with a box for each x, y, size, score and label."""
    x, y, size, scores, labels = np.array(rows, float).reshape(-1, 5).T
    boxes = np.column_stack([x - size / 2, y - size / 2, x + size / 2, y + size / 2])
    found = Detections(boxes, scores, labels.astype(int))
    found = suppress(found, NMS(iou_threshold=0.5).one_per_object())  # as a predictor gives them
    return Result.of(Frame('a.mp4', 'a.mp4', frame, time, WATER), (WIDTH, HEIGHT), found, CLASSES)


def river(
    seed,
    fps,
    seconds,
    per_second=1.0,
    missed=0.2,
    alarms=1.0,
    jitter=1.5,
    speeds=(40, 260),
    waves=6,
):
    """A stream of frames, and the times at which items truly cross x = 320.

    Boxes are 8 to 24 px. Paths slant and bob, so that they cross, and a tenth run against the
    flow. Another tenth vanish before the line. A tenth of the boxes have the wrong class, and a
    tenth come twice, under two classes.
    """
    rng = np.random.default_rng(seed)
    count = round(per_second * (seconds + 16))
    born, size = np.sort(rng.uniform(-16, seconds, count)), rng.uniform(8, 24, count)
    speed = rng.uniform(*speeds, count)
    way, label = rng.choice([1, -1], count, p=[0.9, 0.1]), rng.integers(3, size=count)
    reach = np.where(rng.random(count) < 0.1, rng.uniform(100, 290, count), WIDTH)
    entry, leaving = rng.uniform(20, HEIGHT - 20, (2, count))
    sway, pace = rng.uniform(0, waves, count), rng.uniform(1.5, 5, count)
    phase = rng.uniform(0, 7, count)

    def place(time, which):
        run = (time - born[which]) * speed[which]
        angle = pace[which] * time + phase[which]
        x = WIDTH / 2 + way[which] * (run - WIDTH / 2) + sway[which] * np.cos(angle)
        y = entry[which] + (leaving - entry)[which] * run / WIDTH + sway[which] * np.sin(angle)
        return x, y

    def frames():
        for frame in range(round(fps * seconds)):
            time = frame / fps
            shown = ((born <= time) & (time < born + reach / speed)).nonzero()[0]
            shown = shown[rng.random(len(shown)) > missed]
            n, false = len(shown), rng.poisson(alarms)
            rows = np.column_stack(
                [
                    *(place(time, shown) + rng.normal(0, jitter, (2, n))),
                    size[shown] * rng.uniform(0.85, 1.15, n),
                    rng.uniform(0.3, 0.9, n),
                    (label[shown] + (rng.random(n) < 0.1)) % 3,
                ]
            )
            twice = rows[rng.random(n) < 0.1] * [1, 1, 1, 0.9, 1]
            twice[:, 4] = (twice[:, 4] + 1) % 3
            unmatched = rng.uniform([0, 0, 8, 0.3, 0], [WIDTH, HEIGHT, 24, 0.9, 3], (false, 5))
            yield result(np.concatenate([rows, twice, unmatched]), frame, time)

    everything, end = np.arange(count), (round(fps * seconds) - 1) / fps
    crosses = (place(0, everything)[0] < 320) != (place(end, everything)[0] < 320)
    return frames(), np.sort((born + WIDTH / 2 / speed)[crosses & (reach == WIDTH)])


def write_photo(
    path,
    position=None,
    dji=None,
    focal=24,
    size=(400, 300),
    pixels=None,
    orientation=1,
    gps=(),
    time=None,
    xmp='',
    make=None,
):
    """A JPEG with EXIF, and with DJI's XMP if ``dji`` is height, yaw, pitch and roll."""
    exif = Image.Exif()
    exif[Base.Orientation] = orientation
    if time:
        exif.get_ifd(IFD.Exif)[Base.DateTimeOriginal] = time
    if make:
        exif[Base.Make], exif[Base.Model] = make
    if focal:
        exif.get_ifd(IFD.Exif)[Base.FocalLengthIn35mmFilm] = focal
    if position:
        longitude, latitude = position
        sides = {1: 'NS'[int(latitude < 0)], 3: 'EW'[int(longitude < 0)]}
        angles = {2: _sexagesimal(latitude), 4: _sexagesimal(longitude)}
        exif.get_ifd(IFD.GPSInfo).update(sides | angles | dict(gps))
    names = 'RelativeAltitude', 'GimbalYawDegree', 'GimbalPitchDegree', 'GimbalRollDegree'
    tags = ' '.join(f'drone-dji:{x}="{y:+.4f}"' for x, y in zip(names, dji or (), strict=False))
    image = Image.new('L', size, 120) if pixels is None else Image.fromarray(pixels)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, exif=exif, xmp=f'<rdf:Description {tags} {xmp}/>'.encode())
    return path


def _sexagesimal(degrees):
    minutes, seconds = divmod(abs(degrees) * 3600, 60)
    return *divmod(minutes, 60), IFDRational(round(seconds * 1e5), 100_000)


def write_table(path, rows):
    """A detections.csv of source, frame, class, score and box."""
    with path.open('w', newline='', encoding='utf-8') as file:
        csv.writer(file).writerows([COLUMNS, *rows])
    return path


def on_earth(origin, east, north):
    """The longitude and latitude that many metres from the origin."""
    return GEOD.fwd(*origin, np.degrees(np.arctan2(east, north)), np.hypot(east, north))[:2]


def in_photo(east, north, height, yaw, pitch, roll=0, size=(400, 300), focal=24):
    """The pixel of a ground point, from the camera's own axes. Those behind it get NaN."""
    yaw, pitch, roll = np.radians([yaw, pitch, roll])
    forward = np.array([np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch)])
    level = np.array([np.cos(yaw), -np.sin(yaw), 0])
    right = level * np.cos(roll) + np.cross(forward, level) * np.sin(roll)
    rays = np.array(np.broadcast_arrays(east, north, -height), float).T
    depth = np.where(rays @ forward > 0, rays @ forward, np.nan)
    scale = focal * np.hypot(*size) / np.hypot(36, 24) / depth
    x, y = rays @ right * scale, rays @ np.cross(forward, right) * scale
    return x + size[0] / 2, y + size[1] / 2, scale


def flight(
    folder, seed, items, gps=0.0, compass=0.0, missed=0.0, pitch=-90, step=10, origin=(4.3, 52.1)
):
    """Blank photos from 20 m in three strips, and their table. Gives the places of the items seen.

    A photo covers 29 x 22 m, and strips are 18 m apart. Items are 30 cm across and lie on 70 x 90
    m. ``gps`` in metres and ``compass`` in degrees are standard deviations, the former per axis.
    """
    rng = np.random.default_rng(seed)
    east, north = rng.uniform([-17, -15], [53, 75], (items, 2)).T
    label, rows, seen = rng.integers(3, size=items), [], np.zeros(items, bool)
    for strip in range(3):
        for along in range(0, 61, step):
            here = np.array([18 * strip, along]) + rng.normal(0, 0.5, 2)
            height, yaw = rng.normal(20, 0.3), 180 * strip + rng.normal(0, 4)
            position = on_earth(origin, *(here + rng.normal(0, gps, 2)))
            stated = height, yaw + rng.normal(0, compass), pitch, 0
            path = write_photo(folder / f'{strip}-{along:02}.jpg', position, stated)
            x, y, scale = in_photo(east - here[0], north - here[1], height, yaw, pitch)
            shown = (abs(x - 200) < 200) & (abs(y - 150) < 150) & (rng.random(items) >= missed)
            x, y = (x, y) + rng.normal(0, 0.03 * bool(gps), (2, items)) * scale
            half, seen = 0.15 * scale, seen | shown
            boxes = np.column_stack([x - half, y - half, x + half, y + half]).clip(
                0, [400, 300] * 2
            )
            rows += [(path, 0, CLASSES[label[i]], 0.8, *boxes[i]) for i in shown.nonzero()[0]]
    write_table(folder / 'detections.csv', rows)
    return np.array([on_earth(origin, *x) for x in zip(east[seen], north[seen], strict=True)])


def errors_of(found, truth):
    """The metres from each found longitude and latitude to the nearest true one."""
    pairs = np.broadcast_arrays(*np.array(found).T[:, :, None], *truth.T[:, None])
    return GEOD.inv(*pairs)[2].min(axis=1)


def texture(seed, width, height, grain=8):
    """Blotches of blue and green, in which no red box is lost."""
    coarse = np.random.default_rng(seed).integers(
        0, 255, (height // grain, width // grain, 3), np.uint8
    )
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC) * np.uint8([1, 1, 0])


def write_clip(
    path, times, paint=None, size=(160, 120), created=None, rotation=0, behind=None, tags=()
):
    """An H.264 clip with a frame at each time.

    ``paint`` gives the red boxes at a time, and ``behind`` the picture under them.
    """
    with av.open(
        str(path), 'w', options=dict(movflags='use_metadata_tags') if tags else {}
    ) as file:
        file.metadata.update(tags)
        if created:
            file.metadata['creation_time'] = created
        options = dict(preset='ultrafast', crf='12')
        stream = file.add_stream('libx264', 10, options, width=size[0], height=size[1])
        stream.codec_context.time_base = stream.time_base = Fraction(1, 3000)
        if rotation:
            stream.set_display_rotation(rotation)
        for time in times:
            pixels = behind(time).copy() if behind else np.zeros((size[1], size[0], 3), np.uint8)
            for x1, y1, x2, y2 in np.clip(paint(time) if paint else [], 0, None).astype(int):
                pixels[y1:y2, x1:x2, 2] = 255
            frame = av.VideoFrame.from_ndarray(pixels, format='bgr24')
            frame.pts, frame.time_base = round(time * 3000), Fraction(1, 3000)
            file.mux(stream.encode(frame))
        file.mux(stream.encode(None))
    return path


def crossings(frames, line=(320, 320 + HEIGHT * 1j)):
    """What the survey's own steps count in a stream of frames, in order, with the classes."""
    tracks = []
    tracker = Tracker('a.mp4', WIDTH, HEIGHT, tracks.append)
    for frame in frames:
        tracker.update(frame, frame.time, centres(frame.boxes), [WATER.array[:8, :8]] * len(frame))
    tracker.close()
    objects = joined(lambda: tracks, shapely.box(0, 0, WIDTH, HEIGHT))()
    found = ((Line(*line).crossing(x), x.votes.most_common(1)[0][0]) for x in objects)
    return sorted((*crossing, name) for crossing, name in found if crossing)
