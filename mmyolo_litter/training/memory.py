"""What a checkpoint remembers of the photos that it was trained on."""

from contextlib import suppress

import numpy as np
import torch
from torch import Tensor

from mmyolo_litter.data.joining import Paths
from mmyolo_litter.data.labelled import load_data
from mmyolo_litter.data.records import LabelledData
from mmyolo_litter.data.splitting.fingerprints import FINGERPRINT, fingerprints
from mmyolo_litter.data.splitting.seen import Seen
from mmyolo_litter.errors import UserError
from mmyolo_litter.training.checkpoint import Checkpoint


def after_training(earlier: Seen | None, data: LabelledData) -> Seen:
    """What a model knows that knew ``earlier``, and was then trained and validated on the data."""
    trained = (earlier or Seen()).with_training(data.splits['train'].all_paths()).trained
    validated = [] if data.scored_is_trained else data.splits['val'].all_paths()
    return Seen(trained, fingerprints(validated)['digest'])


def to_tensors(seen: Seen) -> dict[str, Tensor]:
    """As a checkpoint holds it, under ``seen``."""
    arrays = vars(seen).items()
    return {key: torch.from_numpy(np.frombuffer(x.tobytes(), np.uint8).copy()) for key, x in arrays}


def seen_by(checkpoint: Checkpoint, data: Paths) -> Seen | None:
    """None if it does not say, and that cannot be worked out.

    Args:
        data: The data of the new run. They may be those of the checkpoint, moved.
    """
    if 'seen' not in checkpoint.content:
        return _from_its_data(checkpoint, data) if checkpoint.config else None
    try:
        stored = {key: x.numpy().tobytes() for key, x in checkpoint.content['seen'].items()}
        trained = np.frombuffer(stored['trained'], FINGERPRINT)
        return Seen(trained, np.frombuffer(stored['validated'], np.uint64))
    except (AttributeError, KeyError, TypeError, ValueError):
        raise UserError(f'{checkpoint.path}: its record of training photos is damaged') from None


def _from_its_data(checkpoint: Checkpoint, given: Paths) -> Seen | None:
    """Release 0.1.0 stored the path of its data, and the names of any photos that it held out."""
    held_out = checkpoint.meta.get('held_out')
    for root in str(checkpoint.config.get('data_root')), *([given] if held_out else []):
        with suppress(UserError):
            data = load_data(root, training=False, held_out=held_out, missing_labels='background')
            if 'train' in data.splits and (data.held_out or not held_out):
                seen = Seen().with_training(data.splits['train'].all_paths())
                return after_training(seen, data) if held_out else seen
    return None
