"""``demo``: the whole job on a small synthetic set."""

from argparse import ArgumentParser, Namespace

CONFIG = 'ghost_yolov8_marine'
IMG_SIZE = 256


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument('--epochs', type=int, default=8)


def run(args: Namespace) -> None:
    from mmyolo_litter.core.outputs import claim_folder
    from mmyolo_litter.data.synthetic import write_synthetic
    from mmyolo_litter.training.jobs import test, train

    folder = claim_folder(None, 'demo')
    data = write_synthetic(folder / 'synthetic', train=96, val=24, size=IMG_SIZE * 2)
    trained = train(CONFIG, data, epochs=args.epochs, img_size=IMG_SIZE, work_dir=folder / 'train')
    test(trained.folder / 'last.pth', work_dir=folder / 'test')
    print(
        f'\nThe data are synthetic, so these scores say nothing of real litter. The pictures in '
        f'{folder / "test" / "pictures"} show labels on the left and detections on the right.'
    )
