"""Ground as sparse tiles of bits. A step stores only the tiles that it changed, however many there are."""

import math
import zlib
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import Point

GRAIN = 8  # bits to a metre
SIDE = 64  # bits to a tile's side
TILE = SIDE / GRAIN
BYTES = SIDE * SIDE // 8  # of a tile
MAX_METRES = 1000  # the longest side of what one step may cover or uncover

# By "column,row"; each is deflated, and one with no bit set is left out.
Tiles = Mapping[str, bytes]
Bits = NDArray[np.bool_]
Ring = NDArray[np.float64]
Bounds = tuple[float, float, float, float]

_EMPTY = np.zeros((SIDE, SIDE), np.bool_)


@lru_cache(maxsize=4096)
def bits_of(tile: bytes) -> Bits:
    packed = np.frombuffer(zlib.decompressobj().decompress(tile, BYTES), np.uint8)
    return np.unpackbits(packed, count=SIDE * SIDE).reshape(SIDE, SIDE).view(np.bool_)


@lru_cache(maxsize=4096)
def _number_of(tile: bytes) -> int:
    """All its bits as one number, which is the quickest thing to compare and to join."""
    return int.from_bytes(zlib.decompressobj().decompress(tile, BYTES).ljust(BYTES, b"\0"))


@lru_cache(maxsize=64)
def _tile_of(number: int) -> bytes:
    return zlib.compress(number.to_bytes(BYTES)) if number else b""


def _packed(bits: Bits) -> bytes:
    return zlib.compress(np.packbits(bits).tobytes())


def includes(tile: bytes | None, other: bytes | None) -> bool:
    return not other or (tile is not None and not _number_of(other) & ~_number_of(tile))


def place_of(key: str) -> tuple[int, int]:
    column, row = key.split(",")
    return int(column), int(row)


def has(tiles: Tiles, point: Point) -> bool:
    (column, x), (row, y) = (divmod(math.floor(c * GRAIN), SIDE) for c in point)
    tile = tiles.get(f"{column},{row}")
    return tile is not None and bool(bits_of(tile)[y, x])


def has_each(tiles: Tiles, points: Ring) -> Bits:
    """`has` for rows of x and y."""
    places, bits = np.divmod(np.floor(points * GRAIN).astype(np.int64), SIDE)
    _, firsts, which = np.unique(places[:, 0] * 2**32 + places[:, 1], return_index=True, return_inverse=True)
    found = [tiles.get(f"{column},{row}") for column, row in places[firsts].tolist()]
    stack = np.stack([_EMPTY, *(bits_of(tile) for tile in found if tile)])
    is_there = np.array([tile is not None for tile in found], np.bool_)
    each: Bits = stack[(is_there.cumsum() * is_there)[which], bits[:, 1], bits[:, 0]]
    return each


def within(tiles: Tiles, bounds: Bounds) -> Iterator[tuple[int, int, bytes]]:
    left, top, right, bottom = (math.floor(edge / TILE) for edge in bounds)
    columns, rows = range(left, right + 1), range(top, bottom + 1)
    places = (
        map(place_of, tiles)
        if len(columns) * len(rows) > len(tiles)
        else ((c, r) for c in columns for r in rows)
    )
    for column, row in places:
        if column in columns and row in rows and (tile := tiles.get(f"{column},{row}")):
            yield column, row, tile


@lru_cache(maxsize=20_000)
def _bounds_of_tile(key: str, tile: bytes) -> Bounds:
    return _bounds_of_bits(key, bits_of(tile))


def bounds_of_change(key: str, old: bytes | None, new: bytes | None) -> Bounds | None:
    bits = (bits_of(old) if old else _EMPTY) ^ (bits_of(new) if new else _EMPTY)
    return _bounds_of_bits(key, bits) if bits.any() else None


def _bounds_of_bits(key: str, bits: Bits) -> Bounds:
    column, row = place_of(key)
    xs, ys = (
        np.flatnonzero(bits.any(axis=axis)) / GRAIN + first * TILE for axis, first in ((0, column), (1, row))
    )
    return float(xs[0]), float(ys[0]), float(xs[-1]) + 1 / GRAIN, float(ys[-1]) + 1 / GRAIN


