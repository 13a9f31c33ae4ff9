"""A sheet at full size, in a window of its own: the selected creature's, or an entry's of the bestiary."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QScrollArea, QWidget

from battlemat import theme
from battlemat.gm.actions import Actions, abandon_typing, finish_typing
from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.creatures.sheet_form import SheetForm
from battlemat.gm.creatures.sheet_holders import SpeciesHolder
from battlemat.gm.creatures.sheet_panel import SheetPanel
from battlemat.gm.map.map_import import MapImport
from battlemat.stage.stage import Stage
from battlemat.widgets.numbers import present_text, read_text, when_edited
from battlemat.widgets.plain import STRETCH, Choice, button, column, frame, label, row, size_dialog
from battlemat_core.game import Game
from battlemat_core.refusal import Refusal


class SheetWindow(QDialog):
    def __init__(self, stage: Stage, actions: Actions) -> None:
        super().__init__(stage.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # The GM's window is locked meanwhile, so the battle or the campaign cannot change under the sheet.
        self.setWindowModality(Qt.WindowModality.WindowModal)
        self._stage = stage
        self.problem = label(role="warning", wrap=True)
        self.addActions([actions["undo"], actions["redo"]])
        stage.changed.connect(self.problem.clear)

    def _lay_out(self, sheet: QWidget) -> None:
        foot = row(self.problem, button(self.tr("Done"), self.reject), margin=(10, 0))
        foot.setStretchFactor(self.problem, 1)
        self.setLayout(column(sheet, foot, margin=(6, 8)))
        size_dialog(self, 1180, 660)

    def _explain(self, refusal: Refusal) -> None:
        self.problem.setText(self._stage.wording.refusals.message(refusal))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc takes back what is being typed, and otherwise closes the window."""
        box = self.focusWidget()
        if event.key() == Qt.Key.Key_Escape and isinstance(box, QLineEdit) and box.isModified():
            abandon_typing()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        """If what was still being typed is refused, the window stays to say so."""
        self.problem.clear()
        finish_typing()
        if not self.problem.text():
            super().done(result)


class CreatureWindow(SheetWindow):
    def __init__(
        self, stage: Stage, actions: Actions, selection: SelectionCommands, map_import: MapImport
    ) -> None:
        super().__init__(stage, actions)
        self.setWindowTitle(self.tr("Sheet"))
        self.panel = SheetPanel(stage, selection, map_import, self._explain)
        self._lay_out(self.panel)


class SpeciesWindow(SheetWindow):
    def __init__(self, game: Game, stage: Stage, actions: Actions, key: str) -> None:
        super().__init__(stage, actions)
        self.setWindowTitle(self.tr("Entry of the bestiary"))
        self._holder = SpeciesHolder(game, stage, self._explain, key)
        self.name = QLineEdit()
        self.name.setAccessibleName(self.tr("Name"))
        self.name.setFixedWidth(240)
        when_edited(self.name, self._rename)
        self.side = Choice(self.tr("Side"), self._set_side)
        self.side.widen()
        self.form = SheetForm(self._holder, roomy=True)
        hint = label(self.tr("Creatures that are already placed keep their own sheets."), "muted")
        scroll = QScrollArea()
        scroll.setWidgetResizable(True)
        top = row(self.name, self.side, STRETCH, hint)
        scroll.setWidget(frame(column(top, self.form, STRETCH, gap=12, margin=(10, 8)), "panel"))
        self._lay_out(scroll)
        stage.changed.connect(self._follow)
        self._follow()

    def _rename(self) -> None:
        with self._holder.explaining():
            if not (name := read_text(self.name, self._stage.wording.terms)):
                raise Refusal("bad_request", "nameless", field=self.tr("A creature"))
            self._holder.change(self._holder.key, name=name)
        self._follow()

    def _set_side(self, side: str) -> None:
        with self._holder.explaining():
            self._holder.change(self._holder.key, side=side)

    def _follow(self) -> None:
        species, terms = self._holder.find(self._holder.key), self._stage.wording.terms
        if species is None:
            self.reject()
            return
        present_text(self.name, terms.name(species.name))
        self.side.offer({side: terms.side(side) for side in theme.SIDES}, species.side)
        self.form.present()
