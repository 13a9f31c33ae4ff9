"""A turn as it would go if nobody fell, for the GM to look at before it is played."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from battlemat_core.commands import carry_out
from battlemat_core.commands.actions import Use
from battlemat_core.commands.costs import pay
from battlemat_core.commands.draft import Draft
from battlemat_core.commands.health import heal
from battlemat_core.commands.walls import SetDoor
from battlemat_core.geometry import Point
from battlemat_core.model.aim import NO_DEFENCE, Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.campaign import Campaign
from battlemat_core.model.events.creatures import Moved
from battlemat_core.refusal import Refusal
from battlemat_core.rules.action_odds import action_odds
from battlemat_core.rules.actions import chance_of, preview
from battlemat_core.rules.attack import Assessment, assess, blast_of
from battlemat_core.rules.odds import Odds, odds_of_all
from battlemat_core.tactics.intent import Deed, Intent, SoFar
from battlemat_core.tactics.tactician import Tactician
from battlemat_core.tactics.turn import turn_of


class Part(NamedTuple):
    """One intent, with what the rules say of it."""

    intent: Intent
    level: str
    start: Point | None
    route: tuple[Point, ...] = ()
    hastes: int = 0
    weapon: str | None = None
    action: str | None = None
    attacks: int = 0
    odds: Odds | None = None  # of all those attacks together
    chance: float | None = None  # of the action
    area: Area | None = None
    caught: tuple[str, ...] = ()


class Plan(NamedTuple):
    id: str
    parts: list[Part]


class Forecast:
    """Moves are really made, on a draft. Attacks and actions are paid for, but not rolled."""

    def __init__(self, campaign: Campaign, battle: str) -> None:
        self.draft = Draft(campaign, battle, "gm", Random(0))
        self.promised: dict[str, float] = {}
        self._strikes: list[Assessment] = []

    def plan(self, tactician: Tactician, id: str, so_far: SoFar) -> Plan:
        parts, tactician.promised = list[Part](), self.promised
        for intent, deed in turn_of(tactician.choose, lambda: self.draft, id, so_far):
            if not parts or parts[-1].intent is not intent:
                self._settle(parts[-1:])
                parts.append(Part(intent, self.draft.tokens[id].level, self.draft.tokens[id].at))
            if deed:
                parts[-1] = self._foresee(id, parts[-1], deed)
        self._settle(parts[-1:])
        tactician.promised = {}
        return Plan(id, parts)

    def allows(self, id: str, deeds: Iterable[Deed]) -> bool:
        try:
            for deed in deeds:
                self._foresee(id, Part(Intent("best_odds"), "", None), deed)
        except Refusal:
            return False
        return True

    def _promise(self, id: str, damage: float) -> None:
        self.promised[id] = self.promised.get(id, 0) + damage

    def _settle(self, parts: Sequence[Part]) -> None:
        """The target's tokens for defending, and its likely wounds, count for those who come after."""
        draft = self.draft
        for part in parts:
            if part.odds and (target := part.intent.target):
                defended = sum(each.weapon.strikes for each in self._strikes if each.defence != NO_DEFENCE)
                tokens = draft.tokens[target].penalties + defended * draft.rules.penalties.for_defence
                draft.edit(target, penalties=tokens)
                self._promise(target, part.odds.damage)
        self._strikes = []

    def _foresee(self, id: str, part: Part, deed: Deed) -> Part:
        draft, hastes = self.draft, self.draft.tokens[id].hastes
        if isinstance(deed, Aim):
            part = self._attack(part, deed)
        elif isinstance(deed, Use):
            part = self._use(part, deed)
        else:
            with draft.visiting(draft.tokens[id].level if isinstance(deed, SetDoor) else draft.level_id):
                carry_out(draft, deed, draft.go_on())
            walked = (point for each in draft.events if isinstance(each, Moved) for point in each.path)
            part = part._replace(route=(*part.route, *walked))
        return part._replace(hastes=part.hastes + max(0, draft.tokens[id].hastes - hastes))

    def _attack(self, part: Part, aim: Aim) -> Part:
        draft = self.draft
        attack, blast = assess(draft, aim), blast_of(draft, aim)
        draft.insist(attack.objections, overrule=False)
        if blast and part.intent.target:
            attack = assess(draft, replace(aim, target=part.intent.target))
        self._strikes.append(attack)
        pay(draft, aim.id, attack.price)
        part = part._replace(
            weapon=aim.weapon, attacks=part.attacks + 1, odds=odds_of_all(draft.rules, self._strikes)
        )
        return part._replace(area=blast[0], caught=tuple(blast[1])) if blast else part

    def _use(self, part: Part, use: Use) -> Part:
        draft = self.draft
        seen = preview(draft, use)
        draft.insist(seen.objections, overrule=False)
        chance = chance_of(draft, use.id, seen)
        for id in seen.targets:
            odds = action_odds(draft, use.id, seen.action, id, seen.price.hastens)
            if odds.damage:
                self._promise(id, sum(amount * each for amount, each in odds.damage.items()))
            if round(odds.heal):
                heal(draft, id, round(odds.heal))
        pay(draft, use.id, seen.price)
        return part._replace(
            action=use.action, chance=chance, area=seen.area, caught=seen.targets if seen.area else ()
        )
