"""What the machine offers: its device, its precision and its processes."""

import os
import sys
from dataclasses import dataclass

import torch
from mmengine.config import Config
from mmengine.dist import get_world_size, init_dist, is_distributed

from mmyolo_litter.core.memory import keep_freed_memory
from mmyolo_litter.errors import UserError

PRECISIONS = {'bf16': torch.bfloat16, 'fp16': torch.float16, 'fp32': torch.float32}


@dataclass(frozen=True)
class Hardware:
    """The choices for one run."""

    device: torch.device
    precision: str
    workers: int

    @property
    def dtype(self) -> torch.dtype:
        return PRECISIONS[self.precision]

    def __str__(self) -> str:
        on_gpu = self.device.type == 'cuda'
        name = torch.cuda.get_device_name(self.device) if on_gpu else 'CPU'
        ranks = f', {get_world_size()} processes' if is_distributed() else ''
        return f'{name}, {self.precision}, {torch.get_num_threads()} threads{ranks}'


def set_up(cfg: Config) -> Hardware:
    """Choose by the config's ``device`` and ``amp``, and join the other processes if launched."""
    device = choose_device(cfg.get('device', 'auto'))
    if device.type == 'cuda':
        torch.cuda.set_device(device)
    else:
        keep_freed_memory()
    if cfg.get('launcher', 'none') != 'none' and not is_distributed():
        if device.type == 'cuda':
            init_dist(cfg.launcher, backend='nccl')
        elif 'RANK' in os.environ:  # MMEngine's own set-up needs CUDA
            torch.distributed.init_process_group('gloo')
        else:
            raise UserError(f'--launcher {cfg.launcher}: start this command with torchrun')
    return Hardware(device, choose_precision(cfg.get('amp', 'auto'), device), _workers(device))


def choose_device(name: str | int) -> torch.device:
    """From auto, cpu, cuda, cuda:N or N."""
    name, count = str(name).lower(), torch.cuda.device_count()
    if name == 'cpu' or (name == 'auto' and not count):
        return torch.device('cpu')
    index = name.removeprefix('cuda:')
    if name in ('auto', 'cuda', 'gpu'):
        index = os.environ.get('LOCAL_RANK', '0')
    if not index.isdecimal():
        raise UserError(f'--device {name}: use auto, cpu, cuda or cuda:N')
    if int(index) >= count:
        raise UserError(f'--device {name}: torch finds {count} CUDA GPUs on this machine')
    return torch.device('cuda', int(index))


def choose_precision(amp: str | bool, device: torch.device) -> str:
    """Mixed precision only where it is native: emulated, it is many times slower than fp32."""
    if amp in (False, 'off'):
        return 'fp32'
    if amp in PRECISIONS:
        return str(amp)
    if amp not in (True, 'auto'):
        raise UserError(f'--amp {amp}: use auto, off, bf16 or fp16')
    if device.type == 'cuda':
        generation = torch.cuda.get_device_capability(device)[0]
        return 'bf16' if generation >= 8 else 'fp16' if generation == 7 else 'fp32'
    return 'bf16' if _cpu_has_bf16() else 'fp32'


def _cpu_has_bf16() -> bool:
    native = torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()
    return native and torch.ops.mkldnn._is_mkldnn_bf16_supported()


def _workers(device: torch.device) -> int:
    """Loader processes. They must fork to share the cache, and on a CPU they take its cores."""
    if sys.platform != 'linux':
        return 0
    cores = len(os.sched_getaffinity(0)) // int(os.environ.get('LOCAL_WORLD_SIZE', 1))
    return min(max(cores - 1, 0), 12) if device.type == 'cuda' else cores // 8
