"""``predict``: detect objects in photos, folders, video or a stream."""

import time
from argparse import ArgumentParser, Namespace
from collections import Counter
from contextlib import closing
from itertools import chain

from mmyolo_litter.cli.options import add_model_arguments, given
from mmyolo_litter.cli.running import Skips, sigterm_as_ctrl_c
from mmyolo_litter.core.memory import keep_freed_memory
from mmyolo_litter.core.outputs import claim_folder, refuse_overwrite
from mmyolo_litter.errors import UserError


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('source', nargs='+', help='a photo, video, folder, glob, camera number or stream URL')
    add_model_arguments(parser)
    add(
        '--labels',
        nargs='?',
        const='yolo',
        choices=['yolo', 'coco'],
        help='also write a model-labelled data set, by default in YOLO format',
    )
    drawing = parser.add_mutually_exclusive_group().add_argument
    drawing('--no-draw', action='store_true', help='write no drawn pictures or video')
    drawing('--full-size', action='store_true', help='draw at full size, not at most 1280 px')


def run(args: Namespace) -> int:
    from tqdm import tqdm

    from mmyolo_litter.inference.predictor import Predictor
    from mmyolo_litter.inference.sources.source import OUTPUTS, Source
    from mmyolo_litter.inference.writers.saving import save

    keep_freed_memory(threads_too=True)
    refuse_overwrite(args.out, OUTPUTS)
    source = Source(args.source[0] if len(args.source) == 1 else args.source, skips := Skips())
    predictor = Predictor(**given(args, Predictor))
    print(predictor, flush=True)
    start, count, found = time.perf_counter(), 0, Counter[str]()
    with closing(predictor.stream(source)) as results, sigterm_as_ctrl_c():
        if (first := next(results, None)) is None:
            raise UserError('nothing could be read, so nothing was written')
        refuse_overwrite(args.out, OUTPUTS)
        folder = claim_folder(args.out, 'predict')
        wanted = dict(draw=not args.no_draw, labels=args.labels, full_size=args.full_size)
        saved = save(chain([first], results), folder, predictor, source.files, **wanted)
        try:
            for result in tqdm(saved, total=source.count, unit=' images', delay=1, disable=None):
                count += 1
                found.update(result.class_names)
        finally:
            saved.close()
            classes = ', '.join(f'{number:,} {name}' for name, number in found.most_common())
            seconds = time.perf_counter() - start
            images = f'{count:,} image{"s" * (count != 1)}'
            print(f'{images} in {seconds:.1f} s: {classes or "nothing found"}')
            if source.feed and source.feed.live:
                print(f'{source.feed.dropped:,} frames dropped to keep up')
            print(f'Results are in {folder}')
    return skips.exit_status()
