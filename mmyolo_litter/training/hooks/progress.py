"""What a user sees of a run: a bar, a line an epoch, curves and a picture of a batch."""

import csv
import sys
import time
from collections import Counter
from pathlib import Path
from typing import Any

from mmdet.structures.bbox import get_box_tensor
from mmengine.dist import get_world_size, is_main_process
from mmengine.hooks import Hook
from tqdm import tqdm

from mmyolo_litter.core.drawing import draw_boxes, save_picture, sheet
from mmyolo_litter.core.outputs import atomic_write
from mmyolo_litter.evaluation.plots import plot_history
from mmyolo_litter.registry import HOOKS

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
    """Keeps ``runner.history``, with a row an epoch, and shows it."""

    priority = 'LOW'

    def before_train(self, runner: Any) -> None:
        steps = len(runner.train_dataloader)
        self.bar = _bar(total=runner.max_epochs * steps, initial=runner.epoch * steps)
        self.last = runner.history[-1] if runner.history else dict(images_seen=0, seconds=0)
        self.plotted = self.marked = time.monotonic()

    def before_train_epoch(self, runner: Any) -> None:
        self.sums: Counter = Counter()
        self.images, self.started = 0, time.monotonic()
        self.bar.set_description(f'epoch {runner.epoch + 1}/{runner.max_epochs}', refresh=False)

    def after_train_iter(
        self, runner: Any, batch_idx: int, data_batch: Any = None, outputs: Any = None
    ) -> None:
        if runner.iter == 0 and is_main_process():
            _draw_batch(
                data_batch, runner.cfg.class_names, Path(runner.work_dir) / 'train_batch.jpg'
            )
        self.images += len(data_batch['inputs']) * get_world_size()
        self.sums.update({key: x for key, x in outputs.items() if 'loss' in key})
        self.losses = {key: total / (batch_idx + 1) for key, total in self.sums.items()}
        self.bar.set_postfix_str(_losses(self.losses), refresh=False)
        self.bar.update()

    def after_train_epoch(self, runner: Any) -> None:
        self.row = dict(epoch=runner.epoch + 1, **self.losses)
        self.row['lr'] = runner.optim_wrapper.get_lr()['lr'][0]
        self.row['images_per_second'] = self.images / (time.monotonic() - self.started)

    def after_val_epoch(self, runner: Any, metrics: Any = None) -> None:
        if hasattr(self, 'row'):
            self.row.update(metrics)

    def after_whole_epoch(self, runner: Any) -> None:
        row, now = self.row, time.monotonic()
        row['images_seen'] = self.last['images_seen'] + self.images
        row['seconds'] = self.last['seconds'] + now - self.marked
        self.last, self.marked = row, now
        runner.history.append(row)
        scores = f'  AP50 {row["AP50"]:.3f}  AP {row["AP"]:.3f}' if 'AP' in row else ''
        runner.say(
            f'epoch {runner.epoch}/{runner.max_epochs}  {_losses(self.losses)}{scores}  '
            f'{row["images_per_second"]:.1f} images/s'
        )
        if now - self.plotted > SECONDS_BETWEEN_CURVES and runner.epoch < runner.max_epochs:
            self._write_history(runner)

    def after_train(self, runner: Any) -> None:
        self.bar.close()
        self._write_history(runner)

    def before_test_epoch(self, runner: Any) -> None:
        self.bar = _bar(total=len(runner.test_dataloader), desc='test: ')

    def after_test_iter(self, runner: Any, *args: Any, **kwargs: Any) -> None:
        self.bar.update()

    def after_test_epoch(self, runner: Any, metrics: Any = None) -> None:
        self.bar.close()

    def _write_history(self, runner: Any) -> None:
        self.plotted = time.monotonic()
        if is_main_process():
            folder = Path(runner.work_dir)
            plot_history(runner.history, folder / 'curves.png')
            with atomic_write(folder / 'history.csv') as draft, draft.open('w', newline='') as file:
                writer = csv.DictWriter(file, list({k: 0 for row in runner.history for k in row}))
                writer.writeheader()
                writer.writerows(runner.history)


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
