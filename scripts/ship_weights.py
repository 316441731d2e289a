"""Make a run's last checkpoint a model that comes with the package.

    python scripts/ship_weights.py work_dirs/litter_n_open/last.pth --name litter_n --int8

Kernels are stored in fp16. The optimizer and the paths of this machine are left out.
"""

import json
from argparse import ArgumentParser

from mmyolo_litter.inference.export.export import export
from mmyolo_litter.shipped import WEIGHTS
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint
from mmyolo_litter.training.config import read_config


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument('checkpoint')
    parser.add_argument('--name', help="by default its config's")
    parser.add_argument('--conf', type=float, help='its default threshold')
    parser.add_argument(
        '--int8', action='store_true', help="also quantize it, on its config's data"
    )
    parser.add_argument('--max-loss', type=float, default=0.015, help='as for export')
    args = parser.parse_args()
    checkpoint = read_checkpoint(args.checkpoint)
    config_name = checkpoint.meta['config_name']
    shipped = WEIGHTS / f'{args.name or config_name}.pth'
    config = dict(checkpoint.config, work_dir=None, resume=False, load_from=None, launcher='none')
    config['data_root'] = read_config(config_name).data_root
    meta = dict(checkpoint.meta, config=json.dumps(config), held_out=None)
    if args.conf:  # its precision and recall were measured at another threshold
        meta.update(conf=args.conf, measured=None)
    weights = {k: x.half() if x.ndim > 1 else x for k, x in checkpoint.weights.items()}
    write_checkpoint(dict(meta=meta, state_dict=weights, seen=checkpoint.content['seen']), shipped)
    print(f'Wrote {shipped}: {shipped.stat().st_size / 1e6:.1f} MB')
    for stale in WEIGHTS.glob(f'{shipped.stem}_int8.*'):
        stale.unlink()
    if args.int8:
        print('Wrote', export(shipped, 'openvino', WEIGHTS, int8=True, max_loss=args.max_loss))


if __name__ == '__main__':
    main()
