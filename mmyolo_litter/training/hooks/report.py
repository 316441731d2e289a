"""The report at the end of training and of a test."""

from pathlib import Path
from typing import TYPE_CHECKING

from mmengine.dist import broadcast_object_list, is_main_process
from mmengine.hooks import Hook

from mmyolo_litter.core.outputs import write_json
from mmyolo_litter.evaluation.report import format_table, write_report
from mmyolo_litter.registry import HOOKS
from mmyolo_litter.training.run_facts import run_facts
from mmyolo_litter.training.run_folder import SPLIT

if TYPE_CHECKING:
    from mmyolo_litter.training.loops import ScoringLoop
    from mmyolo_litter.training.runner import LitterRunner


@HOOKS.register_module()
class ReportHook(Hook):
    """Writes ``metrics.json`` and the files that go with it, and prints the table."""

    priority = 'LOWEST'

    def before_train(self, runner: 'LitterRunner') -> None:
        if (held_out := runner.plan.data.held_out) and is_main_process():
            write_json(Path(runner.work_dir) / SPLIT, dict(val=held_out), indent=2)

    def after_train(self, runner: 'LitterRunner') -> None:
        if runner.val_loop.metric.evaluation is None:
            runner.val_loop.run()  # the run was resumed after its last epoch
        self._report(runner, runner.val_loop)

    def after_test(self, runner: 'LitterRunner') -> None:
        self._report(runner, runner.test_loop)

    def _report(self, runner: 'LitterRunner', loop: 'ScoringLoop') -> None:
        shared: list[dict] = [{}]
        if is_main_process():
            speed = loop.speed
            facts = dict(speed=dict(speed, hardware=str(runner.plan.hardware)))
            facts |= run_facts(runner.plan, runner.detector, runner.history)
            if len(sets := runner.plan.data.sets) > 1:
                facts['per_set'] = loop.metric.by_set(list(sets))
            shared = [write_report(loop.metric.evaluation, Path(runner.work_dir), facts)]
            runner.say(
                f'{format_table(shared[0])}\n{speed["fps"]:.1f} FPS: {speed["preprocess_ms"]:.1f} '
                f'ms pre-processing, {speed["inference_ms"]:.1f} ms inference and '
                f'{speed["postprocess_ms"]:.1f} ms post-processing an image.\n'
                f'Results are in {runner.cfg.work_dir}'
            )
        broadcast_object_list(shared)
        runner.metrics = shared[0]
