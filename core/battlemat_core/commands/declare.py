"""Attacks that may wait for a defence or real dice: declared, answered, and only then rolled."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from battlemat_core.commands import turns, wanted_rolls
from battlemat_core.commands.attack import Rolls, begin, resolve_until_question
from battlemat_core.commands.dice import check_total, roll_pool
from battlemat_core.commands.draft import Do, Draft
from battlemat_core.model.aim import Aim, Hit, PendingAttack
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events.attacks import Answered, AttackCancelled, Declared, RollCancelled
from battlemat_core.model.values import MAX_CROWD, Id, Successes
from battlemat_core.refusal import Refusal
from battlemat_core.rules.attack import assess
from battlemat_core.rules.objects import sort_objects
from battlemat_core.rules.pools import initiative_pool
from battlemat_core.rules.questions import damage_asked_for, next_wanted_roll, question_of


def _proceed(draft: Draft, waiting: PendingAttack, rolls: Rolls | None = None) -> None:
    draft.edit_battle(waiting=resolve_until_question(draft, waiting, rolls).waiting)


class Declare(Do, frozen=True, tag="declare"):
    """One attack or a volley. Unlike `attack`, it never chooses a hero's defence or rolls a player's dice."""

    aims: Annotated[tuple[Aim, ...], Meta(min_length=1, max_length=MAX_CROWD)]
    real: bool = False
    haste: bool = False
    overrule: bool = False

    def apply(self, draft: Draft) -> None:
        if draft.battle.waiting:
            raise Refusal("not_now", "attack_waits")
        aims = [
            replace(aim, haste=aim.haste or self.haste, overrule=aim.overrule or self.overrule)
            for aim in self.aims
        ]
        for aim in aims:
            draft.insist(assess(draft, aim).objections, aim.overrule)
        turns.note_action(draft)
        _proceed(draft, begin(draft, tuple(aims), self.real))
        if draft.battle.waiting:
            draft.tell(Declared(draft.mention(aims[0].id)))


class Answer(Do, frozen=True, tag="answer"):
    """To the question that is open. The program rolls if `successes` is left out."""

    id: Id  # who was asked, so that a late answer cannot land on the next question
    defence: Id | None = None
    successes: Successes | None = None  # or the damage, where that is asked for

    def apply(self, draft: Draft) -> None:
        question, waiting = question_of(draft, self.id), draft.battle.waiting
        if question is None or question.id != self.id:
            raise Refusal("not_now", "no_question")
        choice = self.defence or question.best
        if choice not in question.dice:
            raise Refusal(
                "bad_defence", name=draft.name(self.id), defence=choice, allowed=", ".join(question.dice)
            )
        if waiting is None and question.kind in ("roll", "amount"):
            wanted_rolls.answer(draft, next_wanted_roll(draft, self.id), self.successes)
            return
        if waiting and (hit := waiting.hit):
            self._give_damage(draft, waiting, hit)
            return
        # The GM may type any initiative, so that the order can come from another game's dice.
        if self.successes is not None and waiting:
            attack = assess(draft, waiting.aims[0])
            roll_pool(draft, self.id, attack.defences.get(choice, attack.attack), self.successes)
        elif self.successes is not None and draft.actor == "players":
            roll_pool(draft, self.id, initiative_pool(draft, self.id), self.successes)
        if waiting is None:
            turns.slot_in(draft, self.id, self.successes)
            turns.tell_initiative(draft, self.id)
            return
        draft.tell(Answered(draft.mention(self.id)))
        if question.kind == "attack":
            _proceed(draft, waiting, Rolls(self.successes, waiting.defence_roll))
        else:
            aims = (replace(waiting.aims[0], defence=choice), *waiting.aims[1:])
            _proceed(draft, replace(waiting, aims=aims, defended=True, defence_roll=self.successes))

    def _give_damage(self, draft: Draft, waiting: PendingAttack, hit: Hit) -> None:
        attack, told = assess(draft, waiting.aims[0]), self.successes
        damage, asked = attack.damage, damage_asked_for(draft, waiting, attack)
        assert asked
        check_total(
            draft,
            asked,
            damage.names_after(hit.margin, draft.rules.die.natural(hit.attack_roll), hit.critical),
            told,
        )
        draft.tell(Answered(draft.mention(self.id)))
        if asked == damage.rolled:
            _proceed(draft, waiting, Rolls(damage=told))
        else:
            _proceed(draft, replace(waiting, hit=replace(hit, dealt=told)), Rolls())


class CancelAttack(Do, frozen=True, tag="cancel_attack"):
    def apply(self, draft: Draft) -> None:
        if draft.battle.waiting:
            _cancel(draft)
        elif wanted := draft.battle.wanted_rolls:
            # An action has been paid for by now, and may have acted on others.
            if all(each.purpose for each in wanted):
                raise Refusal("not_now", "roll_is_due")
            draft.edit_battle(wanted_rolls=tuple(each for each in wanted if each.purpose))
            draft.tell(RollCancelled())
        else:
            raise Refusal("not_now", "no_question")


def _cancel(draft: Draft) -> None:
    draft.edit_battle(waiting=None)
    draft.tell(AttackCancelled())


def cancel_stale_attacks(draft: Draft, before: Campaign) -> None:
    """The pools that were announced do not hold once a fighter, the turn or the rules have changed."""

    def moment(campaign: Campaign, battle: str, ids: Sequence[str]) -> object:
        there = campaign.battles[battle]
        fighters = [(campaign.creatures.get(id), there.tokens.get(id)) for id in ids]
        return (
            campaign.ruleset,
            campaign.own_dice,
            there.board,
            there.unrationed,
            [
                (level.walls, sort_objects(level.objects).outlines, level.light, level.heights)
                for level in there.levels.values()
            ],
            there.fight and there.fight.turn,
            fighters,
        )

    if not any(each.waiting for each in before.battles.values()):
        return
    after, here = draft.finish(), draft.battle.id
    for id, battle in after.battles.items():
        if battle.waiting and id in before.battles and before.battles[id].waiting is battle.waiting:
            ids = (battle.waiting.aims[0].id, battle.waiting.aims[0].target or "")
            if moment(before, id, ids) != moment(after, id, ids):
                draft.switch_battle(id)
                _cancel(draft)
                draft.switch_battle(here)
