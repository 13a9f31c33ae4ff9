"""Playing the last attack or action again with other rolls, and then the moves and ended turns since."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core import commands
from battlemat_core.commands import Applied, Together, actions, attack
from battlemat_core.commands.attack import Amendment, Rolls
from battlemat_core.commands.declare import Answer
from battlemat_core.commands.dice import roll_pool
from battlemat_core.commands.draft import Command, Draft, Reply
from battlemat_core.commands.fight import EndTurn
from battlemat_core.commands.movement import MAX_WAYPOINTS, Move
from battlemat_core.model.actor import Actor
from battlemat_core.model.aim import Hit, PendingAttack
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events import Event, Step
from battlemat_core.model.events.actions import Affected, Amended, ConditionRolled, Used
from battlemat_core.model.events.attacks import Attacked, Declared
from battlemat_core.model.events.creatures import Moved
from battlemat_core.model.events.levels import TookStairs
from battlemat_core.model.events.turns import TurnBegan, TurnEnded
from battlemat_core.refusal import Refusal
from battlemat_core.rules.actions import resisting_pool
from battlemat_core.rules.attack import assess
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.questions import question_of
from battlemat_core.storage.file import CampaignFile
from battlemat_core.storage.records import with_changes

MOST_STEPS = 200  # that are looked through for the last attack


class Amendable(NamedTuple):
    steps: list[Step]  # the attack or action, with the answers that it waited for
    later: list[Step]

    @property
    def events(self) -> list[Event]:
        return [event for step in self.steps for event in step.events]

    @property
    def last(self) -> Attacked | Used:
        return [event for event in self.events if isinstance(event, Attacked | Used)][-1]

    @property
    def affected(self) -> list[Affected]:
        return [event for event in self.events if isinstance(event, Affected) and not event.is_lasting]


def amendable(file: CampaignFile, battle: str) -> Amendable:
    steps, id = list[Step](), file.head
    while len(steps) < MOST_STEPS and (step := file.journal.step(id)):
        steps.insert(0, step)
        id = file.journal.parent(id)
        if step.battle == battle and any(isinstance(event, Attacked | Used) for event in step.events):
            break
    else:
        raise Refusal("not_now", "nothing_to_amend")
    own = 1
    while steps[0].is_answer and (before := file.journal.step(id)) and before.leaves_a_question:
        steps.insert(0, before)
        id, own = file.journal.parent(id), own + 1
    while steps[own:] and steps[own].is_answer:
        own += 1
    return Amendable(steps[:own], steps[own:])


class _AttackAgain(NamedTuple):
    attacks: Sequence[Attacked]
    rolls: Amendment
    asks: bool  # for real dice, if a burst now goes on

    def apply(self, draft: Draft) -> Reply:
        """The last strike gets the new rolls. All of a blast share its attack roll."""
        start = max(
            index
            for index, each in enumerate(self.attacks)
            if not (each.follows and each.aim and each.aim.at)
        )
        for id in self.rolls.targets:
            raise Refusal("bad_request", "did_not_roll", id=id)
        draft.tell(Amended(self.attacks[-1].who))
        first, reply, struck = None, Reply(), 0
        for index, event in enumerate(self.attacks):
            if (aim := event.aim) is None:
                raise Refusal("not_now", "nothing_to_amend")
            old, seen = event.exchange, assess(draft, aim)
            new = (
                self.rolls
                if index == len(self.attacks) - 1
                else Rolls(self.rolls.attack if index == start else None)
            )
            first = first if event.follows and aim.at else None
            dice = Hit(
                first.attack_roll if first else old.attack_roll,
                old.defence_roll,
                seed=event.seed,
                dealt=event.dealt,
            )
            if new.attack is not None and not first:
                dice = replace(dice, attack_roll=roll_pool(draft, aim.id, seen.attack, new.attack))
            if new.defence is not None:
                dice = replace(
                    dice, defence_roll=roll_pool(draft, event.whom.id, seen.defence_pool, new.defence)
                )
            told = event.told_damage if new.damage is None else new.damage
            struck = struck + 1 if event.follows and not aim.at else 0
            waiting = PendingAttack((aim,), first=first, struck=struck)
            exchange = attack.conclude(
                draft, waiting, seen, attack.with_critical(draft, aim, seen, dice), told
            )
            first, reply = first or exchange, attack.reply_of(seen, exchange)
        rest = attack.next_strike(draft, waiting, seen)
        draft.edit_battle(waiting=attack.resolve_until_question(draft, rest, asks=self.asks).waiting)
        if draft.battle.waiting:
            draft.tell(Declared(self.attacks[-1].who))
        return reply


class _UseAgain(NamedTuple):
    used: Used
    affected: Sequence[Affected]
    rolls: Amendment

    def apply(self, draft: Draft) -> Reply:
        old, new = self.used.effect, self.rolls
        assert old
        draft.tell(Amended(self.used.who))
        seen, effect = actions.begin(draft, old.usage, old.seed)
        roll = self.used.roll
        if seen.pool and new.attack is not None:
            roll = roll_pool(draft, old.usage.id, seen.pool, new.attack)
        rolls = {each.who.id: each.roll for each in self.affected if each.roll}
        typed = {list(rolls)[-1]: new.defence} if rolls and new.defence is not None else {}
        for id, successes in (typed | new.targets).items():
            if id not in seen.targets or not seen.action.targets_roll:
                raise Refusal("bad_request", "did_not_roll", id=id)
            rolls[id] = roll_pool(draft, id, resisting_pool(draft, id, seen.action), successes)
        told = next((each.told_amount for each in self.affected), old.amount)
        effect = replace(effect, amount=told if new.damage is None else new.damage)
        return actions.carry_out(draft, effect, roll, seen.pool, asks=True, rolls=rolls)


def _later_roll(step: Step) -> Answer | None:
    event = step.events[1] if step.answers_a_later_roll else None
    if isinstance(event, ConditionRolled | Affected) and event.roll:
        return Answer(event.who.id, successes=event.roll.successes)
    return None


def _again(step: Step, field: Battlefield) -> Command | None:
    """None for a step that has nothing left to do, such as ending the turn of one who is now down."""
    first = step.events[0] if step.events and step.battle == field.battle.id else None
    if isinstance(first, TurnEnded):
        if first.who.id not in field.acting():
            if field.is_down(first.who.id):
                return None
            raise _out_of_turn(field, first.who.name)
        return EndTurn(None if any(isinstance(event, TurnBegan) for event in step.events) else first.who.id)
    if isinstance(first, Moved) and not any(isinstance(event, TookStairs) for event in step.events):
        return Together(tuple(_move(event) for event in step.events if isinstance(event, Moved)))
    if first and (answer := _later_roll(step)):
        question = question_of(field, answer.id)
        return answer if question and question.id == answer.id else None
    raise Refusal("not_now", "amend_later")


def _out_of_turn(field: Battlefield, name: str) -> Refusal:
    if acting := field.acting():
        return Refusal("not_now", "amend_order", name=name, other=field.name(acting[0]))
    return Refusal("not_now", "amend_turn", name=name)


def _move(event: Moved) -> Move:
    between = event.path[1:-1]
    via = between[:: len(between) // MAX_WAYPOINTS + 1]
    return Move(event.who.id, event.path[-1], via, bool(event.hastes), event.overruled)


def replayed(
    file: CampaignFile, battle: str, rolls: Amendment, random: Random
) -> tuple[int, list[tuple[Applied, Actor]]]:
    """The step to go back to, and what to commit after it. Nothing is written here."""
    found = amendable(file, battle)
    base = file.journal.parent(found.steps[0].id)
    campaign: Campaign = with_changes(
        file.campaign, file.journal.changes_along(file.journal.way(file.head, base))
    )
    again: Command = (
        _UseAgain(found.last, found.affected, rolls)
        if isinstance(found.last, Used)
        else _AttackAgain(
            [event for event in found.events if isinstance(event, Attacked)], rolls, not found.later
        )
    )
    if file.campaign.battles[battle].waiting:
        raise Refusal("not_now", "attack_waits")
    done: list[tuple[Applied, Actor]] = [(commands.apply(campaign, battle, again, "gm", random), "gm")]
    for step in found.later:
        campaign = done[-1][0].campaign
        if command := _again(step, Battlefield(campaign, battle)):
            try:
                done.append((commands.apply(campaign, battle, command, step.actor, random), step.actor))
            except Refusal as refusal:
                if refusal.reason == "not_your_turn":
                    raise _out_of_turn(Battlefield(campaign, battle), str(refusal.facts["name"])) from None
                case = "amend_move" if isinstance(command, Together) else "amend_turn"
                raise Refusal("not_now", case, name=step.events[0].mentions[0].name) from None
    return base, done
