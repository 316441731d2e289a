"""Reading video from files, URLs and cameras."""

import re
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import chain, count
from pathlib import Path, PurePosixPath
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import NamedTuple, TypeVar

import av
import cv2

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.results import Frame
from mmyolo_litter.inference.sources.display import Decoded
from mmyolo_litter.inference.sources.source import Pixels
from mmyolo_litter.inference.sources.thinning import Skipped, Thinner

TIMEOUT = 10.0
"""Seconds to wait for a stream to answer."""
SLACK = 1.0
"""A video that ends more seconds than this before its stated length is cut short."""
SEEK_BACK = 2.0
"""Some formats seek to the key frame after a time, so it is asked for this many seconds early."""

T = TypeVar('T')
OnSkip = Callable[[UserError], None]
Step = Callable[[], int]
Frames = Generator[Frame, None, None]


class Header(NamedTuple):
    """What a video file says of itself. The size is the one that a player shows."""

    width: int
    height: int
    rate: float
    seconds: float
    """0 if it does not say."""
    created: datetime | None
    captured_rate: float | None
    """The frames that were filmed in a second, if it says. None for a bare stream without times."""
    has_sound: bool


def inspect_video(file: str) -> Header:
    container = _open_file(file)
    stream = container.streams.best('video')
    assert isinstance(stream, av.VideoStream)
    facts = _rate(stream), _stated_seconds(container, stream), _created(container.metadata)
    more = _captured_rate(container, stream), bool(container.streams.audio)
    problems: list[UserError] = []
    with closing(_decode(container, file, file, problems.append)) as frames:
        if (first := next(frames, None)) is None:
            raise problems[0]
        _, width, height = first.picture.view(None)
    return Header(width, height, *facts, *more)


def _captured_rate(container: av.container.InputContainer, stream: av.VideoStream) -> float | None:
    with suppress(KeyError, ValueError):  # Android marks time-lapse and slow motion so
        stated = float(container.metadata['com.android.capture.fps'])
        if 0 < stated < 10_000 and not 0.4 < stated / _rate(stream) < 2.5:
            return stated
    bare = av.format.Flags(container.format.flags) & av.format.Flags.no_timestamps
    return None if bare and not stream.codec_context.framerate else _rate(stream)


def _created(metadata: dict[str, str]) -> datetime | None:
    for key in 'com.apple.quicktime.creationdate', 'creation_time':  # Apple's has the time zone
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(metadata[key])
            if 1970 < moment.year < 3000:  # or else its clock was never set
                return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def video_frames(file: str, name: str, on_skip: OnSkip, step: Step = lambda: 1) -> Frames:
    """Every frame. While ``step`` tells that one in so many will do, others may be ``Skipped``."""
    try:
        container = _open_file(file)
    except UserError as error:
        on_skip(error)
    else:
        yield from _decode(container, file, name, on_skip, step=step)


def frames_from(file: str, seconds: float) -> Generator[tuple[float, Decoded], None, None]:
    """The frames from that ``time`` on, each with its own. It seeks where the format allows."""
    with _open_file(file) as container, suppress(av.FFmpegError):
        stream = container.streams.best('video')
        assert isinstance(stream, av.VideoStream) and stream.time_base
        frames = filter(None, _frames_or_gaps(container, stream, stream.decode))
        if (first := next(frames, None)) is None:
            return
        start, rest = first.time or 0, chain([first], frames)
        if first.time is not None and seconds > SEEK_BACK:
            container.seek(round((start + seconds - SEEK_BACK) / stream.time_base), stream=stream)
            rest = chain(filter(None, _frames_or_gaps(container, stream, stream.decode)))
        for index, frame in enumerate(rest):
            time = index / _rate(stream) if frame.time is None else frame.time - start
            if time > seconds - 1e-3:
                yield time, Decoded(frame, _pixel_shape(stream))


