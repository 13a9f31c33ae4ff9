"""The campaign's battles, and the party that goes from one to the next."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Part
from battlemat_core.commands.battles import DeleteBattle, DuplicateBattle, RenameBattle
from battlemat_core.commands.creatures import Bring, Forget
from battlemat_core.commands.movement import Mount, Place
from battlemat_core.game import Game
from battlemat_core.geometry import Point
from battlemat_core.model.battle import Battle
from battlemat_core.model.creature import Creature
from battlemat_core.model.values import MAX_NAME

if TYPE_CHECKING:
    from battlemat.gm.map.battle_picker import BattlePicker


class Battles(QObject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage
        self.ways_in: dict[str, Point] = {}  # of the places generated since the program started

    @property
    def _name(self) -> str:
        known = self._stage.knowledge
        return self._stage.wording.terms.battle(known.name, known.number)

    def rename(self) -> None:
        def answered(typed: str) -> None:
            if name := self._stage.wording.terms.read_text(typed, self.tr("Name")):
                self._stage.commands.attempt(RenameBattle(name), CORNER)

        self._stage.commands.ask(
            self.tr("Name of the battle, which players see:"), CORNER, answered, self._name
        )

    def duplicate(self) -> None:
        battle = self._game.campaign.battles[self._game.current]
        name = self.tr("{battle} (copy)").format(battle=self._name)[:MAX_NAME]
        # A name made from that of the map's file stays the GM's alone too.
        is_the_gms = battle.file_name and not battle.name
        self._stage.commands.attempt(DuplicateBattle(file_name=name) if is_the_gms else DuplicateBattle(name))

    def _switch(self, id: str) -> None:
        with self._stage.commands.explaining(CORNER):
            self._game.switch_to(id)

    def delete(self) -> None:
        """Say that it was deleted, or the next battle opening would look like a mere switch."""
        stage, words = self._stage, self.tr("Deleted: {battle}").format(battle=self._name)
        if stage.commands.attempt(DeleteBattle()) is not None:
            stage.say(words, [Offer(self.tr("Undo"), self._undo)], CORNER, by_click=True)

    def _undo(self) -> None:
        with self._stage.commands.explaining(CORNER):
            self._game.undo()

    @cached_property
    def picker(self) -> "BattlePicker":
        from battlemat.gm.map.battle_picker import BattlePicker

        return BattlePicker(self._game, self._stage, self._switch)

    def list_battles(self, menu: QMenu) -> None:
        for battle in self._game.campaign.battles_in_order():
            name = self._stage.wording.terms.battle(battle.gms_name, battle.number)
            if battle.id == self._game.screens.shown:
                name = self.tr("{battle} (shown to the players)").format(battle=name)
            menu_item(menu, name, partial(self._switch, battle.id), battle.id == self._game.current)

    def absent_party(self) -> list[Creature]:
        here = self._stage.knowledge.figures
        party = (each for each in self._game.campaign.creatures.values() if each.side == "party")
        return sorted((each for each in party if each.id not in here), key=lambda each: (each.name, each.id))

    def party_off_the_map(self) -> list[str]:
        """In the battle, but with no token where there is a map to stand on."""
        known = self._stage.knowledge
        party = (each for each in known.figures.values() if each.side == "party")
        return [each.id for each in party if not each.place and (known.fog or known.board.measures)]

    def bring(self, creatures: Sequence[Creature] | None = None, at: Point | None = None) -> None:
        """By default the whole party. Those who rode where they were last played come on the same mount."""
        stage = self._stage
        ids = [each.id for each in (self.absent_party() if creatures is None else creatures)]
        known = stage.knowledge
        if not (
            at
            or known.fog
            or len(known.levels) > 1
            or any(each.side == "party" for each in known.figures.values())
        ):
            at = self.ways_in.get(self._game.current)
        rides = {
            id: token.rides
            for battle in sorted(self._game.campaign.battles.values(), key=self._last_played)
            for id, token in battle.tokens.items()
        }
        absent = self._game.campaign.creatures.keys() - stage.knowledge.figures.keys()
        pairs = {mount: id for id in ids if (mount := rides.get(id)) and mount in absent}
        ids += [mount for mount in pairs if mount not in ids]
        mounts = [Mount(id, mount, overrule=True) for mount, id in pairs.items() if self._can_ride(id, mount)]
        waiting = self.party_off_the_map() if creatures is None else []

        def arrivals(at: Point | None) -> list[Part]:
            return [*(Place(id, at, True) for id in waiting if at), *(Bring(id, at) for id in ids), *mounts]

        Arrivals(stage).bring_in(arrivals, at)

    def _last_played(self, battle: Battle) -> tuple[list[int], bool, int]:
        steps = self._game.file.journal.log(battle.id, 1)
        return [step.id for step in steps], battle.fight is not None, battle.number

    def _can_ride(self, *pair: str) -> bool:
        return all(self._game.campaign.creatures[id].health for id in pair)

    def list_party(self, menu: QMenu) -> None:
        absent = self.absent_party()
        for creature in absent:
            menu_item(menu, creature.name, partial(self.bring, [creature]))
        placed = {id for battle in self._game.campaign.battles.values() for id in battle.tokens}
        menu.addSeparator()
        forget = menu.addMenu(self.tr("Drop from the campaign"))
        for creature in (each for each in absent if each.id not in placed):
            menu_item(forget, creature.name, partial(self._stage.commands.attempt, Forget(creature.id)))
        forget.setEnabled(not forget.isEmpty())
