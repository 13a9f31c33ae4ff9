"""The edges of raised ground as straight pieces, and which of them players know."""

from typing import NamedTuple

import numpy as np

from battlemat.canvas.extent import BESIDE, STEP
from battlemat_core import masks
from battlemat_core.rules.heights import Relief


class Cliffs(NamedTuple):
    ends: masks.Ring  # two points for each
    upwards: masks.Ring  # a unit vector towards its higher side
    tops: masks.Ring
    drops: masks.Ring

    def known_on(self, tiles: masks.Tiles) -> "Cliffs":
        """The stretches with known ground beside them. They are cut at whole steps, wherever an edge ends."""
        ends, owners = [], []
        if bounds := masks.bounds_of(tiles):
            for number, (start, end) in enumerate(self.ends):
                axis = int(np.argmax(abs(end - start)))
                low, high = sorted((start[axis], end[axis]))
                low, high = max(low, bounds[axis] - 1), min(high, bounds[axis + 2] + 1)
                if low < high:
                    cuts = np.r_[low, np.arange(np.floor(low / STEP) + 1, np.ceil(high / STEP)) * STEP, high]
                    points = start + np.outer((cuts - start[axis]) / (end - start)[axis], end - start)
                    ends.append(np.stack([points[:-1], points[1:]], axis=1))
                    owners += [number] * (len(points) - 1)
        if not owners:
            return Cliffs(*(each[:0] for each in self))
        pieces, owner = np.concatenate(ends).round(6), np.array(owners)
        middles, aside = pieces.mean(axis=1), self.upwards[owner] * BESIDE
        is_known = masks.has_each(tiles, middles + aside) | masks.has_each(tiles, middles - aside)
        goes_on = is_known[:-1] & is_known[1:] & (owner[:-1] == owner[1:])
        firsts, lasts = is_known & ~np.r_[False, goes_on], is_known & ~np.r_[goes_on, False]
        kept, joined = owner[firsts], np.stack([pieces[firsts, 0], pieces[lasts, 1]], axis=1)
        return Cliffs(joined, self.upwards[kept], self.tops[kept], self.drops[kept])


def cliffs_of(relief: Relief) -> Cliffs:
    ends = np.array([each.points for each in relief.edges(0, ())] if relief else []).reshape(-1, 2, 2)
    along, middles = ends[:, 1] - ends[:, 0], ends.mean(axis=1)
    aside = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None]
    left, right = (relief.at_each(middles + side * aside) for side in (0.01, -0.01))
    return Cliffs(ends, aside * np.sign(left - right)[:, None], np.maximum(left, right), abs(left - right))
