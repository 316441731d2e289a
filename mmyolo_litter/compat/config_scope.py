"""MMEngine resolves ``PACKAGE::PATH`` in ``_base_`` only for a fixed list of OpenMMLab's packages.

This can go when other packages can join that list.
"""

from typing import Any

from mmyolo_litter.shipped import config_path

PREFIX = 'mmyolo_litter::'


def install(module: Any) -> None:
    """Teach ``mmengine.config.config`` our prefix. Our modules are in MMYOLO's own scope."""
    resolve = module.Config._get_cfg_path

    def resolve_ours_too(cfg_path: str, filename: str) -> tuple[str, str | None]:
        if cfg_path.startswith(PREFIX):
            return str(config_path(cfg_path.removeprefix(PREFIX))), None
        return resolve(cfg_path, filename)

    module.Config._get_cfg_path = staticmethod(resolve_ours_too)
