"""Telling the GM of sprung traps, one after another. Each waits until it is answered."""

import math
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import QMouseEvent, QPolygon

from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Bubble, Offer
from battlemat_core.commands.objects import EditObject
from battlemat_core.game import Game
from battlemat_core.geometry import shifted
from battlemat_core.model.events.places import TrapSprung
from battlemat_core.model.objects import MapObject

LONGEST, MOST_LINES = 700, 16
AROUND = 5  # metres from a trap, within which creatures and carts are kept in view
GAP = 12  # pixels


class _Alert(Bubble):
    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Only its buttons close it."""


class TrapAlerts(QObject):
    """It has a bubble of its own, since the map's closes at every change."""

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage, self.bubble = game, stage, _Alert(stage)
        self._waiting: list[tuple[str, TrapSprung]] = []
        self._shown: object = None
        stage.moved.connect(self._place)

    def add(self, battle: str, event: TrapSprung) -> None:
        self._waiting.append((battle, event))

    def _trap(self, battle: str, event: TrapSprung) -> MapObject | None:
        """None once the move is undone, or the trap is set again or removed."""
        found = self._game.campaign.battles.get(battle)
        traps = (level.objects.get(event.trap) for level in (found.levels.values() if found else ()))
        return next((each for each in traps if each and each.sprung), None)

    def follow(self) -> None:
        self._waiting = [each for each in self._waiting if self._trap(*each)]
        first = self._waiting[0] if self._waiting else None
        if first is None:
            self._shown = None
            self.bubble.dismiss()
        elif (
            state := (first, self._trap(*first), self._game.current)
        ) != self._shown or self.bubble.isHidden():
            self._shown = state
            self._say(*first)

    def _say(self, battle: str, event: TrapSprung) -> None:
        stage, trap = self._stage, self._trap(battle, event)
        assert trap
        text = "\n".join(trap.text[:LONGEST].splitlines()[:MOST_LINES])
        words = stage.wording.log.line(stage.knowledge.rules, replace(event, text=""))
        if battle != self._game.current:
            other = self._game.campaign.battles[battle]
            words += f" ({stage.wording.terms.battle(other.gms_name, other.number)})"
        offers = [Offer(self.tr("Show it to the players"), partial(self._answer, True))] * trap.hidden
        offers.append(Offer(self.tr("Keep it hidden") if trap.hidden else self.tr("OK"), self._answer))
        more = "…" * (len(text) < len(trap.text))
        self.bubble.say(f"{words}\n{text}{more}".strip(), CORNER, offers, by_click=True)
        self._place()

    def _place(self) -> None:
        if (
            self._waiting
            and self._waiting[0][0] == self._game.current
            and (trap := self._trap(*self._waiting[0]))
        ):
            self._put_clear_of(trap)

    def _put_clear_of(self, trap: MapObject) -> None:
        """On the side where it covers least of the trap, those round it and the tool's bar."""
        stage, size = self._stage, self.bubble.size()
        reach, points = AROUND + max(trap.size) / 2, list(trap.corners())
        for each in stage.knowledge.objects.values():
            if (each.is_vehicle or each.hitched) and math.dist(each.at, trap.at) <= reach:
                points += each.corners()
        for disc in stage.battle_scene.discs.values():
            if math.dist(disc.centre, trap.at) <= reach:
                points += [shifted(disc.centre, (side, side)) for side in (-disc.radius, disc.radius)]
        box = QPolygon(list(map(stage.to_view, points))).boundingRect()
        wanted = [box, *([stage.bubble.bar.geometry()] if stage.bubble.bar else [])]
        right, bottom = stage.width() - size.width() - GAP, stage.height() - size.height() - GAP
        sides = (
            (box.right() + GAP, box.top()), (box.left() - GAP - size.width(), box.top()),
            (box.left(), box.bottom() + GAP), (box.left(), box.top() - GAP - size.height()), (right, bottom),
        )  # fmt: skip

        def covered(corner: QPoint) -> int:
            parts = (QRect(corner, size) & each for each in wanted)
            return sum(part.width() * part.height() for part in parts)

        corners = (QPoint(max(GAP, min(x, right)), max(GAP, min(y, bottom))) for x, y in sides)
        self.bubble.move(min(corners, key=covered))

    def _answer(self, show: bool = False) -> None:
        battle, event = self._waiting.pop(0)
        if show:
            with self._stage.commands.explaining():
                self._game.submit(EditObject(event.trap, hidden=False), battle)
        self.follow()
