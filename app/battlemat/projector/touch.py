"""Fingers on the players' screen: several drag at once, and only two on bare ground move the view."""

import math
from typing import TYPE_CHECKING, cast

import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, QPointF
from PySide6.QtGui import QEventPoint, QTouchEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QWidget

from battlemat.projector.handout import HandoutSheet
from battlemat.projector.order_strip import OrderStrip
from battlemat.stage.pointers import Click
from battlemat.stage.stage import Stage
from battlemat.widgets.taps import Tap, TapGuard

if TYPE_CHECKING:
    from battlemat.projector.window import ProjectorWindow


class _Guard(TapGuard):
    """It judges fingers too, and on the flat picture, however that is turned or slanted."""

    def __init__(self, window: "ProjectorWindow") -> None:
        super().__init__(window)
        self._window = window
        self.fingers: dict[int, Tap] = {}
        window.installEventFilter(self)

    def aim(self, window: QWindow, position: QPointF) -> tuple[QWidget, QPoint]:
        flatten = self._window.display.warp(self._window.size()).inverted()[0]
        return self._window.view, flatten.map(position).toPoint()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWidget):
            if event.type() == QEvent.Type.Show:
                self.watch(watched)
            return False
        if isinstance(event, QTouchEvent) and isinstance(watched, QWindow):
            for point in event.points():
                if point.state() == QEventPoint.State.Pressed:
                    self.fingers[point.id()] = self.judge(watched, point.position(), event)
        return super().eventFilter(watched, event)


class Fingers:
    """Positions are on the flat picture, `view`."""

    def __init__(self, view: QWidget, stage: Stage) -> None:
        self._view, self._stage = view, stage
        self._guard = _Guard(cast("ProjectorWindow", view.window()))
        self._on_map: dict[int, QPointF] = {}
        self._on_buttons: dict[int, QAbstractButton] = {}

    def _on_stage(self, position: QPointF) -> QPointF:
        return self._stage.viewport().mapFrom(self._view, position)

    def press(self, finger: int, position: QPointF) -> None:
        stage, under = self._stage, self._view.childAt(position.toPoint())
        if (tap := self._guard.fingers.pop(finger, Tap.FIRST)) is Tap.STRAY:
            return
        if isinstance(under, QAbstractButton):
            self._on_buttons[finger] = under
            under.setDown(True)
        elif isinstance(under, OrderStrip):
            under.tap(under.mapFrom(self._view, position))
        elif isinstance(under, HandoutSheet):
            under.tap()
        elif under is stage.viewport() and stage.battle_scene.knowledge:
            self._on_map[finger] = at = self._on_stage(position)
            pointer = stage.pointer_at(at, is_finger=True)
            if tap is Tap.SECOND and stage.tool.double_click(pointer):
                return
            stage.bubble.dismiss()
            stage.pointers.press(finger, pointer, stage.tool.press(pointer))

    def move(self, finger: int, position: QPointF) -> None:
        if finger not in self._on_map:
            return
        stage, before = self._stage, list(self._on_map.values())
        self._on_map[finger] = at = self._on_stage(position)
        stage.pointers.move(finger, stage.pointer_at(at, is_finger=True))
        if len(before) == 2 and all(isinstance(stage.pointers.gesture(each), Click) for each in self._on_map):
            (a, b), (c, d) = before, self._on_map.values()
            stage.pan((c + d - a - b) * 0.5)
            was, now = (math.dist((p.x(), p.y()), (q.x(), q.y())) for p, q in ((a, b), (c, d)))
            if min(was, now) > 20:
                stage.zoom_by(now / was, (c + d) * 0.5)

    def release(self, finger: int, position: QPointF) -> None:
        button = self._on_buttons.pop(finger, None)
        if button and shiboken6.isValid(button):
            button.setDown(False)
            if self._view.childAt(position.toPoint()) is button:
                button.click()
        elif self._on_map.pop(finger, None) is not None:
            self._stage.pointers.release(
                finger, self._stage.pointer_at(self._on_stage(position), is_finger=True)
            )

    def cancel(self) -> None:
        for finger in list(self._on_buttons):
            self.release(finger, QPointF(-1, -1))
        for finger in self._on_map:
            self._stage.pointers.drop(finger)
        self._on_map.clear()
