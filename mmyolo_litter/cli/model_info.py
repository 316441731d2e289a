"""``model_info``: parameters and GFLOPs of configs."""

import json
import sys
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout

from prettytable import PrettyTable

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.options import add_cfg_options, given
from mmyolo_litter.training.settings import options_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument('configs', nargs='*', metavar='CONFIG', help='default: every shipped one')
    parser.add_argument('--img-size', type=int, metavar='PX', help='count GFLOPs at this size')
    parser.add_argument('--json', action='store_true', help='print a JSON list')
    add_cfg_options(parser)


def run(args: Namespace) -> None:
    load_engine()
    from mmyolo_litter.shipped import shipped_configs
    from mmyolo_litter.training.config import load_config
    from mmyolo_litter.training.model_size import model_size

    with redirect_stdout(sys.stderr):  # MMEngine logs to standard output
        rows = [
            dict(config=name, **model_size(load_config(name, options_of(given(args)))))
            for name in args.configs or shipped_configs()
        ]
    table = PrettyTable(['config', 'parameters', 'GFLOPs'], border=False, align='r')
    table.align['config'] = 'l'
    table.add_rows([[x['config'], f'{x["params"]:,}', f'{x["gflops"]:.2f}'] for x in rows])
    print(json.dumps(rows, indent=2) if args.json else table)
