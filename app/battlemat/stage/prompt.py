"""The game's open question, in either window: a digit and Enter answer it, or a click."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QPlainTextEdit, QPushButton, QWidget

from battlemat import theme
from battlemat.stage.placing import HERO, crowding, places
from battlemat.stage.stage import Stage
from battlemat.widgets.plain import STRETCH, Piece, button, column, frame, label, row, styled
from battlemat_core.commands.declare import Answer, CancelAttack
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.refusal import Refusal
from battlemat_core.rules.questions import Question, usual_answers

MOST_DIGITS = 5
LONGEST_ROW = 13  # of number buttons
LONGEST_NAME = 28
LONGEST_HEADING = 160
STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


class Prompt(QFrame):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        styled(self, "question")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(self.tr("Question"))
        self._stage = stage
        self._question: Question | None = None
        self._choice, self._typed = "", ""
        self._content: QWidget | None = None
        self._place: int | None = None  # kept while an answer is typed
        self._layout = column(margin=(14, 10))
        self.setLayout(self._layout)
        self.hide()
        stage.changed.connect(self._follow)
        stage.moved.connect(self._place_afresh)
        self._follow(())

    def _follow(self, events: tuple[object, ...]) -> None:
        known = self._stage.battle_scene.knowledge
        question = known.question if known else None
        if question == self._question and not events:
            return
        had_focus, self._question = self.isAncestorOf(self.window().focusWidget() or self._stage), question
        self._choice, self._typed = question.best if question else "", ""
        self._place_afresh()
        if question and not isinstance(self.window().focusWidget(), QLineEdit | QPlainTextEdit):
            self.setFocus()
        elif had_focus:
            self._stage.setFocus()

    def _place_afresh(self) -> None:
        self._place = None
        self._rebuild()

    def _rebuild(self) -> None:
        if self._content:
            if self._content.isAncestorOf(self.window().focusWidget() or self):
                self.setFocus()
            self._layout.removeWidget(self._content)
            self._content.hide()
            self._content.deleteLater()
            self._content = None
        question, stage = self._question, self._stage
        if (
            question is None
            or stage.battle_scene.knowledge is None
            or question != stage.battle_scene.knowledge.question
            or (stage.battle_scene.knowledge.miniatures and stage.seat.actor == "players")
        ):
            self.hide()
            return
        self._content = frame(column(*self._lines(question), gap=7))
        self._layout.addWidget(self._content)
        self._content.show()
        buttons: Iterable[QPushButton] = self._content.findChildren(QPushButton)
        stops = [each for each in buttons if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
        for first, second in pairwise([self, *stops]):
            QWidget.setTabOrder(first, second)
        self.setAccessibleDescription(self.in_one_line())
        self.adjustSize()
        boxes = places(self, 14)
        if self._place is None:
            hidden = crowding(stage, (question.id, question.other))
            others = (each for each in stage.children() if isinstance(each, QFrame) and each is not self)
            panels = [each.geometry() for each in others if each.isVisible()]
            costs = [hidden(box) + HERO * sum(map(box.intersects, panels)) for box in boxes]
            self._place = costs.index(min(costs))
        self.move(boxes[self._place].topLeft())
        self.show()
        self.raise_()
        stage.bubble.raise_()

    def _text(self, text: str, size: float, role: str = "") -> QLabel:
        made = label(text, role)
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
        made.setFont(theme.font(size * self._stage.bubble.letters, 400 if role else 700))
        return made

    def _button(
        self, text: str, answer: "partial[None]", lit: bool = False, size: float = 1.15
    ) -> QPushButton:
        made = button(text, answer, "primary" if lit else "")
        made.setFont(theme.font(size * self._stage.bubble.letters, 600))
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        return made

    def _name(self, id: str | None) -> str:
        return " ".join(self._stage.knowledge.figures[id].name.split())[:LONGEST_NAME] if id else ""

    @property
    def title(self) -> str:
        if (question := self._question) is None:
            return ""
        if question.kind in ("damage", "amount"):
            text = (
                self.tr("{name}: roll the damage")
                if question.of_a_hit
                else self.tr("{name}: roll for the effect")
            )
            if question.kind == "amount":
                dice = self._stage.wording.formulas.sum(self._stage.knowledge.rules, question.sum)
                text = self.tr("{name}: roll {dice}") if len(dice) <= LONGEST_NAME else text
                return text.format(name=self._name(question.id), dice=dice)
            return text.format(name=self._name(question.id))
        rolls = question.real and self._choice != NO_DEFENCE
        text = self.tr("{name}: roll {dice}") if rolls else self.tr("{name}: choose a defence")
        return text.format(
            name=self._name(question.id), dice=self._stage.wording.terms.dice(question.dice[self._choice])
        )

    def in_one_line(self) -> str:
        question = self._question
        if question is None or len(question.dice) < 2:
            return self.title
        words = self.tr("{other} attacks {name}: {defences}?") if question.other else "{name}: {defences}?"
        defences = ", ".join(self._defence(question, key) for key in question.dice)
        return words.format(other=self._name(question.other), name=self._name(question.id), defences=defences)

    def _defence(self, question: Question, key: str) -> str:
        name = self._stage.wording.terms.defence(self._stage.knowledge.rules, key)
        text = self.tr("None") if key == NO_DEFENCE else self.tr("{defence} {dice}")
        return text.format(defence=name, dice=question.dice[key])

    def _lines(self, question: Question) -> list[Piece]:
        known, die = self._stage.knowledge, self._stage.knowledge.rules.die
        dice, rolls = question.dice[self._choice], question.real and self._choice != NO_DEFENCE
        about = self._stage.wording.log.about(known.rules, question, self._name(question.other))
        heading = self._text(about[:LONGEST_HEADING], 1, "muted")
        heading.setWordWrap(len(about) > 2 * LONGEST_NAME)
        lines: list[Piece] = [heading, self._text(self.title, 1.7)]
        if question.kind == "defence":
            lines.append(row(STRETCH, *(self._option(question, key) for key in question.dice), STRETCH))
        if rolls:
            numbers = usual_answers(die, question, dice)
            buttons = [self._button(str(n), partial(self._answer, n), str(n) == self._typed) for n in numbers]
            if question.kind in ("damage", "amount"):
                buttons = self._keypad()
            is_total = die.adds or question.kind == "amount"
            words = self.tr("Total: {typed}") if is_total else self.tr("Successes: {typed}")
            if question.kind == "damage" and not known.rules.hits.against_armour:
                words = self.tr("After armour: {typed}")
            typed = words.format(typed=self._typed or "_")
            half = len(buttons) // 2 if len(buttons) > LONGEST_ROW else 0
            if half:
                lines.append(row(STRETCH, self._text(typed, 1.15), STRETCH))
                lines += [row(STRETCH, *part, STRETCH, gap=3) for part in (buttons[:half], buttons[half:])]
            else:
                lines.append(row(STRETCH, self._text(typed, 1.15), 6, *buttons, STRETCH, gap=3))
        if known.viewer != "players":
            lines += self._gm_lines(question, rolls)
        return lines

    def _keypad(self) -> list[QPushButton]:
        """For a total that may be anything, where there is no keyboard."""

        def put(typed: str) -> None:
            self._typed = typed[:MOST_DIGITS]
            self._rebuild()

        digits = [self._button(digit, partial(put, self._typed + digit)) for digit in "1234567890"]
        done = self._button(self.tr("OK"), partial(self._answer_typed), lit=True)
        done.setEnabled(bool(self._typed))
        return [*digits, self._button("←", partial(put, self._typed[:-1])), done]

    def _option(self, question: Question, key: str) -> QPushButton:
        text = self._defence(question, key)
        if not question.real:
            text = (
                text
                if self._stage.seat.actor == "players"
                else f"{list(question.dice).index(key) + 1}. {text}"
            )
        return self._button(text, partial(self._choose, key), key == self._choice)

    def _gm_lines(self, question: Question, rolls: bool) -> list[Piece]:
        hint = self.tr("Type the successes, then Enter.") if rolls else self.tr("Enter confirms.")
        if rolls and (question.kind in ("damage", "amount") or self._stage.knowledge.rules.die.adds):
            hint = self.tr("Type the total, then Enter.")
        if len(question.dice) > 1:
            hint += " " + (self.tr("← → choose.") if question.real else self.tr("A digit chooses."))
        buttons = []
        if rolls:
            buttons.append(self._button(self.tr("Roll for them"), partial(self._answer, None), size=0.92))
        if question.is_of_attack or (
            question.kind == "roll" and not (question.action or question.condition or question.resists)
        ):
            text = self.tr("Call off") if question.is_of_attack else self.tr("Call the roll off")
            buttons.append(self._button(text, partial(self._call_off), size=0.92))
        # Digits and arrows reach the other buttons, and Tab these.
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        words = self._text(hint, 0.92, "muted")
        if sum(each.sizeHint().width() + 20 for each in (words, *buttons)) < self._stage.width() - 40:
            return [row(words, STRETCH, *buttons)]
        return [words, row(STRETCH, *buttons, STRETCH)]

    def _choose(self, key: str) -> None:
        self._choice = key
        if key == NO_DEFENCE or not (self._question and self._question.real):
            self._answer(None)
        else:
            self._rebuild()
            self.setFocus()

    def _answer(self, successes: int | None) -> None:
        if question := self._question:
            self._typed = ""
            if (
                self._stage.commands.attempt(
                    Answer(question.id, self._choice or None, successes), self.pos() - QPoint(0, 80)
                )
                is None
            ):
                self._rebuild()

    def _answer_typed(self) -> None:
        if self._typed.isdecimal() and len(self._typed) <= MOST_DIGITS:
            self._answer(int(self._typed))
            return
        facts = {"field": self.tr("Roll"), "typed": self._typed, "low": "0", "high": "99999"}
        self._stage.commands.explain(
            Refusal("bad_request", "typed_number", **facts), self.pos() - QPoint(0, 80)
        )

    def _is_typing(self, event: QKeyEvent) -> bool:
        """Once a number is begun, every letter belongs to it, or "1d2" would be read as 12."""
        text, is_plain = event.text(), not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if not (self._question and self._question.real and text and text.isprintable() and is_plain):
            return False
        return bool(self._typed) or text.isdecimal() or text in "-.,"

    def _call_off(self) -> None:
        self._stage.commands.attempt(CancelAttack())

    def take_key(self, event: QKeyEvent) -> bool:
        question, key = self._question, Qt.Key(event.key())
        if question is None:
            return False
        options = list(question.dice)
        rolls = question.real and self._choice != NO_DEFENCE
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # A second Enter from habit must not roll a player's dice for them.
            if not event.isAutoRepeat() and not rolls:
                self._answer(None)
            elif not event.isAutoRepeat() and self._typed:
                self._answer_typed()
            return True
        if key in STEPS:
            self._choice = options[(options.index(self._choice) + STEPS[key]) % len(options)]
        elif key == Qt.Key.Key_Backspace:
            self._typed = self._typed[:-1]
        elif self._is_typing(event):
            self._typed += event.text()
        elif not event.text().isdecimal():
            return False
        elif 1 <= int(event.text()) <= len(options):
            self._choice = options[int(event.text()) - 1]
        self._rebuild()
        return True

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(event.key() == Qt.Key.Key_Backspace or self._is_typing(event))
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.take_key(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """It must not go through to the map."""
