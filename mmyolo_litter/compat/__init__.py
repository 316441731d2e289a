"""Workarounds for upstream packages: one a file, each with its cause and when it can go."""

from importlib import import_module

import wrapt

from mmyolo_litter.compat import config_scope, mmcv_ext, runner_type, ssd_head


def install() -> None:
    """Adapt each upstream module once it is imported, or now if it is. This imports none."""
    mmcv_ext.install()
    wrapt.register_post_import_hook(config_scope.install, 'mmengine.config.config')
    wrapt.register_post_import_hook(runner_type.install, 'mmengine.runner.runner')
    wrapt.register_post_import_hook(ssd_head.install, 'mmdet.models.dense_heads.ssd_head')
    wrapt.register_post_import_hook(_extend_registries, 'mmyolo.registry')


def _extend_registries(module: object) -> None:
    import_module('mmyolo_litter.registry')
