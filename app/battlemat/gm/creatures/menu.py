"""The menu about the creatures in the battle."""

from functools import partial

from PySide6.QtCore import QObject

from battlemat.gm.actions import Entry, Listing, Row, Submenu, for_selected
from battlemat.gm.desk import Desk


class CreaturesMenu(QObject):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk, self._stage = desk, desk.stage

    def entries(self) -> list[Entry]:
        desk, selection, turning = self._desk, self._desk.selection, self._stage.turning

        def is_aloft() -> bool:
            return any(each.aloft for each in selection.flyers)

        def has_penalties() -> bool:
            return self._stage.knowledge.rules.has_penalties

        return [
            Row("new_party", self.tr("New party…"), desk.new_party, "Ctrl+Shift+P"),
            Row("stranger", self.tr("New stranger…"), desk.new_stranger, "Ctrl+T"),
            Row(
                "bring_party",
                self.tr("Bring the party"),
                desk.battles.bring,
                "Ctrl+B",
                enabled=lambda: desk.battles.absent_party() or desk.battles.party_off_the_map(),
            ),
            Submenu(
                self.tr("Bring in"),
                [
                    Listing(self.tr("Bring one of the party"), desk.battles.list_party),
                    Row("borrow", self.tr("Bring in from another campaign…"), desk.borrow),
                    Row("import_list", self.tr("Import a list…"), desk.map_import.lists.choose),
                    Row("import_art", self.tr("Import art…"), lambda: desk.map_import.art.choose()),
                ],
            ),
            None,
            for_selected(self._stage, "damage", self.tr("Damage or heal…"), selection.ask_damage, "D"),
            for_selected(
                self._stage,
                "penalty_more",
                self.tr("Give a penalty token"),
                partial(selection.add_penalties, 1),
                "X",
            )._replace(visible=has_penalties),
            for_selected(
                self._stage,
                "penalty_less",
                self.tr("Take a penalty token away"),
                partial(selection.add_penalties, -1),
                "Shift+X",
            )._replace(visible=has_penalties),
            Listing(self.tr("Conditions"), selection.list_conditions),
            Row(
                "rest",
                lambda: self.tr("Rest") if self._stage.selection.creatures else self.tr("The party rests"),
                selection.rest,
                "Ctrl+Shift+R",
                enabled=lambda: self._stage.knowledge.figures,
            ),
            Submenu(
                self.tr("Light"),
                [
                    for_selected(
                        self._stage,
                        "torch",
                        lambda: self._stage.wording.light.torch(selection.has_light),
                        selection.toggle_torch,
                        "Shift+B",
                    ),
                    Listing(self.tr("Carry a light"), selection.list_lights),
                ],
            ),
            Submenu(
                self.tr("Flying"),
                [
                    Row(
                        "fly_up",
                        self.tr("Fly up"),
                        partial(selection.lift, "up"),
                        "Alt+Up",
                        enabled=lambda: selection.flyers,
                    ),
                    Row(
                        "fly_down",
                        self.tr("Fly down"),
                        partial(selection.lift, "down"),
                        "Alt+Down",
                        enabled=is_aloft,
                    ),
                    Row("land", self.tr("Land"), partial(selection.lift, "land"), enabled=is_aloft),
                    Row(
                        "height",
                        self.tr("Height…"),
                        selection.ask_height,
                        "Shift+H",
                        enabled=lambda: selection.flyers,
                    ),
                ],
            ),
            Row(
                "hide",
                lambda: self.tr("Reveal") if selection.is_hidden else self.tr("Hide"),
                selection.toggle_hidden,
                "H",
                enabled=lambda: selection.can_hide,
            ),
            Submenu(
                self.tr("More"),
                [
                    Listing(self.tr("Played by"), selection.list_players),
                    Submenu(
                        self.tr("Turn the art"),
                        [
                            Row(name, text, partial(turning.turn, steps), key, enabled=turning.turns)
                            for name, text, steps, key in (
                                ("turn_art_right", self.tr("Clockwise"), 1, "Shift+E"),
                                ("turn_art_left", self.tr("Anticlockwise"), -1, "Shift+Q"),
                            )
                        ],
                    ),
                    for_selected(
                        self._stage,
                        "on_map",
                        lambda: (
                            self.tr("Take off the map")
                            if selection.all(lambda each: each.place)
                            else self.tr("Put on the map")
                        ),
                        selection.toggle_on_map,
                    ),
                    Row(
                        "share",
                        self.tr("Let them share a position"),
                        selection.share,
                        enabled=lambda: len(selection.ids) > 1 and selection.all(lambda each: each.place),
                    ),
                    for_selected(
                        self._stage,
                        "save_species",
                        self.tr("Save to the bestiary"),
                        selection.save_to_bestiary,
                    ),
                    Row("export_bestiary", self.tr("Export the bestiary…"), desk.map_import.lists.export),
                ],
            ),
        ]
