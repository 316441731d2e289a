"""Fitting the model to a site on the pictures that were checked, and counting again with it."""

import json
import shutil
import tempfile
from collections import defaultdict
from contextlib import redirect_stdout
from datetime import datetime
from io import StringIO
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock, Timeout
from mmengine.hooks import Hook

from mmyolo_litter.core.outputs import atomic_write, write_text
from mmyolo_litter.errors import UserError
from mmyolo_litter.inference.predictor import Predictor
from mmyolo_litter.review.counts import count_folder
from mmyolo_litter.review.exchange import found_in, matches, unit_results, write_set
from mmyolo_litter.review.progress import IMPROVING, Progress
from mmyolo_litter.review.state import Box, Review, State
from mmyolo_litter.shipped import DEFAULT_MODEL
from mmyolo_litter.surveying.findings import FINDINGS, Findings
from mmyolo_litter.surveying.options import Options
from mmyolo_litter.surveying.run import Survey
from mmyolo_litter.training.checkpoint import read_checkpoint, write_checkpoint
from mmyolo_litter.training.config import load_config
from mmyolo_litter.training.prepare import prepare_training
from mmyolo_litter.training.runner import LitterRunner

SITE_MODEL = 'site-model.pth'
FEWEST = 8
HELD_OUT = 5
"""One checked picture in so many is never trained on, and judges the new model."""
SAMPLES = 1440
"""What the model is trained on, however many pictures were checked."""
THRESHOLDS = np.arange(0.1, 0.71, 0.05).round(2)

Labels = dict[int, list[Box]]


def improve(review: Review, device: str = 'auto') -> str:
    """Keep a fitted model only if it does better on held-out pictures. Say what came of it."""
    try:
        with FileLock(review.folder / IMPROVING, timeout=1), Progress(review) as progress:
            return progress.end(_improve(review, device, progress))
    except Timeout:
        raise UserError(f'{review.folder}: its model is being improved already') from None


def _improve(review: Review, device: str, progress: Progress) -> str:
    state = review.state()
    places = [(place, x) for place, x in enumerate(review.pictures.tolist()) if x in state.checked]
    taught = {x: state.kept(x) for place, x in places if place % HELD_OUT != 1}
    held = {x: state.kept(x) for place, x in places if place % HELD_OUT == 1}
    if len(places) < FEWEST or not (any(taught.values()) and any(held.values())):
        raise UserError(
            f'{review.folder}: too little is checked to train a model and to judge it: '
            f'{len(places)} pictures. Check more: about 30 with litter in them do well.'
        )
    for source in review.first.files:
        review.file(source)
    with tempfile.TemporaryDirectory(dir=review.folder, prefix='.') as name:
        draft = Path(name, 'count', SITE_MODEL)
        trained = _train(review, state, taught, held, Path(name), device, progress)
        progress.set('Testing the new model', 0.8)
        predictor = Predictor(trained, THRESHOLDS[0], device=device)
        found = {x: unit_results(review, predictor, x) for x in (*taught, *held)}

        def outcome(labels: Labels, conf: float) -> np.ndarray:
            return _outcome(labels, {x: y.boxes[y.scores > conf] for x, y in found.items()})

        conf = float(max(THRESHOLDS, key=lambda x: _f1(outcome(taught, x))))
        before, after = _outcome(held, _found_so_far(state, held)), outcome(held, conf)
        verdict = (
            f'On {len(held)} checked pictures that it did not learn from, the new model found '
            f'{after[0]:,} of the {after[2]:,} items, with {after[1]:,} false finds. The one '
            'before '
            f'found {before[0]:,}, with {before[1]:,}.'
        )
        if _f1(after) <= _f1(before):
            return (
                f'{verdict} That is no better, so nothing has changed. Check more, and try again.'
            )
        _save(trained, conf, draft)
        progress.set('Counting again', 0.85)
        findings = _recount(review, draft, device)
        _adopt(review, findings, draft.parent)
    return (
        f'{verdict} So the new one is kept, and has counted again. For the next survey here, add '
        f'--model {review.folder / SITE_MODEL}'
    )


def _train(
    review: Review,
    state: State,
    taught: Labels,
    held: Labels,
    folder: Path,
    device: str,
    progress: Progress,
) -> Path:
    progress.set('Preparing the pictures', 0.02)
    classes = list(dict.fromkeys(x.name for own in (taught | held).values() for x in own))
    write_set(review, taught, classes, folder / 'data')
    options: dict[str, Any] = {
        'data_root': str(folder / 'data'),
        'work_dir': str(folder / 'run'),
        'device': device,
        'load_from': _start(state.latest.findings.weights),
        'train_dataloader.sampler.versions': SAMPLES / len(taught),
    }
    if review.first.summary['kind'] == 'stills':
        options['img_size'] = None  # so that the size of the items chooses it
    (folder / 'data/data.yaml').write_text(
        json.dumps(dict(train='images', val='images', names=classes))
    )
    with redirect_stdout(StringIO()):
        runner = LitterRunner(prepare_training(load_config('litter_n_site', options), options))
        runner.register_hook(_Steps(progress))
        runner.train()
    return folder / 'run/last.pth'


