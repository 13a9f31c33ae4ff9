"""The rows of a light's or a prop's menu that light it, put it out, and set its radii and colour."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.stage.stage import Stage
from battlemat.tools.radii import ask_radii
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Together
from battlemat_core.commands.objects import EditObject
from battlemat_core.model.light import Light
from battlemat_core.model.objects import MapObject
from battlemat_core.rules.light_kinds import light_for


def _is_lit(thing: MapObject) -> bool:
    """A hidden prop keeps its fire for when it is revealed."""
    return thing.shines if thing.kind == "light" else thing.light is not None


class LightMenu(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage

    def fill(self, menu: QMenu, things: dict[str, MapObject], near: QPoint) -> None:
        lit = not all(map(_is_lit, things.values()))
        switch = [self._switch(id, each, lit) for id, each in things.items()]
        menu_item(
            menu, self.tr("Light it") if lit else self.tr("Put it out"), partial(self._do, switch, near)
        )
        if not (lights := {id: each.light for id, each in things.items() if each.light}):
            return

        def set_radii(bright: float, dim: float) -> None:
            self._change(lights, near, bright=bright, dim=dim)

        ask = partial(ask_radii, self._stage, next(iter(lights.values())), near, set_radii)
        menu_item(menu, self.tr("Radii of the light…"), ask)
        colours = menu.addMenu(self.tr("Colour of the light"))
        for colour, name in self._stage.wording.light.colours().items():
            is_theirs = all(each.colour == colour for each in lights.values())
            menu_item(colours, name, partial(self._change, lights, near, colour=colour), is_theirs)

    def _switch(self, id: str, thing: MapObject, lit: bool) -> EditObject:
        light = light_for(self._stage.knowledge.rules, thing)
        if thing.kind == "light":
            return EditObject(id, hidden=not lit, light=light)
        return EditObject(id, light=light if lit else Light(0, 0))

    def _change(self, lights: dict[str, Light], near: QPoint, **changes: Any) -> None:
        self._do((EditObject(id, light=replace(each, **changes)) for id, each in lights.items()), near)

    def _do(self, edits: Iterable[EditObject], near: QPoint) -> None:
        self._stage.commands.attempt(Together(tuple(edits)), near)
