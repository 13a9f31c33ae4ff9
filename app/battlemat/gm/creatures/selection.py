"""What the GM does to the selected creatures and things. Each is one step of undo, however many they are."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.gm.creatures.arrivals import Arrivals
from battlemat.stage.stage import Stage
from battlemat.tools.health import TypedHealth
from battlemat.tools.radii import ask_radii
from battlemat.widgets.plain import menu_item
from battlemat_core.commands import Part, Together
from battlemat_core.commands.creatures import Remove, SetHidden
from battlemat_core.commands.drawings import Draw
from battlemat_core.commands.fight import Ambush
from battlemat_core.commands.heights import SetHeight
from battlemat_core.commands.lights import CarryLight, torch
from battlemat_core.commands.movement import Lift, Place, Share
from battlemat_core.commands.objects import EditObject, RemoveObjects
from battlemat_core.commands.order import Group, Reorder, SetBystander, SetInitiative, Ungroup
from battlemat_core.commands.sheets import EditCreature, GiveAlly, SaveSpecies
from battlemat_core.commands.states import SetCondition, SetPenalties
from battlemat_core.commands.supplies import Rest
from battlemat_core.game import Game
from battlemat_core.geometry import Point, shifted
from battlemat_core.importers.shipped import missing_conditions
from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.creature import Species
from battlemat_core.model.light import Light
from battlemat_core.model.values import MAX_HEALTH, Flight
from battlemat_core.rules.light_kinds import usual_lights

LIMIT = 1000  # of rounds, and of an initiative


class SelectionCommands(QObject):
    def __init__(self, game: Game, stage: Stage) -> None:
        super().__init__(stage)
        self._game, self._stage = game, stage
        self.health = TypedHealth(stage)

    @property
    def figures(self) -> list[Figure]:
        figures = self._stage.knowledge.figures
        return [figures[id] for id in self._stage.selection.creatures if id in figures]

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(figure.id for figure in self.figures)

    def all(self, test: Callable[[Figure], object]) -> bool:
        return bool(self.figures) and all(map(test, self.figures))

    @property
    def _near(self) -> QPoint | None:
        disc = next(
            (self._stage.battle_scene.discs[id] for id in self.ids if id in self._stage.battle_scene.discs),
            None,
        )
        return self._stage.to_view(disc.centre) if disc else None

    def do(self, commands: Iterable[Part]) -> None:
        if commands := tuple(commands):
            self._stage.commands.attempt(Together(commands), self._near)

    @property
    def flyers(self) -> list[Figure]:
        """Those on the map, with a mount for its rider."""
        figures = self._stage.knowledge.figures
        return list(
            {
                each.rides or each.id: figures[each.rides or each.id] for each in self.figures if each.at
            }.values()
        )

    def _set_heights(self, height_of: Callable[[str], float]) -> None:
        """In a stack, whoever is in the way goes first. One alone can be offered haste."""
        riders, orders = self._stage.knowledge.riders(), []
        for each in self.flyers:
            height = height_of(id := riders.get(each.id, each).id)
            orders.append((-each.height if height > each.height else each.height, id, height))
        commands = [SetHeight(id, height) for _, id, height in sorted(orders)]
        if len(commands) == 1:
            self._stage.commands.attempt(commands[0], self._near)
        else:
            self.do(commands)

    def lift(self, lift: Flight) -> None:
        self._set_heights(lambda id: self._stage.seat.abilities(id).height_after(lift))

    def ask_height(self) -> None:
        terms, flyers = self._stage.wording.terms, self.flyers

        def answered(typed: str) -> None:
            height = terms.read_height(typed)
            self._stage.selection.set(
                [each.id for each in flyers if each.id in self._stage.knowledge.figures]
            )
            self._set_heights(lambda _: height)

        question = self.tr("{name}: height, {unit}. 0 lands.").format(name=terms.row(flyers), unit=terms.unit)
        near = self._near or self._stage.rect().center()
        self._stage.commands.ask(question, near, answered, terms.length(flyers[0].height, 2))

    def select_all(self) -> None:
        known = self._stage.knowledge
        self._stage.selection.set(id for id, each in known.figures.items() if not known.storeys_to(each))

    def delete(self) -> None:
        things = tuple(self._stage.selection.things)
        self.do([*([RemoveObjects(things)] if things else []), *(Remove(id) for id in self.ids)])

    def _hidden(self) -> list[bool]:
        """For each that can be either. A pin is always the GM's alone."""
        selection = self._stage.selection
        return [
            *(each.hidden for each in self.figures),
            *(ink.secret for ink in selection.inks.values()),
            *(each.hidden for each in selection.objects.values() if each.kind != "pin"),
        ]

    @property
    def can_hide(self) -> bool:
        return bool(self._hidden())

    @property
    def is_hidden(self) -> bool:
        return self.can_hide and all(self._hidden())

    def toggle_hidden(self) -> None:
        hide, selection = not self.is_hidden, self._stage.selection
        self.do(
            [
                *(SetHidden(id, hide) for id in self.ids),
                *(Draw(replace(ink, secret=hide), id) for id, ink in selection.inks.items()),
                *(
                    EditObject(id, hidden=hide)
                    for id, each in selection.objects.items()
                    if each.kind != "pin"
                ),
            ]
        )

    @property
    def has_light(self) -> bool:
        return self.all(lambda each: each.light)

    def toggle_torch(self) -> None:
        """Whoever has a light already keeps it while the others light theirs."""
        lit = not self.has_light
        self.do(torch(each.id, lit) for each in self.figures if bool(each.light) != lit)

    def list_lights(self, menu: QMenu) -> None:
        usual, names = usual_lights(self._stage.knowledge.rules), self._stage.wording.light.kinds()
        for key in ("candle", "torch", "lantern", "magic"):
            is_theirs = {each.light for each in self.figures} == {usual[key]}
            menu_item(menu, names[key], partial(self._carry, usual[key]), is_theirs)
        menu_item(menu, self.tr("Other radii…"), partial(self._ask_radii, usual["torch"]))
        for action in menu.actions():
            action.setEnabled(bool(self.figures))

    def _carry(self, light: Light) -> None:
        self.do(CarryLight(id, light.bright, light.dim, light.colour) for id in self.ids)

    def _ask_radii(self, otherwise: Light) -> None:
        now = next((each.light for each in self.figures if each.light), otherwise)
        near = self._near or self._stage.rect().center()
        ask_radii(self._stage, now, near, lambda bright, dim: self._carry(Light(bright, dim, now.colour)))

    def toggle_bystander(self) -> None:
        leave = not self.all(lambda each: each.bystander)
        self.do(SetBystander(id, leave) for id in self.ids)

    def toggle_on_map(self) -> None:
        if self.all(lambda each: each.place):
            self.do(Lift(id) for id in self.ids)
        else:
            absent = [each for each in self.figures if not each.place]
            # If both foes and others are being placed, the foes go 6 m to the right.
            apart = 6 * (len({each.side == "foe" for each in absent}) > 1)

            def places(at: Point | None) -> list[Part]:
                return [
                    Place(each.id, shifted(at, (apart * (each.side == "foe"), 0)), True)
                    for each in absent
                    if at
                ]

            Arrivals(self._stage).bring_in(places, on_map=True)

    @property
    def is_one_group(self) -> bool:
        return self.all(lambda each: each.group) and len({each.group for each in self.figures}) == 1

    def toggle_group(self) -> None:
        self.do([Ungroup(self.ids) if self.is_one_group else Group(self.ids)])

    def share(self) -> None:
        self.do(Share(id, self.ids[-1]) for id in self.ids[:-1])

    def ambush(self, deny_defence: bool) -> None:
        self.do([Ambush(self.ids, deny_defence)])

    def shift_in_order(self, by: int) -> None:
        rows = [[figure.id for figure in row] for row in self._stage.knowledge.lineup()]
        place = next((index for index, row in enumerate(rows) if self.ids[0] in row), None)
        if place is not None and 0 <= place + by < len(rows):
            after = place + 1 if by > 0 else place - 2
            self.do([Reorder(self.ids[0], rows[after][0] if after >= 0 else None)])

    def _ask(self, question: str, answered: Callable[[str], object]) -> None:
        stage = self._stage
        if figures := self.figures:
            words = question.format(name=stage.wording.terms.row(figures))
            stage.commands.ask(words, self._near or stage.rect().center(), answered)

    def ask_damage(self) -> None:
        def answered(typed: str) -> None:
            if typed.strip().startswith("="):
                read = self._stage.wording.terms.read_whole
                health = read(typed.strip()[1:], self.tr("Health"), 0, MAX_HEALTH)
                self.health.set(self.ids, health, self._near)
            else:
                self.health.change(self.ids, typed, self._near)

        self._ask(self.tr("{name}: 3 takes 3 health, +3 heals 3, and =3 sets it to 3."), answered)

    def ask_initiative(self) -> None:
        def answered(typed: str) -> None:
            number = self._stage.wording.terms.read_whole(typed, self.tr("Initiative"), -LIMIT, LIMIT)
            self.do(SetInitiative(id, number) for id in self._one_of_each_group())

        self._ask(self.tr("Initiative of {name}:"), answered)

    def roll_initiative(self) -> None:
        self.do(SetInitiative(id) for id in self._one_of_each_group())

    def _one_of_each_group(self) -> list[str]:
        return list(
            {
                each.group if each.group and each.initiative is not None else each.id: each.id
                for each in self.figures
            }.values()
        )

    def add_penalties(self, count: int) -> None:
        self.do(SetPenalties(each.id, max(0, each.penalties + count)) for each in self.figures)

    def toggle_condition(self, key: str) -> None:
        on = not self.all(lambda each: key in each.conditions)
        self.do(SetCondition(id, key, on) for id in self.ids)

    def ask_rounds(self, key: str) -> None:
        def answered(typed: str) -> None:
            rounds = self._stage.wording.terms.read_whole(typed, self.tr("Rounds"), 1, LIMIT)
            self.do(SetCondition(id, key, True, rounds) for id in self.ids)

        self._ask(self.tr("{name}: for how many rounds?"), answered)

    def list_conditions(self, menu: QMenu) -> None:
        rules, terms = self._stage.knowledge.rules, self._stage.wording.terms
        for key, condition in rules.conditions.items():
            has = bool(self.figures) and all(key in each.conditions for each in self.figures)
            menu_item(
                menu, terms.condition(rules, key, condition.rounds), partial(self.toggle_condition, key), has
            )
        for key, condition in missing_conditions(rules).items():
            give = [SetCondition(id, key, meaning=condition) for id in self.ids]
            menu_item(menu, terms.name(condition.name), partial(self.do, give), False)
        timed = menu.addMenu(self.tr("For a number of rounds"))
        for key in rules.conditions:
            menu_item(timed, f"{terms.condition(rules, key)}…", partial(self.ask_rounds, key))
        for action in menu.actions():
            action.setEnabled(bool(self.figures))

    def rest(self) -> None:
        """Those selected, or else the party."""
        figures = self._stage.knowledge.figures
        if ids := self.ids or tuple(id for id, each in figures.items() if each.side == "party"):
            self.do([Rest(ids)])

    def list_players(self, menu: QMenu) -> None:
        """One that is given to a player becomes an ally."""
        heroes = {id: each.name for id, each in self._stage.knowledge.figures.items() if each.side == "party"}
        for hero, name in ((None, self.tr("The GM")), *heroes.items()):
            allied = [EditCreature(id, side="ally") for id in self.ids if hero]
            give = partial(self.do, [*allied, *(GiveAlly(id, hero) for id in self.ids)])
            is_theirs = bool(self.figures) and all(each.player == hero for each in self.figures)
            menu_item(menu, name, give, is_theirs).setEnabled(self.all(lambda each: each.side != "party"))

    def save_to_bestiary(self) -> None:
        """An entry of the same name is replaced."""
        terms = self._stage.wording.terms
        keys = {terms.name(species.name): key for key, species in self._game.campaign.bestiary.items()}
        saved = {
            each.stem: Species(each.stem, each.side, each.sheet, each.notes)
            for each in self.figures
            if each.sheet
        }
        self.do(
            SaveSpecies(keys.get(name) or secrets.token_hex(6), species) for name, species in saved.items()
        )
        words = (
            self.tr("Replaced in the bestiary: {names}. Undo brings the old entry back.")
            if saved.keys() & keys
            else self.tr("Added to the bestiary: {names}")
        )
        self._stage.say(words.format(names=", ".join(saved)), near=self._near)
