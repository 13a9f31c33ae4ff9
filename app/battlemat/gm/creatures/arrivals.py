"""Where creatures come in that the GM has not dragged to a place."""

import math
from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QObject, QPointF

from battlemat.canvas.units import UNIT, to_scene
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.commands import Part, Together
from battlemat_core.geometry import Point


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
