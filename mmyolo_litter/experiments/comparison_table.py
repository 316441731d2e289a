"""A comparison as text: for the terminal, Markdown, LaTeX and CSV."""

import re
from collections.abc import Mapping, Sequence
from math import isnan

from prettytable import PrettyTable

from mmyolo_litter.core.outputs import csv_text
from mmyolo_litter.errors import UserError
from mmyolo_litter.experiments.bootstrap import RESAMPLES, SCORES
from mmyolo_litter.experiments.comparison import Row
from mmyolo_litter.experiments.runs import bursts_of

Paper = Mapping[str, tuple[float | None, float | None]]
"""By config: the AP50 in percent and the millions of parameters that a paper reports."""

_FACTS = {
    'params': ('params (M)', 1e-6, '.2f'),
    'gflops': ('GFLOPs', 1, '.2f'),
    'weights_mb': ('size (MB)', 1, '.1f'),
    'fps': ('FPS', 1, '.1f'),
    'img_size': ('px', 1, '.0f'),
    'train_epochs': ('epochs', 1, '.0f'),
    'train_images_seen': ('images seen', 1, ',.0f'),
    'train_seconds': ('minutes', 1 / 60, '.1f'),
}
_LATEX = {'\\': r'\textbackslash{}', '~': r'\textasciitilde{}', '^': r'\textasciicircum{}'}
_LATEX |= {'<': '$<$', '>': '$>$', '|': '$|$', '±': r'$\pm$'} | {x: f'\\{x}' for x in '&%$#_{}'}
_CLASSES_ACROSS = 5
PRINTED = 'AP50', 'AP', 'paper AP50', 'params', 'GFLOPs', 'FPS'
"""The columns of the LaTeX table unless others are chosen, so that it fits a page."""


