"""What can be done to the selected objects, drawings and lasting areas."""

import math
from collections.abc import Iterable, Sequence
from functools import partial

from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.gm.objects.breaking import add_breaking
from battlemat.gm.objects.light_menu import LightMenu
from battlemat.stage.stage import Stage
from battlemat.tools.select import SelectTool
from battlemat.tools.things import turning
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import caption, menu_item
from battlemat_core.commands import Part, Together
from battlemat_core.commands.carts import Hitch
from battlemat_core.commands.objects import EditObject
from battlemat_core.geometry import Point
from battlemat_core.model.objects import MapObject
from battlemat_core.model.props import PROPS
from battlemat_core.rules.objects import is_on

MOST_HORSES = 6


class ObjectMenu(QObject):
    def __init__(self, stage: Stage, select: SelectTool) -> None:
        super().__init__(stage)
        self._stage, self._select = stage, select
        self._lights = LightMenu(stage)

    def _do(self, commands: Iterable[Part], near: QPoint) -> None:
        self._stage.commands.attempt(Together(tuple(commands)), near)

    def _edit(
        self, menu: QMenu, text: str, edits: Iterable[Part], near: QPoint, checked: bool | None = None
    ) -> None:
        menu_item(menu, text, partial(self._do, tuple(edits), near), checked)

    def fill(self, menu: QMenu, near: QPoint, creatures: Sequence[str]) -> None:
        """`creatures` were selected before, and are offered to strike or to pull."""
        stage, ids, objects = self._stage, self._stage.selection.things, self._stage.selection.objects
        if not ids:
            menu.addAction(caption(self.tr("First click a prop, a pin, a trap or a drawing"))).setEnabled(
                False
            )
            return
        if len(ids) == 1 and self._select.has_text(ids[0]):
            menu_item(menu, self.tr("Edit the text…"), partial(self._select.open_text, ids[0]))
        if sprung := [id for id, each in objects.items() if each.sprung]:
            self._edit(
                menu,
                self.tr("Set the trap again"),
                (EditObject(id, sprung=False, hidden=True) for id in sprung),
                near,
            )
        if len(ids) > 1 or not any(each.is_point for each in objects.values()):
            self._edit(menu, self.tr("Turn a quarter"), [turning(stage, ids, 90)], near)
        if lights := {
            id: each
            for id, each in objects.items()
            if each.kind == "light" or (each.is_scenery and not each.is_broken)
        }:
            self._lights.fill(menu, lights, near)
        if scenery := {id: each for id, each in objects.items() if each.is_scenery}:
            self._add_looks(menu, scenery, near)
            menu.addSeparator()
            self._add_rules(menu, scenery, near, creatures)
            menu.addSeparator()
            add_breaking(menu, stage, list(scenery), near, creatures)

    def _add_looks(self, menu: QMenu, scenery: dict[str, MapObject], near: QPoint) -> None:
        others = [
            EditObject(id, variant=each.variant + 1)
            for id, each in scenery.items()
            if each.prop in PROPS and PROPS[each.prop].variants > 1 and not each.is_broken
        ]
        if others:
            self._edit(menu, self.tr("Another look"), others, near)
        for text, on_top in ((self.tr("Put on top"), True), (self.tr("Put underneath"), False)):
            self._edit(menu, text, (EditObject(id, on_top=on_top) for id in scenery), near)

    def _add_rules(
        self, menu: QMenu, scenery: dict[str, MapObject], near: QPoint, creatures: Sequence[str]
    ) -> None:
        hinders = menu.addMenu(self.tr("What it hinders"))
        for kind, name in self._stage.wording.places.hindrances().items():
            is_theirs = all(each.hindrance == kind for each in scenery.values())
            self._edit(hinders, name, (EditObject(id, hindrance=kind) for id in scenery), near, is_theirs)
        carry = all(each.carries for each in scenery.values())
        edits = (EditObject(id, carries=not carry) for id in scenery)
        self._edit(menu, self.tr("Carries whoever is on it"), edits, near, carry)
        id, cart = next(iter(scenery.items()))
        figures = self._stage.knowledge.figures
        if len(scenery) == 1 and cart.hitched in figures:
            self._edit(
                menu,
                self.tr("Unhitch from {name}").format(name=figures[cart.hitched].name),
                [Hitch(id)],
                near,
            )
        elif len(scenery) == 1 and carry and not cart.is_broken:
            self._list_horses(menu.addMenu(self.tr("Hitch to")), id, near, creatures)

    def _list_horses(self, menu: QMenu, id: str, near: QPoint, selected: Sequence[str]) -> None:
        known = self._stage.knowledge
        cart = known.objects[id]
        about = [
            (each.id not in selected, math.dist(each.at, cart.at), each.id)
            for each in known.figures.values()
            if each.at and not (each.rides or each.down or is_on(cart, each.at))
        ]
        for *_, horse in sorted(about)[:MOST_HORSES]:
            self._edit(menu, known.figures[horse].name, [Hitch(id, horse)], near)
        menu.addSeparator()
        menu_item(menu, self.tr("Whoever I click…"), partial(self._ask_for_horse, id))

    def _ask_for_horse(self, id: str) -> None:
        stage = self._stage

        def clicked(at: Point) -> None:
            if horse := stage.battle_scene.figure_at(at, stage.slack):
                self._do([Hitch(id, horse)], stage.to_view(at))
            else:
                self._ask_for_horse(id)

        stage.ask_for_point(
            self.tr("Click whoever is to pull it."), [Offer(self.tr("Cancel"), lambda: None)], clicked
        )
