"""Training the rows of a table, each in a process of its own, so that one failure loses one row."""

import json
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from datetime import timedelta
from multiprocessing import get_context
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.core.run_folder import METRICS
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments.estimate import estimate_seconds

SETTINGS = 'settings.json'
_FREE = 'device', 'amp', 'launcher'


class Job(NamedTuple):
    config: str
    seed: int
    root: Path

    @property
    def folder(self) -> Path:
        return self.root / self.config / f'seed{self.seed}'

    @property
    def log(self) -> Path:
        return self.folder / 'output.log'

    @property
    def finished(self) -> bool:
        return (self.folder / METRICS).exists()


def _settings(options: dict[str, Any]) -> str:
    kept = {key: value for key, value in options.items() if key not in _FREE}
    return json.dumps(kept, sort_keys=True)


def require_same_settings(root: Path, options: dict[str, Any]) -> None:
    """A finished row stands in for a new one only if it had the same data and budget."""
    path = root / SETTINGS
    if any(root.glob('*/seed*/*.pth')) and path.exists():
        earlier = path.read_text(encoding='utf-8')
        if earlier != _settings(options):
            raise UserError(
                f'{root}: its runs were trained with {earlier}, not {_settings(options)}. '
                'Repeat those settings, or choose another --work-dir.'
            )


def print_estimate(jobs: Sequence[Job], options: dict[str, Any]) -> None:
    """Raises the first row's error if no row can take a step, as with a wrong --data."""
    print('Timing a few steps of each row ...', flush=True)
    total, errors, configs = 0.0, [], dict.fromkeys(job.config for job in jobs)
    with ProcessPoolExecutor(1, mp_context=get_context('spawn')) as pool:
        for config in configs:
            try:
                seconds = pool.submit(estimate_seconds, config, options).result()
            except BrokenExecutor:
                print(f'  {config}: not timed, because the timing process was killed')
            except Exception as error:  # a row fails in its own way, and the others go on
                errors.append(error)
                print(f'  {config}: not timed', flush=True)
            else:
                total += seconds * sum(job.config == config for job in jobs)
                print(f'  {config}: about {timedelta(seconds=round(seconds))} a run', flush=True)
    if len(errors) == len(configs) and isinstance(errors[0], UserError):
        raise errors[0]
    print(f'{len(jobs)} runs to train: about {timedelta(seconds=round(total))}, one at a time.')


def train_all(
    jobs: Sequence[Job], flags: Sequence[str], options: dict[str, Any], at_once: int
) -> None:
    """Train, or resume, every job. ``flags`` are those of ``train`` that give ``options``."""
    with atomic_write(jobs[0].root / SETTINGS) as draft:
        draft.write_text(_settings(options), encoding='utf-8')
    pool = ThreadPoolExecutor(at_once)
    try:
        results = pool.map(lambda job: _train(job, flags), jobs)
        for _ in tqdm(results, total=len(jobs), unit='run', leave=False):
            pass
    finally:
        pool.shutdown(cancel_futures=True)  # after Ctrl-C, no further run starts


def _train(job: Job, flags: Sequence[str]) -> None:
    job.folder.mkdir(parents=True, exist_ok=True)
    tqdm.write(f'Training {job.config} with seed {job.seed}. Its progress is in {job.log}')
    own = [f'--seed={job.seed}', f'--work-dir={job.folder}', '--resume']
    command = [sys.executable, '-u', '-m', 'mmyolo_litter', 'train', job.config, *own, *flags]
    with job.log.open('ab') as log:
        status = subprocess.run(command, stdout=log, stderr=log, check=False).returncode
    if status:
        last = job.log.read_text(encoding='utf-8', errors='replace').strip().rpartition('\n')[2]
        tqdm.write(f'{job.config} with seed {job.seed} failed (status {status}): {last}')
