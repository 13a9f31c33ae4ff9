"""An attack's dice and result, large."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from battlemat import theme
from battlemat.projector.lettering import WRAPPED, fitting_font
from battlemat.stage.placing import places
from battlemat.widgets.dice import paint_die
from battlemat.widgets.names import shortened
from battlemat.wording import Wording
from battlemat_core.dice import Roll
from battlemat_core.model.events import Check, Event, Mention
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.events.attacks import Attacked, Rolled
from battlemat_core.model.events.places import ObjectDamaged
from battlemat_core.model.ruleset import Ruleset

LINGER_MS = 9000
LEAST_MS = 2000
MOST_LINES = 6


def _at_several(events: Sequence[Event]) -> list[Attacked]:
    """The attacks, if they have more than one target."""
    attacks = [each for each in events if isinstance(each, Attacked)]
    return attacks if len({each.whom.id for each in attacks}) > 1 else []


def _one_throw(events: Sequence[Event]) -> Attacked | None:
    """The first of them, if one roll stands against every target."""
    attacks = _at_several(events)
    throws = [(each.who.id, each.exchange.attack_roll) for each in attacks]
    return attacks[0] if attacks and all(each == throws[0] for each in throws) else None


class Banner(QWidget):
    def __init__(self, wording: Wording, parent: QWidget) -> None:
        super().__init__(parent)
        self._wording = wording
        self._told: tuple[Ruleset, Sequence[Event]] | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.hide)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def announce(self, rules: Ruleset, events: Sequence[Event], crowding: Callable[[QRect], int]) -> None:
        """Of a volley at one target it shows the last dice, and the sum of all."""
        self._told = rules, events
        room = self.parentWidget().size()
        letters = self._letters()
        lines = [] if self._attack(events) else self._lines(rules, events)
        self.setAccessibleName(
            "\n".join(lines) if _at_several(events) else self._wording.log.line(rules, events[-1])
        )
        height = 1.3 + 1.7 * len(lines) + (4.3 if self._rolled(events) or _one_throw(events) else 0)
        widths = map(QFontMetricsF(theme.font(1.2 * letters, 700)).horizontalAdvance, lines)
        self.resize(
            round(min(room.width() - 20, max(32 * letters, max(widths, default=0) + 3 * letters))),
            round((8 if self._attack(events) else height) * letters),
        )
        self.setGeometry(min(places(self, round(letters)), key=crowding))
        self.show()
        self.update()
        self._timer.start(LINGER_MS)

    def cut_short(self) -> None:
        """It goes now, or as soon as there has been time to read it."""
        if self._timer.isActive() and self._timer.interval() == LINGER_MS:
            shown = LINGER_MS - self._timer.remainingTime()
            self._timer.start(max(0, LEAST_MS - shown))

    def _attack(self, events: Sequence[Event]) -> Attacked | None:
        if _at_several(events):
            return None
        return next((event for event in reversed(events) if isinstance(event, Attacked)), None)

    def _rolled(self, events: Sequence[Event]) -> Check | ObjectDamaged | None:
        """The roll whose dice are shown. Of several targets' rolls, none is."""
        first = events[-1] if isinstance(events[-1], Rolled) else events[0]
        if (isinstance(first, Affected) and events[1:]) or _at_several(events):
            return None
        return (
            first
            if isinstance(first, Check | ObjectDamaged)
            and first.roll
            and (first.roll.is_rolled or isinstance(first, Rolled))
            else None
        )

    def _lines(self, rules: Ruleset, events: Sequence[Event]) -> list[str]:
        """An action and what it did to each target."""
        if attacks := _at_several(events):
            return self._fates(rules, attacks)
        lines = [
            self._wording.log.line(rules, event)
            for event in events[:MOST_LINES]
            if not isinstance(event, Rolled)
        ]
        return lines + ["…"] * bool(lines and events[MOST_LINES:])

    def _fates(self, rules: Ruleset, attacks: Sequence[Attacked]) -> list[str]:
        """A line for each target. In a crowd, those who fared alike share one."""
        log, is_one_throw = self._wording.log, _one_throw(attacks) is not None
        by_target, alike = dict[str, list[Attacked]](), dict[tuple[str, str, str], list[str]]()
        for each in attacks:
            by_target.setdefault(each.whom.id, []).append(each)
        is_crowd = len(by_target) > MOST_LINES
        for id, blows in by_target.items():
            first = blows[0].exchange
            fate = log.verdict([each.exchange for each in blows]) if blows[1:] else log.outcome(first)
            if not (blows[1:] or is_crowd or rules.hits.against_armour):
                fate += f" ({first.attack_roll.successes} {log.against()} {first.defence_roll.successes})"
            by = "" if is_one_throw else ", ".join(dict.fromkeys(each.who.name for each in blows)) + " → "
            alike.setdefault((by, fate, "" if is_crowd else id), []).append(blows[0].whom.name)
        lines = [f"{by}{', '.join(names)}: {fate}" for (by, fate, _), names in alike.items()]
        if lines[MOST_LINES:]:
            lines[MOST_LINES:] = ["… " + log.verdict([each.exchange for each in attacks])]
        return lines

    def _letters(self) -> float:
        return max(14, min(self.parentWidget().height(), self.parentWidget().width()) / 34)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._told is None:
            return
        (rules, events), letters, terms = self._told, self._letters(), self._wording.terms
        told, sides = self._attack(events), len(rules.die.faces)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.translucent(theme.GROUND, 0.94))
            painter.drawRoundedRect(self.rect(), 0.6 * letters, 0.6 * letters)
            inner = QRectF(self.rect()).adjusted(letters, 0.5 * letters, -letters, -0.5 * letters)
            if told is None:
                if (check := self._rolled(events)) and check.roll:
                    means = self._wording.log.rolled(rules, check) if isinstance(check, Rolled) else ""
                    failed = isinstance(check, Affected) and not check.resisted
                    self._side(painter, inner, check.who, means, check.roll, sides, failed)
                    inner.setTop(inner.top() + 4.4 * letters)
                elif throw := _one_throw(events):
                    means = terms.weapon(rules, throw.exchange.weapon)
                    self._side(painter, inner, throw.who, means, throw.exchange.attack_roll, sides)
                    inner.setTop(inner.top() + 4.4 * letters)
                for line in self._lines(rules, events):
                    box = QRectF(inner.left(), inner.top(), inner.width(), 2 * letters)
                    self._write(painter, box, line, 1.2 * letters, theme.TEXT)
                    inner.setTop(inner.top() + 1.7 * letters)
                return
            exchange, half = told.exchange, inner.width() / 2 - 0.6 * letters
            left = QRectF(inner.left(), inner.top(), half, 4.6 * letters)
            self._side(
                painter, left, told.who, terms.weapon(rules, exchange.weapon), exchange.attack_roll, sides
            )
            right = left.translated(inner.width() - half, 0)
            self._side(
                painter,
                right,
                told.whom,
                "" if rules.hits.against_armour else terms.defence(rules, exchange.defence),
                exchange.defence_roll,
                sides,
            )
            painter.fillRect(
                QRectF(inner.center().x() - 1, left.top(), 2, left.height()), QColor(theme.CONTROL)
            )
            inner.setTop(left.bottom() + 0.2 * letters)
            exchanges = [each.exchange for each in events if isinstance(each, Attacked)]
            colour = theme.MUTED if all(each.result == "miss" for each in exchanges) else theme.ACCENT
            self._write(painter, inner, self._wording.log.verdict(exchanges), 1.8 * letters, colour)

    def _write(self, painter: QPainter, box: QRectF, text: str, letters: float, colour: str) -> None:
        text = " ".join(text.split())
        painter.setFont(fitting_font(text, box.size(), letters))
        painter.setPen(QColor(colour))
        painter.drawText(box, WRAPPED, text)

    def _side(
        self,
        painter: QPainter,
        box: QRectF,
        who: Mention | None,
        means: str,
        roll: Roll,
        sides: int,
        failed: bool = False,
    ) -> None:
        letters, faces = self._letters(), roll.faces or ()
        line = QRectF(box.left(), box.top(), box.width(), 1.5 * letters)
        title, colour, font = means, theme.TEXT, theme.font(1.05 * letters, 700)
        if who:
            room = max(box.width() / 3, box.width() - QFontMetricsF(font).horizontalAdvance(f" · {means} "))
            title, colour = (
                " · ".join(filter(None, (shortened(who.name, font, room), means))),
                theme.SIDES[who.side],
            )
        self._write(painter, line, title, 1.05 * letters, colour)
        middle = QRectF(box.left(), line.bottom(), box.width(), 2.1 * letters)
        step = min(2 * letters, box.width() / max(1, len(faces)))
        small = self._wording.log.result(roll)
        if not roll.is_rolled:
            return
        if roll.faces is None or step < 0.5 * letters:
            self._write(painter, middle, small, 1.3 * letters, theme.BAD if failed else theme.TEXT)
            small = self._wording.terms.dice(roll.dice)
        else:
            for index, face in enumerate(faces):
                x = middle.center().x() + (index - len(faces) / 2 + 0.07) * step
                die = QRectF(x, middle.center().y() - 0.43 * step, 0.86 * step, 0.86 * step)
                paint_die(painter, die, face, face in roll.good and not (failed and roll.adds), sides)
            small = self._wording.log.added(roll).strip() or small
        line.moveTop(middle.bottom() - 0.2 * letters)
        self._write(painter, line, small, 0.85 * letters, theme.MUTED)
