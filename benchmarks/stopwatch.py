"""Run either library's command line, and note the time of each backward pass.

    python stopwatch.py STEPS.json ours|plain|peer|peer-all-cores ARGUMENTS...

It runs in both environments. `plain` is ours with the network left as PyTorch builds it.
"""

import atexit
import json
import os
import sys
import time
from pathlib import Path

_, output, kind, *arguments = sys.argv
sys.argv[1:] = arguments
if kind.startswith('peer'):
    from ultralytics.cfg import entrypoint as main
    from ultralytics.utils import torch_utils

    if kind == 'peer-all-cores':  # it would leave one core idle, whatever OMP_NUM_THREADS says
        torch_utils.NUM_THREADS = int(os.environ['OMP_NUM_THREADS'])
else:
    from mmyolo_litter.cli import main

    if kind == 'plain':
        del os.environ['THP_MEM_ALLOC_ENABLE']
        from mmyolo_litter.models.preprocessor import ChannelsLastPreprocessor
        from mmyolo_litter.training import hardware, runner

        hardware.keep_freed_memory = lambda: None
        runner.prepare_for_training = lambda model, choices: model.to(choices.device)
        normalise = ChannelsLastPreprocessor.forward
        ChannelsLastPreprocessor.forward = lambda *args, **kwargs: dict(
            data := normalise(*args, **kwargs), inputs=data['inputs'].contiguous()
        )

import torch  # noqa: E402

steps: list[float] = []
backward = torch.Tensor.backward


def timed_backward(*args: object, **kwargs: object) -> None:
    backward(*args, **kwargs)
    steps.append(time.time())


torch.Tensor.backward = timed_backward
atexit.register(lambda: Path(output).write_text(json.dumps(steps)))
sys.exit(main())