def _start(weights: str | None) -> str:
    """The survey's own model if it is of the shipped one's kind, and else the shipped one."""
    if weights and Path(weights).suffix == '.pth' and Path(weights).exists():
        backbone = read_checkpoint(weights).config.get('model', {}).get('backbone', {})
        if backbone.get('type') == 'MobileNetV4':
            return weights
    return DEFAULT_MODEL


class _Steps(Hook):
    def __init__(self, progress: Progress) -> None:
        self._progress = progress

    def after_train_iter(self, runner: LitterRunner, **ignored: Any) -> None:
        self._progress.set(
            'Learning from the checked pictures', 0.1 + 0.7 * runner.iter / runner.max_iters
        )


def _found_so_far(state: State, units: Labels) -> dict[int, np.ndarray]:
    review, latest, boxes = state.review, state.latest, {}
    for unit in units:
        own = [latest.findings.marks[x].box for x in latest.marks.get(unit, ())]
        if unit >= review.population:
            own = [x.box for x in found_in(review, latest.findings.weights, unit)]
        boxes[unit] = np.reshape(own, (-1, 4))
    return boxes


def _outcome(labels: Labels, found: dict[int, np.ndarray]) -> np.ndarray:
    """The items that were found, the false finds, and all items."""
    totals = np.zeros(3, int)
    for unit, own in labels.items():
        hits = len(matches(found[unit], np.reshape([x.box for x in own], (-1, 4))))
        totals += hits, len(found[unit]) - hits, len(own)
    return totals


def _f1(outcome: np.ndarray) -> float:
    return 2 * outcome[0] / outcome.sum()


def _save(trained: Path, conf: float, path: Path) -> None:
    checkpoint = read_checkpoint(trained)
    config = json.dumps(dict(checkpoint.config, data_root=None, work_dir=None, load_from=None))
    meta = dict(checkpoint.meta, conf=conf, config=config, measured=None)
    content = dict(meta=meta, state_dict=checkpoint.weights, seen=checkpoint.content['seen'])
    write_checkpoint(content, path)


def _recount(review: Review, model: Path, device: str) -> Findings:
    """The same footage with the same settings, and across the same line."""
    request, summary = dict[str, Any](review.first.request), review.first.summary
    if 'start' in request:
        request['start'] = datetime.fromisoformat(request['start'])
    if summary['kind'] == 'video':
        request['line'] = summary['line']
    request['classes'] = dict(codes=summary['codes'])  # it has learnt the classes as renamed
    survey = Survey(
        Options(**request, device=device, model=model, out=model.parent), lambda error: None
    )
    findings = survey.count(list(review.first.files.values()))
    findings.summary['notes'] += [x for x in summary['notes'] if x.startswith('Files that were')]
    findings.summary.update(
        passed_over=summary['passed_over'], line_given=summary.get('line_given')
    )
    return findings


def _adopt(review: Review, findings: Findings, draft: Path) -> None:
    """Until its transaction ends, the new count is only a folder that nothing names."""
    with review.transaction() as state:
        number = state.number + 1
        folder = count_folder(review.folder, number)
        findings.weights = str((folder / SITE_MODEL).absolute())
        write_text(draft / FINDINGS, findings.to_json())
        shutil.rmtree(folder, ignore_errors=True)
        draft.rename(folder)
        known = sorted(x for x in state.checked if x < review.population)
        state.db.execute('INSERT INTO counts VALUES (?, ?)', [number, json.dumps(known)])
        _carry_over(state, findings, number)
    with atomic_write(review.folder / SITE_MODEL) as path:
        shutil.copyfile(folder / SITE_MODEL, path)


def _carry_over(state: State, new: Findings, number: int) -> None:
    """An item that was struck out or given another class stays so, if it is found again."""
    by_source = defaultdict(list)
    for mark in new.marks:
        by_source[mark.source].append(mark)
    slack = new.units[0].length / 5 if new.units else 0
    for mark in state.latest.findings.marks:
        if change := state.items.get((state.number, mark.item)):
            near = [
                x
                for x in by_source[mark.source]
                if abs((x.stamp or 0) - (mark.stamp or 0)) <= slack
            ]
            for _, index in matches(
                np.array([mark.box]), np.reshape([x.box for x in near], (-1, 4))
            ):
                state.change_item(number, near[index].item, *change)
