"""Imports ``mmyolo_litter`` just before MMEngine. ``mmyolo_litter.pth`` runs this as Python starts.

Without our stand-in for mmcv's compiled operators, importing mmdet fails. So the stand-in must be
in place even when a program names mmdet first. Programs that do not use MMEngine are left alone.
"""

import sys


class _Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        if name == 'mmengine':
            __import__('mmyolo_litter')


sys.meta_path.insert(0, _Finder)
