"""A battle in brief, from what one viewer knows of its end and has heard of its course."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from battlemat_core.knowledge.battle import Knowledge
from battlemat_core.knowledge.figures import Figure
from battlemat_core.knowledge.tally import Score, tally_of
from battlemat_core.model.creature import are_friends
from battlemat_core.model.events import Event, Mention
from battlemat_core.model.events.actions import Affected
from battlemat_core.model.events.attacks import Attacked, Hurt
from battlemat_core.model.events.creatures import ConditionHurt, HealthChanged, HealthSet

MOST_HIGHLIGHTS = 4
FEWEST_ATTACKS = 3  # to call someone accurate


class Hero(NamedTuple):
    figure: Figure
    score: Score


class Highlight(NamedTuple):
    kind: Literal["lost", "hardest", "felled", "last", "accurate", "rose", "suffered"]
    who: str
    whom: str = ""
    amount: int = 0
    out_of: int = 0


class Recap(NamedTuple):
    known: Knowledge
    rounds: int
    heroes: list[Hero]  # those who dealt most come first
    fallen: dict[str, int]  # how many of each name, in the order that they fell
    highlights: list[Highlight]


class _Blow(NamedTuple):
    by: Mention | None
    whom: Mention
    damage: int
    dropped: bool


def _blows(events: Sequence[Event]) -> Iterator[_Blow]:
    for event in events:
        match event:
            case Attacked():
                yield _Blow(event.who, event.whom, event.exchange.damage, event.exchange.dropped)
            case Affected():
                yield _Blow(event.by, event.who, event.damage or 0, event.dropped)
            case Hurt() | ConditionHurt() | HealthChanged():
                yield _Blow(None, event.who, event.damage, event.dropped)
            case HealthSet():
                yield _Blow(None, event.who, 0, event.dropped)


def recap_of(known: Knowledge, events: Sequence[Event], rounds: int) -> Recap:
    scores, blows = tally_of(events, known.figures.values()).scores, list(_blows(events))
    heroes = [Hero(each, scores[id]) for id, each in known.figures.items() if each.side == "party"]
    heroes.sort(key=lambda each: (-each.score.dealt, each.figure.name, -each.score.taken))
    fell = {each.whom.id: each.whom for each in blows if each.dropped}
    fallen = Counter[str]()
    for id, who in fell.items():
        if (figure := known.figures.get(id)) is None:
            # The GM has cleared it away, or it lies out of sight.
            stem, _, number = who.name.rpartition(" ")
            fallen[stem if stem and number.isdecimal() else who.name] += 1
        elif figure.down:
            fallen[figure.stem] += 1
    highlights = list(_highlights(known, heroes, blows))[:MOST_HIGHLIGHTS]
    return Recap(known, rounds, heroes, dict(fallen), highlights)


def _highlights(known: Knowledge, heroes: list[Hero], blows: list[_Blow]) -> Iterator[Highlight]:
    def name(who: Mention | None) -> str:
        return known.figures.get(who.id, who).name if who else ""

    def is_ours(who: Mention) -> bool:
        return are_friends("party", who.side)

    by_party = [each for each in blows if each.by and each.by.side == "party" and not is_ours(each.whom)]
    on_party = [each for each in blows if each.by and each.whom.side == "party"]
    is_lost = bool(heroes) and all(each.figure.down for each in heroes)
    if is_lost:
        yield Highlight("lost", "")
    if (hardest := max(by_party, key=lambda each: each.damage, default=None)) and hardest.damage:
        yield Highlight("hardest", name(hardest.by), name(hardest.whom), hardest.damage)
    if (best := max(heroes, key=lambda each: each.score.felled, default=None)) and best.score.felled > 1:
        yield Highlight("felled", best.figure.name, amount=best.score.felled)
    fell = {each.whom.id for each in blows if each.dropped}
    if rose := [each.figure.name for each in heroes if each.figure.id in fell and not each.figure.down]:
        yield Highlight("rose", ", ".join(rose))
    last = next((each for each in blows[::-1] if each.dropped and not is_ours(each.whom)), None)
    if last and last in by_party and last is not hardest and not is_lost:
        yield Highlight("last", name(last.by), name(last.whom))
    if (worst := max(on_party, key=lambda each: each.damage, default=None)) and worst.damage:
        yield Highlight("suffered", name(worst.by), name(worst.whom), worst.damage)
    busy = [each for each in heroes if each.score.attacks >= FEWEST_ATTACKS and each.score.hits]
    if best := max(busy, key=lambda each: each.score.hits / each.score.attacks, default=None):
        yield Highlight("accurate", best.figure.name, amount=best.score.hits, out_of=best.score.attacks)
