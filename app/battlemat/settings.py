"""What is remembered about this computer and its GM, whichever campaign is open."""

import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_origin

import msgspec
from PySide6.QtCore import QByteArray, QLocale, QSettings

from battlemat_core.storage.places import data_folder

T = TypeVar("T")
PathText = Annotated[str, msgspec.Meta(pattern=r"^[^\x00]+$")]

# Each under its own name for itself. English is the source, and the others have a catalogue.
LANGUAGES = {"en": "English", "ru": "Русский"}
# Text in which every quote is closed, and every backslash has something after it.
WHOLE_LINE = re.compile(r'(?:[^"\\\x00\ufffd]|\\.|"(?:[^"\\\x00\ufffd]|\\.)*")*')


def _drop_broken_lines(path: Path) -> None:
    """Qt would take the lines after a broken one for the rest of it, and so lose them too."""
    with suppress(OSError):
        lines = path.read_text("utf-8", "replace").split("\n")
        if (whole := list(filter(WHOLE_LINE.fullmatch, lines))) != lines:
            path.write_text("\n".join(whole), "utf-8")


def read_settings() -> QSettings:
    _drop_broken_lines(path := data_folder() / "settings.ini")
    return QSettings(str(path), QSettings.Format.IniFormat)


def recall(settings: QSettings, key: str, kind: Any, default: T) -> T:
    """The setting as a `kind`, which is any type that msgspec knows. If it is not one: the default."""
    found: T = default
    # PySide raises RuntimeError or EOFError for a value that it cannot hand over.
    with suppress(msgspec.MsgspecError, UnicodeError, RuntimeError, EOFError):
        value = settings.value(key)
        if isinstance(value, QByteArray):
            value = value.data()
        elif isinstance(value, str) and get_origin(kind) is list:
            value = [value]  # the file does not tell a list of one from its item
        elif isinstance(value, str) and kind not in (str, PathText):
            value = msgspec.json.decode(value)
        found = msgspec.convert(value, kind)
    return found


def note(settings: QSettings, key: str, value: object) -> None:
    """In the form that `recall` reads."""
    is_plain = isinstance(value, str | list | QByteArray)
    settings.setValue(key, value if is_plain else msgspec.json.encode(value).decode())


def chosen_language() -> str | None:
    """None while the program follows the system."""
    code = recall(read_settings(), "language", str, "")
    return code if code in LANGUAGES else None


def choose_language(code: str | None) -> None:
    note(read_settings(), "language", code or "")


def language() -> str:
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return chosen_language() or next((code for code in codes if code in LANGUAGES), "en")
