"""The review page's server. It answers only this machine, and only those who have its address."""

import base64
import secrets
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any

import flask
import numpy as np
from waitress.server import create_server

from mmyolo_litter.core.boxes import fitted_size
from mmyolo_litter.core.drawing import draw_boxes
from mmyolo_litter.core.images import resize
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.writers.files import to_jpeg
from mmyolo_litter.review import pictures, views
from mmyolo_litter.review.counts import holds
from mmyolo_litter.review.exchange import draw_in, write_checked
from mmyolo_litter.review.results import crop_of_item, write_results
from mmyolo_litter.review.state import Review
from mmyolo_litter.surveying.outputs import REPORT
from mmyolo_litter.surveying.report.writing import LEAFLET, PAGE

HOST = '127.0.0.1'
OWN = files(__package__) / 'page'
FILES = {
    **{name: OWN for name in ('index.html', 'review.css', 'review.js', 'editor.js')},
    **{name: PAGE for name in ('common.css', 'gallery.js', 'map.js')},
    **{name: LEAFLET for name in ('leaflet.css', 'leaflet.js')},
}
"""All that is served besides the survey's own report and pictures, each with its folder."""
QUIET_SECONDS = 3
"""The survey's files are written again when nothing has changed for so long."""
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'"


class Writer:
    """Keeps the survey's files up to date, without holding up a click."""

    def __init__(self, review: Review) -> None:
        self._review, self._timer = review, threading.Timer(0, list)
        self._lock = threading.Lock()

    def soon(self) -> None:
        with self._lock:
            self._timer.cancel()
            self._timer = threading.Timer(QUIET_SECONDS, self._write_results)
            self._timer.start()

    def now(self) -> dict[str, Any]:
        self._timer.cancel()
        summary = write_results(self._review)
        with suppress(UserError):  # the footage may be gone
            write_checked(self._review)
        return summary

    def _write_results(self) -> None:
        with suppress(OSError):  # a spreadsheet may hold a file open. It is tried again at the end.
            write_results(self._review)


def create_app(review: Review, token: str, writer: Writer, device: str = 'auto') -> flask.Flask:
    """Every address starts with the token."""
    app = flask.Flask(__name__, static_folder=None)
    app.config.update(TRUSTED_HOSTS=[HOST, 'localhost'], MAX_CONTENT_LENGTH=2**16)
    page, items = flask.Blueprint('review', __name__, url_prefix=f'/{token}'), views.Items(review)
    starting: list[subprocess.Popen] = []

    @app.after_request
    def guard(response: flask.Response) -> flask.Response:
        response.headers.update({'Referrer-Policy': 'no-referrer', 'X-Frame-Options': 'DENY'})
        if not flask.request.path.endswith(REPORT):  # it has a policy of its own
            response.headers['Content-Security-Policy'] = _POLICY
        return response

    @app.errorhandler(UserError)
    def refuse(error: UserError) -> tuple[dict, int]:
        return dict(error=str(error)), 409

    @page.get('/', defaults=dict(name='index.html'))
    @page.get('/<name>')
    def file(name: str) -> flask.Response:
        if name == REPORT:
            write_results(review)
            return flask.send_file((review.folder / REPORT).absolute(), max_age=0)
        return flask.send_from_directory(str(FILES.get(name) or flask.abort(404)), name)

    @page.get('/state')
    def state() -> dict:
        with review.transaction() as now:
            return views.overview(now, any(x.poll() is None for x in starting))

    @page.get('/units/<any(sample, frames):series>/<int:place>')
    def unit(series: str, place: int) -> dict:
        order = review.order if series == 'sample' else review.pictures
        number = int(order[place]) if place < len(order) else flask.abort(404)
        review.file(review.units[number].source)
        draw_in(review, [number])
        return views.unit(review.state(), number)

    @page.get('/units/<int:number>/picture')
    def unit_picture(number: int) -> flask.Response | list:
        own = review.units[number] if number < len(review.units) else flask.abort(404)
        if own.length:
            return pictures.loop(review.file(own.source), own.stamp or 0, own.length)
        return _jpeg(pictures.picture(review.file(own.source), own.stamp, own.window))

    @page.post('/change')
    def change() -> dict:
        asked = views.read_change(flask.request.get_json(), review)
        number, count = asked.pop('unit', None), asked.pop('count', None)
        with review.transaction() as now:
            if number is not None and not now.touch(
                number, now.number if count is None else min(count, now.number)
            ):
                raise UserError('This was changed in another tab. Here it is as it now stands.')
            if (
                number is not None
                and 'box' in asked
                and not holds(review.units[number], np.array([asked['box']]))[0]
            ):
                raise UserError('That is outside the bright part, and is checked elsewhere.')
            if 'key' in asked:
                now.change(number, **asked)
            elif number is not None:
                now.check(number)
        writer.soon()
        return state()

    @page.get('/items')
    def all_items() -> dict:
        return items.listed()

    @page.get('/items/<key>/<any(small, large):size>')
    def item_picture(key: str, size: str) -> flask.Response:
        now, item = items.find(key) or flask.abort(404)
        with suppress(UserError):  # without its footage there is still its small picture
            if size == 'large':
                source, stamp, box = views.place_of(now, item)
                return _jpeg(_boxed(*pictures.around(review.file(source), stamp, box, 6, 320)))
        return flask.Response(base64.b64decode(crop_of_item(now, item)), mimetype='image/jpeg')

    @page.post('/improve')
    def improve() -> dict:
        if flask.request.get_json() is not None and all(x.poll() is not None for x in starting):
            command = [
                sys.executable,
                '-P',
                '-m',
                'mmyolo_litter',
                'review',
                str(review.folder.absolute()),
            ]
            starting[:] = [subprocess.Popen([*command, '--improve', '--device', device])]
        return state()

    app.register_blueprint(page)
    return app


def _jpeg(pixels: np.ndarray) -> flask.Response:
    return flask.Response(to_jpeg(pixels).tobytes(), mimetype='image/jpeg')


def _boxed(pixels: np.ndarray, box: np.ndarray) -> np.ndarray:
    scale = 900 / max(pixels.shape[:2])
    large = resize(pixels, fitted_size(pixels.shape[1], pixels.shape[0], 900))
    return draw_boxes(large, [box * scale], [0], [''])


def serve(
    review: Review, port: int, device: str, on_ready: Callable[[str], None]
) -> dict[str, Any]:
    """Until Ctrl-C. Return the survey's summary as it then stands."""
    token, writer = secrets.token_urlsafe(16), Writer(review)
    write_results(review)
    server = create_server(
        create_app(review, token, writer, device), host=HOST, port=port, threads=8
    )
    on_ready(f'http://{HOST}:{server.effective_port}/{token}/')
    with suppress(KeyboardInterrupt):
        server.run()
    return writer.now()
