"""``review``: check a sample of a survey, correct its count, and improve the model for its site."""

import threading
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmyolo_litter.cli import load_engine
from mmyolo_litter.cli.running import sigterm_as_ctrl_c
from mmyolo_litter.cli.survey import print_headline
from mmyolo_litter.errors import UserError

EXPORTED = 30


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add('survey', type=Path, metavar='SURVEY_DIR', help='the folder that holds report.html')
    add('--source', type=Path, metavar='DIR', help='where the footage is, if it has been moved')
    add('--port', type=int, default=0, help='for the page (default: any that is free)')
    add('--no-browser', action='store_true', help="only print the page's address")
    add('--device', default='auto', help='for improving: auto (default), cpu, cuda or cuda:N')
    add = parser.add_argument_group('without the page').add_argument
    add('--export', type=Path, metavar='DIR', help='write the next pictures of the sample, as YOLO')
    add('--count', type=int, metavar='N', help=f'how many to export (default {EXPORTED})')
    add('--import', type=Path, dest='labels', metavar='DIR', help='take them back, corrected')
    add('--missing-labels', choices=['background', 'skip'], help='what a picture without labels is')
    add('--improve', action='store_true', help='fit the model to what was checked, and count again')


def run(args: Namespace) -> None:
    from mmyolo_litter.review import exchange
    from mmyolo_litter.review.results import write_results
    from mmyolo_litter.review.state import Review

    if args.count is not None and not (args.export and args.count > 0):
        raise UserError('--count goes with --export, and must be 1 or more')
    if not 0 <= args.port < 2**16:
        raise UserError(f'--port must be from 0 to 65535, not {args.port}')
    review = Review(args.survey.expanduser(), args.source)
    if not (args.export or args.labels or args.improve):
        from mmyolo_litter.review.server import serve

        def announce(address: str) -> None:
            print(f'The page is at {address}\nEvery change is saved. Ctrl-C ends.', flush=True)
            if not args.no_browser:
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        with sigterm_as_ctrl_c():
            return print_headline(serve(review, args.port, args.device, announce))

    if not review.population:
        raise UserError(f'{review.folder}: this survey holds no sample. Survey the footage again.')
    if args.labels:
        print(
            'Checked pictures taken: '
            f'{exchange.take_back(review, args.labels, args.missing_labels):,}'
        )
        write_results(review)
    if args.improve:
        load_engine()
        from mmyolo_litter.review.improve import improve

        print(improve(review, args.device))
    if args.labels or args.improve:
        print_headline(write_results(review))
        exchange.write_checked(review)
    if args.export:
        count = exchange.export(review, args.export, args.count or EXPORTED)
        print(f'{count:,} pictures are in {args.export}. Correct every one, and then use --import.')
        if review.first.summary['kind'] == 'video':
            print('Single frames teach the model. Only the page can check what crosses the line.')
