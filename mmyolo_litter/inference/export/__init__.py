"""From a checkpoint to an ONNX or OpenVINO graph."""
