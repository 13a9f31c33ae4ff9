"""Where the party falls, as marks in the GM's own scene."""

from collections import defaultdict

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QRadialGradient
from PySide6.QtWidgets import QGraphicsEllipseItem

from battlemat import theme
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import UNIT, Layer, to_scene
from battlemat.stage.stage import Stage
from battlemat_core.geometry import Point
from battlemat_core.rehearsal.tally import Tally

MOST_MARKS = 120
FAINTEST = 0.04  # of the strongest mark, or rare falls would tint the whole map
COLOUR = "#d8281c"
USUAL = 0.1  # of the fights: a mark is only at its strongest if so many have a fall there


class Heat:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._marks = stage, Marks(stage.battle_scene)
        self.spots: list[tuple[Point, float]] = []  # each with its strength, up to 1

    def show(self, tally: Tally | None) -> None:
        spots = self._spots(tally) if tally else []
        if spots == self.spots:
            return
        self.spots = spots
        self._marks.clear()
        for at, strength in spots:
            radius = UNIT * (0.55 + 0.6 * strength)
            glow = QRadialGradient(QPointF(), radius)
            for stop, share in ((0, 1), (0.5, 0.7), (1, 0)):
                glow.setColorAt(stop, theme.translucent(COLOUR, share * (0.1 + 0.75 * strength)))
            item = QGraphicsEllipseItem(-radius, -radius, 2 * radius, 2 * radius)
            item.setPen(Qt.PenStyle.NoPen)
            item.setBrush(glow)
            self._marks.add(item, Layer.ROUTE - 0.5).setPos(to_scene(at))

    def _spots(self, tally: Tally) -> list[tuple[Point, float]]:
        """Falls within one square metre make one mark, at the commonest of them."""
        level, places, counts = (
            self._stage.knowledge.level,
            dict[Point, Point](),
            defaultdict[Point, int](int),
        )
        for fall, count in tally.falls.most_common():
            if fall.at and fall.level == level:
                counts[places.setdefault((fall.at[0] // 1, fall.at[1] // 1), fall.at)] += count
        most = max([USUAL * tally.fights, *counts.values()])
        hottest = sorted(counts, key=counts.__getitem__)[-MOST_MARKS:]
        return sorted(
            (at, round((counts[at] / most) ** 0.5, 1)) for at in hottest if counts[at] >= FAINTEST * most
        )
