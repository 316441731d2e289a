"""The rows of the papers' tables, with the figures that the papers report.

The Ghost paper's are those of its text: YOLOv8n's 90.3 and the stated differences from it.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from mmyolo_litter.errors import UserError
from mmyolo_litter.shipped import shipped_configs


class Row(NamedTuple):
    config: str
    """The name of a shipped config, or the path of another."""
    ap50: float | None = None
    """In percent."""
    params: float | None = None
    """In millions."""

    @property
    def name(self) -> str:
        return Path(self.config).name.removesuffix('.py')


class Table(NamedTuple):
    title: str
    rows: list[Row]
    """The first is the baseline that the others are compared with."""


def _marine(**figures: float | None) -> list[Row]:
    variants = (Row(f'yolov8n-{key.replace("_", "-")}_marine', x) for key, x in figures.items())
    return [Row('yolov8n_marine', 90.3), *variants]


def _helmet(**figures: tuple[float, float]) -> list[Row]:
    variants = (Row(f'yolov8s-{key.replace("_", "-")}_helmet', *x) for key, x in figures.items())
    return [Row('yolov8s_helmet', 89.7, 11.17), *variants]


_NECK_ONLY = Row('ghost_yolov8_neck-only_marine', 95.6)
_MPEB = Row('yolov8_mpeb_helmet', 91.9, 7.39)

TABLES = {
    'ghost-1': Table(
        'Attention in the backbone', _marine(self=91.8, cbam=91.0, gam=91.8, mhsa=None, se=92.0)
    ),
    'ghost-2': Table('The P2 level', _marine(p2=93.4, p2_self=None, p2_gam=None, p2_se=93.6)),
    'ghost-3': Table('Light necks', _marine(dsconv=None, gsconv=None, ghost=91.2)),
    'ghost-4': Table(
        'Ablation of Ghost-YOLO v8',
        [*_marine(p2=93.4, se=92.0, ghost=91.2, p2_se=93.6, p2_se_ghost=93.8), _NECK_ONLY],
    ),
    'ghost-5': Table(
        'Other detectors on Marine',
        [
            *_marine(),
            Row('yolov3n_marine', 92.5),
            Row('yolov5n_marine', 90.1),
            Row('ssd300_marine', 81.6),
            Row('yolov6n_marine', 81.6),
            Row('detr_r50_marine', 84.4),
            Row('faster-rcnn_r50_marine', 87.4),
            Row('ghost_yolov8_marine', 95.6),
        ],
    ),
    'ghost-6': Table(
        'Other detectors on VisDrone',
        [
            Row(f'{name}_visdrone')
            for name in (
                'yolov8n',
                'detnet59',
                'cornernet',
                'faster-rcnn_r50',
                'centernet_r18',
                'ghost_yolov8',
            )
        ],
    ),
    'ghost-fig7': Table(
        'Box losses',
        [
            Row('yolov8n-p2-se-ghost_marine', 93.8),
            *(Row(f'yolov8n-p2-se-ghost-{x}iou_marine') for x in 'gsed'),
            _NECK_ONLY,
        ],
    ),
    'mpeb-3': Table(
        'Attention in the backbone',
        _helmet(
            se=(89.3, 11.14),
            cbam=(90.0, 11.40),
            ca=(90.6, 11.15),
            ema=(90.8, 11.14),
            c2f_se=(89.1, 11.15),
            c2f_cbam=(90.2, 11.41),
            c2f_ca=(90.7, 11.16),
            c2f_ema=(90.9, 11.15),
        ),
    ),
    'mpeb-4': Table(
        'Ablation of YOLOv8-MPEB',
        [
            *_helmet(
                m=(89.1, 7.88),
                p=(91.3, 10.64),
                e=(90.9, 11.15),
                b=(90.7, 11.20),
                mp=(90.6, 7.38),
                me=(90.5, 7.88),
                mb=(90.3, 7.89),
                pe=(91.5, 10.64),
                pb=(91.7, 10.72),
                eb=(91.0, 11.21),
                mpe=(91.2, 7.38),
                mpb=(91.3, 7.39),
                meb=(90.7, 7.89),
                peb=(92.4, 10.72),
            ),
            _MPEB,
        ],
    ),
    'mpeb-5': Table(
        'Other detectors on helmets',
        [
            *_helmet(),
            Row('faster-rcnn_r50_helmet', 83.5, 41.19),
            Row('ssd300_helmet', 79.3, 24.5),
            Row('yolov3-tiny_helmet', 86.8, 12.13),
            Row('yolov5s_helmet', 89.2, 9.12),
            Row('yolov6s_helmet', 89.5, 16.31),
            Row('yolov7-tiny_helmet', 86.4, 6.03),
            _MPEB,
        ],
    ),
}


def choose_rows(table: str, chosen: Sequence[str] | None) -> list[Row]:
    """A table's rows, or those of them that are ``chosen`` with any config files of the user's."""
    if table not in TABLES:
        raise UserError(f'{table}: no such table. There are {", ".join(TABLES)}.')
    known, rows = {row.name: row for row in TABLES[table].rows}, dict[str, Row]()
    for config in chosen or known:
        row, path = Row(config), Path(config)
        shipped = shipped_configs().get(row.name)
        is_own = path.is_file() and not (shipped and shipped.read_bytes() == path.read_bytes())
        if not is_own and row.name in known:
            row = known[row.name]
        elif not path.is_file() and '::' not in config:
            raise UserError(
                f'{config}: no such file, and not a row of {table}, which has {", ".join(known)}'
            )
        if rows.setdefault(row.name, row) != row:
            raise UserError(f'{config}: another row is named {row.name} too. Rename the file.')
    return list(rows.values())
