"""OpenVINO, NNCF and ONNX Runtime report usage from the moment of import, unless told not to.

This can go when they ask first.
"""

import os


def opt_out() -> None:
    """Call it before importing them. NNCF reports through OpenVINO's library."""
    os.environ['OPENVINO_TELEMETRY_OPTOUT'] = '1'
    os.environ['ORT_DISABLE_TELEMETRY'] = '1'
