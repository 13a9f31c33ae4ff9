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
MAX_METRES = 1000  # the longest side of what one step may cover or uncover

# By "column,row"; each is deflated, and one with no bit set is left out.
Tiles = Mapping[str, bytes]
Bits = NDArray[np.bool_]
Ring = NDArray[np.float64]
Bounds = tuple[float, float, float, float]

_EMPTY = np.zeros((SIDE, SIDE), np.bool_)


@lru_cache(maxsize=4096)
def bits_of(tile: bytes) -> Bits:
    packed = np.frombuffer(zlib.decompressobj().decompress(tile, SIDE * SIDE // 8), np.uint8)
    return np.unpackbits(packed, count=SIDE * SIDE).reshape(SIDE, SIDE).view(np.bool_)


def _packed(bits: Bits) -> bytes:
    return zlib.compress(np.packbits(bits).tobytes())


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
    """Whole tiles around some bounds, on which shapes are drawn before the tiles take them."""

    def __init__(self, bounds: Bounds) -> None:
        self._left, self._top, right, bottom = (math.floor(edge / TILE) for edge in bounds)
        self._bits = np.zeros(((bottom - self._top + 1) * SIDE, (right - self._left + 1) * SIDE), np.bool_)
        self._corner = np.array([self._left, self._top]) * TILE

    def covers(self, bounds: Bounds) -> bool:
        left, top, right, bottom = (math.floor(edge / TILE) for edge in bounds)
        rows, columns = (length // SIDE for length in self._bits.shape)
        return (
            self._left <= left <= right < self._left + columns
            and self._top <= top <= bottom < self._top + rows
        )

    def fill(self, rings: Iterable[Ring], circle: tuple[Point, float] | None = None) -> None:
        """A bit is set if its centre is inside, by the even-odd rule, and inside the circle too."""
        rings = [(ring - self._corner) * GRAIN - 0.5 for ring in rings if len(ring) > 2]
        if not rings:
            return
        a, b = np.concatenate(rings), np.concatenate([np.roll(ring, -1, axis=0) for ring in rings])
        size = self._bits.shape[::-1]
        (x0, y0), (x1, y1) = (np.clip(np.ceil(edge), 0, size).astype(int) for edge in (a.min(0), a.max(0)))
        first, last = (np.clip(np.ceil(y), y0, y1).astype(int) for y in np.sort([a[:, 1], b[:, 1]], axis=0))
        counts = last - first
        edge = np.repeat(np.arange(len(a)), counts)
        row = first[edge] + np.arange(len(edge)) - np.repeat(np.cumsum(counts) - counts, counts)
        x = a[edge, 0] + (row - a[edge, 1]) * (b[edge, 0] - a[edge, 0]) / (b[edge, 1] - a[edge, 1])
        flips = np.zeros((y1 - y0, x1 - x0 + 1), np.bool_)
        np.logical_xor.at(flips, (row - y0, np.clip(np.ceil(x), x0, x1).astype(int) - x0), True)
        inside = np.logical_xor.accumulate(flips, axis=1)[:, :-1]
        if circle:
            cx, cy = (np.array(circle[0]) - self._corner) * GRAIN - 0.5
            inside &= (np.arange(x0, x1) - cx) ** 2 <= (circle[1] * GRAIN) ** 2 - (
                np.arange(y0, y1)[:, None] - cy
            ) ** 2
        self._bits[y0:y1, x0:x1] |= inside

    def keep_within(self, other: "Stencil") -> None:
        """`other` has the same bounds."""
        self._bits &= other._bits

    def fill_shape(self, shape: BaseGeometry) -> None:
        self.fill(shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(shape)))

    def onto(self, tiles: dict[str, bytes], value: bool = True) -> dict[str, bytes]:
        """The very same dict if nothing changes."""
        blocks = self._bits.reshape(-1, SIDE, self._bits.shape[1] // SIDE, SIDE).swapaxes(1, 2)
        changed: dict[str, bytes] = {}
        for row, column in np.argwhere(blocks.any(axis=(2, 3))).tolist():
            key = f"{self._left + column},{self._top + row}"
            old = bits_of(tiles[key]) if key in tiles else _EMPTY
            new = old | blocks[row, column] if value else old & ~blocks[row, column]
            if not np.array_equal(old, new):
                changed[key] = _packed(new) if new.any() else b""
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
