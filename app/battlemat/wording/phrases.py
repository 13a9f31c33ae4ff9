"""Qt's translation, for text whose reader need not be the window's."""

from typing import NamedTuple

from PySide6.QtCore import QLocale, QTranslator


class Language(NamedTuple):
    code: str
    translator: QTranslator


class Phrases:
    """`tr` works as a QObject's does, so that lupdate finds a subclass's texts under its name."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def tr(self, text: str, disambiguation: str | None = None, n: int = -1) -> str:
        translated = self.language.translator.translate(type(self).__name__, text, disambiguation, n)
        return (translated or text).replace("%n", str(n))

    def number(self, value: float, places: int = 1) -> str:
        text = f"{value:.{places}f}".rstrip("0").rstrip(".") if places else f"{value:.0f}"
        return text.replace(".", QLocale(self.language.code).decimalPoint()).replace("-", "−")
