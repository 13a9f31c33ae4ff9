"""What an export from the window is of: the battle, the moment and the view that the GM is looking at."""

import re

from PySide6.QtCore import QObject, Qt, Signal

from battlemat.canvas.units import to_world
from battlemat.stage.stage import Stage
from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.model.actor import Actor
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.timeline import Timeline


class ExportSubject(QObject):
    changed = Signal()
    moved = Signal()

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self.game, self.stage = game, stage
        self._moment: tuple[Timeline, int] | None = None
        self.view = stage
        stage.changed.connect(self.changed)

    @property
    def moment(self) -> tuple[Timeline, int] | None:
        """None unless the GM is looking at the past."""
        return self._moment

    @moment.setter
    def moment(self, moment: tuple[Timeline, int] | None) -> None:
        self._moment = moment
        self.changed.emit()

    @property
    def view(self) -> Stage:
        return self._view

    @view.setter
    def view(self, view: Stage) -> None:
        self._view = view
        view.moved.connect(self.moved, Qt.ConnectionType.UniqueConnection)
        self.moved.emit()

    def area(self) -> tuple[float, float, float, float]:
        shown = self.view.visible_rect()
        return *to_world(shown.topLeft()), *to_world(shown.bottomRight())

    def timeline(self) -> Timeline:
        return self.moment[0] if self.moment else Timeline(self.game, self.game.current)

    def knowledge(self, viewer: Actor) -> Knowledge:
        if self.moment:
            return self.moment[0].knowledge(viewer, self.moment[1])
        battle = self.game.current
        return knowledge_of(Battlefield(self.game.screens.present_for(viewer, battle), battle), viewer)

    def file_name(self, viewer: Actor, with_round: bool = True) -> str:
        known, terms = self.knowledge(viewer), self.stage.wording.terms
        name = re.sub(r"[^\w ,()'-]+", "", terms.battle(known.name, known.number))[:50].strip() or "Battlemat"
        if known.fight and with_round:
            name += f", {terms.round(known.fight.round).lower()}"
        return name + (self.tr(" (GM)") if viewer == "gm" else "")
