"""What a right click on a creature offers."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu

from battlemat.gm.actions import Actions
from battlemat.gm.creatures.selection import SelectionCommands
from battlemat.gm.creatures.tempers import Tempers
from battlemat.gm.levels.token_rows import add_level_rows
from battlemat.gm.map.toolbox import Toolbox
from battlemat.stage.stage import Stage
from battlemat.tools.using import offers_of
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import caption, menu_item, tooltip
from battlemat_core.commands import AnyCommand
from battlemat_core.commands.actions import SpendAction
from battlemat_core.commands.movement import Dismount, Mount, Release
from battlemat_core.knowledge.figures import Figure

MOST_MOUNTS = 6
STATE = ("damage", "rest", "penalty_more", "penalty_less")
ORDER = (
    "give_turn", "ambush", "surprise", "set_initiative", "roll_initiative", "earlier", "later", "bystander",
    "group",
)  # fmt: skip
FLYING = ("fly_up", "fly_down", "land", "height")
REST = ("sheet", "hide", "on_map", "cut", "duplicate", "save_species", "keep", "delete")


class TokenMenu(QMenu):
    def __init__(
        self,
        stage: Stage,
        toolbox: Toolbox,
        selection: SelectionCommands,
        actions: Actions,
        ids: list[str],
        position: QPoint,
    ) -> None:
        super().__init__(stage)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._stage, self._near = stage, stage.mapFromGlobal(position)
        selected = stage.selection.creatures
        if not set(ids) <= set(stage.selection.creatures):
            stage.selection.set(ids)
        known, terms = stage.knowledge, stage.wording.terms
        figure, attackers = known.figures[ids[0]], toolbox.aiming.attackers
        if attackers and figure.id not in attackers:
            names = {"attacker": terms.row([known.figures[id] for id in attackers]), "target": figure.name}
            menu_item(
                self,
                self.tr("{attacker} attacks {target}").format(**names),
                partial(toolbox.aiming.aim_at, figure.id),
            )
        words = self.tr("Attack with {name}…").format(name=terms.row(selection.figures))
        menu_item(self, words, partial(toolbox.attack_with, selection.ids))
        if len(ids) == 1:
            self._add_actions(figure, [*selected, *known.acting] if known.fight is None else [*attackers])
        if len(selection.ids) == 1:
            self._add_movement(figure)
        else:
            self.addAction(actions["share"])
        add_level_rows(self, stage, selection.figures, self._near)
        self.addSeparator()
        self.addActions([actions[name] for name in STATE if name != "rest" or not known.fight])
        selection.list_conditions(self.addMenu(self.tr("Conditions")))
        if known.lighting.own != "bright" or figure.light:
            self.addAction(actions["torch"])
        selection.list_lights(self.addMenu(self.tr("Carry a light")))
        if selection.flyers:
            self.addMenu(self.tr("Flying")).addActions([actions[name] for name in FLYING])
        if stage.turning.turns():
            self.addMenu(self.tr("Turn the art")).addActions(
                [actions["turn_art_right"], actions["turn_art_left"]]
            )
        if selection.all(lambda each: each.side != "party"):
            selection.list_players(self.addMenu(self.tr("Played by")))
        Tempers(self).add_to(self, selection)
        self.addMenu(self.tr("Turn order")).addActions(
            [actions[name] for name in ORDER if name != "ambush" or not figure.hidden]
        )
        if figure.hidden:
            self.addAction(actions["ambush"])
        self.addSeparator()
        self.addActions([actions[name] for name in REST])
        self.popup(position)

    def _command(self, text: str, command: AnyCommand) -> None:
        menu_item(self, text, partial(self._stage.commands.attempt, command, self._near))

    def _add_actions(self, figure: Figure, others: list[str]) -> None:
        """What whoever has the turn, or was selected, can do to it; then its own."""
        stage, known = self._stage, self._stage.knowledge
        user = next(
            (id for id in others if id in known.figures and (known.is_to_act(id) or not known.fight)),
            next(iter(others), None),
        )
        is_own = figure.id in others or user not in known.figures
        self.addSeparator()
        if user and not is_own:
            self._list(self, offers_of(stage, user, figure.id, self._near), f"{known.figures[user].name}: ")
        own = self if is_own else self.addMenu(self.tr("Its own actions"))
        self._list(own, offers_of(stage, figure.id, figure.id, self._near))
        menu_item(own, self.tr("Spend an action on…"), partial(self._ask_what_for, stage, figure, self._near))
        if supplies := stage.wording.actions.resources(known.rules, figure):
            own.addAction(caption(supplies)).setEnabled(False)
        self.addSeparator()

    def _list(self, menu: QMenu, offers: list[tuple[Offer, str]], prefix: str = "") -> None:
        menu.setToolTipsVisible(True)
        for offer, summary in offers:
            menu_item(menu, prefix + offer.text, offer.take).setToolTip(tooltip(summary or offer.text))

    @staticmethod
    def _ask_what_for(stage: Stage, figure: Figure, near: QPoint) -> None:
        """The menu is gone by the time that this is answered."""
        title = stage.wording.actions.spend()

        def spend(typed: str) -> None:
            stage.commands.attempt(SpendAction(figure.id, stage.wording.terms.read_text(typed, title)), near)

        stage.commands.ask(f"{figure.name}: {title.lower()}", near, spend)

    def _add_movement(self, figure: Figure) -> None:
        stage, known = self._stage, self._stage.knowledge
        rider = known.riders().get(figure.id, figure)

        def is_near(other: Figure) -> bool:
            if figure.at and other.at:
                return known.board.distance(figure.at, figure.width, other.at, other.width) <= 2
            return not known.board.measures and not figure.place and other.size > known.rules.ordinary.size

        if stage.seat.abilities(rider.id).can_dismount:
            self._command(self.tr("Dismount"), Dismount(rider.id))
        near = (each for each in known.figures.values() if is_near(each))
        for mount in [each for each in near if not stage.seat.abilities(figure.id).mount_refusal(each.id)][
            :MOST_MOUNTS
        ]:
            self._command(
                self.tr("Mount {name}").format(name=mount.name), Mount(figure.id, mount.id, bool(figure.at))
            )
        for holder in (
            each for each in known.figures.values() if each.holds and figure.id in (each.id, *each.holds)
        ):
            self._command(self.tr("{name} lets go").format(name=holder.name), Release(holder.id))
