"""What a user sees of a run: a bar, a line an epoch, curves and a picture of a batch."""

import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmdet.structures.bbox import get_box_tensor
from mmengine.dist import is_main_process
from mmengine.hooks import Hook
from tqdm import tqdm

from mmyolo_litter.core.drawing import draw_boxes, save_picture, sheet
from mmyolo_litter.core.outputs import csv_text, write_text
from mmyolo_litter.evaluation.plots import plot_history
from mmyolo_litter.registry import HOOKS

if TYPE_CHECKING:
    from mmyolo_litter.training.runner import LitterRunner

SECONDS_BETWEEN_CURVES = 30
BATCH_PICTURES = 8


def _bar(**options: Any) -> tqdm:
    """On a terminal it is live; in a log file it gets a line every half minute."""
    live = sys.stderr.isatty()
    return tqdm(
        bar_format='{desc}{percentage:3.0f}%|{bar}| {remaining} left{postfix}' + '\n' * (not live),
        disable=not is_main_process(),
        dynamic_ncols=live,
        mininterval=0.2 if live else 30,
        miniters=1,
        smoothing=0,
        leave=False,
        **options,
    )


@HOOKS.register_module()
class ProgressHook(Hook):
    """Shows the run's progress, and writes ``history.csv`` and its curves."""

    priority = 'LOW'

    def before_train(self, runner: 'LitterRunner') -> None:
        steps = len(runner.train_dataloader)
        self.bar = _bar(total=runner.max_epochs * steps, initial=runner.epoch * steps)
        self.plotted = time.monotonic()

    def before_train_epoch(self, runner: 'LitterRunner') -> None:
        self.bar.set_description(f'epoch {runner.epoch + 1}/{runner.max_epochs}', refresh=False)

    def after_train_iter(
        self, runner: 'LitterRunner', batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        if runner.iter == 0 and is_main_process():
            _draw_batch(
                data_batch, runner.cfg.class_names, Path(runner.work_dir) / 'train_batch.jpg'
            )
        self.bar.set_postfix_str(_losses(runner.train_loop.losses), refresh=False)
        self.bar.update()

    def after_whole_epoch(self, runner: 'LitterRunner') -> None:
        row = runner.history[-1]
        scores = f'  AP50 {row["AP50"]:.3f}  AP {row["AP"]:.3f}' if 'AP' in row else ''
        runner.say(
            f'epoch {runner.epoch}/{runner.max_epochs}  {_losses(runner.train_loop.losses)}{scores}'
            f'  {row["images_per_second"]:.1f} images/s'
        )
        due = time.monotonic() - self.plotted > SECONDS_BETWEEN_CURVES
        if due and runner.epoch < runner.max_epochs:
            self._write_history(runner)

    def after_train(self, runner: 'LitterRunner') -> None:
        self.bar.close()
        self._write_history(runner)

    def before_test_epoch(self, runner: 'LitterRunner') -> None:
        self.bar = _bar(total=len(runner.test_dataloader), desc='test: ')

    def after_test_iter(self, runner: 'LitterRunner', *args: Any, **kwargs: Any) -> None:
        self.bar.update()

    def after_test_epoch(self, runner: 'LitterRunner', metrics: Any = None) -> None:
        self.bar.close()

    def _write_history(self, runner: 'LitterRunner') -> None:
        self.plotted = time.monotonic()
        if not is_main_process():
            return
        folder = Path(runner.work_dir)
        columns = list({key: None for row in runner.history for key in row})
        rows = [[row.get(key) for key in columns] for row in runner.history]
        try:
            write_text(folder / 'history.csv', csv_text([columns, *rows]))
            plot_history(runner.history, folder / 'curves.png')
        except OSError as error:  # Windows locks a file that a spreadsheet or a viewer has open
            runner.say(f'The history was not updated ({error}). last.pth holds all of it.')


def _losses(losses: dict[str, float]) -> str:
    """The detector's own terms, without their sum and DETR's copies for each decoder layer."""
    terms = {k: x for k, x in losses.items() if k != 'loss' and '.' not in k}
    return ' '.join(f'{key.removeprefix("loss_")} {value:.3g}' for key, value in terms.items())


def _draw_batch(batch: dict, classes: list[str], path: Path) -> None:
    samples, pictures = batch['data_samples'], []
    for index, image in enumerate(batch['inputs'][:BATCH_PICTURES]):
        if isinstance(samples, dict):
            rows = samples['bboxes_labels'][samples['bboxes_labels'][:, 0] == index]
            boxes, labels = rows[:, 2:], rows[:, 1]
        else:
            truth = samples[index].gt_instances
            boxes, labels = get_box_tensor(truth.bboxes), truth.labels
        pixels = image.permute(1, 2, 0).clamp(0, 255).byte().numpy()
        pictures.append(draw_boxes(pixels, boxes.numpy(), labels.numpy(), classes))
    save_picture(path, sheet(pictures, 4))
