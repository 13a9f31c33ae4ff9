"""Solid walls. They are drawn as straight runs, so that nothing shows where a secret door begins."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPen, QTransform

from battlemat import theme
from battlemat.canvas.scenery import art
from battlemat.canvas.scenery.edges import bytes_of
from battlemat.canvas.scenery.props import SUN
from battlemat.canvas.scenery.tile import Tile
from battlemat_core.building.legs import straight_legs
from battlemat_core.geometry import Point, distance_to_leg, heading, towards, turned
from battlemat_core.model.terrain import Wall

REACH = 1.6  # metres from a wall's middle to the end of its shadow
THICKNESS = {"low_timber": 0.19, "low_stone": 0.375, "rock": 0.69, "timber": 0.31, "stone": 0.44}  # metres
SHADOW = 0.8  # metres by which that of a wall's end shows beyond it
MORTAR = "#24211d"


class Run(NamedTuple):
    strip: str
    start: Point
    end: Point
    beyond: tuple[float, float] = (0, 0)  # metres past each end, to fill a corner


def _strip(wall: Wall) -> str:
    material = wall.material or "stone"
    return material if wall.kind != "low" else "low_timber" if material == "timber" else "low_stone"


def runs_of(walls: Iterable[Wall]) -> list[Run]:
    lines = defaultdict[tuple[str, float, float], list[tuple[float, float, Point, Point]]](list)
    chains = defaultdict[str, list[tuple[Point, ...]]](list)
    for wall in walls:
        chains[_strip(wall)].append(wall.points)
    for strip, alike in chains.items():
        for a, b in straight_legs(alike):
            turn = round(heading(a, b), 2) % 180
            (first, aside), (last, _) = turned(a, -turn), turned(b, -turn)
            span = (first, last, a, b) if first < last else (last, first, b, a)
            lines[strip, round(turn, 2), round(aside, 2)].append(span)
    runs: list[Run] = []
    for (strip, *_), spans in lines.items():
        reached = -math.inf
        for first, last, a, b in sorted(spans):
            if first > reached + 1e-3:
                runs.append(Run(strip, a, b))
            elif last > reached:
                runs[-1] = runs[-1]._replace(end=b)
            reached = max(reached, last)
    return sorted(_with_corners(runs), key=lambda run: (list(THICKNESS).index(run.strip), run))


def _with_corners(runs: list[Run]) -> Iterable[Run]:
    leaving = defaultdict[Point, list[float]](list)
    for run in runs:
        for at, to in ((run.start, run.end), (run.end, run.start)):
            leaving[round(at[0], 3), round(at[1], 3)].append(heading(at, to))

    def beyond(run: Run, at: Point, to: Point) -> float:
        bends = [
            abs((each - heading(at, to)) % 360 - 180) for each in leaving[round(at[0], 3), round(at[1], 3)]
        ]
        return THICKNESS[run.strip] / 2 * math.tan(math.radians(min(90, *bends)) / 2) if bends[1:] else 0

    return (
        run._replace(beyond=(beyond(run, run.start, run.end), beyond(run, run.end, run.start)))
        for run in runs
    )


def _stroke(painter: QPainter, runs: Sequence[Run], colour: QColor, wider: float) -> None:
    """`wider` is added to the thickness, and to the length at an end that meets no other."""
    paths = defaultdict[str, QPainterPath](QPainterPath)
    for run in runs:
        share = 1 + wider / THICKNESS[run.strip]
        back, on = (each * share + 0.005 if each else wider / 2 for each in run.beyond)
        paths[run.strip].moveTo(*towards(run.start, run.end, -back))
        paths[run.strip].lineTo(*towards(run.end, run.start, -on))
    for strip, path in paths.items():
        painter.strokePath(path, QPen(QBrush(colour), THICKNESS[strip] + wider, c=Qt.PenCapStyle.FlatCap))


def _short_of_crossings(run: Run, others: Sequence[Run]) -> Run:
    """A hidden passage's walls must not darken the far side of the wall that they end on."""

    def drawn_back(end: Point, other: Point, beyond: float) -> Point:
        meets = not beyond and any(
            each is not run and distance_to_leg(end, each.start, each.end) < 0.01 for each in others
        )
        return towards(end, other, min(SHADOW, math.dist(end, other) / 2.1)) if meets else end

    return run._replace(
        start=drawn_back(run.start, run.end, run.beyond[0]), end=drawn_back(run.end, run.start, run.beyond[1])
    )


