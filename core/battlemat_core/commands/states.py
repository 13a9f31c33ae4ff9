"""Setting by hand what the rules would otherwise keep: health, penalty tokens and conditions."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands.conditions import hurt, set_condition
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.commands.health import change_health
from battlemat_core.model.events.creatures import Added, HealthSet, PenaltiesSet
from battlemat_core.model.ruleset import Condition
from battlemat_core.model.values import MAX_HEALTH, Health, Id, Rating, Rounds
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.coherence import check_ruleset


class SetHealth(Do, frozen=True, tag="set_health"):
    id: Id
    health: Health

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        most = sheets.max_health(draft.rules, draft.sheet(self.id))
        if self.health > most:
            raise Refusal("bad_request", "health", name=draft.name(self.id), limit=most)
        draft.tell(HealthSet(draft.mention(self.id), self.health, draft.creatures[self.id].health))
        change_health(draft, self.id, self.health)


class ChangeHealth(Do, frozen=True, tag="change_health"):
    """Damage, which armour does not stop, or healing. It stops at 0 and at full health."""

    id: Id
    by: Annotated[int, Meta(ge=-MAX_HEALTH, le=MAX_HEALTH)]

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        creature, most = draft.creatures[self.id], sheets.max_health(draft.rules, draft.sheet(self.id))
        health = min(most, creature.health + self.by)
        if self.by < 0:
            health = max(0, creature.health + min(0, self.by + creature.temporary))
        # A copy that is pasted with its wounds has not been hurt in this battle.
        if not any(isinstance(each, Added) and each.who.id == self.id for each in draft.events):
            draft.tell(HealthSet(draft.mention(self.id), health, creature.health, self.by))
        if self.by >= 0:
            change_health(draft, self.id, health)
        else:
            hurt(draft, self.id, -self.by)


class SetPenalties(Do, frozen=True, tag="set_penalties"):
    id: Id
    penalties: Rating

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        draft.edit(self.id, penalties=self.penalties)
        draft.tell(PenaltiesSet(draft.mention(self.id), self.penalties))


class SetCondition(Do, frozen=True, tag="set_condition"):
    id: Id
    condition: Id
    on: bool = True
    rounds: Rounds | None = None  # by default, as long as the ruleset says
    meaning: Condition | None = None  # it joins the rules, if they have no such condition

    def apply(self, draft: Draft) -> None:
        draft.require(self.id)
        if self.meaning and self.condition not in draft.rules.conditions:
            rules = replace(draft.rules, conditions={**draft.rules.conditions, self.condition: self.meaning})
            check_ruleset(rules)
            draft.rules = rules
        sheets.check_condition(draft.rules, self.condition)
        set_condition(draft, self.id, self.condition, self.on, self.rounds)
