"""A map that is played on: it follows a seat, hands the pointer to a tool and explains refusals."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMenu, QWidget

from battlemat.canvas.ground import picture_rect
from battlemat.canvas.marks import Marks
from battlemat.canvas.pictures import Pictures
from battlemat.canvas.units import UNIT, to_scene
from battlemat.canvas.view import Camera, MapView
from battlemat.tools.pointers import Pan, Pointers
from battlemat.tools.tool import Gesture, Pointer, Tool
from battlemat.widgets.bubble import Bubble, Offer
from battlemat.wording import Wording
from battlemat_core.commands import AnyCommand, Part, Reply, Together
from battlemat_core.commands.fight import EndTurn
from battlemat_core.geometry import Point
from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.model.events import Event
from battlemat_core.refusal import Refusal
from battlemat_core.seat import Seat

MOUSE = "mouse"
SLACK = 6  # pixels by which a click may miss
CORNER = QPoint(0, -12)  # puts a bubble under the buttons at the top left of the map


class Stage(MapView):
    changed = Signal(tuple)  # with the events that this seat may hear of
    selection_ending = Signal()  # the last moment to hand over what was typed about those selected
    selection_changed = Signal()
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
        self.selected: list[str] = []
        self.selected_drawings: list[str] = []
        self._selection_marks = Marks(self.map)
        self._cameras: dict[str, Camera] = {}
        self.pointers = Pointers()
        self._button = Qt.MouseButton.NoButton
        self._space = False
        self._where = self.tr("Click where they come in.")
        self._pointed: Callable[[Point], object] | None = None  # waits for a click while its bubble is up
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

    @property
    def open_ground(self) -> Point:
        """The middle of the view, or a part of it where newcomers do not land among those already there."""
        shares = ((0.5, 0.5), (0.75, 0.5), (0.25, 0.5), (0.5, 0.22), (0.5, 0.78), (0.8, 0.22), (0.2, 0.78))
        places = [self.to_world(QPointF(x * self.width(), y * self.height())) for x, y in shares]
        if picture := self.knowledge.background:
            inside = picture_rect(picture).adjusted(UNIT, UNIT, -UNIT, -UNIT)
            places = [at for at in places if inside.contains(to_scene(at))] or places
        return min(
            places, key=lambda at: sum(math.dist(at, disc.centre) < 3 for disc in self.map.discs.values())
        )

    def _find_arrival(self, then: Callable[[Point | None], object], on_map: bool) -> None:
        """Where creatures appear that nobody has put anywhere: in view, or nowhere in a fight of words.

        Under fog the GM must point, or the party might look round a room that it has not reached.
        """
        known = self.knowledge
        if known.fog is None:
            in_words = known.figures and not known.board.measures and not self.map.discs
            then(None if in_words and not on_map else self.open_ground)
            return
        self._pointed = then
        self.say(self._where, [Offer(self.tr("Leave them off the map"), partial(then, None))], CORNER)

    def _follow(self, events: tuple[Event, ...]) -> None:
        before, now = self.map.knowledge, self.seat.knowledge if self.seat.has_battle else None
        # What this seat cannot know of must not so much as close a bubble.
        if now == before and not events:
            return
        same_battle = (before and before.battle) == (now and now.battle)
        # The GM types on while the players play, or the next letters would be shortcuts.
        if not (self.bubble.is_asking and self.seat.actor == "gm" and same_battle and events):
            self.bubble.dismiss()
            if not same_battle or (before and before.acting) != (now and now.acting):
                self.withdraw_questions()
        if same_battle:
            self.pointers.carry_on()
        else:
            self.pointers.drop_all()
        self.map.present(now, events, glide=self.isVisible())
        self.scale_bar.setVisible(
            now is not None and now.board.uses_tape and not (now.miniatures and now.viewer != "gm")
        )
        if not same_battle:
            self.tool.cancel()
            if before and (not self.is_fitted or self.holds_still):
                self._cameras[before.battle] = self.camera
            if now and now.battle in self._cameras:
                self.look(self._cameras.pop(now.battle))
            else:
                self.fit()
            self._select((), ())
        else:
            self._select(self.selected, self.selected_drawings)
        self.changed.emit(events)

    def select(self, figures: Iterable[str] = (), drawings: Iterable[str] = ()) -> None:
        if (figures := list(figures)) != self.selected:
            self.selection_ending.emit()
        self._select(figures, drawings)

    def _select(self, figures: Iterable[str], drawings: Iterable[str]) -> None:
        known = self.map.knowledge
        chosen = [id for id in dict.fromkeys(figures) if known and id in known.figures]
        self.selected_drawings = [id for id in dict.fromkeys(drawings) if id in self.map.inks]
        self._selection_marks.clear()
        for id in self.selected_drawings:
            self._selection_marks.box(self.map.inks[id].sceneBoundingRect().adjusted(-4, -4, 4, 4))
        if chosen != self.selected:
            self.withdraw_questions()
            self.selected = chosen
            self.map.select(set(chosen))
        self.selection_changed.emit()

    def bring_in(
        self,
        commands: Callable[[Point | None], Iterable[Part]],
        at: Point | None = None,
        on_map: bool = False,
        arrived: Callable[[], object] = lambda: None,
    ) -> None:
        """Make creatures as one step, at a point or wherever they are to arrive, and select them."""

        def arrive(at: Point | None) -> None:
            before = self.knowledge.figures
            if self.attempt(Together(tuple(commands(at)))) is not None:
                self.select(sorted(self.knowledge.figures.keys() - before.keys()))
                arrived()

        if at:
            arrive(at)
        else:
            self._find_arrival(arrive, on_map)

    def withdraw_questions(self) -> None:
        """Close the map's menus and its bubble's question, since what they were about has changed."""
        self.bubble.withdraw_question()
        menu: QMenu
        for menu in self.findChildren(QMenu):
            menu.hide()

    def use(self, tool: Tool) -> None:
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
        self.bubble.say(text, self.rect().center() if near is None else near, offers, by_click)

    def ask(
        self, question: str, near: QPoint, answered: Callable[[str], object], typed: str = "", fault: str = ""
    ) -> None:
        """If `answered` refuses what was typed, the question comes back with that, and says why."""

        def read(typed: str) -> None:
            try:
                answered(typed)
            except Refusal as refusal:
                self.ask(question, near, answered, typed, self.wording.refusals.message(refusal))

        self.bubble.ask(f"{question}\n{fault}".strip(), near, typed, read)

    def attempt(
        self, command: AnyCommand, near: QPoint | None = None, offers: Sequence[Offer] = ()
    ) -> Reply | None:
        """Submit a command, or explain why not and offer what would work."""
        try:
            return self.seat.submit(command)
        except Refusal as refusal:
            ways, waived = list(self._ways_round(command, refusal, near)), []
            if self._may_overrule(command, refusal):
                waived = self.waived_by(replace(command, overrule=True))
            self.say(self.wording.refusals.messages([refusal, *waived]), [*ways, *offers], near)
            return None

    def waived_by(self, command: AnyCommand) -> list[Refusal]:
        """All that stands against a command with `overrule`, so that the offer can name it."""
        try:
            return self.seat.waived_by(command)
        except Refusal as refusal:
            return [refusal]

    def _may_overrule(self, command: AnyCommand, refusal: Refusal) -> bool:
        return self.seat.actor != "players" and refusal.can_overrule and hasattr(command, "overrule")

    def end_turn(self) -> None:
        """That calls off an attack which waits for an answer, so then it asks first."""
        end, known = partial(self.attempt, EndTurn(), CORNER), self.map.knowledge
        if known and known.question and known.question.is_of_attack:
            offer = Offer(self.tr("Call it off and end the turn"), end)
            self.say(self.tr("An attack is waiting for an answer."), [offer], CORNER, by_click=True)
        else:
            end()

    @contextmanager
    def explaining(self, near: QPoint | None = None) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.explain(refusal, near)

    def explain(self, refusal: Refusal, near: QPoint | None = None, offers: Sequence[Offer] = ()) -> None:
        self.say(self.wording.refusals.message(refusal), offers, near)

    def _ways_round(self, command: AnyCommand, refusal: Refusal, near: QPoint | None) -> Iterable[Offer]:
        if refusal.case == "haste":
            hasty = replace(command, haste=True)
            yield Offer(self.wording.refusals.haste_offer(refusal), partial(self.attempt, hasty, near))
        if self._may_overrule(command, refusal):
            yield Offer(self.tr("Do it anyway"), partial(self.attempt, replace(command, overrule=True), near))

    def pointer_at(self, position: QPointF, shift: bool = False, is_finger: bool = False) -> Pointer:
        return Pointer(self.to_world(position), position.toPoint(), shift, is_finger)

    def _track(self, event: QMouseEvent) -> Pointer:
        return self.pointer_at(event.position(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def _right_click(self, pointer: Pointer) -> None:
        if not self.tool.cancel():
            self.menu_wanted.emit(pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer, button = self._track(event), event.button()
        if self.pointers.gesture(MOUSE) and button != self._button:
            if button == Qt.MouseButton.RightButton:
                self.pointers.waypoint(MOUSE)
            return
        pointed = self._pointed if self.bubble.text == self._where else None
        if button == Qt.MouseButton.LeftButton if pointed else not self.bubble.is_new:
            self.bubble.dismiss()
        if pointed and button == Qt.MouseButton.LeftButton:
            pointed(pointer.at)
        elif self.map.knowledge:
            self._button = button
            self.pointers.press(MOUSE, pointer, self._gesture_for(button, pointer))

    def _gesture_for(self, button: Qt.MouseButton, pointer: Pointer) -> Gesture | None:
        if button == Qt.MouseButton.RightButton:
            return Pan(self, pointer, self._right_click)
        if button == Qt.MouseButton.MiddleButton or self._space:
            return Pan(self, pointer)
        return self.tool.press(pointer) if button == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton and self.map.knowledge is not None
        if not (is_left and self.tool.double_click(self._track(event))):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.pointers.gesture(MOUSE):
            self.pointers.move(MOUSE, self._track(event))
        elif self.map.knowledge:
            self.tool.hover(self._track(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == self._button:
            self.pointers.release(MOUSE, self._track(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button's menu waits for the release, since a drag with it pans."""
        if event.reason() == QContextMenuEvent.Reason.Keyboard and self.selected:
            disc = self.map.discs.get(self.selected[0])
            if disc:
                self.menu_wanted.emit(Pointer(disc.centre, self.to_view(disc.centre)))

    def leaveEvent(self, event: QEvent) -> None:
        self.tool.hover(None)

    def escape(self) -> None:
        had_offers = self.bubble.has_offers
        self.bubble.dismiss()
        if not (had_offers or self.pointers.drop_all() or self.tool.cancel()):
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
