"""What can be seen from a point among walls: an angular sweep over whole arrays."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from battlemat_core.geometry import HAIR, Point

# Points are complex numbers here, x + yi, and walls are rows of two of them.
_Points = NDArray[np.complex128]
_Floats = NDArray[np.float64]
_Indices = NDArray[np.intp]

_FIRST_REACH = 16.0
_GROWTH = 3
_FEW = 300  # pieces
# Corners in line with the eye differ by rounding alone, and no ray may slip between them.
_SAME_ANGLE = 1e-11
_PAIRS_AT_ONCE = 100_000
_SQUARE = np.array([[-1 - 1j, 1 - 1j], [1 - 1j, 1 + 1j], [1 + 1j, -1 + 1j], [-1 + 1j, -1 - 1j]])
# A viewer on a wall or its end is moved by the first of these that clears every wall, so sees one
# side only, and always the same one. The directions are odd ones that drawn walls seldom follow.
_NUDGES = (0j, *(20 * HAIR * np.exp(1j * (1 + 2.4 * np.arange(16)))))
_ELBOW_ROOM = 100 * HAIR


class View(NamedTuple):
    outline: NDArray[np.float64]  # (m, 2), the star-shaped visible polygon, in angular order
    enclosed: bool  # whether walls alone bound it, so that it never reaches the limit

    @property
    def area(self) -> float:
        x, y = (self.outline - self.outline[:1]).T
        return abs(float(x[:-1] @ y[1:] - x[1:] @ y[:-1])) / 2

    @property
    def shape(self) -> BaseGeometry:
        return shapely.make_valid(shapely.Polygon(self.outline), method="structure")


class Occluders:
    """Walls, as rows of x1, y1, x2, y2, cut once into pieces that do not cross."""

    def __init__(self, segments: NDArray[np.float64]) -> None:
        walls = np.sort(np.array(segments, np.float64, order="C").reshape(-1, 4).view(np.complex128))
        # A wall drawn many times is cut once, and its copies lend their flags to the first.
        _, firsts, group = np.unique(walls, axis=0, return_index=True, return_inverse=True)
        self._original = firsts[group.ravel()]
        self._copies = np.flatnonzero(self._original != np.arange(len(walls)))
        firsts = firsts[np.abs(walls[firsts, 1] - walls[firsts, 0]) > HAIR**2]
        self._pieces, owners = _noded(walls[firsts])
        self._owners = firsts[owners]
        self._tree = shapely.STRtree(np.asarray(shapely.linestrings(_xy(self._pieces))))
        x, y = self._pieces.real, self._pieces.imag
        self._corners = [
            complex(a(x, initial=0), b(y, initial=0)) for a in (np.min, np.max) for b in (np.min, np.max)
        ]

    def view(self, at: Point, blocking: NDArray[np.bool_], limit: float) -> View:
        """What is seen within the square of half-side `limit`, past segments whose flag is False."""
        if len(self._copies):
            blocking = blocking.copy()
            blocking[self._original[self._copies[blocking[self._copies]]]] = True
        centre, reach = complex(*at), min(limit, _FIRST_REACH)
        found = self._within(centre + reach * _SQUARE, blocking)
        nudge = _nudge(self._pieces[found] - centre)
        if nudge is None or limit < _ELBOW_ROOM:
            return View(_xy(np.full(4, centre)), enclosed=nudge is None)
        eye = centre + nudge
        if len(self._pieces) <= _FEW:
            # Looking further step by step would cost more than looking at all of them.
            found, reach = np.flatnonzero(blocking[self._owners]), limit
        while True:
            walls, kept = _clipped(self._pieces[found] - centre, reach)
            edges, seen = _sweep(np.concatenate([reach * _SQUARE, walls]) - nudge)
            is_gap = seen < len(_SQUARE)
            if reach >= limit or not is_gap.any():
                corners = edges.ravel()
                corners = corners[np.abs(corners - np.roll(corners, 1)) > HAIR / 100]
                return View(_xy(corners + eye), enclosed=not is_gap.any())
            # Farther walls matter only behind the gaps, so one open door does not cost the whole map.
            gaps, shown = edges[is_gap], found[kept[seen[~is_gap] - len(_SQUARE)]]
            # The margins catch a wall that lies along the edge of either square.
            beyond = self._within(eye + np.concatenate([gaps * 0.999, gaps * _GROWTH * 1.001]), blocking)
            found = np.union1d(shown, beyond[_behind(gaps, self._pieces[beyond] - eye)])
            is_all = reach * _GROWTH > max(abs(each - centre) for each in self._corners)
            reach = limit if is_all else min(limit, reach * _GROWTH)

    def _within(self, points: _Points, blocking: NDArray[np.bool_]) -> _Indices:
        """The blocking pieces that may meet the box round `points`."""
        x, y = points.real, points.imag
        found: _Indices = self._tree.query(shapely.linestrings([(x.min(), y.min()), (x.max(), y.max())]))
        return np.compress(blocking[self._owners[found]], found)


def _xy(points: _Points) -> _Floats:
    return np.ascontiguousarray(points).view(np.float64).reshape(*points.shape, 2)


def _cross(a: _Points, b: _Points) -> _Floats:
    return a.real * b.imag - a.imag * b.real


def _distances(walls: _Points) -> _Floats:
    """From the origin to each wall."""
    start, run = walls[:, 0], walls[:, 1] - walls[:, 0]
    share = np.divide(-start, run, out=np.zeros_like(run), where=np.abs(run) > HAIR**2).real
    distances: _Floats = np.abs(start + run * share.clip(0, 1))
    return distances


def _neighbours(walls: _Points) -> Iterator[_Indices]:
    """Pairs of walls whose boxes meet, in batches, since long slanting walls all meet each other's."""
    xy = _xy(walls)
    boxes = shapely.linestrings(np.sort(xy, axis=1) + np.array([[-HAIR], [HAIR]]))
    tree, step = shapely.STRtree(boxes), max(1, 10 * _PAIRS_AT_ONCE // max(1, len(walls)))
    batch, size = [], 0
    for start in range(0, len(walls), step):
        pairs = tree.query(boxes[start : start + step])
        pairs[0] += start
        batch.append(pairs[:, pairs[0] < pairs[1]])
        size += batch[-1].shape[1]
        if size > _PAIRS_AT_ONCE or start + step >= len(walls):
            yield from np.array_split(np.hstack(batch), 1 + size // _PAIRS_AT_ONCE, axis=1)
            batch, size = [], 0


def _noded(walls: _Points) -> tuple[_Points, _Indices]:
    """The pieces between junctions, and the wall of each. Overlapping walls keep a piece each.

    Walls that meet are given the very same point, bending by a hair if need be, so that rounding
    cannot open a crack between them.
    """
    start, run = walls[:, 0], walls[:, 1] - walls[:, 0]
    owners, points = [np.arange(len(walls)).repeat(2)], [walls.ravel()]
    for a, b in _neighbours(walls):
        crossing = np.ones(len(a), np.bool_)
        for wall, other in (a, b), (b, a):
            sides = _cross(run[wall, None], walls[other] - start[wall, None])
            crossing &= sides[:, 0] * sides[:, 1] < 0
            for end in walls[other].T:
                from_end = walls[wall] - end[:, None]
                touching = _distances(from_end) <= HAIR
                crossing &= ~touching
                touching &= (from_end != 0).all(axis=1)
                owners.append(wall[touching])
                points.append(end[touching])
        a, b = a[crossing], b[crossing]
        sides = _cross(run[b, None], walls[a] - start[b, None])
        owners += [a, b]
        points += [start[a] + run[a] * (sides[:, 0] / (sides[:, 0] - sides[:, 1]))] * 2
    owner, point = np.concatenate(owners), np.concatenate(points)
    order = np.lexsort((((point - start[owner]) / run[owner]).real, owner))
    owner, point = owner[order], point[order]
    joined = (owner[:-1] == owner[1:]) & (point[:-1] != point[1:])
    return np.column_stack([point[:-1][joined], point[1:][joined]]), owner[1:][joined]


def _nudge(walls: _Points) -> complex | None:
    """The step from the origin to a spot that is on no wall, or None if walls are packed solid there."""
    return next((step for step in _NUDGES if (_distances(walls - step) > HAIR).all()), None)


def _clipped(walls: _Points, reach: float) -> tuple[_Points, _Indices]:
    """The parts of walls inside the square round the origin, and which walls those are."""
    xy = _xy(walls)
    start, run = xy[:, 0], xy[:, 1] - xy[:, 0]
    # A wall parallel to a side gets infinities, and one lying on it a NaN, which drops it.
    with np.errstate(all="ignore"):
        low, high = (-reach - start) / run, (reach - start) / run
    near, far = np.minimum(low, high), np.maximum(low, high)
    enter = np.maximum(np.maximum(near[:, 0], near[:, 1]), 0)
    leave = np.minimum(np.minimum(far[:, 0], far[:, 1]), 1)
    kept = np.flatnonzero(enter < leave)
    inside = walls[kept]
    along = inside[:, 1] - inside[:, 0]
    # Each end moves from where it is, so that one which is inside keeps its exact value.
    inside[:, 0] += along * enter[kept]
    inside[:, 1] -= along * (1 - leave[kept])
    return inside, kept


def _turning(walls: _Points) -> _Points:
    """The walls with their ends in the order that the sweep meets them."""
    return np.where((_cross(walls[:, 0], walls[:, 1]) < 0)[:, None], walls[:, ::-1], walls)


def _behind(gaps: _Points, walls: _Points) -> NDArray[np.bool_]:
    """Which walls share some direction with one of the gaps."""
    opens, closes = np.angle(gaps).T
    first, last = np.angle(_turning(walls)).T
    # Count the gaps that open before a wall ends, less those that close before it starts. The
    # count goes round once more for a wall or a gap that spans the jump from π to -π.
    opened = np.searchsorted(np.sort(opens), last + _SAME_ANGLE) + len(gaps) * (first > last)
    closed = np.searchsorted(np.sort(closes), first - _SAME_ANGLE)
    shared: NDArray[np.bool_] = opened + np.count_nonzero(opens > closes) > closed
    return shared


def _sweep(walls: _Points) -> tuple[_Points, _Indices]:
    """The stretches seen from the origin, in order, and the wall of each. The walls must surround it."""
    walls = _turning(walls)
    angles = np.concatenate([np.angle(walls).ravel(), [-math.pi, math.pi]])
    ordered = np.sort(angles)
    # Between two neighbouring corners lies a sector, all through which the same wall is nearest.
    apart = np.flatnonzero(ordered[1:] - ordered[:-1] > _SAME_ANGLE)
    opens, closes = ordered[apart], ordered[apart + 1]
    spans = np.searchsorted(opens, angles[:-2]).reshape(-1, 2) % len(opens)
    nearest = _nearest(walls, spans, opens, closes)

    changes = np.flatnonzero(nearest != np.roll(nearest, 1))
    stretches = np.column_stack([changes, np.roll(changes, -1)])
    seen = nearest[changes]
    rays, ends = np.exp(1j * opens[stretches]), walls[seen]
    start, run = ends[:, :1], ends[:, 1:] - ends[:, :1]
    slant = _cross(rays, run)
    share = np.divide(_cross(start, rays), slant, out=np.zeros_like(slant), where=slant != 0)
    return np.where(stretches == spans[seen], ends, start + run * share.clip(0, 1)), seen


def _nearest(walls: _Points, spans: _Indices, opens: _Floats, closes: _Floats) -> _Indices:
    """The nearest wall in each sector, where a wall covers those from one number of its span to the other.

    Testing a wall in every sector that it spans would be quadratic among long walls. So its span is
    split into aligned blocks of 1, 2, 4... sectors, at most two of a size. Walls do not cross, so one
    ray settles a block, and a sector then chooses among the few blocks that hold it.
    """
    count = len(opens)
    first, last = spans.T
    plain, wrapped = np.flatnonzero(first != last), np.flatnonzero(first > last)
    levels = np.arange(count.bit_length())[:, None]
    low = -(-np.concatenate([first[plain], np.zeros_like(wrapped)]) >> levels)
    high = np.concatenate([np.where(first > last, count, last)[plain], last[wrapped]]) >> levels
    side, level, row = np.nonzero(np.stack([low & 1 == 1, high & 1 == 1]) & (low < high))
    block = np.where(side, high[level, row] - 1, low[level, row])
    wall = np.concatenate([plain, wrapped])[row]

    # Along the ray (x, y), one over the distance to a wall is x * per_x + y * per_y.
    run = walls[:, 1] - walls[:, 0]
    moment = np.where(first == last, 1, _cross(walls[:, 0], run))
    per_x, per_y = run.imag / moment, -run.real / moment

    ray = (opens[block << level] + closes[((block + 1) << level) - 1]) / 2
    nearness = np.cos(ray) * per_x[wall] + np.sin(ray) * per_y[wall]
    slot = level * count + block
    best, winners = np.full(len(levels) * count, -np.inf), np.full(len(levels) * count, -1)
    np.maximum.at(best, slot, nearness)
    won = nearness == best[slot]
    winners[slot[won]] = wall[won]

    sectors, ray = np.arange(count), (opens + closes) / 2
    rivals = winners[levels * count + (sectors >> levels)]
    nearness = np.where(rivals < 0, -np.inf, np.cos(ray) * per_x[rivals] + np.sin(ray) * per_y[rivals])
    nearest: _Indices = rivals[nearness.argmax(axis=0), sectors]
    return nearest
