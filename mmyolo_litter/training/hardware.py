"""What the machine offers: its device, its precision and its processes."""

import os
import subprocess
import sys
import warnings
from dataclasses import dataclass

import torch
from mmengine.config import Config
from mmengine.dist import get_world_size, is_distributed

from mmyolo_litter.core.memory import keep_freed_memory
from mmyolo_litter.errors import UserError

PRECISIONS = {'bf16': torch.bfloat16, 'fp16': torch.float16, 'fp32': torch.float32}
_RANKS = 'RANK', 'WORLD_SIZE', 'LOCAL_RANK'
_LAUNCHERS = dict(
    pytorch=('torchrun', _RANKS),
    slurm=('srun', ('SLURM_PROCID', 'SLURM_NTASKS', 'SLURM_LOCALID')),
    mpi=('mpirun', ('OMPI_COMM_WORLD_RANK', 'OMPI_COMM_WORLD_SIZE', 'OMPI_COMM_WORLD_LOCAL_RANK')),
)
"""The command of each launcher, and its names for the variables in ``_RANKS``."""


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
    if cfg.get('launcher', 'none') == 'none':
        cfg.launcher = 'pytorch' if os.environ.keys() >= set(_RANKS) else 'none'
    joining = cfg.launcher != 'none' and not is_distributed()
    if joining:
        read_ranks(cfg.launcher)
    device = choose_device(cfg.get('device', 'auto'))
    if device.type == 'cuda':
        torch.cuda.set_device(device)
    else:
        keep_freed_memory()
    if joining:
        torch.distributed.init_process_group('nccl' if device.type == 'cuda' else 'gloo')
    return Hardware(device, choose_precision(cfg.get('amp', 'auto'), device), _workers(device))


def read_ranks(launcher: str) -> None:
    """Set the variables that torchrun would, from those of the launcher."""
    if launcher not in _LAUNCHERS:
        raise UserError(f'--launcher {launcher}: use none, {", ".join(_LAUNCHERS)}')
    command, names = _LAUNCHERS[launcher]
    if not os.environ.keys() >= set(names):
        raise UserError(f'--launcher {launcher}: start this command with {command}')
    os.environ.update(
        {ours: os.environ[theirs] for ours, theirs in zip(_RANKS, names, strict=True)}
    )
    os.environ.setdefault('MASTER_PORT', '29500')
    if 'MASTER_ADDR' not in os.environ and launcher == 'slurm':
        hosts = subprocess.check_output(['scontrol', 'show', 'hostnames'], text=True)
        os.environ['MASTER_ADDR'] = hosts.split()[0]
    if 'MASTER_ADDR' not in os.environ:
        raise UserError(f'--launcher {launcher}: set MASTER_ADDR to the host of rank 0')


def choose_device(name: str | int) -> torch.device:
    """From auto, cpu, cuda, cuda:N or N. ``auto`` is a GPU only if this torch can run on it."""
    name = str(name).lower()
    if name == 'cpu':
        return torch.device('cpu')
    index, count = name.removeprefix('cuda:'), torch.cuda.device_count()
    if name in ('auto', 'cuda', 'gpu'):
        # A scheduler may show each process only its own GPU.
        index = os.environ.get('LOCAL_RANK', '0') if count > 1 else '0'
    if not index.isdecimal():
        raise UserError(f'--device {name}: use auto, cpu, cuda or cuda:N')
    if name == 'auto' and not count:
        return torch.device('cpu')
    if int(index) >= count:
        raise UserError(f'--device {name}: torch finds {count} CUDA GPUs on this machine')
    device = torch.device('cuda', int(index))
    try:
        _try_kernel(device)
    except (AssertionError, RuntimeError) as error:
        cause = f'this torch cannot run on {device} ({str(error).strip().splitlines()[0]})'
        if name != 'auto':
            raise UserError(f'--device {name}: {cause}') from None
        print(f'Using the CPU, because {cause}', file=sys.stderr)
        return torch.device('cpu')
    return device


def _try_kernel(device: torch.device) -> None:
    """Torch counts a GPU even if its driver is too old, or if it has no kernels for that card."""
    with warnings.catch_warnings(action='ignore'):
        pixel = torch.ones(1, 1, 1, 1, device=device)
        torch.conv2d(pixel, pixel).item()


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
