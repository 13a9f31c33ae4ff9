"""The page of keys, made from the menus as they are."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenuBar

from battlemat.gm.help.menu_rows import MenuRow, menu_rows


def _table(title: str, rows: Iterable[tuple[str, str]]) -> str:
    cells = (f'<tr><td width="34%"><b>{escape(keys)}</b><td>{escape(does)}' for keys, does in rows)
    return f'<h2>{escape(title)}</h2><table width="100%">{"".join(cells)}</table>'


def _name(row: MenuRow) -> str:
    """Undo and Redo go without the step that they would take just now."""
    is_travel = row.action.objectName() in ("undo", "redo")
    return " > ".join((*row.path[1:], row.name.partition(": ")[0] if is_travel else row.name))


class KeysPage(QObject):
    def title(self) -> str:
        return self.tr("Keys")

    def html(self, bar: QMenuBar) -> str:
        on_the_map = {
            "Enter": self.tr("Roll the attack, play the plan, or take the first offer"),
            "Esc": self.tr("Cancel what is under way, then go back to the Select tool, then deselect"),
            self.tr("Wheel or pinch"): self.tr("Zoom"),
            self.tr("Arrows, or Space and drag"): self.tr(
                "Pan; so does a drag with the middle or right button"
            ),
            self.tr("Space in mid-drag"): self.tr("Add a waypoint"),
            self.tr("Shift and click"): self.tr("Select one more"),
            self.tr("Right click"): self.tr("List what can be done with a creature or a thing"),
        }
        layouts = self.tr("Keys work on any layout: a letter means the key that has it in English.")
        parts = [f"<h1>{escape(self.title())}</h1><p>{escape(layouts)}</p>"]
        parts.append(_table(self.tr("On the map"), on_the_map.items()))
        for menu, rows in groupby((row for row in menu_rows(bar) if row.keys), lambda row: row.path[0]):
            parts.append(_table(menu, ((", ".join(row.keys), _name(row)) for row in rows)))
        return "".join(parts)