class Feed:
    """A camera or a URL. If it is ``live``, frames that come too fast are ``dropped``."""

    def __init__(self, address: str, on_skip: OnSkip) -> None:
        self.dropped = 0
        if address.isdecimal():
            self.live, self._frames = True, _camera(int(address), on_skip)
            return
        # Passwords and tokens stay out of results and messages.
        shown = re.split('[?#]', re.sub('://.*@', '://', address))[0]
        container = _open(address, shown)
        self.live = container.duration is None
        name = re.sub(r'[^\w.-]', '_', PurePosixPath(shown).name)
        self._frames = _decode(container, shown, name, on_skip, self.live)

    def __iter__(self) -> Iterator[Frame]:
        return self._newest() if self.live else self._frames

    def _newest(self) -> Iterator[Frame]:
        waiting: SimpleQueue[Frame | Exception | None] = SimpleQueue()
        stop = Event()
        reader = Thread(target=self._read, args=(waiting, stop), daemon=True)
        reader.start()
        try:
            while frame := waiting.get():
                if isinstance(frame, Exception):
                    raise frame
                yield frame
        finally:
            stop.set()
            reader.join(1)

    def _read(self, waiting: SimpleQueue, stop: Event) -> None:
        try:
            with closing(self._frames):
                for frame in self._frames:
                    if stop.is_set():
                        break
                    try:
                        waiting.get_nowait()
                        self.dropped += 1
                    except Empty:
                        pass
                    waiting.put(frame)
        except Exception as error:  # raised where the frames are used
            waiting.put(error)
        waiting.put(None)


def _open_file(file: str) -> av.container.InputContainer:
    """By its full path, because FFmpeg takes what precedes a colon for a protocol."""
    return _open(str(Path(file).absolute()), file)


def _open(address: str, shown: str) -> av.container.InputContainer:
    try:
        container = av.open(address, options=dict(rtsp_transport='tcp'), timeout=TIMEOUT)
    except av.FFmpegError as error:
        raise UserError(f'{shown}: cannot read it as video ({_cause(error)})') from None
    if not container.streams.video:
        container.close()
        raise UserError(f'{shown}: it holds no video')
    return container


def _decode(
    container: av.container.InputContainer,
    source: str,
    name: str,
    on_skip: OnSkip,
    live: bool = False,
    step: Step = lambda: 1,
) -> Frames:
    """Every frame that can be decoded. Damage is reported once, at the end."""
    index, start, end, damage = 0, None, 0.0, ''
    with container:
        stream = container.streams.best('video')
        assert isinstance(stream, av.VideoStream)
        rate, length = _rate(stream), _stated_seconds(container, stream)
        pixel_shape = _pixel_shape(stream)
        try:
            for frame in _frames_or_gaps(container, stream, Thinner(stream, step, rate).decode):
                if (frame is None or frame.is_corrupt) and not live:  # a live one loses packets
                    damage = damage or f'it is damaged at frame {index}'
                if frame is not None:
                    seconds = index / rate if frame.time is None else frame.time
                    start = seconds if start is None else start
                    end = seconds + float((frame.duration or 0) * (frame.time_base or 0))
                    picture = frame if isinstance(frame, Skipped) else Decoded(frame, pixel_shape)
                    yield Frame(source, name, index, seconds - start, picture)
                    index += 1
        except av.FFmpegError as error:
            damage = f'it breaks off at frame {index} ({_cause(error)})'
    if not index:
        damage = 'it holds no frame that can be decoded'
    elif end < length - SLACK:
        damage = f'it breaks off at frame {index}, after {end:.1f} of {length:.1f} s'
    if damage:
        on_skip(UserError(f'{source}: {damage}'))


def _frames_or_gaps(
    container: av.container.InputContainer,
    stream: av.VideoStream,
    decode: Callable[[av.Packet], Iterable[T]],
) -> Iterator[T | None]:
    for packet in container.demux(stream):
        try:
            yield from decode(packet)
        except av.InvalidDataError:
            yield None


def _pixel_shape(stream: av.VideoStream) -> float:
    return float(stream.sample_aspect_ratio or 1)


def _rate(stream: av.VideoStream) -> float:
    return float(stream.guessed_rate or 25)


def _stated_seconds(container: av.container.InputContainer, stream: av.VideoStream) -> float:
    """The video's length by its header, or 0. The file's own length may be that of its sound."""
    if stream.duration and stream.time_base:
        return float(stream.duration * stream.time_base)
    return (container.duration or 0) / av.time_base if len(container.streams) == 1 else 0


def _cause(error: av.FFmpegError) -> str:
    return f'no answer in {TIMEOUT:g} s' if isinstance(error, av.ExitError) else str(error.strerror)


def _camera(number: int, on_skip: OnSkip) -> Frames:
    name, camera = f'camera-{number}', cv2.VideoCapture(number)
    if not camera.isOpened():
        raise UserError(f'{number}: no such file, and no camera of that number can be opened')

    def frames() -> Frames:
        start = time.monotonic()
        try:
            for index in count():
                working, pixels = camera.read()
                if not working:
                    return on_skip(UserError(f'{name}: it stopped after {index} frames'))
                yield Frame(name, name, index, time.monotonic() - start, Pixels(pixels))
        finally:
            camera.release()

    return frames()
