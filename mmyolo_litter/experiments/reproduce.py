"""Training the rows of a table, each in a process of its own, so that one failure loses one row."""

import json
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from tqdm import tqdm

from mmyolo_litter.core.outputs import WORK_DIRS, next_path, write_json
from mmyolo_litter.core.processes import die_with_parent
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments.compare import compare
from mmyolo_litter.experiments.estimate import print_estimate
from mmyolo_litter.experiments.paper_tables import Row
from mmyolo_litter.training.data_record import change_since
from mmyolo_litter.training.identity import RECIPE, difference, significant
from mmyolo_litter.training.run_folder import METRICS

SETTINGS, ROW_RECIPE = 'settings.json', 'recipe.json'


class Job(NamedTuple):
    row: Row
    seed: int
    root: Path

    @property
    def folder(self) -> Path:
        return self.root / self.row.name / f'seed{self.seed}'

    @property
    def log(self) -> Path:
        return self.folder / 'output.log'

    @property
    def finished(self) -> bool:
        return (self.folder / METRICS).exists()


def reproduce(
    table: str,
    rows: Sequence[Row],
    seeds: Sequence[int],
    options: dict[str, Any],
    flags: Sequence[str],
    at_once: int = 1,
    dry_run: bool = False,
) -> None:
    """Train, or resume, each row with each seed, and compare those that finish.

    Args:
        options: Settings for every row, by dotted key. ``work_dir`` holds them all.
        flags: Those of ``train`` that give the other options.
        at_once: How many runs share the device.
        dry_run: Only estimate the time.
    """
    root = Path(options.pop('work_dir', WORK_DIRS / table))
    jobs = [Job(row, seed, root) for row in rows for seed in dict.fromkeys(seeds)]
    records = {root / SETTINGS: significant(options)}
    records |= {root / x.name / ROW_RECIPE: _recipe(x) for x in rows if x.name != x.config}
    for path, settings in records.items():
        _require_same(path, settings)
    for job in jobs:
        if any(job.folder.glob('*.pth')) and (change := change_since(job.folder)):
            raise UserError(
                f'{job.folder}: since this run began, {change}. Restore the data, or choose '
                'another --work-dir.'
            )
    pending = [job for job in jobs if not job.finished]
    if len(pending) < len(jobs):
        print(f'Skipping {len(jobs) - len(pending)} finished runs in {root}')
    if pending:
        print_estimate([job.row.config for job in pending], options)
    if dry_run:
        return
    for path, settings in records.items():
        write_json(path, settings, indent=2)
    _train_all(pending, flags, at_once)
    if folders := [job.folder for job in jobs if job.finished]:
        paper = {row.name: (row.ap50, row.params) for row in rows}
        compare(folders, next_path(root, 'table', number_first=True), paper=paper)
    if at_once > 1 and len(pending) > 1:
        print('These runs shared the device, which lowers their FPS. Time each with test.')
    if failed := [str(job.log) for job in jobs if not job.finished]:
        raise UserError(
            f'{len(failed)} of {len(jobs)} runs failed; the same command tries them again. '
            f'See {", ".join(failed)}'
        )


def _recipe(row: Row) -> dict[str, Any]:
    """That of a user's own config, which may be edited between two commands."""
    from mmyolo_litter.training.config import read_config

    return significant(read_config(row.config).to_dict(), (*RECIPE, 'train_cfg', 'load_from'))


def _require_same(record: Path, settings: Mapping[str, Any]) -> None:
    """A run that has begun stands in for a new one only if it had the same settings."""
    if record.exists() and any(record.parent.rglob('*.pth')):
        try:
            change = difference(json.loads(record.read_bytes()), settings)
        except ValueError as error:
            raise UserError(f'{record}: it is damaged ({error})') from None
        if change:
            raise UserError(
                f'{record.parent}: it holds runs for which {change}. '
                'Repeat their settings, or choose another --work-dir.'
            )


def _train_all(jobs: Sequence[Job], flags: Sequence[str], at_once: int) -> None:
    waiting, running = list(jobs), dict[Job, subprocess.Popen]()
    try:
        with tqdm(total=len(jobs), unit='run', leave=False, disable=not jobs) as bar:
            while waiting or running:
                while waiting and len(running) < at_once:
                    job = waiting.pop(0)
                    running[job] = _start(job, flags)
                time.sleep(0.1)
                for job in [job for job, process in running.items() if process.poll() is not None]:
                    _report(job, running.pop(job).returncode)
                    bar.update()
    finally:
        for process in running.values():
            process.terminate()
            process.wait()


def _start(job: Job, flags: Sequence[str]) -> subprocess.Popen:
    job.folder.mkdir(parents=True, exist_ok=True)
    tqdm.write(f'Training {job.row.name} with seed {job.seed}. Its progress is in {job.log}')
    own = [job.row.config, f'--seed={job.seed}', f'--work-dir={job.folder}', '--resume']
    command = [sys.executable, '-u', '-m', 'mmyolo_litter', 'train', *own, *flags]
    with job.log.open('ab') as log:
        prepare = die_with_parent if sys.platform == 'linux' else None
        return subprocess.Popen(command, stdout=log, stderr=log, preexec_fn=prepare)


def _report(job: Job, status: int) -> None:
    if status:
        last = job.log.read_text(encoding='utf-8', errors='replace').strip().rpartition('\n')[2]
        tqdm.write(f'{job.row.name} with seed {job.seed} failed (status {status}): {last}')
