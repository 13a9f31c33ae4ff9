"""What a turn's attacks may do: the rules' own pools and odds, added up and kept."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec
import numpy as np

from battlemat_core.dice import Chances
from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Number
from battlemat_core.model.aim import NO_DEFENCE
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.recent import cached_for_records
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.attack import reach_of
from battlemat_core.rules.attack_pools import Form, Line, Ruling, attack_pool, defence_pools
from battlemat_core.rules.damage import damage_of
from battlemat_core.rules.odds import strike_of
from battlemat_core.rules.outfitting import unarmoured
from battlemat_core.tactics.conditions import harm_of

FINEST = 200  # amounts of health that are told apart; beyond that they are counted in larger units
LEAST_POWER = 0.5  # even the harmless are worth something
MOST_STRIKES = 30  # that are counted in one turn
KEPT = 20_000


class Harm(NamedTuple):
    """Both lists go by the target's health, in its units."""

    falls: list[float]  # the chance that it goes down
    share: list[float]  # of its worth that it loses, where half of that is lost only with the last blow


class Blows(NamedTuple):
    attacks: int
    hastes: int
    harm: Harm


class Kind:
    """All creatures with one sheet that are in one form, and so have the same odds."""

    def __init__(self, rules: Ruleset, sheet: Sheet, form: Form) -> None:
        self.rules, self.sheet, self.form = rules, sheet, form
        self.max_health = sheets.max_health(rules, sheet)
        # Temporary health may double it.
        self._unit = math.ceil(2 * self.max_health / FINEST)
        self._top = math.ceil(2 * self.max_health / self._unit)
        self.blows = lru_cache(KEPT)(self._blows)
        self.weapons_against = lru_cache(KEPT)(self._weapons_against)
        self.against_tokens = lru_cache(KEPT)(self._against_tokens)
        self.speed, self.width = sheets.speed(rules, sheet), sheets.width(rules, sheet)
        self.has_a_blast = any(each.blast for each in sheet.weapons)
        self.action_odds: dict[object, tuple[float, Harm, float, float]] = {}

    def level_of(self, health: int) -> int:
        """An index to the lists of a `Harm`."""
        return min(self._top, -(-health // self._unit))

    def in_units(self, spread: Mapping[int, float]) -> Chances:
        """An amount that lies between two units is shared between them, which keeps the mean."""
        chances = np.zeros(self._top + 2)
        for amount, chance in spread.items():
            units, rest = divmod(min(amount, self._top * self._unit), self._unit)
            chances[units] += chance * (1 - rest / self._unit)
            chances[units + 1] += chance * rest / self._unit
        chances[0] += 1 - chances.sum()
        return chances[:-1]

    def harm(self, chances: Chances, beside: float = 0) -> Harm:
        """`beside` is the share of its worth that a condition takes, if it is left standing."""
        falls = np.cumsum(chances[::-1])[::-1]
        share = (np.cumsum(falls[1:]) / np.arange(1, len(falls)) + falls[1:]) / 2
        return Harm(falls.tolist(), [0.0, *(share + beside * (1 - share)).tolist()])

    def _strikes(
        self, weapon: Weapon, target: "Kind", line: Line, tokens: list[int], theirs: int, is_helpless: bool
    ) -> Iterator[tuple[float, Mapping[int, float]]]:
        """Each strike of attacks made with so many penalty tokens. The target pays for each defence."""
        rules, damage = self.rules, damage_of(self.rules, self.sheet, weapon.name, target.sheet)
        for own in tokens:
            pool = attack_pool(
                rules,
                self.sheet,
                weapon.name,
                self.form,
                own,
                Form() if weapon.blast else target.form,
                line,
                Ruling(),
            )
            for _ in range(1 if weapon.blast else weapon.strikes):
                pools, best = defence_pools(
                    rules, target.sheet, weapon.attack, target.form, theirs, is_helpless, Ruling()
                )
                yield strike_of(rules, pool, pools[best], damage)[:2]
                theirs += rules.penalties.for_defence * (best != NO_DEFENCE)
                is_helpless = False

    def _blows(
        self, name: str, target: "Kind", line: Line, tokens: int, theirs: int, attacks: int, hastes: int,
        most: int = MOST_STRIKES, is_helpless: bool = False,
    ) -> tuple[Blows, ...]:  # fmt: skip
        """Of the attacks that it has paid for, then with each further haste. It can afford `most`."""
        rules, weapon = self.rules, sheets.weapons(self.rules, self.sheet)[name]
        inflicts = rules.conditions.get(weapon.inflicts or "")
        burden = (
            max(0, harm_of(rules, inflicts))
            if inflicts and weapon.inflicts not in target.form.conditions
            else 0
        )
        each, paid = 1 if weapon.blast else weapon.strikes, [0] * attacks
        paid = (paid + [haste for haste in range(1, hastes + 1) for _ in range(self.sheet.attacks)])[:most]
        owed = [tokens + haste * rules.penalties.for_haste for haste in paid]
        total, none_hit, found = target.in_units({}), 1.0, {}
        try:
            for index, (hit, spread) in enumerate(
                self._strikes(weapon, target, line, owed, theirs, is_helpless)
            ):
                total, none_hit = np.convolve(total, target.in_units(spread)), none_hit * (1 - hit)
                total = np.append(total[: target._top], total[target._top :].sum())
                found[paid[index // each]] = index // each + 1, total, burden * (1 - none_hit)
        except Refusal:
            return ()  # more dice than the rules allow
        return tuple(
            Blows(count, haste, target.harm(sums, beside)) for haste, (count, sums, beside) in found.items()
        )

    def _against_tokens(self, name: str, target: "Kind", band: int, theirs: int) -> list[list[float]]:
        """The share that a fresh turn with one haste takes, after each number of hastes by the target."""
        rules, shares = self.rules, []
        for hastes in range(1 + rules.turn.hastes):
            tokens, attacks = (
                theirs + hastes * rules.penalties.for_haste,
                rules.turn.actions * self.sheet.attacks,
            )
            blows = self.blows(name, target, Line(band), 0, tokens, attacks, min(1, rules.turn.hastes))
            shares.append((blows[-1].harm if blows else target.harm(target.in_units({}))).share)
        return shares

    def _mean(self, weapon: Weapon, target: "Kind") -> float:
        try:
            strikes = list(self._strikes(weapon, target, Line(), [0], 0, False))
        except Refusal:
            return 0
        return sum(amount * chance for _, spread in strikes for amount, chance in spread.items())

    def _weapons(self) -> list[Weapon]:
        return [
            each
            for each in sheets.weapons(self.rules, self.sheet).values()
            if not self.rules.attacks[each.attack].holds
        ]

    def _weapons_against(self, target: "Kind") -> tuple[Weapon, ...]:
        """The most harmful first, and none that another betters in every way."""
        kept = list[Weapon]()

        def betters(one: Weapon, other: Weapon) -> bool:
            ours, theirs = (reach_of(self.rules, each, False) for each in (one, other))
            is_alike = bool(ours.step) == bool(theirs.step) and not (one.spends or one.blast or other.blast)
            return is_alike and ours.limit >= theirs.limit and other.inflicts in (None, one.inflicts)

        for weapon in sorted(self._weapons(), key=lambda each: -self._mean(each, target)):
            # One that is worn down by tokens may be hurt by what does nothing to it now.
            worn = self.blows(weapon.name, target, Line(), 0, 10, 1, 0)
            if worn and worn[0].harm.share[1] and not any(betters(each, weapon) for each in kept):
                kept.append(weapon)
        return tuple(kept)

    @cached_property
    def charge(self) -> float:
        """How far off it can strike hand to hand, without haste."""
        reaches = (reach_of(self.rules, each, False) for each in self._weapons())
        return self.speed + max((each.limit for each in reaches if not each.step), default=1)

    @cached_property
    def powers(self) -> tuple[float, float]:
        """The damage or healing of one of its turns on an ordinary creature: close by, and from afar."""
        rules, powers = self.rules, [LEAST_POWER, 0.0]
        ordinary = kind_of(rules, Sheet(rules.ordinary.size, armour=unarmoured(rules)), Form())
        for weapon in self._weapons():
            is_far = bool(reach_of(rules, weapon, False).step)
            powers[is_far] = max(powers[is_far], self._mean(weapon, ordinary) * self.sheet.attacks)
        for action in self.sheet.actions:
            formula = sheets.formula_for(
                rules, self.sheet, action.damage or action.heal, sheets.ACTION_RESULTS
            )
            mean = spread_of(formula, rules.die, dict.fromkeys(sheets.ACTION_RESULTS, Number(1))).mean
            is_far = bool(action.range or not action.damage)
            powers[is_far] = max(powers[is_far], mean * (1 if action.is_area else 0.6))
        return powers[0], powers[1]


@cached_for_records
def _kinds(rules: Ruleset, _: object) -> dict[tuple[bytes, Form], Kind]:
    return {}


@cached_for_records
def kind_of(rules: Ruleset, sheet: Sheet, form: Form) -> Kind:
    """Sheets that are equal have one."""
    kinds, key = _kinds(rules, None), (msgspec.json.encode(sheet), form)
    return kinds.get(key) or kinds.setdefault(key, Kind(rules, sheet, form))
