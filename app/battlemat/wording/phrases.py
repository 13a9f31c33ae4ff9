"""Qt's translation, for text whose reader need not be the window's."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QLocale, QTranslator

from battlemat_core.model.ruleset import Ruleset, Unit
from battlemat_core.model.values import in_language
from battlemat_core.refusal import Fact

METRE = Unit(1, "m")
# Facts under these names are in positions, and are shown in the ruleset's unit.
LENGTHS = ("metres", "left", "length")


def unbroken(text: str) -> str:
    """For text that wraps: a number stays on one line with its label and its unit."""
    text = re.sub(r"(?:(?<=[^\W\d])|(?<=:)) (?=[+−×]?\d)", "\u00a0", text)
    return re.sub(r"(?<=\d) (?=[^\W\d]{1,3}(?![\w\u00a0]))", "\u00a0", text)


@dataclass
class Language:
    code: str
    translator: QTranslator
    unit: Callable[[], Unit] = lambda: METRE
    rules: Callable[[], Ruleset | None] = lambda: None


class Phrases:
    """`tr` works as a QObject's does, so that lupdate finds a subclass's texts under its name."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def tr(self, text: str, disambiguation: str | None = None, n: int = -1) -> str:
        translated = self.language.translator.translate(type(self).__name__, text, disambiguation, n)
        return (translated or text).replace("%n", str(n))

    @property
    def decimal_mark(self) -> str:
        return QLocale(self.language.code).decimalPoint()

    def number(self, value: float, places: int = 1) -> str:
        text = f"{value:.{places}f}".rstrip("0").rstrip(".") if places else f"{value:.0f}"
        return text.replace(".", self.decimal_mark).replace("-", "−")

    @property
    def unit(self) -> str:
        return in_language(self.language.unit().name, self.language.code)

    def length(self, positions: float, places: int = 1) -> str:
        """The bare number, in the ruleset's unit."""
        return self.number(positions * self.language.unit().length, places)

    def length_up(self, positions: float) -> str:
        """Rounded up, or "6 of 6 m" would be too far."""
        return self.number(math.ceil(positions * self.language.unit().length * 10 - 1e-6) / 10)

    def facts(self, facts: Mapping[str, Fact]) -> dict[str, str]:
        def worded(key: str, value: Fact) -> str:
            if isinstance(value, str):
                return value
            return self.length(value) if key in LENGTHS else self.number(value)

        return {"unit": self.unit} | {key: worded(key, value) for key, value in facts.items()}
