"""Day, dusk and night on the level at hand, and what night calls for."""

from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Row, Submenu
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands import Together
from battlemat_core.commands.fog import SetFog
from battlemat_core.commands.lights import CarryLight, SetLight
from battlemat_core.model.light import Brightness

ICONS = {"bright": "white-balance-sunny", "dim": "weather-sunset", "dark": "weather-night"}


class Daylight(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def entry(self, *more: Row) -> Submenu:
        def row(light: Brightness, text: str) -> Row:
            return Row(
                f"light_{light}",
                text,
                partial(self._set, light),
                icon=ICONS[light],
                checked=lambda: self._stage.knowledge.lighting.own == light,
            )

        times = self._stage.wording.light.times()
        return Submenu(self.tr("Day and night"), [*(row(*each) for each in times.items()), *more])

    def _set(self, light: Brightness) -> None:
        stage = self._stage
        is_set = (
            stage.knowledge.lighting.own == light
            or stage.commands.attempt(SetLight(light, upstairs=True)) is not None
        )
        if not (is_set and light == "dark"):
            return
        if stage.knowledge.fog_kind == "none":
            offer = Offer(self.tr("Players see only what is lit"), self._hide_the_dark)
            stage.say(self.tr("With no fog, the players still see everyone in the dark."), [offer], CORNER)
        elif stage.knowledge.fog_kind == "sight":
            self._offer_torches()

    def _hide_the_dark(self) -> None:
        if (
            self._stage.commands.attempt(SetFog("sight", self._stage.knowledge.sight_range, upstairs=True))
            is not None
        ):
            self._offer_torches()

    def _offer_torches(self) -> None:
        stage = self._stage
        heroes = [
            each
            for each in stage.knowledge.figures.values()
            if each.side == "party" and each.at and not each.down
        ]
        if heroes and not any(each.light or (each.sheet and each.sheet.dark_sight) for each in heroes):
            light = partial(stage.commands.attempt, Together(tuple(CarryLight(each.id) for each in heroes)))
            offer = Offer(self.tr("Light their torches"), light)
            stage.say(self.tr("No hero has a light or dark sight."), [offer], CORNER)
