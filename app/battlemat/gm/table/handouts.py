"""The GM's handouts: keeping one, showing it on the players' screens, and putting it away."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint

from battlemat.gm.table.projection import Projection
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat_core.commands.handouts import SaveHandout, ShowHandout
from battlemat_core.game import Game
from battlemat_core.model.handouts import Handout
from battlemat_core.model.values import MAX_NAME

if TYPE_CHECKING:
    from battlemat.gm.table.handout_notice import HandoutNotice
    from battlemat.gm.table.handouts_panel import HandoutsPanel


def title_of(handout: Handout) -> str:
    return " ".join((handout.name.strip() or handout.text).split())[:MAX_NAME]


class Handouts(QObject):
    def __init__(self, game: Game, stage: Stage, projection: Projection) -> None:
        super().__init__(stage)
        self._game, self._stage, self._projection = game, stage, projection
        self.notice: HandoutNotice | None = None
        self._up: list[str] = []
        game.subscribe(lambda battle, events: self._follow())
        self._follow()

    def in_order(self) -> dict[str, Handout]:
        """By title, so that their numbers are the same in every sitting."""
        found = self._game.campaign.handouts.items()
        return dict(sorted(found, key=lambda each: (title_of(each[1]).casefold(), each[0])))

    @property
    def is_up(self) -> bool:
        return bool(self._up)

    @cached_property
    def panel(self) -> "HandoutsPanel":
        from battlemat.gm.table.handouts_panel import HandoutsPanel

        return HandoutsPanel(self._game, self._stage, self)

    def toggle_panel(self) -> None:
        self.panel.dismiss() if self.panel.isVisible() else self.panel.open()

    def close_panel(self) -> None:
        if "panel" in self.__dict__:
            self.panel.dismiss()

    def place_panel(self) -> None:
        if "panel" in self.__dict__:
            self.panel.place()

    def is_panel_at(self, pointer: QPoint) -> bool:
        return "panel" in self.__dict__ and self.panel.isVisible() and self.panel.geometry().contains(pointer)

    def keep_picture(self, data: bytes, name: str) -> None:
        """It is not shown yet: the list opens, where a click does that."""
        handout = Handout(picture=self._game.file.keep_picture(data), name=name[:MAX_NAME])
        self.panel.open(str(self._game.submit(SaveHandout(handout))["id"]))

    def show(self, id: str, stage: Stage | None = None) -> None:
        """Over the battle that the players are looking at. `stage` is where the GM is answered."""
        screens, stage = self._game.screens, stage or self._stage

        def offer(trouble: str, way: str, mend: Callable[[], object]) -> None:
            def take() -> None:
                mend()
                self.show(id, stage)

            stage.say(trouble, [Offer(way, take)], by_click=True)

        if screens.shown is None:
            if self._projection.is_on or self._projection.has_phones:
                way, mend = self.tr("Show this battle, and the handout"), self._projection.show_current
            else:
                way, mend = self.tr("Switch the projector on, and show it"), self._projection.toggle
            offer(self.tr("Not shown: the players' screens are off."), way, mend)
        elif screens.state.blank:
            way, mend = self.tr("End the blank, and show it"), partial(self._projection.toggle_table, "blank")
            offer(self.tr("Not shown: the players' screens are blank."), way, mend)
        elif screens.state.frozen:
            way, mend = (
                self.tr("Unfreeze them, and show it"),
                partial(self._projection.toggle_table, "frozen"),
            )
            offer(self.tr("Not shown: the players' screens are frozen."), way, mend)
        elif screens.state.past:
            stage.say(self.tr("Not shown: the players are watching a replay."))
        else:
            with stage.commands.explaining():
                self._game.submit(ShowHandout(id), screens.shown, stage.seat.actor)

    def put_away(self) -> None:
        """Also one that was left up in a battle which the players no longer see."""
        with self._stage.commands.explaining():
            for battle in self._up:
                self._game.submit(ShowHandout(), battle)
            state = self._game.screens.state
            if state.frozen and state.shown and state.frozen.battles[state.shown].handout:
                self._stage.say(self.tr("The screens are frozen, so it stays there until you unfreeze them."))

    def _follow(self) -> None:
        state, was_up = self._game.screens.state, self.is_up
        self._up = [id for id, battle in self._game.campaign.battles.items() if battle.handout]
        if self._up and self.notice is None:
            from battlemat.gm.table.handout_notice import HandoutNotice

            self.notice = HandoutNotice(self._stage, self.put_away)
        if self.notice:
            seen = (state.still or self._game.campaign).battles.get(state.shown or "")
            self.notice.present(self.is_up, bool(seen and seen.handout and not state.blank))
        if was_up != self.is_up:
            self._projection.changed.emit()
