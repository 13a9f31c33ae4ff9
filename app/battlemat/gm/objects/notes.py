"""The text of a pin or a trap, beside it: as a card to read, and as a box to type in."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPolygon, QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QPlainTextEdit, QTextEdit, QWidget

from battlemat.canvas.markers import ObjectItem
from battlemat.canvas.marks import Marks
from battlemat.canvas.units import Layer
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import Elided, button, column, label, row, styled
from battlemat_core.commands.objects import EditObject, command_for
from battlemat_core.game import Game
from battlemat_core.model.objects import MapObject
from battlemat_core.model.values import MAX_NOTES
from battlemat_core.refusal import Refusal

WIDTH, WIDE = 320, 520  # pixels
EDGE = 4


def put_beside(widget: QWidget, stage: Stage, thing: MapObject) -> None:
    """To its right, or else to its left, and always within the map."""
    box: QRect = QPolygon([stage.to_view(corner) for corner in thing.corners()]).boundingRect()
    x = box.right() + 14
    if x + widget.width() > stage.width() - EDGE:
        x = box.left() - 14 - widget.width()
    x, y = (
        min(x, stage.width() - widget.width() - EDGE),
        min(box.top(), stage.height() - widget.height() - EDGE),
    )
    widget.move(QPoint(max(EDGE, x), max(EDGE, y)))


class NoteCard(QTextEdit):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        styled(self, "float")
        self._stage = stage
        self.setReadOnly(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAccessibleName(self.tr("Note"))
        self.document().setDocumentMargin(9)
        self.hide()

    def present(self, thing: MapObject) -> None:
        """One that is too long for the map is scrolled. Any other lets the pointer through."""
        document, most = self.document(), self._stage.height() - 2 * EDGE
        if thing.text != self.toPlainText():
            self.setPlainText(thing.text)
        self.ensurePolished()
        copy = document.clone()
        for width in (WIDTH, WIDE):
            copy.setTextWidth(min(width, self._stage.width() - 2 * EDGE))
            if (height := round(copy.size().height()) + 4) <= most / 2:
                break
        self.resize(round(copy.idealWidth()) + 14, min(height, most))
        copy.deleteLater()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, height <= most)
        put_beside(self, self._stage, thing)
        if self.isHidden():
            self.show()
            self.raise_()


class NoteEditor(QFrame):
    """What is typed is kept however the GM leaves it. A new pin without a word is dropped."""

    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        styled(self, "float")
        self._game, self._stage, self._marks = game, stage, Marks(stage.battle_scene)
        self._thing: MapObject | None = None
        self._id: str | None = None
        self._battle = ""
        self._just_closed = QTimer(self)
        self._just_closed.setSingleShot(True)
        self.box, self._title, self._fault = (
            QPlainTextEdit(),
            Elided(role="muted"),
            label("", "warning", True),
        )
        self.box.setAccessibleName(self.tr("Note"))
        self.box.setTabChangesFocus(True)
        self.box.installEventFilter(self)
        done = button(self.tr("Done"), self.finish, "primary")
        done.installEventFilter(self)
        self.setLayout(column(self.box, self._fault, row(self._title, done), margin=(8, 8)))
        self.resize(WIDTH + 20, 190)
        self.hide()
        stage.moved.connect(self._place)

    @property
    def is_writing(self) -> bool:
        """Or was until the click in hand took the keyboard away."""
        return self._thing is not None or self._just_closed.isActive()

    @property
    def has_keys(self) -> bool:
        return self.isAncestorOf(QApplication.focusWidget() or self._stage)

    def open(self, thing: MapObject, id: str | None = None) -> None:
        """Without an id it is new, and reaches the map together with its text."""
        if not self.finish():
            self.box.setFocus()
            return
        stage = self._stage
        self._thing, self._id, self._battle = thing, id, stage.knowledge.battle
        if id is None:
            self._marks.add(ObjectItem(thing, "painted", stage.battle_scene.pictures), Layer.ROUTE)
        self.box.setPlainText(thing.text)
        self.box.moveCursor(QTextCursor.MoveOperation.End)
        is_pin = thing.kind == "pin"
        self.box.setPlaceholderText(
            self.tr("A note for you alone") if is_pin else self.tr("What the trap does")
        )
        self._title.setText(self.tr("Esc or a click elsewhere keeps it."))
        self._fault.hide()
        self._place()
        self.show()
        self.raise_()
        self.box.setFocus()

    def _place(self) -> None:
        if self._thing:
            put_beside(self, self._stage, self._thing)

    def _save(self, thing: MapObject) -> bool:
        game, terms = self._game, self._stage.wording.terms
        if self._battle not in game.campaign.battles:
            self._battle = game.current
        levels = game.campaign.battles[self._battle].levels.values()
        id = self._id if any(self._id in level.objects for level in levels) else None
        try:
            text = terms.read_text(self.box.toPlainText(), self.box.accessibleName(), MAX_NOTES)
            if id and text != thing.text:
                game.submit(EditObject(id, text=text), self._battle)
            elif not id and (text or thing.kind == "trap"):
                self._id = str(game.submit(command_for(replace(thing, text=text)), self._battle)["id"])
        except Refusal as refusal:
            self._fault.setText(self._stage.wording.refusals.message(refusal))
            self._fault.show()
            # With nothing typed there is nothing to lose, and it must be possible to give up.
            if self.box.toPlainText().strip():
                self._thing = thing
                return False
            self._stage.commands.explain(refusal)
            return True
        self._thing = replace(thing, text=text)
        return True

    def finish(self) -> bool:
        """Says whether it could be kept. If not, it stays open and says why."""
        thing, self._thing = self._thing, None
        if thing is None:
            return True
        if not self._save(thing):
            return False
        self._thing = None
        self._marks.clear()
        self._just_closed.start(0)
        if self.has_keys:
            self._stage.setFocus()
        self.hide()
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFocusEvent) and event.type() == QEvent.Type.FocusOut and self._thing:
            # The GM may have gone to another program, for words to paste.
            if event.reason() == Qt.FocusReason.ActiveWindowFocusReason:
                self._save(self._thing)
            elif event.reason() != Qt.FocusReason.PopupFocusReason and not self.has_keys:
                self.finish()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            if event.key() == Qt.Key.Key_Escape or (
                is_enter and event.modifiers() & Qt.KeyboardModifier.ControlModifier
            ):
                self.finish()
                return True
        return False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It must not go through to the map."""
