"""``export``: write a checkpoint as an ONNX or OpenVINO model."""

from argparse import ArgumentParser, Namespace

from mmyolo_litter.cli.options import add_config, given


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('checkpoint', help='a checkpoint, its run folder, litter_n or helmet_n')
    add_config(parser)
    add('--format', choices=['onnx', 'openvino'], help='default: as --out ends, or else onnx')
    add('--int8', action='store_true', help='quantize, and print the change in AP')
    add('--data', metavar='PATH', help='labelled photos for --int8 (default: those of training)')
    add(
        '--max-loss',
        type=float,
        default=0.015,
        metavar='AP50',
        help='refuse an INT8 model that loses more (default 0.015)',
    )
    add(
        '--out',
        metavar='PATH',
        help="an .onnx or .xml file, or a folder (default: the checkpoint's)",
    )


def run(args: Namespace) -> None:
    from mmyolo_litter.inference.export.export import export

    path = export(**given(args, export), kind=args.format)
    print(f'Wrote {path}')
