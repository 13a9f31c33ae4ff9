"""What an export from the window is of: the battle, the moment and the view that the GM is looking at."""

import re
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from battlemat.canvas.units import to_world
from battlemat.stage.stage import Stage
from battlemat_core.game import Game
from battlemat_core.knowledge.battle import Knowledge, knowledge_of
from battlemat_core.model.actor import Actor
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.timeline import Timeline

if TYPE_CHECKING:
    from battlemat_core.knowledge.clean_map import CleanMap


def _plain(name: str) -> str:
    return re.sub(r"[^\w ,()'-]+", "", name)[:50].strip()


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

    def knowledge(self, viewer: Actor, level: str | None = None) -> Knowledge:
        """By default of the level in view. For one that is secret, players get the level in play."""
        level = level or self.view.knowledge.level
        if self.moment:
            return self.moment[0].knowledge(viewer, self.moment[1], level)
        battle = self.game.current
        field = Battlefield(self.game.screens.present_for(viewer, battle), battle)
        return knowledge_of(
            field.on(level if level in field.battle.levels else field.level_in_play(viewer)), viewer
        )

    def clean_map(self, level: str) -> "CleanMap":
        """Of the battle as it stands, whatever moment is looked at."""
        from battlemat_core.knowledge.clean_map import clean_map_of

        return clean_map_of(Battlefield(self.game.campaign, self.game.current).on(level))

    def file_name(self, known: Knowledge, with_round: bool = True, with_level: bool = True) -> str:
        terms = self.stage.wording.terms
        name = _plain(terms.battle(known.name, known.number)) or "Battlemat"
        if with_level and (level_name := _plain(self.stage.wording.places.level_shown(known))):
            name += f", {level_name}"
        if known.fight and with_round:
            name += f", {terms.round(known.fight.round).lower()}"
        return name + (self.tr(" (GM)") if known.viewer == "gm" else "")
