"""``train`` and ``test``, which the commands of those names call too."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mmengine.dist import is_main_process

from mmyolo_litter.core.outputs import write_json
from mmyolo_litter.data.joining import Paths
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import read_checkpoint
from mmyolo_litter.training.config import config_name, load_config
from mmyolo_litter.training.prepare import prepare_test, prepare_training
from mmyolo_litter.training.resuming import repeatable, resumed_options
from mmyolo_litter.training.run_data import trained_data
from mmyolo_litter.training.run_folder import OPTIONS, find_model, is_export
from mmyolo_litter.training.runner import LitterRunner
from mmyolo_litter.training.settings import options_of
from mmyolo_litter.training.stored import config_for


@dataclass(frozen=True)
class RunResult:
    """What ``train`` or ``test`` gives. It can stand for its folder, as a model to predict with.

    Args:
        folder: Holds every file of the run.
        metrics: The content of ``metrics.json``, such as ``AP50`` and ``per_class``.
        history: The losses and scores of each epoch of training, as in ``history.csv``.
    """

    folder: Path
    metrics: dict[str, Any]
    history: list[dict[str, float]]

    def __fspath__(self) -> str:
        return str(self.folder)


def train(
    config: str | Path,
    data: Paths | None = None,
    *,
    classes: str | Path | Mapping | None = None,
    missing_labels: str | None = None,
    epochs: int | None = None,
    batch_size: int | None = None,
    img_size: int | None = None,
    tile: int | bool | None = None,
    seed: int | None = None,
    weights: str | os.PathLike | None = None,
    device: str | None = None,
    amp: str | None = None,
    launcher: str | None = None,
    work_dir: str | Path | None = None,
    resume: bool | str | Path = False,
    cfg_options: Mapping[str, Any] | None = None,
) -> RunResult:
    """Train a detector, and score its last epoch. None keeps the config's value.

    Args:
        config: A file, the name of a shipped config, or ``mmyolo::PATH`` for a stock one.
        data: Labelled photos: a folder, a label file or a zip, or a list of those to join.
        classes: A YAML file of rules that rename, merge and drop classes, or those rules.
        missing_labels: What a photo without labels is: background, or one to skip.
        epochs: The length of the run, which its schedule follows.
        batch_size: Images a step, in each process.
        img_size: The longer side of the network's input.
        tile: Also use tiles of this many pixels, or with True of ``img_size``.
        seed: Decides the initial weights and the augmentation.
        weights: A checkpoint, run folder or shipped model to start from, as far as it fits.
        device: auto, cpu, cuda or cuda:N.
        amp: auto, off, bf16 or fp16.
        launcher: slurm or mpi, for several processes that torchrun did not start.
        work_dir: The run's folder. By default a new one in ``work_dirs``.
        resume: A run's folder to continue, or True for ``work_dir`` or the config's latest run.
        cfg_options: Any other settings, by dotted key.

    Raises:
        UserError: A file or a setting is wrong. The message names it.
    """
    options = options_of(locals())
    if resume or options.get('resume'):
        options = resumed_options(config, options, None if isinstance(resume, bool) else resume)
    plan = prepare_training(load_config(config, options), options)
    if is_main_process():
        write_json(Path(plan.cfg.work_dir) / OPTIONS, repeatable(options), indent=2)
    runner = LitterRunner(plan)
    runner.train()
    return RunResult(Path(plan.cfg.work_dir), runner.metrics, runner.history)


def test(
    model: str | os.PathLike,
    data: Paths | None = None,
    *,
    classes: str | Path | Mapping | None = None,
    missing_labels: str | None = None,
    config: str | Path | None = None,
    split: str | None = None,
    any_class: bool | None = None,
    img_size: int | None = None,
    tile: int | bool | None = None,
    device: str | None = None,
    amp: str | None = None,
    launcher: str | None = None,
    work_dir: str | Path | None = None,
    cfg_options: Mapping[str, Any] | None = None,
) -> RunResult:
    """Score a model: by default on the data, and at the size, that it was trained with.

    Args:
        model: A checkpoint, a run folder for its best checkpoint, or a shipped model's name.
        data, classes, missing_labels: As for ``train``.
        config: A trusted config. It is needed for a model with your own blocks, or from MMYOLO.
        split: val, test or train. By default the first of those that the data have.
        any_class: Score one box for each object, without regard to class.
        img_size, tile, device, amp, launcher, work_dir, cfg_options: As for ``train``.

    Raises:
        UserError: A file or a setting is wrong. The message names it.
    """
    options = dict(work_dir=None) | options_of(locals())
    if is_export(path := find_model(model)):
        raise UserError(f'{path}: test takes a checkpoint, and this is an export')
    checkpoint = read_checkpoint(path)
    if own_data := trained_data(checkpoint):
        options.setdefault('data_root', own_data)
    cfg = config_for(checkpoint, config, options)
    name = config_name(cfg) if config else Path(str(checkpoint.meta.get('config_name'))).name
    runner = LitterRunner(prepare_test(cfg, checkpoint, name))
    runner.test()
    return RunResult(Path(cfg.work_dir), runner.metrics, runner.history)


test.__test__ = False  # type: ignore[attr-defined]  # or pytest would run it wherever it is imported
