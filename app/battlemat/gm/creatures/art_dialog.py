"""Who gets which picture, for the GM to correct before anything changes."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize, QStringListModel, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QHeaderView, QPlainTextEdit, QTreeWidget, QTreeWidgetItem

from battlemat.canvas.pictures import Artwork
from battlemat.stage.stage import Stage
from battlemat.widgets.emblem import emblem_icon, symbol
from battlemat.widgets.plain import STRETCH, Choice, button, column, frame, label, row, size_dialog, when
from battlemat_core.game import Game
from battlemat_core.importers.art_gifts import Gift, giving, takers
from battlemat_core.importers.art_names import Match, Owner, match_files, owners_in
from battlemat_core.importers.portraits import Art
from battlemat_core.refusal import Refusal

THUMBNAIL = 44
SKIP, NEW, FIRST_OWNER = range(3)  # rows of each drop-down


class Candidate(NamedTuple):
    path: Path
    art: Art
    on_disc: Artwork
    free: Artwork


class Batch(NamedTuple):
    read: list[Candidate]
    unread: list[tuple[Path, Refusal]]


class Line(NamedTuple):
    candidate: Candidate
    match: Match
    item: QTreeWidgetItem
    owner: Choice
    stands_free: QCheckBox


class ArtDialog(QDialog):
    def __init__(self, game: Game, stage: Stage, batch: Batch) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Art for creatures"))
        self._game, self._stage, self._file = game, stage, game.file
        self._owners = sorted(
            owners_in(game.campaign), key=lambda each: (bool(each.species), self._name(each))
        )
        choices = [self.tr("Skip"), self.tr("A new entry of the bestiary"), *map(self._name, self._owners)]
        self._choices = QStringListModel(choices, self)
        self.list = QTreeWidget()
        self.list.setAccessibleName(self.tr("Pictures"))
        self.list.setHeaderLabels(
            [self.tr("Picture"), self.tr("Goes to"), self.tr("Stands free"), self.tr("Result")]
        )
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.list.setIconSize(QSize(THUMBNAIL, THUMBNAIL))
        self.list.setColumnWidth(0, 250)
        self.list.setColumnWidth(1, 230)
        self.list.header().setSectionResizeMode(2, QHeaderView.ResizeMode.Fixed)
        matches = match_files([each.path for each in batch.read], self._owners)
        self.lines = [self._line(*each) for each in zip(batch.read, matches, strict=True)]
        message = stage.wording.refusals.message
        self.unread = QPlainTextEdit("\n".join(f"{path.name}: {message(why)}" for path, why in batch.unread))
        self.unread.setAccessibleName(self.tr("Files that could not be read"))
        self.unread.setReadOnly(True)
        self.unread.setTabChangesFocus(True)
        self.unread.setFixedHeight(64)
        self.summary, self.problem = label(role="muted"), label(role="warning", wrap=True)
        self.give = button(self.tr("Give the art"), self._give, "primary")
        foot = row(self.summary, STRETCH, button(self.tr("Cancel"), self.reject), self.give)
        self.setLayout(column(self.list, self.unread, self.problem, foot, margin=(12, 10)))
        self.unread.setVisible(bool(batch.unread))
        self.problem.hide()
        size_dialog(self, 960, min(620, 220 + (THUMBNAIL + 4) * len(self.lines)))
        for line in self.lines:
            self._show(line)
        self._sum_up()
        self.give.setFocus()
        when(self.destroyed, game.subscribe(lambda battle, events: self._follow_file()))

    def _follow_file(self) -> None:
        if self._game.file is not self._file:
            self.reject()

    def _name(self, owner: Owner) -> str:
        species = self._game.campaign.bestiary.get(owner.species or "")
        return self._stage.wording.terms.name(species.name) if species else owner.names[0]

    def _line(self, candidate: Candidate, match: Match) -> Line:
        name = candidate.path.name
        item, stands_free = QTreeWidgetItem(self.list, [name]), QCheckBox()
        item.setSizeHint(0, QSize(0, THUMBNAIL + 4))
        owner = Choice(self.tr("Who gets {file}").format(file=candidate.path.stem))
        owner.setModel(self._choices)
        found = FIRST_OWNER + self._owners.index(match.owner) if match.owner else NEW
        owner.setCurrentIndex(SKIP if match.doubt else found)
        stands_free.setAccessibleName(self.tr("Stands free"))
        stands_free.setChecked(candidate.art.stands_free)
        for index, control in enumerate((owner, stands_free), 1):
            self.list.setItemWidget(item, index, frame(row(control, margin=(6, 0))))
        line = Line(candidate, match, item, owner, stands_free)
        when(owner.activated, partial(self._choose, line))
        when(stands_free.toggled, partial(self._show, line))
        return line

    def _owner(self, line: Line) -> Owner | None:
        index = line.owner.currentIndex() - FIRST_OWNER
        return self._owners[index] if index >= 0 else None

    def _choose(self, line: Line) -> None:
        """Nobody has two pictures, so the one that was theirs is skipped."""
        for other in self.lines if self._owner(line) else ():
            if other is not line and other.owner.currentIndex() == line.owner.currentIndex():
                other.owner.setCurrentIndex(SKIP)
                self._show(other)
        self._show(line)
        self._sum_up()

    def _show(self, line: Line) -> None:
        if line.stands_free.isChecked():
            icon = QIcon(QPixmap.fromImage(line.candidate.free.at_least(2 * THUMBNAIL)))
        else:
            icon = emblem_icon("neutral", symbol(None, "?"), line.candidate.on_disc.at_least(2 * THUMBNAIL))
        line.item.setIcon(0, icon)
        line.item.setText(3, self._result(line))

    def _result(self, line: Line) -> str:
        campaign = self._game.campaign
        if line.owner.currentIndex() == NEW:
            return self.tr("New: {name}").format(name=line.match.name)
        if (owner := self._owner(line)) is None:
            return {
                "ambiguous": self.tr("Several have this name. Choose one."),
                "repeated": self.tr("Another picture has this name."),
                None: "",
            }[line.match.doubt]
        ids, species = takers(campaign, owner), campaign.bestiary.get(owner.species or "")
        sheets = [campaign.creatures[id].sheet for id in ids] + ([species.sheet] if species else [])
        whose = self.tr("Creatures that get it: {count}").format(count=len(ids))
        if len(ids) == 1 and not species:
            is_hero = campaign.creatures[ids[0]].side == "party"
            whose = self.tr("The hero's portrait") if is_hero else self.tr("The creature's portrait")
        parts = {
            self.tr("Bestiary"): species,
            whose: ids,
            self.tr("Replaces a picture"): any(each.portrait for each in sheets),
        }
        return " · ".join(words for words, holds in parts.items() if holds)

    def _sum_up(self) -> None:
        chosen = [each.owner.currentIndex() for each in self.lines]
        new, skipped = chosen.count(NEW), chosen.count(SKIP)
        words = self.tr("Found: {found} · New: {new} · Skipped: {skipped}")
        self.summary.setText(words.format(found=len(chosen) - new - skipped, new=new, skipped=skipped))
        self.give.setEnabled(skipped < len(chosen))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.give.click()
        else:
            super().keyPressEvent(event)

    def _give(self) -> None:
        game = self._game
        try:
            gifts = [
                Gift(
                    self._owner(line) or line.match.name,
                    game.file.keep_picture(line.candidate.art.data),
                    line.stands_free.isChecked(),
                )
                for line in self.lines
                if line.owner.currentIndex() != SKIP
            ]
            self._stage.seat.submit(giving(game.campaign, gifts))
        except Refusal as refusal:
            self.problem.setText(self._stage.wording.refusals.message(refusal))
            self.problem.show()
        else:
            self.accept()
