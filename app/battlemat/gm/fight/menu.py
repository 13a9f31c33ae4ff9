"""The menu about the fight and its order."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from battlemat.gm.actions import Entry, Listing, Row, Submenu, for_selected
from battlemat.gm.desk import Desk
from battlemat.widgets.bubble import CORNER, Offer
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Together
from battlemat_core.commands.fight import EndFight, SetRationing, StartFight
from battlemat_core.commands.lasting_areas import EndArea
from battlemat_core.commands.order import Delay, GiveTurn, SetInitiative


class FightMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage

    def _list_areas(self, menu: QMenu) -> None:
        known = self._stage.knowledge
        for id, area in known.areas.items():
            menu_item(
                menu,
                self._stage.wording.actions.lasting(known.rules, area),
                partial(self._stage.commands.attempt, EndArea(id)),
            )
        if not known.areas:
            menu.addAction(self.tr("There is none")).setEnabled(False)

    def _start(self) -> None:
        """An invisible foe is left out, since a turn that nobody is seen to take would betray it."""
        stage, do = self._stage, self._stage.commands.attempt
        if do(StartFight(wait=True)) is None:
            return
        waiting = [
            each
            for each in stage.knowledge.figures.values()
            if each.invisible and each.unseen and each.place
            if not (each.hidden or each.bystander or each.down) and each.initiative is None
        ]
        if waiting:
            words = self.tr("Invisible, and so not yet in the order: {names}.")
            roll = partial(do, Together(tuple(SetInitiative(each.id) for each in waiting)))
            names = ", ".join(each.name for each in waiting)
            stage.say(words.format(names=names), [Offer(self.tr("Roll their initiative"), roll)], CORNER)

    def entries(self) -> list[Entry]:
        stage, selection, do = self._stage, self._desk.selection, self._stage.commands.attempt

        def fighter(name: str, text: str, run: Callable[[], object], keys: str = "") -> Row:
            return Row(
                name, text, run, keys, enabled=lambda: stage.selection.creatures and stage.knowledge.fight
            )

        return [
            Row(
                "start_fight",
                self.tr("Start fight"),
                self._start,
                "F",
                enabled=lambda: stage.knowledge.figures and not stage.knowledge.fight,
            ),
            Row(
                "end_turn",
                self.tr("End turn"),
                stage.commands.end_turn,
                "N",
                enabled=lambda: stage.knowledge.turn,
            ),
            Row(
                "plan",
                self.tr("Plan this turn"),
                self._desk.plan_turn,
                "Y",
                "lightbulb-on-outline",
                lambda: stage.knowledge.turn,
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
                "actions",
                self.tr("Actions…"),
                self._desk.open_actions,
                "Shift+A",
                enabled=lambda: stage.selection.creatures or stage.knowledge.turn,
            ),
            Row("amend", self.tr("Amend the last attack or action…"), self._desk.amend, "Shift+Z"),
            Row("rehearse", self.tr("Rehearse"), lambda: self._desk.rehearsal.toggle(), "Shift+Y"),
            Listing(self.tr("End a lasting area"), self._list_areas),
            Row(
                "rationing",
                self.tr("Count turns and movement"),
                lambda: do(SetRationing(not stage.knowledge.rationed)),
                checked=lambda: stage.knowledge.rationed,
            ),
            None,
            for_selected(stage, "ambush", self.tr("Spring ambush"), partial(selection.ambush, False), "U"),
            for_selected(
                stage,
                "surprise",
                self.tr("Spring ambush, denying a defence"),
                partial(selection.ambush, True),
                "Shift+U",
            ),
            Submenu(
                self.tr("Turn order"),
                [
                    fighter(
                        "give_turn",
                        self.tr("Give it the turn"),
                        lambda: do(GiveTurn(stage.selection.creatures[0])),
                        "Shift+T",
                    ),
                    Row(
                        "all_initiatives",
                        self.tr("Type everybody's initiative…"),
                        self._desk.type_initiatives,
                        "Ctrl+Shift+I",
                        enabled=lambda: stage.knowledge.figures,
                    ),
                    fighter("set_initiative", self.tr("Type initiative…"), selection.ask_initiative, "I"),
                    fighter(
                        "roll_initiative", self.tr("Roll initiative"), selection.roll_initiative, "Shift+I"
                    ),
                    fighter(
                        "earlier",
                        self.tr("Earlier in the order"),
                        partial(selection.shift_in_order, -1),
                        "Ctrl+Up",
                    ),
                    fighter(
                        "later",
                        self.tr("Later in the order"),
                        partial(selection.shift_in_order, 1),
                        "Ctrl+Down",
                    ),
                    for_selected(
                        stage,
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
                        lambda: len(stage.selection.creatures) > 1 or selection.is_one_group,
                        lambda: selection.is_one_group,
                    ),
                ],
            ),
        ]
