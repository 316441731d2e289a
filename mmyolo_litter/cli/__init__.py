"""The ``mmyolo-litter`` command. Each verb is a module with ``add_arguments`` and ``run``."""

import argparse
import gc
import io
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module

from mmyolo_litter import __version__
from mmyolo_litter.errors import UserError

VERBS = {
    'train': 'Train a detector on labelled photos.',
    'test': 'Score a model, or compare several.',
    'predict': 'Detect objects in photos, folders, video or a stream.',
    'survey': 'Count litter past a fixed camera, or map it from photos.',
    'review': 'Check a sample of a survey, and correct its count.',
    'export': 'Write a checkpoint as an ONNX or OpenVINO model.',
    'reproduce': "Train and compare the rows of a paper's table.",
    'check_data': 'Describe labelled data and list its problems.',
    'model_info': 'Count the parameters and GFLOPs of configs.',
    'demo': 'Train and test on a small synthetic set.',
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run one verb and return the exit status."""
    os.environ.setdefault('THP_MEM_ALLOC_ENABLE', '1')  # huge pages for torch, which reads it once
    warnings.filterwarnings('ignore', 'Image size .* exceeds limit')  # we have a limit of our own
    argv = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a terminal may lack a name's letters
        sys.stdout.reconfigure(errors='backslashreplace')
    parser = argparse.ArgumentParser(prog='mmyolo-litter')
    parser.add_argument('--version', action='version', version=__version__)
    verbs = parser.add_subparsers(dest='verb', required=True, metavar='VERB')
    for name, summary in VERBS.items():
        verb = verbs.add_parser(name, help=summary, description=summary)
        if argv[:1] == [name]:  # a verb pays only for its own imports
            module = import_module(f'{__name__}.{name}')
            module.add_arguments(verb)
            verb.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    try:
        return args.run(args) or 0
    except (UserError, OSError) as error:
        # A loader worker's error arrives as the end of its traceback.
        print(f'error: {str(error).rpartition(".UserError: ")[2].strip()}', file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print('interrupted', file=sys.stderr)
        return 130


def load_engine() -> None:
    """Import torch and MMYOLO. Collecting garbage meanwhile would add a quarter to the time."""
    if 'mmyolo' not in sys.modules:
        gc.disable()
        import_module('mmyolo_litter.registry').register_all_modules()
        gc.freeze()
        gc.enable()
