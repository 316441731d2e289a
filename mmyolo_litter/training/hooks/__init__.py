"""Hooks. Importing this registers them with MMYOLO."""

from mmyolo_litter.training.hooks.checkpoints import AtomicCheckpointHook
from mmyolo_litter.training.hooks.progress import ProgressHook
from mmyolo_litter.training.hooks.report import ReportHook
from mmyolo_litter.training.hooks.schedule import WarmupDecayHook

__all__ = ['AtomicCheckpointHook', 'ProgressHook', 'ReportHook', 'WarmupDecayHook']
