"""Searching the pins and traps of every battle."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QListWidgetItem

from battlemat import theme
from battlemat.canvas.view import Camera
from battlemat.gm.objects.searching import for_search
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import column, label, size_dialog
from battlemat_core.game import Game

MOST_FOUND = 300
EXCERPT, LEAD = 160, 30  # letters shown of a note, and of those before the word that was found
LEAST_ZOOM = 24  # pixels to a metre


class NoteFinder(QDialog):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage.window())
        self._game, self._stage = game, stage
        self._found: list[tuple[str, str]] = []  # a battle and an object for each row
        self.setWindowTitle(self.tr("Find a note"))
        self.search, self.results, self._nothing = QLineEdit(), QListWidget(), label(role="muted", wrap=True)
        self.search.setAccessibleName(self.tr("Words from a pin or a trap"))
        self.search.setPlaceholderText(self.search.accessibleName())
        self.search.textChanged.connect(self._fill)
        self.results.setAccessibleName(self.tr("Notes"))
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.results.setSpacing(2)
        self.results.itemClicked.connect(self._go)
        self.setLayout(column(self.search, self._nothing, self.results, margin=(12, 12)))
        size_dialog(self, 480, 380)
        stage.changed.connect(self._follow)

    def _follow(self) -> None:
        if self.isVisible():
            self._fill()

    def showEvent(self, event: QShowEvent) -> None:
        self._fill()
        self.search.selectAll()
        self.search.setFocus()

    def _fill(self) -> None:
        wording, words = self._stage.wording, for_search(self.search.text()).split()
        battles = sorted(
            self._game.campaign.battles_in_order(), key=lambda each: each.id != self._game.current
        )
        self.results.clear()
        self._found = []
        for battle in battles:
            notes = [
                item
                for level in battle.levels.values()
                for item in level.objects.items()
                if item[1].kind in ("pin", "trap")
            ]
            for id, thing in sorted(notes, key=lambda item: item[1].text.casefold()):
                text = " ".join(thing.text.split())
                if len(self._found) < MOST_FOUND and all(word in for_search(text) for word in words):
                    start = max(0, for_search(text).find(words[0]) - LEAD) if words else 0
                    excerpt = "…" * bool(start) + text[start : start + EXCERPT] or wording.places.thing(
                        thing.kind
                    )
                    icon = theme.icon("map-marker" if thing.kind == "pin" else "alert-octagram")
                    name = " ".join(wording.terms.battle(battle.gms_name, battle.number).split())
                    self.results.addItem(QListWidgetItem(icon, f"{excerpt}\n{name}"))
                    self._found.append((battle.id, id))
        self.results.setCurrentRow(0)
        no_notes = self.tr("This campaign has no notes yet. Put one on the map with Tools > Pin.")
        self._nothing.setText(self.tr("No note has those words.") if words else no_notes)
        self._nothing.setVisible(not self._found)

    def _go(self) -> None:
        if not self._found:
            return
        stage, (battle, id) = self._stage, self._found[max(0, self.results.currentRow())]
        self.accept()
        with stage.commands.explaining():
            if battle != self._game.current:
                self._game.switch_to(battle)
            for key, level in self._game.campaign.battles[battle].levels.items():
                if id in level.objects and id not in stage.knowledge.objects:
                    self._game.switch_level(key)
            if thing := stage.knowledge.objects.get(id):
                stage.look(Camera(thing.at, max(LEAST_ZOOM, stage.camera.zoom)))
                stage.selection.set(things=[id])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._go()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            row = self.results.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.results.setCurrentRow(max(0, min(len(self._found) - 1, row)))
        else:
            super().keyPressEvent(event)
