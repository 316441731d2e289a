import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest


@pytest.fixture(scope='session')
def wheel_env(repo, tmp_path_factory):
    """The variables of a shell in which only a wheel of this checkout provides the package."""
    root = tmp_path_factory.mktemp('wheel')
    (source := root / 'source').mkdir()
    for name in 'configs', 'mmyolo_litter', 'tools':
        shutil.copytree(repo / name, source / name, ignore=shutil.ignore_patterns('__pycache__'))
    for file in filter(Path.is_file, repo.iterdir()):
        shutil.copy(file, source)
    venv.create(root / 'env')
    (packages,) = (root / 'env').glob('lib/*/site-packages')
    python = root / 'env' / 'bin' / 'python'
    pip = sys.executable, '-m', 'pip', '--quiet'
    build = 'wheel', '--no-deps', '--no-build-isolation', '--wheel-dir', root, source
    subprocess.run([*pip, *build], check=True)
    install = '--python', python, 'install', '--no-deps', '--no-index', *root.glob('*.whl')
    subprocess.run([*pip, *install], check=True)
    shutil.rmtree(source)
    # A plain line lends our dependencies, and runs none of the .pth files beside them.
    (packages / 'dependencies.pth').write_text(sysconfig.get_path('purelib'))
    env = os.environ | dict(PATH=f'{python.parent}{os.pathsep}{os.environ["PATH"]}', PYTHONPATH='')
    where = 'python', '-c', 'import mmyolo_litter; print(mmyolo_litter.__file__)'
    assert subprocess.check_output(where, env=env, cwd=root, text=True).startswith(str(packages))
    return env
