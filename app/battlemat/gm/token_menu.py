"""What a right click on a creature offers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from battlemat.gm.editing import Editing
from battlemat.gm.toolbox import Toolbox
from battlemat.tools.stage import Stage
from battlemat.widgets.plain import caption
from battlemat_core.commands import AnyCommand
from battlemat_core.commands.creatures import SetHealth
from battlemat_core.commands.movement import Dismount, Mount, Place, Release
from battlemat_core.knowledge.battle import Figure

MOST_MOUNTS = 6


class TokenMenu(QMenu):
    def __init__(self, stage: Stage, toolbox: Toolbox, editing: Editing, id: str, position: QPoint) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._stage, self._near = stage, stage.mapFromGlobal(position)
        if id not in stage.selected:
            stage.select([id])
        known = stage.knowledge
        figure, attacker = known.figures[id], toolbox.aiming.attacker
        if attacker and attacker != id:
            words = self.tr("{attacker} attacks {target}")
            text = words.format(attacker=known.figures[attacker].name, target=figure.name)
            self._item(text, partial(toolbox.aiming.aim_at, id))
        self._item(self.tr("Attack with {name}…").format(name=figure.name), partial(toolbox.attack_with, id))
        self._add_movement(figure)
        self.addSeparator()
        self._item(self.tr("Set health…"), partial(self._ask_health, figure))
        self._item(
            self.tr("Reveal") if figure.hidden else self.tr("Hide"),
            partial(editing.set_hidden, not figure.hidden),
        )
        self._item(self.tr("Remove"), editing.delete)
        self.popup(position)

    def _item(self, text: str, run: Callable[[], object]) -> None:
        self.addAction(caption(text)).triggered.connect(lambda: run())

    def _command(self, text: str, command: AnyCommand) -> None:
        self._item(text, partial(self._stage.attempt, command, self._near))

    def _add_movement(self, figure: Figure) -> None:
        stage, known = self._stage, self._stage.knowledge
        rider = known.riders().get(figure.id, figure)
        if rider.rides:
            self._command(self.tr("Dismount"), Dismount(rider.id))
        elif here := figure.at:
            near = [
                each
                for each in known.figures.values()
                if each.at and known.board.distance(here, figure.width, each.at, each.width) <= 2
            ]
            for mount in [each for each in near if not stage.seat.mount_refusal(figure.id, each.id)][
                :MOST_MOUNTS
            ]:
                self._command(
                    self.tr("Mount {name}").format(name=mount.name), Mount(figure.id, mount.id, True)
                )
        if figure.holds:
            self._command(self.tr("Let go"), Release(figure.id))
        if figure.at is None:
            self._command(self.tr("Put on the map"), Place(figure.id, stage.camera.centre, nearest=True))

    def _ask_health(self, figure: Figure) -> None:
        stage, near = self._stage, self._near
        question = self.tr("Health of {name}, from 0 to {most}:").format(
            name=figure.name, most=figure.max_health
        )

        def answered(typed: str) -> None:
            if typed.strip().isdecimal():
                stage.attempt(SetHealth(figure.id, int(typed)), near)
            else:
                stage.bubble.ask(question, near, typed, answered)

        stage.bubble.ask(question, near, str(figure.health), answered)
