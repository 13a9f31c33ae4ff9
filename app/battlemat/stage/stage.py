"""A map that is played on: it follows a seat, and hands the mouse and the keys to a tool."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QMenu, QWidget

from battlemat.canvas.pictures import Pictures
from battlemat.canvas.view import Camera, MapView
from battlemat.stage.commands import CommandSender
from battlemat.stage.pointers import Pan, Pointers
from battlemat.stage.selection import MapSelection
from battlemat.stage.tool import Gesture, Pointer, Tool
from battlemat.stage.turning import TokenTurning
from battlemat.widgets.bubble import CORNER, Bubble, Offer
from battlemat.wording import Wording
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event
from battlemat_core.seat import Seat

MOUSE = "mouse"
SLACK = 6  # pixels by which a click may miss


class Stage(MapView):
    changed = Signal(tuple)  # with the events that this seat may hear of
    hint_changed = Signal()
    escaped = Signal()  # Esc, with nothing left on the map to cancel
    menu_wanted = Signal(object)  # with the pointer
    ground_tapped = Signal(object)  # likewise, by a player

    def __init__(
        self, seat: Seat, pictures: Pictures, wording: Wording, parent: QWidget | None = None
    ) -> None:
        super().__init__(pictures, wording, parent)
        self.seat, self.wording = seat, wording
        self.tool = Tool(self)
        self.bubble = Bubble(self)
        self.commands = CommandSender(self.bubble, seat, wording)
        self.selection = MapSelection(self.battle_scene, self.withdraw_questions)
        self.turning = TokenTurning(self)
        self._cameras: dict[str, Camera] = {}
        self.pointers = Pointers()
        self._button = Qt.MouseButton.NoButton
        self._space = False
        self.cancellers: list[Callable[[], bool]] = []  # for Esc; each says whether it had anything to end
        self._wants_point: Callable[[Point], object] | None = None
        self.bubble.closed.connect(self._stop_wanting_point)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(self.tr("Map"))
        self.stop_following = seat.subscribe(self._follow)
        self._follow(())

    @property
    def knowledge(self) -> Knowledge:
        return self.seat.knowledge

    @property
    def slack(self) -> float:
        return SLACK / self.camera.zoom

    def _follow(self, events: tuple[Event, ...]) -> None:
        before, now = self.battle_scene.knowledge, self.seat.knowledge if self.seat.has_battle else None
        # A change that this viewer cannot see must have no effect: even a closing bubble would betray it.
        if now == before and not events:
            return
        same_battle = (before and before.battle) == (now and now.battle)
        same_level = same_battle and (before and before.level) == (now and now.level)
        # Keep the GM's text box open when a player acts, or the next letters typed would be shortcuts.
        if not (self.bubble.is_asking and self.seat.actor == "gm" and same_battle and events):
            self.bubble.dismiss()
            if not same_level or (before and before.acting) != (now and now.acting):
                self.withdraw_questions()
        if same_level:
            self.pointers.carry_on()
        else:
            self.pointers.drop_all()
        self.battle_scene.present(now, events, glide=self.isVisible())
        self.scale_bar.setVisible(
            now is not None and now.board.uses_tape and not (now.miniatures and now.viewer != "gm")
        )
        if not same_level:
            self.tool.cancel()
        # A bare level keeps the view, so that it can be built over the last one.
        if (
            same_battle
            and not same_level
            and self.is_fitted
            and not (self.holds_still or (now and now.is_bare))
        ):
            self.fit()
        if not same_battle:
            if before and (not self.is_fitted or self.holds_still):
                self._cameras[before.battle] = self.camera
            if now and now.battle in self._cameras:
                self.look(self._cameras.pop(now.battle))
            else:
                self.fit()
        elif before and now and before.quarters != now.quarters:
            self.fit()
        self.selection.follow(same_battle, same_level)
        self.changed.emit(events)

    def withdraw_questions(self) -> None:
        """Close the map's menus and its bubble's question, since what they were about has changed."""
        self.bubble.withdraw_question()
        menu: QMenu
        for menu in self.findChildren(QMenu):
            menu.hide()

    def use(self, tool: Tool) -> None:
        if self._wants_point is None:
            self.withdraw_questions()
        self.pointers.drop_all()
        self.tool.cancel()
        self.tool.hover(None)
        self.tool = tool
        self.viewport().setCursor(tool.cursor)
        self.hint_changed.emit()

    def say(
        self, text: str, offers: Sequence[Offer] = (), near: QPoint | None = None, by_click: bool = False
    ) -> None:
        self.bubble.say(text, near, offers, by_click)

    def ask_for_point(self, text: str, offers: Sequence[Offer], then: Callable[[Point], object]) -> None:
        """For as long as the bubble is up, the next left click goes to `then` and not to the tool."""
        self.say(text, offers, CORNER)
        self._wants_point = then

    def _stop_wanting_point(self) -> None:
        self._wants_point = None

    def pointer_at(self, position: QPointF, shift: bool = False, is_finger: bool = False) -> Pointer:
        return Pointer(self.to_world(position), position.toPoint(), shift, is_finger)

    def _track(self, event: QMouseEvent) -> Pointer:
        held = event.modifiers()
        pointer = self.pointer_at(event.position(), bool(held & Qt.KeyboardModifier.ShiftModifier))
        return pointer._replace(control=bool(held & Qt.KeyboardModifier.ControlModifier))

    def _right_click(self, pointer: Pointer) -> None:
        if not self.tool.cancel():
            self.menu_wanted.emit(pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer, button = self._track(event), event.button()
        if self.pointers.gesture(MOUSE) and button != self._button:
            if button == Qt.MouseButton.RightButton:
                self.pointers.waypoint(MOUSE)
            return
        pointed = self._wants_point
        if button == Qt.MouseButton.LeftButton if pointed else not self.bubble.is_new:
            self.bubble.dismiss()
        if pointed and button == Qt.MouseButton.LeftButton:
            pointed(pointer.at)
        elif self.battle_scene.knowledge:
            self._button = button
            self.pointers.press(MOUSE, pointer, self._gesture_for(button, pointer))

    def _gesture_for(self, button: Qt.MouseButton, pointer: Pointer) -> Gesture | None:
        if button == Qt.MouseButton.RightButton:
            return Pan(self, pointer, self._right_click)
        if button == Qt.MouseButton.MiddleButton or self._space:
            return Pan(self, pointer)
        return self.tool.press(pointer) if button == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton and self.battle_scene.knowledge is not None
        if not (is_left and self.tool.double_click(self._track(event))):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pointers.gesture(MOUSE):
            self.pointers.move(MOUSE, self._track(event))
        elif self.battle_scene.knowledge:
            self.tool.hover(self._track(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self.pointers.release(MOUSE, self._track(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button's menu waits for the release, since a drag with it pans."""
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.selection.creatures:
            disc = self.battle_scene.discs.get(self.selection.creatures[0])
            if disc:
                self.menu_wanted.emit(Pointer(disc.centre, self.to_view(disc.centre)))
        elif event.reason() == QContextMenuEvent.Reason.Keyboard and self.selection.objects:
            at = next(iter(self.selection.objects.values())).at
            self.menu_wanted.emit(Pointer(at, self.to_view(at)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() == Qt.KeyboardModifier.ShiftModifier and self.turning.turns():
            # With Shift, a Mac gives the turn as a sideways one.
            self.turning.roll(event.angleDelta().y() or event.angleDelta().x())
        else:
            super().wheelEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self.tool.hover(None)

    def escape(self) -> None:
        had_offers = self.bubble.has_offers
        self.bubble.dismiss()
        if not (
            had_offers
            or self.pointers.drop_all()
            or self.tool.cancel()
            or any(each() for each in self.cancellers)
        ):
            self.escaped.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps = {
            Qt.Key.Key_Left: (1, 0),
            Qt.Key.Key_Right: (-1, 0),
            Qt.Key.Key_Up: (0, 1),
            Qt.Key.Key_Down: (0, -1),
        }
        key = Qt.Key(event.key())
        if key == Qt.Key.Key_Escape:
            self.escape()
        elif key in steps:
            self.pan(QPointF(*steps[key]) * 60, by_key=True)
        elif key != Qt.Key.Key_Space:
            event.ignore()
        elif self.pointers.gesture(MOUSE) and not event.isAutoRepeat():
            self.pointers.waypoint(MOUSE)
        elif not event.isAutoRepeat():
            self._hold_space(True)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self._hold_space(False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hold_space(False)

    def _hold_space(self, held: bool) -> None:
        self._space = held
        self.viewport().setCursor(Qt.CursorShape.OpenHandCursor if held else self.tool.cursor)
