"""The trained model that comes with the package."""

from pathlib import Path

NAME = 'litter_n'
WEIGHTS = Path(__file__).parent / 'weights' / f'{NAME}.pth'


def weights_path(model: str | Path) -> Path:
    """The shipped weights for their name, unless a file or folder here has it; else the path."""
    path = Path(model).expanduser()
    return WEIGHTS if model == NAME and not path.exists() else path
