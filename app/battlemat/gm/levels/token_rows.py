"""The rows of a creature's menu that take it to another level."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QCoreApplication, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.stage.stage import Stage
from battlemat.tools.stairs import taking_stairs
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Together
from battlemat_core.commands.movement import Place
from battlemat_core.knowledge.figures import Figure


def add_level_rows(menu: QMenu, stage: Stage, figures: Sequence[Figure], near: QPoint) -> None:
    known, places, do = stage.knowledge, stage.wording.places, stage.commands.attempt
    placed = {each.rides or each.id: each.place for each in figures if each.place}
    if len(known.levels) == 1 or not placed:
        return
    if len(figures) == 1 and stage.seat.abilities(figures[0].id).can_take_stairs:
        menu_item(menu, places.take_stairs(), partial(do, taking_stairs(stage.seat, figures[0].id), near))
    send = menu.addMenu(QCoreApplication.translate("Levels", "Send to level"))
    for key, level in reversed(known.levels.items()):
        moves = tuple(Place(id, at, True, key) for id, (now, at) in placed.items() if now != key)
        menu_item(send, places.level(level), partial(do, Together(moves), near)).setEnabled(bool(moves))
