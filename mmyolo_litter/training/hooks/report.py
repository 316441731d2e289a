"""The report at the end of training and of a test."""

from pathlib import Path
from typing import Any

from mmengine.dist import is_main_process
from mmengine.hooks import Hook

from mmyolo_litter.evaluation.report import format_table, write_json, write_report
from mmyolo_litter.registry import HOOKS
from mmyolo_litter.training.run_facts import run_facts


@HOOKS.register_module()
class ReportHook(Hook):
    """Writes ``metrics.json`` and the files that go with it, and prints the table."""

    priority = 'LOWEST'

    def before_train(self, runner: Any) -> None:
        if (held_out := runner.plan.data.held_out) and is_main_process():
            write_json(Path(runner.work_dir) / 'split.json', dict(val=held_out), indent=2)

    def after_train(self, runner: Any) -> None:
        if not hasattr(runner.val_loop.evaluator.metrics[0], 'evaluation'):
            runner.val_loop.run()  # the run was resumed after its last epoch
        self._report(runner, runner.val_loop, runner.history)

    def after_test(self, runner: Any) -> None:
        self._report(runner, runner.test_loop, runner.plan.checkpoint.meta['history'])

    def _report(self, runner: Any, loop: Any, history: list[dict]) -> None:
        if not is_main_process():
            return
        plan, speed = runner.plan, loop.speed
        seen = plan.split == 'train' or (plan.split == 'val' and plan.data.val_is_train)
        facts = dict(
            speed=dict(speed, hardware=str(plan.hardware)),
            config=runner.config_name,
            data=runner.cfg.data_root,
            split=plan.split,
            scored_on_training_split=seen,
            img_size=runner.cfg.img_size,
            tile=runner.cfg.tile,
            train_epochs=history[-1]['epoch'],
            train_images_seen=history[-1]['images_seen'],
            train_seconds=history[-1]['seconds'],
            **run_facts(runner),
        )
        metrics = write_report(loop.evaluator.metrics[0].evaluation, Path(runner.work_dir), facts)
        runner.say(
            f'{format_table(metrics)}\n{speed["fps"]:.1f} FPS: {speed["preprocess_ms"]:.1f} ms '
            f'pre-processing, {speed["inference_ms"]:.1f} ms inference and '
            f'{speed["postprocess_ms"]:.1f} ms post-processing an image.\n'
            f'Results are in {runner.cfg.work_dir}'
        )
