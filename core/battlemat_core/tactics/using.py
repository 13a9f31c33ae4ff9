"""Which action to use, and on whom: healing, helping, and harming one creature or many."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import combinations

from battlemat_core.commands.actions import Use
from battlemat_core.geometry import Point, between, is_in_world, towards
from battlemat_core.model.actions import Action
from battlemat_core.model.aim import Aim
from battlemat_core.model.creature import Weapon
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.action_odds import action_odds
from battlemat_core.rules.actions import preview
from battlemat_core.rules.attack import Reach, assess, blast_of
from battlemat_core.rules.attack_pools import Line
from battlemat_core.rules.costs import Price, price_of
from battlemat_core.tactics.attacking import SPENDING, goal_within
from battlemat_core.tactics.choices import Choice
from battlemat_core.tactics.conditions import harm_of
from battlemat_core.tactics.fighter import Fighter
from battlemat_core.tactics.intent import Intent, Why
from battlemat_core.tactics.legs import Goal, Legs
from battlemat_core.tactics.situation import Situation

HURT = {"bold": 0.5, "flees": 0.5, "cautious": 0.7}  # the share of its health at which a friend is healed
PRESSED = 3  # metres from an enemy
FIRST = 1000  # what takes no action comes before all that does
LASTING = 1.3  # times the worth of its first round
MOST_NEAR = 12  # enemies whom an area is fitted round
MOST_AIMS = 4  # that the rules are asked about, for each area
Settled = tuple[float, Intent] | None


class Using:
    def __init__(self, situation: Situation, legs: Legs) -> None:
        self._situation, self._legs, self._me, self._field = situation, legs, situation.me, situation.field

    def choices(self, is_idle: bool = False) -> Iterator[Choice]:
        """What everyone has, such as first aid, is left to the cautious, or it would fill every fight."""
        situation, sheet = self._situation, self._me.creature.sheet
        is_cautious = sheet.temper == "cautious"
        for action in sheets.actions(situation.rules, sheet).values() if is_cautious else sheet.actions:
            price = price_of(self._field, self._me.id, action.cost, action.spends, haste=True)
            if not (price.objections or action.name in situation.so_far.used):
                with suppress(Refusal):
                    yield from self._with(action, price, is_idle)
        for weapon in sheet.weapons if situation.is_placed and not is_idle else ():
            price = price_of(self._field, self._me.id, "attack", weapon.spends, haste=True)
            if weapon.blast and weapon.attack in situation.rules.attacks and not price.objections:
                yield from self._blasts(weapon, price)

    def _net(self, worth: float, price: Price) -> float:
        losses = self._situation.losses_here
        worth = worth * (SPENDING if price.spends else 1) - (losses[1] - losses[0] if price.hastens else 0)
        return worth * (1 if price.cost in ("action", "attack") else FIRST)

    def _worth(self, action: Action, other: Fighter, hastens: bool, is_idle: bool = False) -> float:
        """For its own side: harm to an enemy or help to a friend, and below 0 the other way round."""
        me, rules, creature = self._me, self._situation.rules, other.creature
        key = action.name, hastens, me.token.penalties, other.kind, other.token.penalties, other.stands
        if key not in me.kind.action_odds:
            chance, damage, heal, temporary = action_odds(self._field, me.id, action, other.id, hastens)
            me.kind.action_odds[key] = chance, other.kind.harm(other.kind.in_units(damage)), heal, temporary
        chance, harm, heal, temporary = me.kind.action_odds[key]
        share, most = -harm.share[other.vigour], other.kind.max_health
        if heal and creature.health <= HURT[me.creature.sheet.temper] * most:
            gained = min(heal, most - creature.health)
            share += (
                gained / (creature.health + gained) * (0.5 if other.stands else 0.4 * chance + gained / most)
            )
        if other.stands:
            if temporary and not creature.temporary and self._is_pressed(other):
                share += 0.25 * temporary / (creature.health + temporary)
            inflicts, cures = (rules.conditions.get(each or "") for each in (action.inflicts, action.cures))
            if inflicts and action.inflicts not in other.token.conditions:
                # A guard that costs a turn and lasts one is worth it only to one who has nothing else to do.
                is_a_guard = other is me and inflicts.rounds == 1 and action.cost == "action"
                share -= chance * harm_of(rules, inflicts) * (is_idle or not is_a_guard)
            if cures and action.cures in other.token.conditions:
                share += chance * harm_of(rules, cures)
        return share * self._situation.worth(other) * (1 if other.team == me.team else -1)

    def _is_pressed(self, friend: Fighter) -> bool:
        """A ward is kept for one who is hurt or has an enemy near."""
        at, enemies = friend.at, self._situation.here
        is_near = any(not (at and each.at) or math.dist(at, each.at) <= PRESSED for each in enemies)
        return is_near or (bool(enemies) and friend.creature.health < friend.kind.max_health)

    def _friends(self) -> list[Fighter]:
        """On its level, itself and the fallen too."""
        me, field = self._me, self._field
        return [
            each
            for each in self._situation.fighters.values()
            if each.team == me.team and not (field.are_apart(me.id, each.id) or field.is_out(each.id))
            if each is me or not (each.token.hidden or each.token.bystander)
        ]

    def _with(self, action: Action, price: Price, is_idle: bool) -> Iterator[Choice]:
        situation, me = self._situation, self._me
        if action.keeps and action.keeps in me.token.conditions:
            return
        if action.is_area and situation.is_placed:
            yield from self._areas(action, price)
            return
        is_own = action.target == "self" or (
            action.is_area and not action.needs_a_point and not action.is_hostile
        )
        for other in [me] if is_own else (*situation.here, *(() if action.is_hostile else self._friends())):
            if (worth := self._net(self._worth(action, other, price.hastens, is_idle), price)) > 0:
                yield Choice(worth, partial(self._on, action, other, price, worth))

    def _why(self, action: Action, other: Fighter) -> Why:
        if other.team != self._me.team:
            return "best_odds"
        if action.heal:
            return "heals" if other.stands else "revives"
        return "guards" if other is self._me else "helps"

    def _on(self, action: Action, other: Fighter, price: Price, worth: float) -> Settled:
        """From where it stands, or else a move after which it will choose again."""
        situation, legs, why = self._situation, self._legs, self._why(action, other)
        use = Use(id=self._me.id, action=action.name, target=other.id, haste=price.hastens)
        try:
            if not preview(self._field, use).objections:
                return worth, Intent(why, (use,), other.id)
        except Refusal:
            return None
        if not (legs.can_move and other.at) or situation.so_far.has_moved:
            return None
        reach = Reach(action.range or situation.rules.distances.reach)
        way = legs.way_to(goal_within(situation, other, reach, reach.limit))
        if way is None or legs.hastes_for(way.costs[-1]) or not (way.is_free or way.door):
            return None
        deeds = legs.along(way, 0)
        return (worth * 0.95, Intent(why, deeds, other.id)) if deeds else None

    def _aims(self, radius: float, marks: list[Fighter], spared: list[Fighter]) -> list[Point]:
        """Middles for a round area that seem to take in none of the spared, by how many marks they do."""
        start = self._legs.start
        places = sorted((each.at for each in marks if each.at), key=partial(math.dist, start))[:MOST_NEAR]
        others = [(each.at, radius + (each.width - 1) * 0.71) for each in spared if each.at]
        aims = [
            *places,
            *(between(a, b, 0.5) for a, b in combinations(places, 2) if math.dist(a, b) <= 2 * radius),
        ]
        for at in places if others else ():
            nearest = min((each for each, _ in others), key=partial(math.dist, at))
            aims.append(towards(nearest, at, math.dist(nearest, at) + 0.9 * radius))
        aims = [
            at for at in aims if is_in_world(at) and all(math.dist(at, each) > away for each, away in others)
        ]
        return sorted(aims, key=lambda at: -sum(math.dist(at, each) <= radius for each in places))

    def _bystanders(self) -> list[Fighter]:
        """All on its level who must not be harmed."""
        me, opponents = self._me, {each.id for each in self._situation.opponents}
        return [
            each
            for each in self._situation.fighters.values()
            if each.stands and each.at and each.level == me.level and each.id not in opponents
        ]

    def _sum(
        self, caught: list[str], worth: Callable[[Fighter], float], is_harmful: bool
    ) -> tuple[float, str | None]:
        """With the target that counts most. It is worth nothing if it would harm a friend or a bystander."""
        situation = self._situation
        known = {each.id: each for each in (*situation.here, *self._friends())}
        if is_harmful and any(each.id in caught for each in self._bystanders()):
            return 0, None
        worths = {id: worth(known[id]) for id in caught if id in known}
        return sum(worths.values()), max(worths, key=worths.__getitem__, default=None)

    def _areas(self, action: Action, price: Price) -> Iterator[Choice]:
        situation, me, start = self._situation, self._me, self._legs.start
        inflicts = situation.rules.conditions.get(action.inflicts or "")
        is_harmful = action.is_hostile or bool(inflicts and harm_of(situation.rules, inflicts) > 0)
        worth = partial(self._worth, action, hastens=price.hastens)
        marks = [
            each
            for each in (situation.here if is_harmful else self._friends())
            if each.at and worth(each) > 0
        ]
        aims: list[Point | None] = [None] if marks else []
        if action.target in ("cone", "line"):
            near = [
                each
                for each in marks
                if each.at and math.dist(start, each.at) <= action.size + me.width + each.width
            ]
            aims = [*self._aims(action.size / 4, near, [])[: 3 * MOST_AIMS]]
        elif action.range:
            radius = action.size * (1 if action.target == "circle" else 0.6)
            found = self._aims(radius, marks, self._bystanders() if is_harmful else [])
            aims = [*[at for at in found if self._is_in_line(at, action.range)][:MOST_AIMS]]
            if found and found[0] not in aims and self._legs.has_metres and not situation.so_far.has_moved:
                total = sum(
                    worth(each) for each in marks if each.at and math.dist(each.at, found[0]) <= radius
                )
                total = 0.9 * self._net(total, price)
                yield Choice(total, partial(self._in_range_of, found[0], action.range, total))
        for at in aims:
            use = Use(id=me.id, action=action.name, at=at, haste=price.hastens)
            with suppress(Refusal):
                if not (seen := preview(self._field, use)).objections:
                    total, chief = self._sum(list(seen.targets), worth, is_harmful)
                    total = self._net(total * (LASTING if action.lasts else 1), price)
                    why: Why = "catches_most" if is_harmful else "heals" if action.heal else "helps"
                    yield Choice(total, partial(_settled, total, Intent(why, (use,), chief)))

    def _is_in_line(
        self, mark: Point, limit: float, at: Point | None = None, height: float | None = None
    ) -> bool:
        field, me, ground = self._field, self._me, self._field.ground_height(mark)
        at, height = at or self._legs.start, me.height if height is None else height
        distance = field.board.rounded(math.hypot(field.board.span(at, me.width, mark, 1), ground - height))
        return field.is_within(distance, limit) and not field.walls.above(max(ground, height)).hide(at, mark)

    def _in_range_of(self, mark: Point, limit: float, worth: float) -> Settled:
        """A move after which it will aim again."""
        legs = self._legs
        way = legs.way_to(Goal(mark, 1, limit, partial(self._is_in_line, mark, limit), "area"))
        if (
            way is None
            or not way.is_free
            or legs.hastes_for(way.costs[-1])
            or not (deeds := legs.along(way, 0))
        ):
            return None
        return worth, Intent("takes_aim", deeds)

    def _blasts(self, weapon: Weapon, price: Price) -> Iterator[Choice]:
        situation, me = self._situation, self._me
        tokens = me.token.penalties + price.hastens * situation.rules.penalties.for_haste

        def worth(band: int, other: Fighter) -> float:
            blows = me.kind.blows(weapon.name, other.kind, Line(band), tokens, other.token.penalties, 1, 0)
            return situation.worth(other) * blows[0].harm.share[other.vigour] if blows else 0

        found = self._aims(weapon.blast or 0, situation.here, self._bystanders())
        for at in [at for at in found if self._is_in_line(at, situation.reach(weapon).limit)][:MOST_AIMS]:
            aim = Aim(id=me.id, at=at, weapon=weapon.name, haste=price.hastens)
            with suppress(Refusal):
                if (attack := assess(self._field, aim)).refusal is None and (
                    blast := blast_of(self._field, aim)
                ):
                    total, chief = self._sum(blast[1], partial(worth, attack.band), True)
                    total = self._net(total, price)
                    yield Choice(total, partial(_settled, total, Intent("catches_most", (aim,), chief)))


def _settled(worth: float, intent: Intent) -> Settled:
    return worth, intent
