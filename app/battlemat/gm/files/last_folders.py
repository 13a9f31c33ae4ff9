"""File dialogs open where they were last used."""

from pathlib import Path

from PySide6.QtCore import QFileInfo
from PySide6.QtWidgets import QFileDialog

from battlemat.settings import PathText, note, read_settings, recall

SETTING = "folders"


def _known() -> dict[str, str]:
    return recall(read_settings(), SETTING, dict[str, PathText], dict[str, str]())


def keep_folder(dialog: QFileDialog) -> None:
    """Each purpose, which the dialog's title names, has its own. One that has gone is passed over."""
    purpose = dialog.windowTitle()

    def chosen(names: list[str]) -> None:
        if names:
            note(read_settings(), SETTING, _known() | {purpose: str(Path(names[0]).parent)})

    if (folder := _known().get(purpose)) and QFileInfo(folder).isDir():
        offered = dialog.selectedFiles()
        dialog.setDirectory(folder)
        if offered and dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            dialog.selectFile(str(Path(folder) / Path(offered[0]).name))
    dialog.filesSelected.connect(chosen)
