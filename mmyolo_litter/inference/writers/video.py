"""Writing video that plays in a browser."""

from fractions import Fraction
from pathlib import Path

import av
import numpy as np
from av.video.reformatter import Colorspace

TICKS = 90_000
"""In a second. Frames keep their own times, so dropped ones do not speed the video up."""


class VideoWriter:
    """H.264 in MP4. An odd width or height, which that cannot hold, is stretched by a pixel."""

    def __init__(self, path: Path, width: int, height: int) -> None:
        self._file = av.open(str(path.absolute()), 'w', options=dict(movflags='+faststart'))
        self._stream = self._file.add_stream('libx264', 30, dict(preset='superfast'))
        codec = self._stream.codec_context
        codec.width, codec.height = width + width % 2, height + height % 2
        codec.pix_fmt, codec.colorspace = 'yuv420p', Colorspace.ITU601
        codec.time_base = self._stream.time_base = Fraction(1, TICKS)
        self._tick = -1

    def write(self, pixels: np.ndarray, seconds: float) -> None:
        frame = av.VideoFrame.from_ndarray(pixels, format='bgr24')
        self._tick = max(round(seconds * TICKS), self._tick + 1)
        frame.pts, frame.time_base = self._tick, Fraction(1, TICKS)
        self._file.mux(self._stream.encode(frame))

    def close(self) -> None:
        with self._file:
            self._file.mux(self._stream.encode(None))