class ComparisonTable:
    """``columns`` chooses by their titles what all forms but the CSV show."""

    def __init__(self, rows: Sequence[Row], paper: Paper, columns: Sequence[str] = ()) -> None:
        self.rows = rows
        self.paper = [paper.get(row.runs[0].name, (None, None)) for row in rows]
        self.figures = [*SCORES, *(f'AP50 {x}' for x in rows[0].runs[0].evaluation.classes)]
        figures = [
            [name, *(_cell(row, index) for row in rows)] for index, name in enumerate(self.figures)
        ]
        self.names = ['model', *(row.name for row in rows)]
        self.scores, self.classes = figures[: len(SCORES)], figures[len(SCORES) :]
        self.costs = [
            [title, *(format(row.fact(key) * unit, form).replace('nan', '-') for row in rows)]
            for key, (title, unit, form) in _FACTS.items()
        ]
        self.costs.append(['seeds', *(str(len(row.runs)) for row in rows)])
        self.costs.append(['pretraining', *(row.runs[0].pretraining for row in rows)])
        places = (self.scores, 'paper AP50', '.1f'), (self.costs, 'paper params (M)', '.2f')
        for (part, title, form), values in zip(places, zip(*self.paper, strict=True), strict=True):
            if any(values):
                part.append([title, *(format(x, form) if x else '-' for x in values)])
        self._all = [*self.scores, *self.classes, *self.costs]
        if unknown := [name for name in columns if not self._titled([name])]:
            known = ', '.join(_without_unit(title) for title, *_ in self._all)
            raise UserError(f'--columns {unknown[0]}: there are only {known}, and classes')
        self._chosen = self._titled(columns)

    def _titled(self, names: Sequence[str]) -> list[list[str]]:
        titles = {_without_unit(column[0]).casefold(): [column] for column in self._all}
        titles['classes'] = self.classes
        return [column for name in names for column in titles.get(name.casefold(), [])]

    def notes(self) -> list[str]:
        runs = [run for row in self.rows for run in row.runs]
        known = any(run.bursts for run in runs)
        units = f'their {len(set(bursts_of(runs)))} bursts' if known else 'single images'
        notes = [
            f'Scores are in percent, on {len(runs[0].evaluation.records)} images; ± is the '
            'standard deviation over seeds. Each difference is from the first row, with its '
            f'95% interval from {RESAMPLES} paired resamples of {units}. The interval leaves '
            'out the luck of training, which only more seeds show.',
            f'FPS was measured on: {"; ".join(dict.fromkeys(run.hardware for run in runs))}.',
        ]
        if len({tuple(row.runs[0].trained_on) for row in self.rows}) > 1:
            known_rows = [row for row in self.rows if row.runs[0].trained_on]
            notes += [
                f'{x.name} learnt from {"; ".join(x.runs[0].trained_on)}.' for x in known_rows
            ]
        if runs[0].any_class:
            notes.append('Scores are without regard to class.')
        if dropped := max(run.not_shared for run in runs):
            notes.append(f'Images that not every run was scored on are left out: {dropped}.')
        if any(run.scored_on_training_split for run in runs):
            notes.append('These scores are on training images: they check the wiring only.')
        return notes

    def terminal(self) -> str:
        """The table in blocks of columns that fit a screen."""
        starts = range(0, len(self.classes), _CLASSES_ACROSS)
        parts = [self.scores, *(self.classes[i:][:_CLASSES_ACROSS] for i in starts), self.costs]
        blocks = []
        for columns in [self._chosen] if self._chosen else parts:
            table = PrettyTable(border=False, align='r')
            table.add_column(self.names[0], self.names[1:], align='l')
            for title, *cells in columns:
                table.add_column(title, cells, align='r')
            blocks.append(str(table))
        return '\n\n'.join([*blocks, '\n'.join(self.notes())])

    def _lines(self, by_default: list[list[str]]) -> list[list[str]]:
        lines = zip(self.names, *(self._chosen or by_default), strict=True)
        return [[re.sub(r'\n(.*\])$', r' (\1)', x).replace('\n', ' ') for x in y] for y in lines]

    def markdown(self) -> str:
        def plain(text: str) -> str:
            return re.sub(r'[\\`*|<>&$~!]|\](?=[(\[])|(?<![^\W_])_|_(?![^\W_])', r'\\\g<0>', text)

        head, *body = [[plain(x) for x in line] for line in self._lines(self._all)]
        lines = [head, ['---', *['--:'] * (len(head) - 1)], *body]
        table = '\n'.join(f'| {" | ".join(line)} |' for line in lines)
        return '\n\n'.join([table, *map(plain, self.notes())]) + '\n'

    def latex(self) -> str:
        escapes = str.maketrans(_LATEX)
        lines = self._lines(self._titled(PRINTED))
        head, *body = [
            '{}' + ' & '.join(x.translate(escapes) for x in line) + r' \\' for line in lines
        ]
        shape = 'l' + 'r' * (len(lines[0]) - 1)
        notes = [f'% {" ".join(note.split())}' for note in self.notes()]
        table = [rf'\begin{{tabular}}{{{shape}}}', r'\hline', head, r'\hline', *body, r'\hline']
        return '\n'.join([*notes, *table, r'\end{tabular}', ''])

    def csv(self) -> str:
        """One number a cell. Scores are from 0 to 1, as in ``metrics.json``."""
        parts = '', '_sd', '_diff', '_diff_low', '_diff_high'
        head = [name + part for name in self.figures for part in parts]
        lines: list[list] = [
            ['model', *head, *_FACTS, 'seeds', 'pretraining', 'paper_AP50', 'paper_params']
        ]
        for row, (ap50, params) in zip(self.rows, self.paper, strict=True):
            figures = zip(row.means, row.spreads, *row.differences.T, strict=True)
            numbers = [*(x for figure in figures for x in figure), *map(row.fact, _FACTS)]
            lines.append(
                [
                    row.name,
                    *map(_number, numbers),
                    len(row.runs),
                    row.runs[0].pretraining,
                    ap50 and round(ap50 / 100, 3),
                    params and round(params * 1e6),
                ]
            )
        return csv_text(lines)


def _without_unit(title: str) -> str:
    return title.removesuffix(' (M)').removesuffix(' (MB)')


def _number(value: float) -> float | None:
    if isnan(value):
        return None
    return int(value) if value.is_integer() else round(float(value), 6)


def _cell(row: Row, index: int) -> str:
    mean, spread = 100 * row.means[index], 100 * row.spreads[index]
    change, low, high = 100 * row.differences[index]
    if isnan(mean):
        return '-'
    text = f'{mean:.1f}' + ('' if isnan(spread) else f' ± {spread:.1f}')
    interval = 'no interval' if isnan(low) else f'{low:+.1f}, {high:+.1f}'
    return text if isnan(change) else f'{text}\n{change:+.1f} [{interval}]'
