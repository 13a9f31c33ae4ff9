"""What is remembered about this computer and its GM, whichever campaign is open."""

from PySide6.QtCore import QLocale, QSettings

from battlemat_core.storage.places import data_folder

# Each under its own name for itself. English is the source, and the others have a catalogue.
LANGUAGES = {"en": "English", "ru": "Русский"}


def read_settings() -> QSettings:
    return QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)


def chosen_language() -> str | None:
    """None while the program follows the system."""
    code = str(read_settings().value("language"))
    return code if code in LANGUAGES else None


def choose_language(code: str | None) -> None:
    read_settings().setValue("language", code or "")


def language() -> str:
    codes = (name.partition("-")[0] for name in QLocale.system().uiLanguages())
    return chosen_language() or next((code for code in codes if code in LANGUAGES), "en")
