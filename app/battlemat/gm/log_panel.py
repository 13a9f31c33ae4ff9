"""The story of the battle, newest first."""

import html

from PySide6.QtCore import QRectF, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QShowEvent
from PySide6.QtWidgets import QTextBrowser

from battlemat import theme
from battlemat.tools.stage import Stage
from battlemat.widgets.dice import paint_die
from battlemat_core.dice import Roll
from battlemat_core.model.events import Event, Mention
from battlemat_core.refusal import Refusal

STEPS_SHOWN = 120
DIE = 17  # pixels
MOST_DICE = 30
# Undo names these; the story can do without.
UNTOLD = {"turn", "turn_ended", "drawn", "drawings_moved", "erased", "battle_added", "battle_renamed"}


def coloured(mention: Mention) -> str:
    return f'<b style="color:{theme.SIDES[mention.side]}">{html.escape(mention.name)}</b>'


class LogPanel(QTextBrowser):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.setAccessibleName(self.tr("Log"))
        self.setPlaceholderText(self.tr("Moves and attacks will be told here."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setOpenLinks(False)
        self.setViewportMargins(8, 0, 2, 0)
        stage.changed.connect(self._follow)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        try:
            steps = self._stage.seat.log(STEPS_SHOWN)
        except Refusal as refusal:
            self.setPlainText(self._stage.wording.refusals.message(refusal))
            return
        events = (
            event for step in steps for event in reversed(step.events[-20:]) if event.kind not in UNTOLD
        )
        self.setHtml("".join(self._entry(event) for event in events))

    def _entry(self, event: Event) -> str:
        log, rules = self._stage.wording.log, self._stage.knowledge.rules
        line = log.markup(rules, event, coloured)
        if event.who is None:
            line = f'<span style="color:{theme.MUTED}">{line}</span>'
        if exchange := event.exchange:
            line += "<br>" + self._dice(exchange.attack_roll)
            if exchange.defence_roll.dice:
                line += f' <span style="color:{theme.MUTED}">&nbsp;{html.escape(log.against())}&nbsp;</span> '
                line += self._dice(exchange.defence_roll)
        return f'<p style="margin:0 0 5px 0">{line}</p>'

    def _dice(self, roll: Roll) -> str:
        if not roll.faces or len(roll.faces) > MOST_DICE:
            wording = self._stage.wording
            return html.escape(f"{wording.log.successes(roll.successes)} ({wording.terms.dice(roll.dice)})")
        sides = len(self._stage.knowledge.rules.die.faces)
        tag = f'<img width="{DIE + 2}" height="{DIE + 2}" align="middle"'
        return "".join(f'{tag} src="die:{face}/{int(face in roll.good)}/{sides}">' for face in roll.faces)

    def loadResource(self, type: int, name: QUrl | str) -> QImage:
        """Dice are the only pictures in the log."""
        face, good, sides = (int(part) for part in QUrl(name).path().split("/"))
        ratio = self.devicePixelRatio()
        image = QImage(
            round((DIE + 2) * ratio), round((DIE + 2) * ratio), QImage.Format.Format_ARGB32_Premultiplied
        )
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_die(painter, QRectF(0, 1, DIE, DIE), face, bool(good), sides)
        return image
