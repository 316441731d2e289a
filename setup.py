"""The metadata are in pyproject.toml. This adds the files that lie outside the package's source."""

import shutil
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py


class Build(build_py):
    """Adds ``mmyolo_litter.pth``, and ``.mim/``, where OpenMMLab's ``mim`` looks.

    An editable install uses the checkout's configs and tools.
    """

    def run(self) -> None:
        super().run()
        editable_root = self.get_finalized_command('install').install_lib
        root = Path(editable_root if self.editable_mode else self.build_lib)
        (root / 'mmyolo_litter.pth').write_text('import mmyolo_litter_autoload\n')
        if self.editable_mode:
            return
        mim = root / 'mmyolo_litter' / '.mim'
        shutil.rmtree(mim, ignore_errors=True)
        for folder in 'configs', 'tools':
            shutil.copytree(folder, mim / folder, ignore=shutil.ignore_patterns('__pycache__'))
        shutil.copy('model-index.yml', mim)


setup(cmdclass={'build_py': Build})