def bounds_of(tiles: Tiles) -> Bounds | None:
    if not tiles:
        return None
    lefts, tops, rights, bottoms = zip(*map(_bounds_of_tile, tiles, tiles.values()), strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


class Stencil:
    """Whole tiles around some bounds, on which shapes are drawn before the tiles take them.

    It keeps runs of set bits, numbered row by row, so that a wide shape costs no more than its outline.
    """

    def __init__(self, bounds: Bounds) -> None:
        self._left, self._top, right, bottom = (math.floor(edge / TILE) for edge in bounds)
        self._size = (right - self._left + 1) * SIDE, (bottom - self._top + 1) * SIDE
        self._corner = np.array([self._left, self._top]) * TILE
        self._runs = [np.empty((0, 2), np.int64)]
        self._within: Stencil | None = None

    def fill(self, rings: Iterable[Ring], circle: tuple[Point, float] | None = None) -> None:
        """A bit is set if its centre is inside, by the even-odd rule, and inside the circle too."""
        rings = [(ring - self._corner) * GRAIN - 0.5 for ring in rings if len(ring) > 2]
        if not rings:
            return
        a, b = (
            np.concatenate(rings),
            np.concatenate([each for ring in rings for each in (ring[1:], ring[:1])]),
        )
        width, height = self._size
        first, last = (
            np.ceil(end(a[:, 1], b[:, 1])).clip(0, height).astype(int) for end in (np.minimum, np.maximum)
        )
        counts = last - first
        edge = np.repeat(np.arange(len(a)), counts)
        row = np.arange(len(edge)) + np.repeat(first - np.cumsum(counts) + counts, counts)
        a, b = a[edge], b[edge]
        x = a[:, 0] + (row - a[:, 1]) * (b[:, 0] - a[:, 0]) / (b[:, 1] - a[:, 1])
        # Each row is crossed an even number of times, so in order the crossings pair up.
        rows, runs = np.divmod(
            np.sort(row * (width + 1) + np.ceil(x).clip(0, width).astype(int)).reshape(-1, 2), width + 1
        )
        if circle:
            cx, cy = (np.array(circle[0]) - self._corner) * GRAIN - 0.5
            squares = (circle[1] * GRAIN) ** 2 - (rows[:, :1] - cy) ** 2
            half = np.sqrt(np.maximum(squares, 0))
            runs = runs.clip(np.ceil(cx - half), np.floor(cx + half) + 1).astype(np.int64) * (squares >= 0)
        self._runs.append((runs + rows * width)[runs[:, 0] < runs[:, 1]])

    def _packed_bits(self) -> NDArray[np.uint8]:
        runs, (width, height) = np.concatenate(self._runs), self._size
        starts, ends = np.sort(runs[:, 0]), np.sort(runs[:, 1])
        is_gap = starts[1:] > ends[:-1]
        merged = np.column_stack(
            [np.append(starts[:1], starts[1:][is_gap]), np.append(ends[:-1][is_gap], ends[-1:])]
        )
        lengths = np.diff(merged.ravel(), prepend=0, append=width * height)
        bits = np.packbits(np.repeat(np.arange(len(lengths)) % 2 == 1, lengths))
        return bits & self._within._packed_bits() if self._within else bits

    def keep_within(self, other: "Stencil") -> None:
        """`other` has the same bounds."""
        self._within = other

    def fill_shape(self, shape: BaseGeometry) -> None:
        self.fill(shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(shape)))

    def onto(self, tiles: dict[str, bytes], value: bool = True) -> dict[str, bytes]:
        """The very same dict if nothing changes."""
        blocks = self._packed_bits().reshape(-1, SIDE, self._size[0] // SIDE, SIDE // 8).swapaxes(1, 2)
        changed: dict[str, bytes] = {}
        for row, column in np.argwhere(blocks.any(axis=(2, 3))).tolist():
            key, drawn = (
                f"{self._left + column},{self._top + row}",
                int.from_bytes(blocks[row, column].tobytes()),
            )
            old = _number_of(tiles[key]) if key in tiles else 0
            if (new := old | drawn if value else old & ~drawn) != old:
                changed[key] = _tile_of(new)
        if not changed:
            return tiles
        merged = tiles | changed
        for key in (key for key, tile in changed.items() if not tile):
            del merged[key]
        return merged


def stretched(tiles: Tiles, scale: Point, shift: Point) -> dict[str, bytes]:
    """Each point p goes to p * scale + shift."""
    result: dict[str, bytes] = {}
    for key, tile in tiles.items():
        steps = np.diff(bits_of(tile).astype(np.int8), prepend=0, append=0)
        (rows, starts), (_, ends) = np.nonzero(steps == 1), np.nonzero(steps == -1)
        runs = np.stack([starts, rows, ends, rows, ends, rows + 1, starts, rows + 1], axis=1).reshape(
            -1, 4, 2
        )
        rings = (runs / GRAIN + np.array(place_of(key)) * TILE) * scale + shift
        (left, top), (right, bottom) = rings.min(axis=(0, 1)), rings.max(axis=(0, 1))
        stencil = Stencil((left, top, right, bottom))
        stencil.fill(rings)
        result = stencil.onto(result)
    return result


def turned_a_quarter(tiles: Tiles) -> dict[str, bytes]:
    """Clockwise, about the origin."""
    places = {key: place_of(key) for key in tiles}
    return {
        f"{-1 - row},{column}": _packed(np.rot90(bits_of(tiles[key]), -1))
        for key, (column, row) in places.items()
    }
