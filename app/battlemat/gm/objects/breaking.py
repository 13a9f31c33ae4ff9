"""The rows of a prop's or a door's menu that give it health, damage it, strike it and mend it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import shapely
from msgspec.structs import replace
from PySide6.QtCore import QObject, QPoint
from PySide6.QtWidgets import QMenu

from battlemat.stage.stage import Stage
from battlemat.widgets.bubble import Offer
from battlemat.widgets.plain import caption, menu_item
from battlemat_core.commands import Together
from battlemat_core.commands.breaking import DamageObject, SetObjectHealth, StrikeObject
from battlemat_core.dice import Roll
from battlemat_core.model.events import Event
from battlemat_core.model.events.places import ObjectDamaged
from battlemat_core.model.values import MAX_HEALTH
from battlemat_core.refusal import Refusal
from battlemat_core.rules.sheets import weapons

MOST_STRIKERS = 4
BESIDE = 2  # metres


def _heroes_beside(stage: Stage, id: str) -> list[str]:
    """The nearest first."""
    known = stage.knowledge
    outline = (
        shapely.LineString(known.walls[id].points)
        if id in known.walls
        else shapely.Polygon(known.objects[id].corners())
    )
    heroes = sorted(
        (outline.distance(shapely.Point(each.at)), each.id)
        for each in known.figures.values()
        if each.at and each.side == "party" and not each.down
    )
    return [hero for distance, hero in heroes if distance <= BESIDE]


def breaking_of(stage: Stage) -> "Breaking":
    """Its questions outlive a menu."""
    return stage.findChild(Breaking) or Breaking(stage)


def add_breaking(
    menu: QMenu, stage: Stage, ids: Sequence[str], near: QPoint, selected: Sequence[str] | None = None
) -> None:
    """It is struck by whoever has the turn or is `selected`, or else by a hero beside it."""
    known = stage.knowledge
    creatures = (*known.acting, *(stage.selection.creatures if selected is None else selected))
    strikers = [id for id in dict.fromkeys(creatures) if id in known.figures and not known.figures[id].down]
    strikers = strikers or _heroes_beside(stage, ids[0])
    breaking_of(stage).fill(menu, tuple(ids), near, strikers[:MOST_STRIKERS])


class Breaking(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._roll: Roll | None = None  # of the last strike
        stage.changed.connect(self._note_roll)

    def _note_roll(self, events: tuple[Event, ...]) -> None:
        self._roll = next((each.roll for each in events if isinstance(each, ObjectDamaged)), self._roll)

    def strike(self, id: str, attackers: Sequence[str], near: QPoint) -> None:
        """With the best weapon. What has no health is offered some first."""
        stage, health = self._stage, self._health(id)
        if health is None:
            offer = Offer(self.tr("Give it health…"), partial(self._ask_health, (id,), near))
            stage.say(self.tr("It has no health, so it cannot be struck."), [offer], near)
        elif health == 0:
            stage.commands.explain(Refusal("not_now", "broken"), near)
        elif strikers := attackers or _heroes_beside(stage, id):
            with stage.commands.explaining(near):
                self._begin(stage.seat.best_strike(strikers[0], id), near)
        else:
            stage.say(self.tr("First select whoever strikes"), near=near)

    def _dice(self, strike: StrikeObject) -> str:
        known, wording, roll = self._stage.knowledge, self._stage.wording, self._roll
        parts = [f"{known.figures[strike.id].name}: {wording.terms.weapon(known.rules, strike.weapon)}"]
        if roll and roll.is_rolled:
            faces = " ".join(map(str, roll.faces or ()))
            if roll.adds and faces:
                parts.append(faces + wording.log.added(roll))
            else:
                parts += [wording.terms.dice(roll.dice), faces, wording.log.result(roll)]
        return " · ".join(filter(None, parts))

    def _health(self, id: str) -> int | None:
        thing = self._stage.knowledge.walls.get(id) or self._stage.knowledge.objects.get(id)
        return thing.health if thing else None

    def fill(self, menu: QMenu, ids: tuple[str, ...], near: QPoint, strikers: list[str]) -> None:
        healths = [self._health(id) for id in ids]
        ask_health = partial(self._ask_health, ids, near)
        if all(each == 0 for each in healths):
            menu_item(menu, self.tr("Mend…"), ask_health)
            return
        if len(ids) == 1 and healths[0]:
            self._list_strikes(menu.addMenu(self.tr("Strike it with")), ids[0], near, strikers)
        if whole := tuple(id for id in ids if self._health(id)):
            menu_item(menu, self.tr("Damage…"), partial(self._ask_damage, whole, near))
        menu_item(menu, self.tr("Health…") if whole else self.tr("Give it health…"), ask_health)
        menu_item(menu, self.tr("Break it"), partial(self._set_health, ids, 0, near))

    def _set_health(self, ids: Sequence[str], health: int | None, near: QPoint) -> None:
        self._stage.commands.attempt(Together(tuple(SetObjectHealth(id, health) for id in ids)), near)

    def _number(self, typed: str, field: str) -> int:
        return self._stage.wording.terms.read_whole(typed, field, 0, MAX_HEALTH)

    def _ask_health(self, ids: Sequence[str], near: QPoint) -> None:
        def answered(typed: str) -> None:
            self._set_health(ids, self._number(typed, self.tr("Health")) if typed.strip() else None, near)

        question = self.tr("Its health. Left empty, it cannot be broken.")
        self._stage.commands.ask(question, near, answered, str(self._health(ids[0]) or ""))

    def _ask_damage(self, ids: Sequence[str], near: QPoint) -> None:
        def answered(typed: str) -> None:
            damage = self._number(typed, self.tr("Damage"))
            self._stage.commands.attempt(Together(tuple(DamageObject(id, damage) for id in ids)), near)

        self._stage.commands.ask(self.tr("How much damage?"), near, answered)

    def _list_strikes(self, menu: QMenu, id: str, near: QPoint, strikers: list[str]) -> None:
        known, terms = self._stage.knowledge, self._stage.wording.terms
        for figure in (known.figures[each] for each in strikers):
            for key in weapons(known.rules, figure.sheet) if figure.sheet else ():
                # A hold is no way to break anything.
                with suppress(Refusal):
                    pool = self._stage.seat.outlook(strike := StrikeObject(figure.id, id, key)).attack.attack
                    text = f"{figure.name}: {terms.weapon(known.rules, key)} · {terms.dice(pool.dice)}"
                    menu_item(menu, text, partial(self._begin, strike, near))
        if menu.isEmpty():
            menu.addAction(caption(self.tr("First select whoever strikes"))).setEnabled(False)

    def _begin(self, strike: StrikeObject, near: QPoint) -> None:
        """What stands against it is settled before any real dice are rolled."""
        stage, refusals = self._stage, self._stage.wording.refusals
        stage.selection.set([strike.id])
        with stage.commands.explaining(near):
            objections = stage.seat.outlook(strike).attack.objections
            if strike.overrule or not objections:
                self._go_on(strike, near)
                return
            ways = {self.tr("Do it anyway"): replace(strike, overrule=True)}
            if objections[0].case == "haste":
                ways = {refusals.haste_offer(objections[0]): replace(strike, haste=True)} | ways
            offers = [Offer(text, partial(self._begin, way, near)) for text, way in ways.items()]
            stage.say(
                refusals.messages(list(objections)),
                offers if objections[0].can_overrule else offers[:-1],
                near,
            )

    def _go_on(self, strike: StrikeObject, near: QPoint, asks: bool = True) -> None:
        stage, terms = self._stage, self._stage.wording.terms
        attack, wanted = stage.seat.outlook(strike)
        if not (wanted and asks):
            reply = stage.seat.submit(strike)
            words = self.tr("Damage: {damage}. Health left: {health}.")
            result = (words if reply["health"] else self.tr("Damage: {damage}. It breaks.")).format(**reply)
            stage.say(f"{self._dice(strike)}\n{result}", near=near)
            return

        def answered(typed: str) -> None:
            told = {str(wanted): self._number(typed, self.tr("Roll")) if typed.strip() else None}
            self._go_on(replace(strike, rolls=replace(strike.rolls, **told)), near, bool(typed.strip()))

        question = self.tr("{name} rolls {dice}. How many successes?")
        if wanted == "damage":
            question = self.tr("{name} hits. How much damage?")
        elif stage.knowledge.rules.die.adds:
            question = self.tr("{name} rolls {dice}. What is the total?")
        name, dice = stage.knowledge.figures[strike.id].name, terms.dice(attack.attack.dice)
        otherwise = self.tr("Left empty, it is rolled for them.")
        stage.commands.ask(f"{question.format(name=name, dice=dice)}\n{otherwise}", near, answered)
