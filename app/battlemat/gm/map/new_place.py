"""Opening a generated place as a battle, and what is offered then."""

from functools import partial
from itertools import count

from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from battlemat.gm.map.battles import Battles
from battlemat.gm.map.place_dialog import PlaceDialog
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat_core.commands.generating import Generate
from battlemat_core.game import Game
from battlemat_core.model.battle import Battle


class NewPlace(QObject):
    made = Signal()

    def __init__(self, game: Game, stage: Stage, battles: Battles) -> None:
        super().__init__(stage)
        self._game, self._stage, self._battles = game, stage, battles
        self.dialog = PlaceDialog(stage)
        self.dialog.chosen.connect(self._make)

    def _is_spare(self, just_made: Battle | None) -> bool:
        """Whether the current battle holds none of the GM's work, and the players do not have it."""
        game = self._game
        battle = game.campaign.battles[game.current]
        empty = replace(Battle.empty(battle.id, battle.number), board=battle.board)
        return battle in (empty, just_made) and battle.id not in (
            game.screens.shown,
            game.file.last_shown.battle,
        )

    def _make(self, command: Generate, just_made: Battle | None = None) -> None:
        game, instead = self._game, self._is_spare(just_made)
        others = {
            each.name for id, each in game.campaign.battles.items() if not instead or id != game.current
        }
        names = (command.name if number == 1 else f"{command.name} {number}" for number in count(1))
        name = next(each for each in names if each not in others)
        reply = self._stage.commands.attempt(replace(command, name=name, instead=instead), CORNER)
        if reply is None:
            return
        self.made.emit()
        if isinstance(reply["party"], tuple):
            self._battles.ways_in[game.current] = reply["party"]
        another = replace(command, seed=(command.seed or 0) + 1)
        self.dialog.seed = another.seed or 0
        offers = [
            Offer(self.tr("Another one"), partial(self._make, another, game.campaign.battles[game.current]))
        ]
        if self._battles.absent_party() and isinstance(way_in := reply["party"], tuple):
            offers.append(Offer(self.tr("Bring the party"), partial(self._battles.bring, at=way_in)))
        self._stage.say(self.tr("New battle: {battle}").format(battle=name), offers, CORNER, by_click=True)
