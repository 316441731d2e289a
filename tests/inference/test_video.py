import time
from contextlib import contextmanager, suppress
from fractions import Fraction
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import av
import cv2
import numpy as np
import pytest

from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import refuse
from mmyolo_litter.inference.sources.source import Source
from mmyolo_litter.inference.sources.thinning import Skipped
from mmyolo_litter.inference.sources.video import video_frames


@contextmanager
def serving(chunks, headers):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            for header in headers.items():
                self.send_header(*header)
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.writelines(chunks)

    with HTTPServer(('127.0.0.1', 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f'127.0.0.1:{server.server_port}'
        server.shutdown()


def test_every_frame_in_order(red_finder, write_video, tmp_path):
    results = red_finder()(write_video(tmp_path / '12:00.mp4'))
    assert [(x.frame, x.boxes[0, 0]) for x in results] == [(x, 2 * x) for x in range(20)]
    assert [x.time for x in results] == pytest.approx([x / 10 for x in range(20)])
    with pytest.raises(UserError, match='stream keeps the frames'):
        results[0].draw()


@pytest.mark.parametrize('rotation', [90, 180, -90])
def test_a_phones_video_is_upright(red_finder, write_video, tmp_path, rotation):
    path = write_video(tmp_path / 'phone.mp4', frames=1, rotation=rotation)
    (expected,) = red_finder()(cv2.VideoCapture(str(path)).read()[1])
    (result,) = red_finder()(path)
    assert result.boxes.tolist() == expected.boxes.tolist() != [[0, 10, 20, 30]]


@pytest.mark.parametrize('name', ['cut.mp4', 'cut.mkv'])
@pytest.mark.filterwarnings('ignore:.*movflags')
def test_a_cut_video_gives_what_it_has_and_says_so(red_finder, write_video, tmp_path, name):
    path = write_video(tmp_path / name, frames=80, movflags='+faststart')
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.warns(UserWarning, match=f'{name}: it breaks off'):
        assert 10 < len(red_finder()(path)) < 60


def test_a_file_that_is_no_video(red_finder, tmp_path):
    (tmp_path / 'a.mp4').write_text('not a video')
    with pytest.warns(UserWarning, match='a.mp4: cannot read it as video'):
        assert red_finder()(tmp_path) == []


def test_a_live_stream_drops_frames_and_keeps_its_password(red_finder, scene):
    def camera():
        for left in range(100):
            jpeg = cv2.imencode('.jpg', scene((left, 0, left + 20, 20)))[1].tobytes()
            yield b'--frame\r\nContent-Type: image/jpeg\r\n\r\n%b\r\n' % jpeg
            time.sleep(0.01)
        yield b'--frame--\r\n'

    kind = {'Content-Type': 'multipart/x-mixed-replace; boundary=frame'}
    with serving(camera(), kind) as host:
        source = Source(f'http://me:secret@{host}/cam?token=secret', lambda error: None)
        results = list(red_finder(wait=lambda: time.sleep(0.1)).stream(source))
    assert {x.source for x in results} == {f'http://{host}/cam'}
    assert [x.boxes[0, 0] for x in results] == pytest.approx([x.frame for x in results], abs=1)
    assert source.feed.dropped == 100 - len(results) > 0
    assert results[-1].frame == 99


def test_a_recording_at_a_url_drops_nothing(red_finder, write_video, tmp_path):
    content = write_video(tmp_path / 'a.mp4', movflags='+faststart').read_bytes()
    with serving([content], {'Content-Length': len(content)}) as host:
        assert len(red_finder(wait=lambda: time.sleep(0.01))(f'http://{host}/a.mp4')) == 20


def test_a_url_with_no_video_is_named_without_its_password(red_finder):
    with serving([b'hello'], {}) as host, pytest.raises(UserError, match=host) as caught:
        red_finder()(f'http://me:secret@{host}/a')
    assert 'secret' not in str(caught.value)


def test_a_camera(red_finder, scene, monkeypatch):
    class Camera:
        def __init__(self, number):
            self.frames = [scene((0, 0, 9, 9))] * 3 if number == 0 else []

        def isOpened(self):
            return bool(self.frames)

        def read(self):
            return (True, self.frames.pop()) if self.frames else (False, None)

        def release(self):
            pass

    monkeypatch.setattr(cv2, 'VideoCapture', Camera)
    with pytest.warns(UserWarning, match='camera-0: it stopped after 3 frames'):
        assert red_finder()(0)[-1].frame == 2
    with pytest.raises(UserError, match='no camera'):
        red_finder()('7')


def write_frame(path, pixels, settings):
    with av.open(str(path), 'w') as file:
        stream = file.add_stream('libx264', 10, dict(crf='0'), width=64, height=48)
        settings(stream)
        file.mux(
            stream.encode(av.VideoFrame.from_ndarray(pixels, format='bgr24')) + stream.encode(None)
        )
    (frame,) = Source(path, pytest.fail)
    return frame.picture.view(None).pixels


@pytest.mark.parametrize('degrees', [0, 90, 180, 270])
def test_mirrored_video_is_shown_as_ffmpeg_describes_it(tmp_path, degrees):
    """Its rotation is counter-clockwise, and the mirror follows it."""
    pixels = np.zeros((48, 64, 3), np.uint8)
    pixels[:16, :16] = 255
    shown = write_frame(
        tmp_path / 'a.mp4', pixels, lambda x: x.set_display_rotation(degrees, hflip=True)
    )
    assert ((shown > 128) == (np.rot90(pixels, degrees // 90)[:, ::-1] > 128)).all()


def test_wide_pixels_become_square(tmp_path):
    def settings(stream):
        stream.codec_context.sample_aspect_ratio = Fraction(3, 2)

    assert write_frame(tmp_path / 'a.mp4', np.zeros((48, 64, 3), np.uint8), settings).shape == (
        48,
        96,
        3,
    )


@pytest.mark.parametrize(('transfer', 'grey', 'white'), [(16, 0.38, 0.58), (18, 0.38, 0.75)])
def test_hdr_is_toned_down(tmp_path, transfer, grey, white):
    """ITU-R BT.2408 gives those signals for a grey card and for white, in PQ and in HLG."""
    pixels = np.full((48, 64, 3), round(255 * grey), np.uint8)
    pixels[:, 32:] = round(255 * white)
    shown = write_frame(
        tmp_path / 'a.mp4', pixels, lambda x: setattr(x.codec_context, 'color_trc', transfer)
    )
    assert shown[0, [0, -1], 1].tolist() == pytest.approx(
        [255 * (26 / 203) ** (1 / 2.4), 226], abs=5
    )


@pytest.mark.parametrize(('suffix', 'thinned'), [('mp4', True), ('mkv', True), ('avi', False)])
def test_skipped_frames_keep_the_numbers_times_and_pixels_of_the_rest(tmp_path, suffix, thinned):
    scene = (
        np.random.default_rng(0).integers(0, 255, (12, 30, 3), np.uint8).repeat(4, 0).repeat(4, 1)
    )
    with av.open(file := str(tmp_path / f'a.{suffix}'), 'w') as target:
        options = {'x264-params': 'bframes=7:b-adapt=0:scenecut=0'}
        stream = target.add_stream('libx264', 30, options, width=64, height=48)
        for shift in range(50):
            target.mux(
                stream.encode(av.VideoFrame.from_ndarray(scene[:, shift : shift + 64].copy()))
            )
        target.mux(stream.encode())
    whole = list(video_frames(file, 'a', refuse))
    thin = list(video_frames(file, 'a', refuse, lambda: 5))
    assert [x.number for x in thin] == list(range(50))
    assert [x.time for x in thin] == pytest.approx([x.time for x in whole])
    decoded = {x.number for x in thin if not isinstance(x.picture, Skipped)}
    assert decoded >= set(range(0, 50, 5)) and (len(decoded) < 30) == thinned
    for number in decoded:
        assert (
            thin[number].picture.view(None).pixels == whole[number].picture.view(None).pixels
        ).all()
