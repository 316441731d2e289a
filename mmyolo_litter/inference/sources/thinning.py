"""Leaving frames undecoded that are not needed, and that no other frame is predicted from."""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

import av

from mmyolo_litter.core.views import View

_TIMED_FORMATS = {'mp4', 'matroska'}
"""Each packet of theirs has its own time, so a frame that was left out can still be counted."""


class Skipped(NamedTuple):
    """Stands for such a frame, with PyAV's names, and for its picture."""

    time: float
    duration: int
    time_base: float
    is_corrupt: bool = False

    def view(self, long_side: int | None) -> View:
        raise ValueError('this frame was not decoded')


class Thinner:
    """Decodes a stream's packets. It thins only H.264, which marks such frames beyond doubt.

    Args:
        step: Tells, for each packet, that one frame in so many must be decoded.
        rate: The frames in a second.
    """

    def __init__(self, stream: av.VideoStream, step: Callable[[], int], rate: float) -> None:
        self._stream, self._step, self._rate = stream, step, rate
        formats = stream.container.format.name.split(',')
        self._thins = stream.codec_context.name == 'h264' and not _TIMED_FORMATS.isdisjoint(formats)
        self._spared: list[Skipped] = []

    def decode(self, packet: av.Packet) -> Iterator[av.VideoFrame | Skipped]:
        """The frames that are now due, in order. The last packet of a stream is empty."""
        spare = False
        if self._thins and packet.pts is not None and not packet.is_discard:
            time = float(packet.pts * packet.time_base)
            if spare := round(time * self._rate) % self._step() > 0:
                heappush(self._spared, Skipped(time, packet.duration or 0, float(packet.time_base)))
        self._stream.codec_context.skip_frame = 'NONREF' if spare else 'DEFAULT'
        for frame in self._stream.decode(packet):
            self._thins &= not frame.interlaced_frame  # each field may have a packet
            while self._spared and (early := (frame.time or 0) - self._spared[0].time) > -1e-6:
                skipped = heappop(self._spared)
                if early > 1e-6:
                    yield skipped
            yield frame
        while self._spared and not packet.size:
            yield heappop(self._spared)
