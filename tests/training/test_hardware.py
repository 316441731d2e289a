"""The choice of device, against a stand-in for torch's count of GPUs."""

import os

import pytest
import torch

from mmyolo_litter.errors import UserError
from mmyolo_litter.training import hardware


@pytest.fixture
def four_gpus(monkeypatch):
    monkeypatch.setattr(torch.cuda, 'device_count', lambda: 4)
    monkeypatch.setattr(os, 'environ', dict(MASTER_ADDR='127.0.0.1'))


def test_a_gpu_that_torch_cannot_run_on_means_the_cpu(four_gpus, monkeypatch, capsys):
    def fail(*args, **kwargs):
        raise RuntimeError('CUDA error: no kernel image is available\nCompile with ...')

    monkeypatch.setattr(torch, 'ones', fail)
    assert hardware.choose_device('auto') == torch.device('cpu')
    assert 'no kernel image is available)' in capsys.readouterr().err
    with pytest.raises(UserError, match='cannot run on cuda:0'):
        hardware.choose_device('cuda')


@pytest.mark.parametrize(
    ('launcher', 'names'),
    [
        ('slurm', ['SLURM_PROCID', 'SLURM_NTASKS', 'SLURM_LOCALID']),
        ('mpi', [f'OMPI_COMM_WORLD_{x}' for x in ('RANK', 'SIZE', 'LOCAL_RANK')]),
    ],
)
def test_each_rank_takes_its_own_gpu(four_gpus, monkeypatch, launcher, names):
    monkeypatch.setattr(hardware, '_try_kernel', lambda device: None)
    os.environ.update(zip(names, ('6', '8', '2'), strict=True))
    hardware.read_ranks(launcher)
    assert hardware.choose_device('auto') == torch.device('cuda', 2)
    assert (os.environ['RANK'], os.environ['WORLD_SIZE']) == ('6', '8')
