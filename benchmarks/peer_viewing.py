"""The peer at the job of `predict`: a table of boxes, and each photo drawn at 1280 px.

    PEER_PYTHON benchmarks/peer_viewing.py MODEL SOURCE OUT HEIGHT WIDTH BATCH

Its own command can draw only at full size.
"""

import sys
from pathlib import Path

import cv2
from predict_runner import CONF, peer_model

SIDE = 1280


def main(model: str, source: str, out: str, height: str, width: str, batch: str) -> None:
    options = dict(imgsz=[int(height), int(width)], batch=int(batch), conf=CONF, device='cpu')
    Path(out).mkdir()
    for result in peer_model(model).predict(source, stream=True, verbose=False, **options):
        path = Path(out, Path(result.path).name)
        result.save_txt(path.with_suffix('.txt'))
        scale = SIDE / max(result.orig_shape)
        boxes = result.boxes.data.clone()
        boxes[:, :4] *= scale
        result.update(boxes=boxes)
        cv2.imwrite(
            str(path), result.plot(img=cv2.resize(result.orig_img, None, None, scale, scale))
        )


if __name__ == '__main__':
    main(*sys.argv[1:])
