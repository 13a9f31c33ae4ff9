"""Damage dealt and taken, added up from the events that one viewer has heard of."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from battlemat_core.knowledge.figures import Figure
from battlemat_core.model.creature import are_friends
from battlemat_core.model.events import Event, Mention
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.events.attacks import Attacked, Hurt
from battlemat_core.model.events.creatures import ConditionHealed, ConditionHurt, HealthChanged, HealthSet


@dataclass
class Score:
    """Damage counts as rolled. Cut to the health that was left, it would give a foe's health away."""

    who: Mention  # as last mentioned
    attacks: int = 0  # not on friends; a blast is an attack on each creature in it
    hits: int = 0
    dealt: int = 0
    felled: int = 0
    taken: int = 0
    healed: int = 0


@dataclass
class Tally:
    scores: dict[str, Score] = field(default_factory=dict)  # by id, since names and numbers change
    # What is to nobody's credit. With these, all that was dealt equals all that was taken.
    by_friends: int = 0
    by_the_unseen: int = 0
    by_the_gm: int = 0
    by_conditions: int = 0

    @property
    def is_blank(self) -> bool:
        return not any(each.attacks or each.taken or each.healed for each in self.scores.values())

    def score_of(self, who: Mention) -> Score:
        score = self.scores.setdefault(who.id, Score(who))
        score.who = who
        return score


def tally_of(events: Iterable[Event], figures: Iterable[Figure] = ()) -> Tally:
    """The heroes among `figures` have a score even if they did nothing."""
    tally = Tally()
    for hero in sorted((each for each in figures if each.side == "party"), key=lambda each: each.name):
        tally.score_of(Mention(hero.id, hero.name, hero.side, not hero.unseen))
    for event in events:
        match event:
            case Attacked(who=who, whom=whom, exchange=exchange) if are_friends(who.side, whom.side):
                tally.score_of(who)
                tally.score_of(whom).taken += exchange.damage
                tally.by_friends += exchange.damage
            case Attacked(who=who, whom=whom, exchange=exchange):
                attacker = tally.score_of(who)
                attacker.attacks += 1
                attacker.hits += exchange.result != "miss"
                attacker.dealt += exchange.damage
                attacker.felled += exchange.dropped
                tally.score_of(whom).taken += exchange.damage
            case Hurt(who=who, damage=damage):
                tally.score_of(who).taken += damage
                tally.by_the_unseen += damage
            case Affected(who=who, by=by):
                tally.score_of(who).taken += event.damage or 0
                tally.score_of(who).healed += event.healed or 0
                if by and are_friends(by.side, who.side):
                    tally.by_friends += event.damage or 0
                elif by and event.damage is not None:
                    tally.score_of(by).dealt += event.damage
                    tally.score_of(by).felled += event.dropped
                else:
                    tally.by_the_unseen += event.damage or 0
            case ConditionHurt(who=who, damage=damage):
                tally.score_of(who).taken += damage
                tally.by_conditions += damage
            case ConditionHealed(who=who, healed=healed):
                tally.score_of(who).healed += healed
            case HealthSet(who=who, health=health, before=before, by=by) if by < 0 or health != before:
                damage = max(0, -by or before - health)
                tally.score_of(who).healed += max(0, health - before)
                tally.score_of(who).taken += damage
                tally.by_the_gm += damage
            case HealthChanged(who=who, damage=damage, healed=healed):
                tally.score_of(who).healed += healed
                tally.score_of(who).taken += damage
                tally.by_the_gm += damage
    return tally
