"""The paths of pen strokes, many at a time, since a call into Qt for each corner is slow."""

import struct
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QByteArray, QDataStream
from PySide6.QtGui import QPainterPath

from battlemat.canvas.units import UNIT
from battlemat_core.model.drawing import Ink

# A pen's corner is rounded over this many widths of the line at most, so that a drawn box stays a box.
ROUNDING = 5
AT_ONCE = 100  # strokes; the arrays of more would not stay in the processor's cache
# How a `QDataStream` holds a path: the count of its elements, the elements, and two numbers that are 0 here.
ELEMENT = np.dtype([("kind", ">i4"), ("x", ">f8"), ("y", ">f8")])
MOVE, LINE, CURVE, CURVE_DATA = range(4)
ENDING = bytes(8)

Points = NDArray[np.complex128]


def _short_of(corners: Points, others: Points, most: NDArray[np.float64]) -> Points:
    way = others - corners
    shares: NDArray[np.float64] = np.minimum(0.5, most / np.maximum(abs(way), 1e-12))
    return corners + way * shares


def pen_paths(inks: Sequence[Ink]) -> Iterator[QPainterPath]:
    """Unturned."""
    for start in range(0, len(inks), AT_ONCE):
        yield from _paths(inks[start : start + AT_ONCE])


def _paths(inks: Sequence[Ink]) -> list[QPainterPath]:
    """Each point gives a line to its corner and a curve round it, and an end gives only itself."""
    # A single touch of the pen is a dot, and Qt draws nothing for a line of no length.
    lines = [
        ink.points
        if len(ink.points) > 1
        else (*ink.points, (ink.points[0][0] + 0.01 / UNIT, ink.points[0][1]))
        for ink in inks
    ]
    counts = np.array([len(line) for line in lines], int)
    at = UNIT * np.fromiter(chain.from_iterable(chain.from_iterable(lines)), float).view(complex)
    lasts = np.cumsum(counts) - 1
    firsts, most = lasts + 1 - counts, np.repeat([ROUNDING * UNIT * ink.weight for ink in inks], counts)
    into, out = (_short_of(at, np.roll(at, by), most) for by in (1, -1))
    for ends in (firsts, lasts):
        into[ends] = out[ends] = at[ends]

    places = np.column_stack([into, (into + 2 * at) / 3, (out + 2 * at) / 3, out])
    elements, wanted = np.empty(places.shape, ELEMENT), np.empty(places.shape, bool)
    elements["kind"], elements["x"], elements["y"] = (
        (LINE, CURVE, CURVE_DATA, CURVE_DATA),
        places.real,
        places.imag,
    )
    elements["kind"][firsts, 0] = MOVE
    wanted[:, 0] = abs(into - np.roll(out, 1)) > 1e-9
    wanted[:, 1:] = ((into != at) | (out != at))[:, None]
    wanted[firsts, 0] = True
    data, edges = elements[wanted].tobytes(), [0, *np.cumsum(wanted.sum(axis=1))[lasts].tolist()]

    size = ELEMENT.itemsize
    parts = (
        struct.pack(">i", end - start) + data[start * size : end * size] + ENDING
        for start, end in pairwise(edges)
    )
    stream, paths = QDataStream(QByteArray(b"".join(parts))), [QPainterPath() for _ in inks]
    for path in paths:
        stream >> path
    return paths
