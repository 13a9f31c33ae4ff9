"""Creatures from another campaign's file, which is only read."""

import secrets
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem

from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.gm.creatures.fitting import fitted
from battlemat.gm.creatures.spent import as_spent
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.widgets.plain import STRETCH, button, column, label, row
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Create
from battlemat_core.commands.sheets import SaveSpecies
from battlemat_core.game import Game
from battlemat_core.model.creature import Creature, Species
from battlemat_core.rules import sheets
from battlemat_core.storage.file import CampaignFile


class BorrowDialog(QDialog):
    def __init__(self, game: Game, stage: Stage, path: Path) -> None:
        with closing(CampaignFile(path, read_only=True)) as file:
            theirs = file.campaign
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(path.stem)
        self._game, self._stage, self._path, terms = game, stage, path, stage.wording.terms
        everyone = sorted(theirs.creatures.values(), key=lambda each: (each.name, each.id))
        self._their_rules = theirs.ruleset
        # With each, the hero that it is, or None for an entry of the bestiary.
        self._found: list[tuple[Species, Creature | None]] = [
            (Species(each.name, each.side, each.sheet, each.notes), each)
            for each in everyone
            if each.side == "party"
        ]
        listed = [(terms.name(each.name), each.sheet) for each in game.campaign.bestiary.values()]
        others = (
            Species(each.name, each.side, each.sheet, each.notes) for each in everyone if each.side != "party"
        )
        for species in (*theirs.bestiary.values(), *others):
            if (entry := (terms.name(species.name), species.sheet)) not in listed:
                listed.append(entry)
                self._found.append((species, None))
        self.list = QListWidget()
        self.list.setAccessibleName(self.tr("Creatures"))
        for species, hero in self._found:
            name = terms.name(species.name)
            text = self.tr("{name}: to the bestiary") if hero is None else self.tr("{name}: to this battle")
            item = QListWidgetItem(
                emblem_icon(species.side, symbol(species.sheet.icon, name)), text.format(name=name)
            )
            item.setCheckState(Qt.CheckState.Checked)
            self.list.addItem(item)
        words = self.tr(
            "Heroes come with their wounds and what they have spent. What your bestiary has already is not "
            "listed."
        )
        if theirs.ruleset.hits.against_armour != stage.knowledge.rules.hits.against_armour:
            words += " " + self.tr("Armour works differently in that campaign, so they come unarmoured.")
        buttons = row(
            button(self.tr("Tick none"), self._tick_none),
            STRETCH,
            button(self.tr("Bring in"), self._bring, "primary"),
        )
        self.setLayout(column(label(words, "muted", wrap=True), self.list, buttons, margin=(14, 12)))
        self.resize(400, 460)

    def _tick_none(self) -> None:
        for index in range(self.list.count()):
            self.list.item(index).setCheckState(Qt.CheckState.Unchecked)

    def _commands(self, species: Species, hero: Creature | None) -> list[Part]:
        theirs, id = self._their_rules, secrets.token_hex(6)
        sheet, notes = fitted(self._stage, species.sheet, (hero or species).notes, theirs.hits.against_armour)
        if hero is None:
            return [SaveSpecies(id, replace(species, sheet=sheet, notes=notes))]
        wounds = sheets.max_health(theirs, hero.sheet) - hero.health
        create = Create(hero.name, hero.side, sheet, wounds=wounds, notes=notes, as_is=True, id=id)
        return [create, *as_spent(hero, id)]

    def _bring(self) -> None:
        stage = self._stage
        chosen = [
            each
            for index, each in enumerate(self._found)
            if self.list.item(index).checkState() == Qt.CheckState.Checked
        ]
        commands = [command for species, hero in chosen for command in self._commands(species, hero)]
        with stage.commands.explaining(), closing(CampaignFile(self._path, read_only=True)) as file:
            for hash in {each.sheet.portrait for each, _ in chosen}:
                if hash and file.has_picture(hash):
                    self._game.file.keep_picture(file.picture(hash))
            if any(isinstance(each, Create) for each in commands):
                Arrivals(stage).make(
                    lambda at: [
                        replace(each, at=at) if isinstance(each, Create) else each for each in commands
                    ]
                )
            else:
                stage.seat.submit(Together(tuple(commands)))
            if strange := sorted(
                {key for each, _ in chosen for key in sheets.unknown_to(stage.knowledge.rules, each.sheet)}
            ):
                stage.say(
                    self.tr("These are kept on the sheets, but your rules do not use them: {keys}.").format(
                        keys=", ".join(strange)
                    )
                )
        self.accept()
