import os
from pathlib import Path

import pytest


@pytest.fixture(scope='session', autouse=True)
def private_cache(tmp_path_factory):
    os.environ['MMYOLO_LITTER_CACHE'] = str(tmp_path_factory.mktemp('cache'))


@pytest.fixture(scope='session')
def repo():
    return Path(__file__).resolve().parents[1]


@pytest.fixture(scope='session')
def registered():
    from mmyolo_litter.registry import register_all_modules

    register_all_modules()


@pytest.fixture(scope='session')
def tiny_data(tmp_path_factory):
    """A synthetic YOLO folder of 4 training and 3 validation pictures."""
    from mmyolo_litter.data.synthetic import write_synthetic

    return write_synthetic(tmp_path_factory.mktemp('tiny'), train=4, val=3, size=96)


@pytest.fixture(scope='session')
def shapes_data(tmp_path_factory):
    """A synthetic YOLO folder of 32 training and 12 validation pictures, 256 x 192."""
    from mmyolo_litter.data.synthetic import write_synthetic

    return write_synthetic(tmp_path_factory.mktemp('shapes'), train=32, val=12, size=256)


@pytest.fixture(scope='session')
def trained_run(shapes_data, tmp_path_factory):
    """The folder of a flagship run that has learnt shapes_data at 128 px. Do not change it."""
    from mmyolo_litter.cli import main

    folder = tmp_path_factory.mktemp('trained')
    flags = ['--data', shapes_data, '--img-size', 128, '--epochs', 12, '--work-dir', folder]
    assert main(['train', 'ghost_yolov8_marine', *map(str, flags)]) == 0
    return folder
