"""The controls for one rule: they show its value, and read what the GM has made of it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import inspect
from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QWidget

from battlemat.gm.rules.damage_choices import DamageChoices
from battlemat.gm.rules.pages import Line, names_in
from battlemat.widgets.icon_picker import IconPicker
from battlemat.widgets.numbers import NumberBox, present_text, read_text, when_edited
from battlemat.widgets.plain import STRETCH, Choice, Picker, caption, column, label, row, when
from battlemat.wording import Wording
from battlemat_core.importers.rulesets import KeyPath, type_at
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.model.values import MAX_RATING

WIDE = 270
MOST_SIDES, FACES_IN_A_ROW = 20, 7
LENGTHS = (
    "weapons.range weapons.reach weapons.blast actions.range actions.size actions.push distances.route_limit "
    "distances.reach distances.mount_reach distances.tape_slack areas.line_width distances.climb "
    "distances.headroom distances.stairs light.torch_bright light.torch_dim"
)


class Setting(NamedTuple):
    line: Line
    name: str
    wording: Wording


def held(rules: Ruleset, path: KeyPath) -> Any:
    """None where a table has no such key."""
    value: Any = rules
    for part in path:
        if isinstance(value, dict):
            value = value.get(part)
        else:
            value = value[part] if isinstance(part, int) else getattr(value, part)
    return value


class Field(QWidget):
    typed = Signal()
    finished = Signal()

    def __init__(self, setting: Setting) -> None:
        super().__init__()
        self.line, self.name, self._wording = setting
        self.path, self._terms = self.line.path, self._wording.terms
        self.controls: list[QWidget] = []
        self.boxes: list[QLineEdit] = []
        self._build()

    def _build(self) -> None:
        raise NotImplementedError

    def value(self, rules: Ruleset) -> Any:
        """What the rules hold."""
        return held(rules, self.path)

    def present(self, rules: Ruleset) -> None:
        raise NotImplementedError

    def read(self, rules: Ruleset) -> Any:
        """What the controls hold, or None for the rule's default."""
        raise NotImplementedError

    def _watch(self, box: QLineEdit, width: int) -> None:
        box.setAccessibleName(box.accessibleName() or self.name)
        box.setFixedWidth(width)
        box.installEventFilter(self)
        when(box.textEdited, self.typed.emit)
        when_edited(box, self.finished.emit)
        self.controls.append(box)
        self.boxes.append(box)

    def _lay(self, *widgets: QWidget) -> None:
        self.controls += [each for each in widgets if each.focusPolicy() != Qt.FocusPolicy.NoFocus]
        self.controls = list(dict.fromkeys(self.controls))
        self.setLayout(row(*widgets, STRETCH))

    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        """A box in which nothing is being typed leaves undo and redo to the window."""
        return (
            event.type() == QEvent.Type.ShortcutOverride
            and isinstance(event, QKeyEvent)
            and isinstance(box, QLineEdit)
            and not box.isModified()
            and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
        )


class Name(Field):
    """In one language. `language` is None for the window's own."""

    def __init__(self, setting: Setting, language: str | None = None) -> None:
        super().__init__(setting)
        self._language = language

    def _build(self) -> None:
        self._box = QLineEdit()
        self._watch(self._box, WIDE)
        self._lay(self._box)

    def present(self, rules: Ruleset) -> None:
        words = self.value(rules)
        if self._language is None:
            present_text(self._box, self._terms.name(words))
        else:
            present_text(self._box, words.get(self._language, "") if isinstance(words, dict) else "")

    def read(self, rules: Ruleset) -> Any:
        words, text, own = self.value(rules), read_text(self._box, self._terms), self._wording.language
        if self._language is None:
            return words | {own: text} if isinstance(words, dict) and text else text
        names = (words if isinstance(words, dict) else {}) | {own: self._terms.name(words)}
        return {code: each for code, each in (names | {self._language: text}).items() if each}


