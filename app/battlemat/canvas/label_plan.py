"""Where labels go, so that they hide no face and no other label.

Everyone first gets a small tag on its rim. Then each trades that for the longest name that there is room for.
Round a hero, the places that leave its whole token and its badges in view are tried first.
A place is tried for all tokens at once, in arrays, since a loop over a crowd would be most of a zoom's cost.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from battlemat.canvas.discs import Disc
from battlemat.canvas.labels import Plate

MOST_NAMES = 4
FACE, BODY = 0.48, 0.8  # of a radius: what no label may cover, and what a numbered one's name may not
WHOLE = 0.95  # what is kept clear of a hero, if there is room
MOST_HEAPED = 4  # tokens in a square of two letters; from so far off, the others are passed over
FEATURED, HERO, NAMED, OTHER = range(4)  # the last are those with a number

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]


class LabelRequest(NamedTuple):
    disc: Disc
    plates: tuple[Plate, ...] = ()  # its tag, then its names from the longest; none if it wants no label
    rank: int = OTHER
    has_height: bool = False  # which is written on its top
    is_hero: bool = False
    is_ring: bool = False  # round a real miniature, which would stand on a label


class Placed(NamedTuple):
    plate: Plate
    left: int  # pixels from the token's centre
    top: int


def _meet(a: Numbers, b: Numbers) -> Flags:
    """Boxes are columns of left, top, right and bottom."""
    return (a[0] < b[2]) & (b[0] < a[2]) & (a[1] < b[3]) & (b[1] < a[3])  # type: ignore[no-any-return]


class _Layout:
    """Of tokens in the order in which they choose."""

    def __init__(self, rows: Numbers, zoom: float) -> None:
        self._x, self._y, self._radius = x, y, radius = rows[:3] * zoom
        self._zoom = zoom
        self._rank, self._has_height, self._sizes = rows[3], rows[4] > 0, rows[7:].reshape(-1, 2, len(x))
        is_hero, self._is_ring = rows[5] > 0, rows[6] > 0
        crown = np.where(self._has_height, radius + 0.15 * zoom, 0)
        self._faces, self._bodies, self._wholes = (
            np.array((x - half, y - np.maximum(half, crown), x + half, y + half))
            for half in (FACE * radius, BODY * radius, np.where(is_hero, WHOLE, FACE) * radius)
        )
        width, height = self._sizes.max(axis=0)
        across = np.where(
            self._rank < NAMED, 1.2 * radius + width, np.maximum(1.2 * radius + self._sizes[0, 0], width / 2)
        )
        down = np.maximum(radius + height + 1, crown)
        reach = shapely.box(x - across - 1, y - down - 1, x + across + 1, y + down + 1)
        ones, others = shapely.STRtree(reach).query(reach)
        self._ones, self._others = ones[ones != others], others[ones != others]
        self._by_hero = is_hero.copy()
        self._by_hero[self._ones[is_hero[self._others]]] = True
        self._held = np.full((4, len(x)), np.nan)
        self.chosen, self.corners = np.full(len(x), -1), np.zeros((2, len(x)), int)

    def choose(self) -> None:
        for plate in range(1, len(self._sizes)):
            self._offer(plate, (self._rank == FEATURED) & (self.chosen < 0))
        self._offer(0, self.chosen < 0)
        for these in (self._rank <= HERO, self._rank > HERO):
            for plate in range(1, len(self._sizes)):
                self._offer(plate, these & (self.chosen <= 0))

    def _spots(self, plate: int) -> list[tuple[Numbers, Numbers, Flags | bool, Numbers]]:
        """The left and top of each, the best first, who may take it, and what it must leave clear."""
        (width, height), radius = self._sizes[plate], self._radius
        middle, below = -width / 2, np.maximum(radius * 0.72, radius - height * 0.55)
        # In a close rank there is room only on its lower half, down to the next row of squares, or of hexes.
        room = np.maximum(radius / 0.45, self._zoom)
        tucked, tighter = (
            np.maximum(0, np.minimum(radius * 0.6, room * row - height)) for row in (0.78, 0.645)
        )
        aside = np.maximum(0, width / 2 - radius * 0.9) if plate else radius * 0.7
        may, hero = (self._rank < rank if plate else True for rank in (OTHER, NAMED))
        near, under = self._by_hero, radius + 1
        rim = np.where(self._is_ring, under, below)
        over = (middle, -rim - height, near & may & ~self._has_height)
        # Penalties are on a token's right.
        sides = [(-under - width, -height / 2, near & hero), (radius * 1.2, -height / 2, near & hero)]
        roomy: list[tuple[Numbers, Numbers, Flags | bool]] = [(middle, rim, True)]
        if plate:
            roomy += [
                (middle, under, near & may),
                *((middle + by, rim, near & hero) for by in (-aside, aside)),
            ]
        roomy += [*sides, over] if plate else [over, *sides]
        tight = [
            (middle, below, near & may),
            (middle, tucked, may),
            (middle, tighter, hero & ((tighter > 0.4 * radius) | (not plate))),
            (middle - aside, tucked, hero),
            (middle + aside, tucked, hero),
            (middle, -below - height, may & ~self._has_height),
            (radius * 0.85, -height / 2, hero),
            (-radius * 0.85 - width, -height / 2, hero),
        ]
        return [(*spot, self._wholes) for spot in roomy] + [(*spot, self._faces) for spot in tight]

    def _offer(self, plate: int, wanting: Flags) -> None:
        width, height = self._sizes[plate]
        wanting = wanting & (width > 0)
        if not wanting.any():
            return
        ones, others = self._ones, self._others
        for index, (left, top, may, clear) in enumerate(self._spots(plate)):
            if not (free := wanting & may).any():
                continue
            if index:
                asking = wanting[ones]
                ones, others = ones[asking], others[asking]
            asking = free[ones]
            one, other = ones[asking], others[asking]
            left, top = np.rint(left), np.floor(top)
            x, y = self._x + left, self._y + top
            boxes = np.array((x, y, x + width + 1, y + height))
            own, kept_clear = boxes.take(one, 1), clear.take(other, 1)
            covers = _meet(own, kept_clear) | _meet(own, self._held.take(other, 1))
            if plate:
                covers |= (self._rank[one] == OTHER) & _meet(own, self._bodies.take(other, 1))
            free[one[covers]] = False
            rivals = free[one] & free[other] & (other < one)
            one, other = one[rivals], other[rivals]
            clash = _meet(boxes.take(one, 1), boxes.take(other, 1))
            for later, earlier in zip(one[clash].tolist(), other[clash].tolist(), strict=True):
                if free[earlier]:
                    free[later] = False
            np.copyto(self._held, boxes, where=free)
            self.corners[0, free], self.corners[1, free], self.chosen[free] = left[free], top[free], plate
            wanting &= ~free


class LabelPlan:
    def __init__(self) -> None:
        self._wishes: dict[str, LabelRequest] = {}
        self._rows: dict[str, Numbers] = {}

    def follow(self, wishes: Mapping[str, LabelRequest | None]) -> bool:
        """None is for a token that has gone. Returns whether anything is new."""
        changed = {id: wish for id, wish in wishes.items() if wish != self._wishes.get(id)}
        for id, wish in changed.items():
            if wish is None:
                del self._wishes[id], self._rows[id]
                continue
            sizes = [side for plate in wish.plates for side in (plate.width, plate.height)]
            sizes += [0] * (2 * (1 + MOST_NAMES) - len(sizes))
            self._wishes[id] = wish
            traits = wish.rank, wish.has_height, wish.is_hero, wish.is_ring
            self._rows[id] = np.array((*wish.disc.centre, wish.disc.radius, *traits, *sizes), float)
        return bool(changed)

    def lay_out(self, ids: Sequence[str], zoom: float, letters: int) -> dict[str, Placed]:
        """One for which there is no room is left out."""
        if not ids:
            return {}
        rows = np.concatenate([self._rows[id] for id in ids]).reshape(len(ids), -1)
        order = np.lexsort((rows[:, 2], rows[:, 0], rows[:, 1], rows[:, 3]))
        order = order[_on_top(np.floor(rows[order, :2] * zoom / (2 * letters)))]
        layout = _Layout(np.ascontiguousarray(rows[order].T), zoom)
        layout.choose()
        return {
            ids[index]: Placed(self._wishes[ids[index]].plates[plate], left, top)
            for index, plate, left, top in zip(
                order.tolist(), layout.chosen.tolist(), *layout.corners.tolist(), strict=True
            )
            if plate >= 0
        }


def _on_top(squares: Numbers) -> Flags:
    """Whether each is among the first few in its square."""
    order = np.lexsort(squares.T)
    heaped, kept = squares[order], np.ones(len(squares), bool)
    kept[order[MOST_HEAPED:]] = (heaped[MOST_HEAPED:] != heaped[:-MOST_HEAPED]).any(axis=1)
    return kept
