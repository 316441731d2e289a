"""The same as ``mmyolo-litter review``."""

import sys

from mmyolo_litter.cli import main

if __name__ == '__main__':
    sys.exit(main(['review', *sys.argv[1:]]))