class Number(Field):
    """Lengths are in the ruleset's unit, and shares in percent."""

    def _limits(self) -> tuple[float, float, int]:
        """The least, the most, and the places after the point."""
        kind = _plain_type(self.path)
        assert isinstance(kind, inspect.IntType | inspect.FloatType)
        assert kind.ge is not None and kind.le is not None
        return kind.ge, kind.le, 4 * isinstance(kind, inspect.FloatType)

    def _build(self) -> None:
        low, high, places = self._limits()
        self._is_length = self.line.field in LENGTHS.split()
        self._scale = 100 if self.line.field == "wounds.at" else 1
        self._box = NumberBox(self.name, self._terms, low, high * self._scale, self._is_length, places)
        self._unit = label("%" * (self._scale == 100), "muted")
        self._watch(self._box, 64)
        self._lay(self._box, self._unit)

    def present(self, rules: Ruleset) -> None:
        value = self.value(rules)
        self._box.present(value and value * self._scale)
        if self._is_length:
            self._unit.setText(self._terms.unit)

    def read(self, rules: Ruleset) -> Any:
        if (number := self._box.number()) is None:
            return None
        if not number and (len(self.path) == 4 or self.path[0] == "formulas"):
            return None
        return number / self._scale if self._limits()[2] else int(number)


class Sides(Number):
    def _limits(self) -> tuple[float, float, int]:
        return 2, MOST_SIDES, 0

    def value(self, rules: Ruleset) -> Any:
        return len(rules.die.faces)

    def read(self, rules: Ruleset) -> Any:
        return super().read(rules) or self.value(rules)


class Formula(Field):
    """The ruleset's own check says what is wrong with one."""

    def _build(self) -> None:
        self._box = NumberBox(self.name, self._terms, 0, MAX_RATING)
        self._box.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._watch(self._box, 440 if self.line.field == "hits.damage" else WIDE)
        self._lay(self._box)

    def present(self, rules: Ruleset) -> None:
        amount = self.value(rules)
        is_blank = amount == 0 and self.line.field not in ("hits.damage", "armours.armour")
        is_blank &= self.path[-1] != "needs"
        present_text(self._box, "" if is_blank else self._wording.formulas.shown(rules, amount))

    def read(self, rules: Ruleset) -> Any:
        if self._box.text().strip():
            return self._wording.formulas.typed(rules, self._box.text())
        return 0 if self.line.field == "armours.armour" else None


class Critical(Formula):
    def _build(self) -> None:
        self._box = NumberBox(self.name, self._terms, 0, MAX_RATING)
        self._box.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self._box.setPlaceholderText(self.tr("never"))
        self._watch(self._box, 230)
        self._ready = Picker(self.tr("Ready-made…"), self._take)
        self._ready.setFixedWidth(204)
        self._lay(self._box, self._ready)

    def present(self, rules: Ruleset) -> None:
        super().present(rules)
        self._rules = rules
        self._ready.offer({None: self._ready.accessibleName(), **self._wording.rulebook.criticals(rules)})

    def _take(self, formula: int | str | None) -> None:
        if formula is not None:
            self._box.setText(self._wording.formulas.shown(self._rules, formula))
            self.finished.emit()


class Tick(Field):
    def _build(self) -> None:
        self._tick = QCheckBox(caption(self.name))
        when(self._tick.clicked, self.finished.emit)
        self._lay(self._tick)

    def present(self, rules: Ruleset) -> None:
        self._tick.setChecked(bool(self.value(rules)))

    def read(self, rules: Ruleset) -> Any:
        return self._tick.isChecked()


class DamageTick(Tick):
    """It cannot be ticked over a formula of the GM's own, which it would replace."""

    def value(self, rules: Ruleset) -> Any:
        choices = DamageChoices.of(rules.hits.damage)
        return choices and getattr(choices, str(self.path[1]))

    def present(self, rules: Ruleset) -> None:
        super().present(rules)
        self._tick.setEnabled(self.value(rules) is not None)


class OneOf(Field):
    def _build(self) -> None:
        self._choice = Choice(self.name, lambda _: self.finished.emit())
        self._choice.setFixedWidth(WIDE)
        self._lay(self._choice)

    def present(self, rules: Ruleset) -> None:
        book, value = self._wording.rulebook, self.value(rules)
        if section := self.line.refers_to:
            texts: dict[Any, str] = (
                {} if self.line.field == "weapons.attack" else {None: book.nothing(self.line.field)}
            )
            texts |= names_in(rules, section, self._wording)
            texts.setdefault(value, value)  # a speciality need not be listed
        else:
            texts = book.choices()[self.line.field]
            if not rules.turn.hastes and value != "haste":
                texts.pop("haste", None)
        self._keys = list(texts)
        self._choice.offer(dict(enumerate(texts.values())), self._keys.index(value))

    def read(self, rules: Ruleset) -> Any:
        return self._keys[self._choice.currentIndex()]


