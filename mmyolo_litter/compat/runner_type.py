"""``Runner.from_cfg`` ignores a config's ``runner_type``, and our configs need their runner.

Other configs are built as before. This can go when ``from_cfg`` reads ``runner_type``.
"""

from typing import Any

NAME = 'LitterRunner'


def install(module: Any) -> None:
    """Change ``mmengine.runner.runner``."""
    from_cfg = module.Runner.from_cfg.__func__

    def from_cfg_by_type(cls: type, cfg: Any) -> Any:
        if cls is module.Runner and cfg.get('runner_type') == NAME:
            from mmyolo.registry import RUNNERS

            return RUNNERS.build(cfg)
        return from_cfg(cls, cfg)

    module.Runner.from_cfg = classmethod(from_cfg_by_type)
