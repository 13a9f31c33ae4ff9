"""Bringing creatures into a battle, taking them out and hiding them."""

from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from battlemat_core.commands import numbering, placement, turns, wanted_rolls
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.battle import Duration, Token
from battlemat_core.model.creature import (
    Actions,
    Creature,
    Resistances,
    Sheet,
    Side,
    Strikes,
    Temper,
    Weapons,
)
from battlemat_core.model.events.creatures import Added, Forgotten, Hidden, Removed, Revealed
from battlemat_core.model.values import (
    MAX_CREATURES,
    MAX_CROWD,
    Amount,
    Amounts,
    FullHealth,
    Health,
    Id,
    Modifier,
    Name,
    Notes,
    Rounds,
    Size,
    Speed,
)
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.outfitting import unarmoured


def enter(draft: Draft, creature: Creature, token: Token, at: Point | None, nearest: bool = True) -> None:
    if len(draft.tokens) >= MAX_CREATURES:
        raise Refusal("bad_request", "crowd", limit=MAX_CREATURES)
    draft.creatures[creature.id] = creature
    draft.set_token(creature.id, token)
    if at is not None:
        draft.edit(
            creature.id, at=placement.free_place(draft, creature.id, at, nearest), level=draft.level_id
        )
    if token.number:
        numbering.number_last(draft, [creature.id])
    if draft.is_in_sight(creature.id):
        turns.join(draft, creature.id)
    draft.tell(Added(draft.mention(creature.id)))


def discard_if_unneeded(draft: Draft, id: str, token: Token) -> None:
    """For one that has left this battle. A hero with a name stays in the campaign, to be brought back."""
    if draft.other_battles_of(id):
        return
    if draft.creatures[id].side != "party" or token.number:
        del draft.creatures[id]
    else:
        draft.edit_creature(id, conditions=tuple(token.endless_conditions))


class Add(Do, frozen=True, tag="add"):
    id: Id
    name: Name | None = None
    at: WorldPoint | None = None
    side: Side = "foe"
    size: Size | None = None
    hidden: bool = False
    speed: Speed | None = None
    max_health: FullHealth | None = None
    armour: Amount | None = None
    attributes: dict[Id, Modifier] = field(default_factory=dict)
    skills: dict[Id, Modifier] = field(default_factory=dict)
    weapons: Weapons = ()
    actions: Actions = ()
    resources: Amounts = field(default_factory=dict)
    resists: Resistances = field(default_factory=dict)
    attacks: Strikes = 1
    icon: Id | None = None
    dark_sight: Speed = 0
    flies: bool = False
    temper: Temper = "bold"

    def apply(self, draft: Draft) -> None:
        if self.id in draft.tokens or draft.other_battles_of(self.id):
            raise Refusal("bad_request", "id_in_use", id=self.id)
        size = self.size or draft.rules.ordinary.size
        sheet = Sheet(
            size,
            self.attributes,
            self.skills,
            self.weapons,
            unarmoured(draft.rules) if self.armour is None else self.armour,
            self.icon,
            speed=self.speed,
            max_health=self.max_health,
            actions=self.actions,
            resources=self.resources,
            resists=self.resists,
            attacks=self.attacks,
            dark_sight=self.dark_sight,
            flies=self.flies,
            temper=self.temper,
        )
        sheets.check_sheet(draft.rules, sheet)
        health = sheets.max_health(draft.rules, sheet)
        creature = Creature(self.id, self.name or self.id, self.side, sheet, health)
        enter(draft, creature, Token(hidden=self.hidden), self.at, nearest=False)


class Create(Do, frozen=True, tag="create"):
    """A new creature with a whole sheet, as near to `at` as there is room."""

    name: Name
    side: Side
    sheet: Sheet
    at: WorldPoint | None = None
    hidden: bool = False
    numbered: bool = False
    group: Id | None = None
    wounds: Health = 0
    notes: Notes = ""
    as_is: bool = False  # a sheet that other rules may have made keeps what these do not know
    conditions: dict[Id, Rounds | None] = field(default_factory=dict)
    id: Id | None = None

    def apply(self, draft: Draft) -> Reply:
        sheets.check_sheet(draft.rules, self.sheet, since=self.sheet if self.as_is else None)
        health = max(0, sheets.max_health(draft.rules, self.sheet) - self.wounds)
        if self.id in draft.creatures:
            raise Refusal("bad_request", "id_in_use", id=self.id or "")
        creature = Creature(self.id or draft.new_id(), self.name, self.side, self.sheet, health, self.notes)
        for key in self.conditions if not self.as_is else ():
            sheets.check_condition(draft.rules, key)
        known = {
            key: Duration(rounds) for key, rounds in self.conditions.items() if key in draft.rules.conditions
        }
        token = Token(
            hidden=self.hidden, number=1 if self.numbered else None, group=self.group, conditions=known
        )
        enter(draft, creature, token, self.at)
        return {"id": creature.id}


