"""The story of the battle, newest first."""

import html
from collections.abc import Sequence
from itertools import chain, groupby, islice
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, QUrl, Signal
from PySide6.QtGui import QImage, QPainter, QShowEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from battlemat import theme
from battlemat.stage.stage import Stage
from battlemat.widgets.dice import paint_die
from battlemat.wording.phrases import unbroken
from battlemat_core.dice import Roll
from battlemat_core.model.events import Check, Event, Mention, Step, Told
from battlemat_core.model.events.actions import Affected, Used
from battlemat_core.model.events.attacks import Attacked, FormulaRolled, Rolled
from battlemat_core.model.events.creatures import ConditionHealed, ConditionHurt
from battlemat_core.model.events.turns import InitiativeSet
from battlemat_core.refusal import Refusal

STEPS_AT_A_TIME = 80
DIE = 17  # pixels
MOST_DICE = 30
AMEND = "amend"
ROLLS = Attacked | Check | FormulaRolled | InitiativeSet | ConditionHurt | ConditionHealed


class Line(NamedTuple):
    key: str  # stays its own as the log grows
    event: Event
    more: int = 0  # like it, and left out


def coloured(mention: Mention) -> str:
    return f'<b style="color:{theme.SIDES[mention.side]}">{html.escape(mention.name)}</b>'


class LogView(QTextBrowser):
    """Events with their dice. A click on one opens its full sum."""

    amend_wanted = Signal()

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self._told: Sequence[Line] = ()
        self._rules = stage.knowledge.rules
        self._opened: set[str] = set()
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setOpenLinks(False)
        self.anchorClicked.connect(self._toggle)

    def tell(self, events: Sequence[Line]) -> None:
        self._told, self._rules = events, self._stage.knowledge.rules
        self.setHtml("".join(self._entry(*each) for each in events))

    def go_on(self, events: Sequence[Line]) -> None:
        """Like `tell`, but if the lines already shown still apply, only the new ones are laid out."""
        told, document = self._told, self.document()
        news = events.index(told[0]) if told and told[0] in events else len(events)
        kept = len(events) - news
        if not kept or events[news:] != told[:kept] or self._rules != self._stage.knowledge.rules:
            self.tell(events)
            return
        self._told, cursor = events, QTextCursor(document)
        if kept < len(told):
            cursor.setPosition(document.findBlockByNumber(kept).position() - 1)
            cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        for line in reversed(events[:news]):
            cursor.setPosition(0)
            cursor.insertBlock()
            cursor.setPosition(0)
            cursor.insertHtml(self._entry(*line))
        self.verticalScrollBar().setValue(0)

    def _toggle(self, link: QUrl) -> None:
        if link.path() == AMEND:
            self.amend_wanted.emit()
            return
        self._opened ^= {link.path()}
        scrolled = self.verticalScrollBar().value()
        self.tell(self._told)
        self.verticalScrollBar().setValue(scrolled)

    def _entry(self, key: str, event: Event, more: int) -> str:
        log, rules = self._stage.wording.log, self._stage.knowledge.rules
        line = unbroken(log.markup(rules, event, coloured, more))
        if not (event.mentions or isinstance(event, Rolled | FormulaRolled)):
            line = f'<span style="color:{theme.MUTED}">{line}</span>'
        if isinstance(event, Attacked):
            exchange = event.exchange
            line += "<br>" + self._dice(exchange.attack_roll)
            if exchange.defence_roll.is_rolled:
                line += f' <span style="color:{theme.MUTED}">&nbsp;{html.escape(log.against())}&nbsp;</span> '
                line += self._dice(exchange.defence_roll)
        elif isinstance(event, Check) and event.roll and (event.roll.is_rolled or isinstance(event, Rolled)):
            line += "<br>" + self._dice(event.roll)
        if sums := log.sums(rules, event):
            is_open = key in self._opened
            mark = f'<span style="color:{theme.MUTED}">{"▼" if is_open else "▶"}</span>'
            first, line_break, rest = line.partition("<br>")
            line = f"{first}&nbsp;<small>{mark}</small>{line_break}{rest}"
            line = f'<a href="{key}" style="color:{theme.TEXT}; text-decoration:none">{line}</a>'
            for each in sums if is_open else ():
                line += f'<br><span style="color:{theme.MUTED}; font-size:12px">{html.escape(each)}</span>'
            if is_open and self._can_amend(key):
                line += f'<br><a href="{AMEND}" style="color:{theme.ACCENT}">{html.escape(log.amend())}</a>'
        return f'<p style="margin:0 0 5px 0">{line}</p>'

    def _can_amend(self, key: str) -> bool:
        return False

    def _dice(self, roll: Roll) -> str:
        if not roll.faces or len(roll.faces) > MOST_DICE:
            wording = self._stage.wording
            return html.escape(f"{wording.log.result(roll)} ({wording.terms.dice(roll.dice)})")
        sides = len(self._stage.knowledge.rules.die.faces)
        tag = f'<img width="{DIE + 2}" height="{DIE + 2}" align="middle"'
        dice = "".join(f'{tag} src="die:{face}/{int(face in roll.good)}/{sides}">' for face in roll.faces)
        return dice + html.escape(self._stage.wording.log.added(roll))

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


class LogPanel(LogView):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.setAccessibleName(self.tr("Log"))
        self.setPlaceholderText(self.tr("Moves and attacks will be told here."))
        self.setViewportMargins(8, 0, 2, 0)
        self._steps = STEPS_AT_A_TIME
        self._lines: dict[int, tuple[Step, list[Line]]] = {}  # one step may tell of thousands
        stage.changed.connect(self._follow)
        self.verticalScrollBar().actionTriggered.connect(self._reach_back)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._follow()

    def _follow(self) -> None:
        self._steps = STEPS_AT_A_TIME
        self._fill()

    def _can_amend(self, key: str) -> bool:
        """The last attack or action, and what that action did."""
        for line in self._told:
            if line.key == key and isinstance(line.event, Attacked | Used | Affected):
                return not (isinstance(line.event, Affected) and line.event.is_lasting)
            if isinstance(line.event, Attacked | Used):
                break
        return False

    def _reach_back(self) -> None:
        bar = self.verticalScrollBar()
        if (position := bar.sliderPosition()) == bar.maximum():
            self._steps += STEPS_AT_A_TIME
            self._fill()
            bar.setValue(position)

    def _fill(self) -> None:
        if not self.isVisible():
            return
        try:
            steps = self._stage.seat.log(self._steps)
        except Refusal as refusal:
            self.tell(())
            self.setPlainText(self._stage.wording.refusals.message(refusal))
            return
        kept, self._lines = self._lines, {}
        for step in steps:
            is_kept = step.id in kept and kept[step.id][0] == step
            self._lines[step.id] = kept[step.id] if is_kept else (step, lines_of(step)[::-1])
        lines = chain.from_iterable(lines for _, lines in self._lines.values())
        # An opened line may offer to amend an attack that is no longer the last.
        (self.tell if self._opened else self.go_on)(list(islice(lines, 4 * self._steps)))


def lines_of(step: Step) -> list[Line]:
    """A crowd that enters or marches together is one line. Every roll has its own."""
    told = (
        Line(f"{step.id}-{index}", event) for index, event in enumerate(step.events) if Told.LOG in event.told
    )
    runs = groupby(
        told,
        lambda line: line.key if isinstance(line.event, ROLLS) else type(line.event),
    )
    lines = []
    for _, run in runs:
        first, *rest = run
        lines += [first._replace(more=len(rest))] if len(rest) > 2 else [first, *rest]
    return lines
