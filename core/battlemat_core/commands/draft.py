"""A campaign while one command works on it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from battlemat_core.geometry import Point
from battlemat_core.model.actor import Actor
from battlemat_core.model.battle import Battle, Fight, Token
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.creature import Creature
from battlemat_core.model.events import Event
from battlemat_core.model.level import FIRST_LEVEL
from battlemat_core.model.values import Record
from battlemat_core.refusal import Fact, Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.heights import relief_of
from battlemat_core.rules.token_index import TokenIndex, token_index_of

Reply = dict[str, Fact | Point]
# Who is in sight is worked out again when any other field of a token, creature, battle or level changes.
HARMLESS_TO_SIGHT = {
    "actions", "areas", "attacks_left", "spent", "temporary", "base", "frame", "handout",
    "look", "surfaces", "turn",
    "ambushing", "background", "bystander", "delayed", "explored", "extra_moves",
    "fight", "group", "hastes", "holds", "initiative", "kept_roll", "last_weapon", "metres", "name",
    "notes", "number", "penalties", "seen", "shares", "waiting", "wanted_rolls",
}  # fmt: skip


# Nor does the index of tokens look at these.
HARMLESS_TO_INDEX = HARMLESS_TO_SIGHT - {"holds", "shares"}


class PartyWalk(NamedTuple):
    id: str
    level: str
    points: tuple[Point, ...]


class Draft(Battlefield):
    """Works on its own copies of the tables, so a command that is refused halfway has changed nothing."""

    creatures: dict[str, Creature]

    def __init__(
        self, campaign: Campaign, battle: str, actor: Actor, random: Random, level: str | None = None
    ) -> None:
        super().__init__(campaign, battle, level)
        self.actor, self.random = actor, random
        self.creatures, self._first_creatures = dict(campaign.creatures), campaign.creatures
        self.bestiary = dict(campaign.bestiary)
        self.battles, self.handouts = dict(campaign.battles), campaign.handouts
        self.events: list[Event] = []
        self.waived: list[Refusal] = []  # what the GM has overruled
        self.party_walks: list[PartyWalk] = []  # the ways that heroes have gone, looking round
        self._touched: set[str] = set()  # creatures changed since the token index was last updated
        self.switch_battle(battle)

    def switch_battle(self, battle: str) -> None:
        """Go on in another battle."""
        if self.battle.id in self.battles:
            self.battles[self.battle.id] = self.battle
        other, self._seen, self._token_index = self.battles[battle], None, None
        levels = {id: replace(level, drawings=dict(level.drawings)) for id, level in other.levels.items()}
        self.battle = replace(other, tokens=dict(other.tokens), levels=levels)
        self.level_id = self.level_id if self.level_id in levels else FIRST_LEVEL

    @contextmanager
    def visiting(self, level: str) -> Iterator[None]:
        """Work on another level for a while."""
        before, self.level_id = self.level_id, level
        try:
            yield
        finally:
            self.level_id = before

    def each_level(self) -> Iterator[str]:
        for level in self.battle.levels_in_order():
            with self.visiting(level):
                yield level

    def levels_above_the_first(self) -> Iterator[str]:
        """None unless the first is at hand."""
        if self.level.number == 0:
            yield from (level for level in self.each_level() if self.level.number > 0)

    @property
    def token_index(self) -> TokenIndex:
        # It gets copies of the tables, which go on changing here.
        if self._token_index is None or self._token_index.rules is not self.rules:
            self._token_index = token_index_of(self.rules, dict(self.tokens), dict(self.creatures))
        elif self._touched:
            self._token_index = self._token_index.after(
                dict(self.tokens), dict(self.creatures), self._touched
            )
        else:
            return self._token_index
        self._touched.clear()
        return self._token_index

    def on(self, level: str) -> Battlefield:
        # The copy must not take the note of who has changed away from this one.
        other = super().on(level)
        if isinstance(other, Draft) and other is not self:
            other._touched = set()
        return other

    def finish(self) -> Campaign:
        battles = self.battles | {self.battle.id: self.battle}
        # A table that stays the very same object is not searched for changes by anyone.
        creatures = self._first_creatures if self.creatures == self._first_creatures else self.creatures
        return Campaign(self.rules, self.bestiary, creatures, battles, self.own_dice, self.handouts)

    def go_on(self) -> Campaign:
        """Get ready for another command. Returns the campaign as it stands, which that will not change."""
        self.events, self.waived, self.party_walks = [], [], []
        battles = self.battles | {self.battle.id: replace(self.battle, tokens=dict(self.battle.tokens))}
        return Campaign(
            self.rules, self.bestiary, dict(self.creatures), battles, self.own_dice, self.handouts
        )

    def each_battle_of(self, id: str | None) -> Iterator[None]:
        """Turn to each battle that a creature is in, or to every battle, ending with this one."""
        here, level = self.battle.id, self.level_id
        if len(self.battles) == 1:
            yield
            return
        for battle in [
            *(key for key, each in self.battles.items() if key != here and (id is None or id in each.tokens)),
            here,
        ]:
            self.level_id = level
            self.switch_battle(battle)
            yield

    def other_battles_of(self, id: str) -> list[Battle]:
        return [each for each in self.battles.values() if each.id != self.battle.id and id in each.tokens]

    def new_id(self) -> str:
        return f"{self.random.getrandbits(48):012x}"

    def new_seed(self) -> int:
        return self.random.getrandbits(48)

    def _edited(self, fields: Iterable[str]) -> None:
        if not HARMLESS_TO_SIGHT.issuperset(fields):
            self._seen = None

    def set_token(self, id: str, token: Token | None) -> None:
        if token:
            self.battle.tokens[id] = token
        else:
            del self.battle.tokens[id]
        self._touched.add(id)
        self._seen = None

    def edit(self, id: str, **changes: Any) -> None:
        token = self.battle.tokens[id] = replace(self.battle.tokens[id], **changes)
        if HARMLESS_TO_INDEX.issuperset(changes):
            return
        if token.at and not changes.keys().isdisjoint(("at", "level", "height", "aloft")):
            ground = relief_of(self.battle.levels[token.level].heights).at(token.at)
            token = replace(token, height=max(ground, token.height) if token.aloft else ground)
        self.battle.tokens[id] = token
        self._touched.add(id)
        self._edited(changes)

    def edit_creature(self, id: str, **changes: Any) -> None:
        was = self.creatures[id]
        self.creatures[id] = now = replace(was, **changes)
        # A wound that fells nobody changes neither room nor sight.
        if bool(was.health) != bool(now.health) or not HARMLESS_TO_INDEX.issuperset(
            changes.keys() - {"health"}
        ):
            self._touched.add(id)
            self._edited(changes)

    def edit_battle(self, **changes: Any) -> None:
        self.battle = replace(self.battle, **changes)
        self._edited(changes)

    def edit_level(self, **changes: Any) -> None:
        levels = self.battle.levels | {self.level_id: replace(self.level, **changes)}
        self.battle = replace(self.battle, levels=levels)
        self._edited(changes)

    @property
    def fight(self) -> Fight:
        if self.battle.fight is None:
            raise Refusal("not_now", "no_fight")
        return self.battle.fight

    def edit_fight(self, **changes: Any) -> None:
        self.battle = replace(self.battle, fight=replace(self.fight, **changes))

    def insist(self, objections: Sequence[Refusal], overrule: bool) -> None:
        """Raise the first, or with `overrule` the first that even the GM cannot waive."""
        for refusal in objections:
            if not (overrule and refusal.can_overrule):
                raise refusal
        self.waived += objections

    def put(self, id: str, at: Point | None, **changes: Any) -> None:
        """A rider and its mount are always in one place."""
        for each in self.pair(id):
            self.edit(each, at=at, **changes)

    def tell(self, event: Event) -> None:
        self.events.append(event)


class Do(Record, frozen=True, kw_only=True, tag_field="do"):
    """The base of commands. A command's tag is the `do` of the scripting protocol."""


class Command(Protocol):
    def apply(self, draft: Draft) -> Reply | None:
        """Change the draft, or raise a `Refusal`."""