class Icon(Field):
    def _build(self) -> None:
        self._picker = IconPicker(self.name, lambda _: self.finished.emit())
        self._lay(self._picker)

    def present(self, rules: Ruleset) -> None:
        self._picker.present(self.value(rules))

    def read(self, rules: Ruleset) -> Any:
        return self._picker.currentData()


class Defences(Field):
    """They stay in the order in which they were ticked, since the first of equals is used."""

    def _build(self) -> None:
        self._ticks: dict[str, QCheckBox] = {}
        self.setLayout(lines := column())
        self._lines = lines

    def present(self, rules: Ruleset) -> None:
        for key, name in names_in(rules, "defences", self._wording).items():
            if key not in self._ticks:
                self._ticks[key] = tick = QCheckBox()
                when(tick.clicked, self.finished.emit)
                self._lines.addWidget(tick)
                self.controls.append(tick)
            self._ticks[key].setText(caption(name))
        for key, tick in self._ticks.items():
            tick.setVisible(key in rules.defences)
            tick.setChecked(key in self.value(rules))

    def read(self, rules: Ruleset) -> Any:
        return [
            key for key in dict.fromkeys((*self.value(rules), *self._ticks)) if self._ticks[key].isChecked()
        ]


class _ByFace(Field):
    """One control under the number of each face."""

    def _lay_faces(self, make: Callable[[str], QWidget]) -> None:
        grid, self._cells = QGridLayout(self), []
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(3)
        grid.setColumnStretch(FACES_IN_A_ROW, 1)
        for index in range(MOST_SIDES):
            number = label(str(index + 1), "muted")
            number.setFixedWidth(36)
            number.setAlignment(Qt.AlignmentFlag.AlignCenter)
            control, (line, place) = make(f"{self.name}: {index + 1}"), divmod(index, FACES_IN_A_ROW)
            grid.addWidget(number, 2 * line, place)
            grid.addWidget(control, 2 * line + 1, place, Qt.AlignmentFlag.AlignCenter)
            self._cells.append((number, control))

    def present(self, rules: Ruleset) -> None:
        for index, cell in enumerate(self._cells):
            for each in cell:
                each.setVisible(index < len(rules.die.faces))


class Faces(_ByFace):
    def _build(self) -> None:
        self._faces: list[NumberBox] = []
        self._lay_faces(self._make)

    def _make(self, name: str) -> QWidget:
        self._faces.append(box := NumberBox(name, self._terms, -MOST_SIDES, MOST_SIDES))
        self._watch(box, 36)
        return box

    def present(self, rules: Ruleset) -> None:
        super().present(rules)
        for box, worth in zip(self._faces, rules.die.faces, strict=False):
            box.present(worth)

    def read(self, rules: Ruleset) -> Any:
        return [box.whole() or 0 for box in self._faces[: len(rules.die.faces)]]


class Again(_ByFace):
    def _build(self) -> None:
        self._ticks: list[QCheckBox] = []
        self._lay_faces(self._make)
        self.controls += self._ticks

    def _make(self, name: str) -> QWidget:
        self._ticks.append(tick := QCheckBox())
        tick.setAccessibleName(name)
        when(tick.clicked, self.finished.emit)
        return tick

    def present(self, rules: Ruleset) -> None:
        super().present(rules)
        for face, tick in enumerate(self._ticks, 1):
            tick.setChecked(face in rules.die.again)

    def read(self, rules: Ruleset) -> Any:
        return [face for face, tick in enumerate(self._ticks, 1) if tick.isChecked()]


SPECIAL: dict[str, type[Field]] = {
    "die.sides": Sides,
    "die.faces": Faces,
    "die.again": Again,
    "hits.critical": Critical,
    "conditions.icon": Icon,
    "attacks.defences": Defences,
    **{f"hits.{choice}": DamageTick for choice in DamageChoices._fields},
}


def _plain_type(path: KeyPath) -> inspect.Type:
    kind = type_at(path)
    return kind.types[0] if isinstance(kind, inspect.UnionType) else kind


def field_for(setting: Setting) -> Field:
    line = setting.line
    if line.field in SPECIAL:
        return SPECIAL[line.field](setting)
    if line.refers_to or line.field in setting.wording.rulebook.choices():
        return OneOf(setting)
    match type_at(line.path):
        case inspect.BoolType():
            return Tick(setting)
        case inspect.UnionType(types=(inspect.IntType(), inspect.StrType())):
            return Formula(setting)
        case inspect.UnionType(types=(inspect.StrType(), *_)):
            return Name(setting)
    return Number(setting)