class Summon(Do, frozen=True, tag="summon"):
    """Numbered creatures from the bestiary, around `at`. Several come as one group."""

    species: Id
    name: Name  # in the GM's language, which the core does not know
    at: WorldPoint | None = None
    side: Side | None = None
    hidden: bool = False
    count: Annotated[int, Meta(ge=1, le=MAX_CROWD)] = 1

    def apply(self, draft: Draft) -> Reply:
        species = draft.bestiary.get(self.species)
        if species is None:
            raise Refusal("unknown", "species", id=self.species)
        side, group = self.side or species.side, draft.new_id() if self.count > 1 else None
        one = Create(
            self.name, side, species.sheet, self.at, self.hidden, True, group, notes=species.notes, as_is=True
        )
        first = one.apply(draft)
        places = placement.places_beside(draft, str(first["id"]), self.at) if self.at else iter(())
        for _ in range(self.count - 1):
            replace(one, at=next(places, self.at)).apply(draft)
        return first


class Bring(Do, frozen=True, tag="bring"):
    """One of the campaign's creatures, wounds and all, as near to `at` as there is room."""

    id: Id
    at: WorldPoint | None = None

    def apply(self, draft: Draft) -> None:
        if self.id in draft.tokens:
            raise Refusal("bad_request", "id_in_use", id=self.id)
        if self.id not in draft.creatures:
            raise Refusal("unknown", "creature", id=self.id)
        elsewhere = [battle.tokens[self.id] for battle in draft.other_battles_of(self.id)]
        hidden = bool(elsewhere) and all(token.hidden for token in elsewhere)
        number = 1 if any(token.number for token in elsewhere) else None
        creature = draft.creatures[self.id]
        keys = (*creature.conditions, *(key for token in elsewhere for key in token.endless_conditions))
        conditions = {key: Duration() for key in keys if key in draft.rules.conditions}
        token = Token(hidden=hidden, number=number, conditions=conditions)
        enter(draft, replace(creature, conditions=()), token, self.at)


class Remove(Do, frozen=True, tag="remove"):
    id: Id

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.tell(Removed(draft.mention(self.id)))
        placement.break_holds(draft, self.id)
        rider = draft.rider_of(self.id)
        turns.leave(draft, {self.id})
        wanted_rolls.drop_those_of(draft, self.id)
        discard_if_unneeded(draft, self.id, draft.tokens[self.id])
        draft.set_token(self.id, None)
        if rider:
            placement.unseat(draft, rider)


class Forget(Do, frozen=True, tag="forget"):
    """Drop from the campaign a hero who is in no battle."""

    id: Id

    def apply(self, draft: Draft) -> None:
        if self.id not in draft.creatures:
            raise Refusal("unknown", "creature", id=self.id)
        if self.id in draft.tokens or draft.other_battles_of(self.id):
            raise Refusal("not_now", "in_a_battle", name=draft.creatures[self.id].name)
        draft.tell(Forgotten(draft.creatures.pop(self.id).name))


class SetHidden(Do, frozen=True, tag="set_hidden"):
    """A rider and its mount are hidden and revealed together."""

    id: Id
    hidden: bool

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        for id in reversed(draft.pair(self.id)):
            token = draft.tokens[id]
            if token.hidden == self.hidden:
                continue
            draft.edit(id, hidden=self.hidden)
            numbering.follow_sight(draft, [id])
            if draft.is_in_sight(id):
                turns.join(draft, id)
            elif self.hidden and not token.seen and draft.acting() != [id]:
                turns.leave(draft, {id})
                draft.edit(id, kept_roll=token.initiative)
            draft.tell((Hidden if self.hidden else Revealed)(draft.mention(id)))
