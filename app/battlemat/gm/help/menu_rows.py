"""Every row of the window's menus, read from the menus themselves."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget


class MenuRow(NamedTuple):
    path: tuple[str, ...]  # the menus that it is in
    name: str
    action: QAction

    @property
    def keys(self) -> list[str]:
        return [each.toString(QKeySequence.SequenceFormat.NativeText) for each in self.action.shortcuts()]


def menu_rows(menu: QWidget, with_lists: bool = False, path: tuple[str, ...] = ()) -> Iterator[MenuRow]:
    """`with_lists` also fills the submenus that are filled as they open, such as the conditions."""
    inner: Iterable[QMenu] = menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
    submenus = {each.menuAction(): each for each in inner}
    for action in menu.actions():
        name = re.sub("&(.)", r"\1", action.text())
        if not (name and action.isVisible()):
            continue
        if (submenu := submenus.get(action)) is None:
            yield MenuRow(path, name, action)
        elif action.isEnabled():
            if with_lists:
                submenu.aboutToShow.emit()
            yield from menu_rows(submenu, with_lists, (*path, name))
