"""The menus about the fight and the creatures in it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Entry, Listing, Row
from battlemat.gm.desk import Desk
from battlemat_core.commands.fight import EndFight, SetRationing, StartFight
from battlemat_core.commands.order import Delay, GiveTurn


class FightMenus(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage

    def fight(self) -> list[Entry]:
        stage, selection, do = self._stage, self._desk.selection, self._stage.attempt

        def fighter(name: str, text: str, run: Callable[[], object], keys: str = "") -> Row:
            return Row(name, text, run, keys, enabled=lambda: stage.selected and stage.knowledge.fight)

        return [
            Row(
                "start_fight",
                self.tr("Start fight"),
                partial(do, StartFight(wait=True)),
                "F",
                enabled=lambda: stage.knowledge.figures and not stage.knowledge.fight,
            ),
            Row(
                "end_turn",
                self.tr("End turn"),
                stage.end_turn,
                "N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "delay",
                self.tr("Delay: let the next one go first"),
                partial(do, Delay()),
                "Shift+N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "end_fight",
                self.tr("End fight"),
                partial(do, EndFight()),
                "Shift+F",
                enabled=lambda: stage.knowledge.fight,
            ),
            Row(
                "rationing",
                self.tr("Count turns and movement"),
                lambda: do(SetRationing(not stage.knowledge.rationed)),
                checked=lambda: stage.knowledge.rationed,
            ),
            None,
            self._selected("ambush", self.tr("Spring ambush"), partial(selection.ambush, False), "U"),
            self._selected(
                "surprise",
                self.tr("Spring ambush, denying a defence"),
                partial(selection.ambush, True),
                "Shift+U",
            ),
            None,
            fighter(
                "give_turn", self.tr("Give it the turn"), lambda: do(GiveTurn(stage.selected[0])), "Shift+T"
            ),
            fighter("set_initiative", self.tr("Type initiative…"), selection.ask_initiative, "I"),
            fighter("roll_initiative", self.tr("Roll initiative"), selection.roll_initiative, "Shift+I"),
            fighter(
                "earlier", self.tr("Earlier in the order"), partial(selection.shift_in_order, -1), "Ctrl+Up"
            ),
            fighter(
                "later", self.tr("Later in the order"), partial(selection.shift_in_order, 1), "Ctrl+Down"
            ),
            self._selected(
                "bystander",
                self.tr("Stays out of the fight"),
                selection.toggle_bystander,
                "",
                lambda: selection.all(lambda each: each.bystander),
            ),
            Row(
                "group",
                self.tr("One initiative and one row"),
                selection.toggle_group,
                "G",
                "",
                lambda: len(stage.selected) > 1 or selection.is_one_group,
                lambda: selection.is_one_group,
            ),
        ]

    def _selected(
        self,
        name: str,
        text: str | Callable[[], str],
        run: Callable[[], object],
        keys: str = "",
        checked: Callable[[], object] | None = None,
    ) -> Row:
        return Row(name, text, run, keys, "", lambda: self._stage.selected, checked)

    def creatures(self) -> list[Entry]:
        desk, selection = self._desk, self._desk.selection
        return [
            Row("new_party", self.tr("New party…"), desk.new_party, "Ctrl+Shift+P"),
            Row("stranger", self.tr("New stranger…"), desk.new_stranger, "Ctrl+T"),
            Row(
                "bring_party",
                self.tr("Bring the party"),
                desk.battles.bring,
                "Ctrl+B",
                enabled=desk.battles.absent_party,
            ),
            Listing(self.tr("Bring one of the party"), desk.battles.list_party),
            Row("borrow", self.tr("Bring in from another campaign…"), desk.borrow),
            None,
            self._selected("damage", self.tr("Damage or heal…"), selection.ask_damage, "D"),
            self._selected(
                "penalty_more", self.tr("Give a penalty token"), partial(selection.add_penalties, 1), "X"
            ),
            self._selected(
                "penalty_less",
                self.tr("Take a penalty token away"),
                partial(selection.add_penalties, -1),
                "Shift+X",
            ),
            Listing(self.tr("Conditions"), selection.list_conditions),
            None,
            Row(
                "hide",
                lambda: self.tr("Reveal") if selection.is_hidden else self.tr("Hide"),
                selection.toggle_hidden,
                "H",
                enabled=lambda: self._stage.selected or self._stage.selected_drawings,
            ),
            self._selected(
                "on_map",
                lambda: (
                    self.tr("Take off the map")
                    if selection.all(lambda each: each.at)
                    else self.tr("Put on the map")
                ),
                selection.toggle_on_map,
            ),
            Row(
                "share",
                self.tr("Let them share a position"),
                selection.share,
                enabled=lambda: len(selection.ids) > 1 and selection.all(lambda each: each.at),
            ),
            self._selected("save_species", self.tr("Save to the bestiary"), selection.save_to_bestiary),
        ]