def _paint_shadows(painter: QPainter, tile: Tile, runs: Sequence[Run]) -> None:
    fineness = min(16, tile.scale / 2)
    rim = math.ceil(0.7 * fineness + 2) / fineness
    left, top, right, _ = tile.bounds(rim)
    side = round((right - left) * fineness)
    image = QImage(side, side, QImage.Format.Format_Alpha8)
    image.fill(0)
    tall, low = ([run for run in runs if run.strip.startswith("low") == is_low] for is_low in (False, True))
    tall = [_short_of_crossings(run, tall) for run in tall]
    with QPainter(image) as caster:
        caster.setRenderHint(QPainter.RenderHint.Antialiasing)
        for casting, length, wider, opacity in (
            (tall, 0, 0.3, 95),
            (tall, 0.3, 0.1, 110),
            (low, 0.12, 0, 130),
        ):
            caster.setTransform(
                QTransform()
                .scale(fineness, fineness)
                .translate(SUN[0] * length - left, SUN[1] * length - top)
            )
            _stroke(caster, casting, QColor(0, 0, 0, opacity), wider)
    shadows = art.shade(Image.fromarray(bytes_of(image)), 0.15 * fineness)
    painter.drawImage(QRectF(left, top, right - left, right - left), shadows)


def paint_walls(painter: QPainter, tile: Tile, runs: Sequence[Run], casting: Sequence[Run]) -> None:
    if casting:
        _paint_shadows(painter, tile, casting)
    _stroke(painter, [run for run in runs if run.strip in ("stone", "timber")], QColor(MORTAR), 0.04)
    on_tile = painter.worldTransform()
    for run in runs:
        strip, thickness = art.sprite(f"walls/{run.strip}", tile.scale), THICKNESS[run.strip]
        turn, period = heading(run.start, run.end), 8
        # The stones are counted from the map's origin, and not from the run's end, which may be out of sight.
        along, aside = turned(run.start, -turn)
        phase = (along + 2.7 * round(aside, 2)) % period
        painter.translate(*run.start)
        painter.rotate(turn)
        first, last = phase - run.beyond[0], phase + math.dist(run.start, run.end) + run.beyond[1]
        middle = (
            turned((tile.bounds()[0] + tile.metres / 2, tile.bounds()[1] + tile.metres / 2), -turn)[0]
            - along
            + phase
        )
        for repeat in range(
            math.floor(max(first, middle - tile.metres - 1) / period),
            math.ceil(min(last, middle + tile.metres + 1) / period),
        ):
            start, end = max(first, repeat * period), min(last, (repeat + 1) * period + 1 / tile.scale)
            pixels = strip.width() / period
            source = QRectF(
                (start - repeat * period) * pixels, 0, min(period, end - start) * pixels, strip.height()
            )
            painter.drawImage(
                QRectF(QPointF(start - phase, -thickness / 2), QPointF(end - phase, thickness / 2)),
                strip,
                source,
            )
        painter.setWorldTransform(on_tile)


def draw_walls_in_ink(painter: QPainter, runs: Sequence[Run]) -> None:
    """Two lines with a pale wash between, which takes far less ink than a black bar."""
    for is_low in (True, False):
        alike = [run for run in runs if run.strip.startswith("low") == is_low]
        _stroke(painter, alike, QColor(theme.INK), -0.04)
        _stroke(painter, alike, QColor("#ffffff" if is_low else "#d9d5cd"), -0.1 if is_low else -0.16)
