"""Prediction and export. Torch loads only to convert a checkpoint, or where it runs the model."""

from mmyolo_litter.compat import telemetry

telemetry.opt_out()
