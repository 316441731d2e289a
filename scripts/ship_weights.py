"""Make a run's last checkpoint the model that comes with the package.

    python scripts/ship_weights.py work_dirs/litter_n/last.pth

Kernels are stored in fp16. The optimizer and the paths of this machine are left out.
"""

import json
import sys

from mmyolo_litter.shipped import WEIGHTS
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint


def main(path: str) -> None:
    checkpoint = read_checkpoint(path)
    config = checkpoint.config | dict(data_root='data/marine-debris', work_dir=None, resume=False)
    weights = {k: x.half() if x.ndim > 1 else x for k, x in checkpoint.weights.items()}
    meta = dict(checkpoint.meta, config=json.dumps(config))
    shipped = WEIGHTS / f'{meta["config_name"]}.pth'
    write_checkpoint(dict(meta=meta, state_dict=weights), shipped)
    print(f'Wrote {shipped}: {shipped.stat().st_size / 1e6:.1f} MB')


if __name__ == '__main__':
    main(*sys.argv[1:])
