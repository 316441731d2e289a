"""The same as ``mmyolo-litter survey``."""

import sys

from mmyolo_litter.cli import main

if __name__ == '__main__':
    sys.exit(main(['survey', *sys.argv[1:]]))
