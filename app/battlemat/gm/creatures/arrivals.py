"""Where creatures come in that the GM has not dragged to a place."""

import math
import secrets
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPointF, Qt, QTimer

from battlemat.canvas.units import UNIT, to_scene
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Create, SetHidden
from battlemat_core.commands.movement import Place
from battlemat_core.geometry import Point

MOST_NAMED = 6


class Arrivals(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage

    def bring_in(
        self,
        commands: Callable[[Point | None], Iterable[Part]],
        at: Point | None = None,
        on_map: bool = False,
        arrived: Callable[[], object] = lambda: None,
    ) -> None:
        """Make creatures as one step, and select them. In a fight of words only `on_map` gives tokens."""
        stage, known = self._stage, self._stage.knowledge

        def arrive(at: Point | None) -> None:
            before = stage.knowledge.figures
            if stage.commands.attempt(Together(tuple(commands(at)))) is not None:
                stage.selection.set(sorted(stage.knowledge.figures.keys() - before.keys()))
                arrived()

        if at:
            arrive(at)
        elif known.fog:
            # Ask for a place: heroes put in the middle of the view could reveal a room not yet reached.
            nowhere = Offer(self.tr("Leave them off the map"), partial(arrive, None))
            stage.ask_for_point(self.tr("Click where they come in."), [nowhere], arrive)
        else:
            in_words = known.figures and not (
                known.board.measures or any(each.place for each in known.figures.values())
            )
            arrive(None if in_words and not on_map else self._open_ground())

    def make(
        self, commands: Callable[[Point | None], Iterable[Part]], made: Callable[[], object] = lambda: None
    ) -> None:
        """For what was typed or imported. It is made before a place is asked for, so it cannot be lost."""
        stage, before = self._stage, self._stage.knowledge.figures
        if not stage.knowledge.fog:
            self.bring_in(commands, arrived=made)
            return
        parts, held_back = list(commands(None)), list[str]()
        for index, part in enumerate(parts):
            # Players know of anyone off the map, and this one may be meant for a room under fog.
            if isinstance(part, Create) and part.side != "party" and not part.hidden:
                held_back.append(id := part.id or secrets.token_hex(6))
                parts[index] = replace(part, id=id, hidden=True)
        if stage.commands.attempt(Together(tuple(parts))) is None:
            return
        ids = [id for id in stage.knowledge.figures if id not in before]
        stage.selection.set(sorted(ids))
        made()
        if ids:
            self._ask_where(ids, held_back)

    def _ask_where(self, ids: list[str], held_back: list[str]) -> None:
        stage, is_answered = self._stage, False

        def answer(at: Point | None) -> None:
            nonlocal is_answered
            is_answered = True
            parts: list[Part] = [Place(id, at, True) for id in ids if at]
            parts += (SetHidden(id, False) for id in held_back)
            if parts:
                stage.commands.attempt(Together(tuple(parts)))

        def remind() -> None:
            waiting = [each for id in ids if (each := stage.knowledge.figures.get(id)) and not each.place]
            if waiting and not (is_answered or stage.bubble.text):
                words = self.tr("In the battle, but not on the map yet: {names}")
                if held_back:
                    words = self.tr("In the battle, but hidden and not on the map yet: {names}")
                names = ", ".join(each.name for each in waiting[:MOST_NAMED]) + "…" * (
                    len(waiting) > MOST_NAMED
                )
                again = partial(self._ask_where, [each.id for each in waiting], held_back)
                offer = Offer(self.tr("Choose a place"), again)
                stage.say(words.format(names=names), [offer], CORNER, by_click=True)

        nowhere = Offer(self.tr("Leave them off the map"), partial(answer, None))
        stage.ask_for_point(
            self.tr("They have joined the battle. Click where they come in."), [nowhere], answer
        )
        # Later, since the bubble closes just before it is answered too.
        stage.bubble.closed.connect(
            lambda: QTimer.singleShot(0, stage, remind), Qt.ConnectionType.SingleShotConnection
        )

    def _open_ground(self) -> Point:
        """The middle of the view, or a part of it where newcomers do not land among those already there."""
        stage = self._stage
        shares = ((0.5, 0.5), (0.75, 0.5), (0.25, 0.5), (0.5, 0.22), (0.5, 0.78), (0.8, 0.22), (0.2, 0.78))
        edges = ((0.1, 0.5), (0.9, 0.5), (0.5, 0.9), (0.1, 0.88), (0.9, 0.88))
        outdoors = list(filter(stage.seat.is_outdoors, self._places(shares + edges)))
        return min(
            outdoors or self._places(shares),
            key=lambda at: sum(math.dist(at, disc.centre) < 3 for disc in stage.battle_scene.discs.values()),
        )

    def _places(self, shares: Iterable[Point]) -> list[Point]:
        stage = self._stage
        places = [stage.to_world(QPointF(x * stage.width(), y * stage.height())) for x, y in shares]
        if whole := stage.battle_scene.map_rect():
            inside = whole.adjusted(UNIT, UNIT, -UNIT, -UNIT)
            places = [at for at in places if inside.contains(to_scene(at))] or places
        return list(map(stage.seat.passable_near, places))
