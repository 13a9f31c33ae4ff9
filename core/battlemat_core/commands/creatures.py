"""Bringing creatures into a battle, taking them out, hiding them and changing their health."""

from msgspec import field

from battlemat_core.commands import numbering, seating, turns
from battlemat_core.commands.draft import Do, Draft, Reply
from battlemat_core.geometry import Point, WorldPoint
from battlemat_core.model.battle import Token
from battlemat_core.model.creature import Creature, Sheet, Side, Weapons
from battlemat_core.model.values import MAX_CREATURES, Health, Id, Name, Rating, Size, Speed
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets


def enter(draft: Draft, creature: Creature, at: Point | None, hidden: bool, nearest: bool) -> None:
    if len(draft.tokens) >= MAX_CREATURES:
        raise Refusal("bad_request", "crowd", limit=MAX_CREATURES)
    draft.creatures[creature.id] = creature
    draft.battle.tokens[creature.id] = Token(hidden=hidden)
    if at is not None:
        draft.edit(creature.id, at=seating.free_place(draft, creature.id, at, nearest))
    if not hidden:
        turns.join(draft, creature.id)


class Add(Do, frozen=True, tag="add"):
    id: Id
    name: Name | None = None
    at: WorldPoint | None = None
    side: Side = "foe"
    size: Size | None = None
    hidden: bool = False
    speed: Speed | None = None
    armour: Rating = 0
    attributes: dict[Id, Rating] = field(default_factory=dict)
    skills: dict[Id, Rating] = field(default_factory=dict)
    weapons: Weapons = ()
    icon: Id | None = None

    def apply(self, draft: Draft) -> None:
        if self.id in draft.creatures:
            raise Refusal("bad_request", "id_in_use", id=self.id)
        size = self.size or draft.rules.ordinary.size
        sheet = Sheet(size, self.attributes, self.skills, self.weapons, self.armour, self.speed, self.icon)
        sheets.check_sheet(draft.rules, sheet)
        health = sheets.max_health(draft.rules, sheet)
        creature = Creature(self.id, self.name or self.id, self.side, sheet, health)
        enter(draft, creature, self.at, self.hidden, nearest=False)
        draft.tell("added", self.id)


class Summon(Do, frozen=True, tag="summon"):
    """A new, numbered creature from the bestiary, as near to `at` as there is room."""

    species: Id
    name: Name  # in the GM's language, which the core does not know
    at: WorldPoint | None = None
    side: Side | None = None
    hidden: bool = False

    def apply(self, draft: Draft) -> Reply:
        species = draft.bestiary.get(self.species)
        if species is None:
            raise Refusal("unknown", "species", id=self.species)
        health = sheets.max_health(draft.rules, species.sheet)
        creature = Creature(draft.new_id(), self.name, self.side or species.side, species.sheet, health)
        enter(draft, creature, self.at, self.hidden, nearest=True)
        numbering.number_last(draft, [creature.id])
        draft.tell("added", creature.id)
        return {"id": creature.id}


class Bring(Do, frozen=True, tag="bring"):
    """A creature from another battle, wounds and all, as near to `at` as there is room."""

    id: Id
    at: WorldPoint | None = None

    def apply(self, draft: Draft) -> None:
        if self.id in draft.tokens:
            raise Refusal("bad_request", "id_in_use", id=self.id)
        elsewhere = draft.other_battles_of(self.id)
        if not elsewhere:
            raise Refusal("unknown", "creature", id=self.id)
        tokens = [battle.tokens[self.id] for battle in elsewhere]
        enter(draft, draft.creatures[self.id], self.at, all(token.hidden for token in tokens), nearest=True)
        if any(token.number for token in tokens):
            numbering.number_last(draft, [self.id])
        draft.tell("added", self.id)


class Remove(Do, frozen=True, tag="remove"):
    id: Id

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.tell("removed", self.id)
        seating.break_holds(draft, self.id)
        rider = draft.rider_of(self.id)
        turns.leave(draft, {self.id})
        del draft.battle.tokens[self.id]
        if rider:
            seating.unseat(draft, rider)
        if not draft.other_battles_of(self.id):
            del draft.creatures[self.id]


class SetHealth(Do, frozen=True, tag="set_health"):
    id: Id
    health: Health

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        most = sheets.max_health(draft.rules, draft.sheet(self.id))
        if self.health > most:
            raise Refusal("bad_request", "health", name=draft.name(self.id), limit=most)
        draft.tell("health", self.id, health=self.health, before=draft.creatures[self.id].health)
        seating.change_health(draft, self.id, self.health)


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
            if not self.hidden:
                if token.number is not None and not token.seen:
                    numbering.number_last(draft, [id])
                turns.join(draft, id)
            elif not token.seen:
                numbering.close_gap(draft, id)
                turns.leave(draft, {id})
            draft.tell("hidden" if self.hidden else "revealed", id, public=not self.hidden)
