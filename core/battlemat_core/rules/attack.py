"""An attack before the dice: both pools, with the reason for each die. Odds and rolls start here."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from battlemat_core.dice import MAX_POOL
from battlemat_core.formulas.chances import spread_of
from battlemat_core.geometry import HAIR, Point, towards
from battlemat_core.model.aim import NO_DEFENCE, Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.areas import caught_in
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.costs import Price, price_of
from battlemat_core.rules.cover import Cover, least_cover, stances
from battlemat_core.rules.damage import Damage, damage_of
from battlemat_core.rules.light import with_dark_sight
from battlemat_core.rules.pools import base_terms, check_pool, penalty_term, pool_of, wound_term


class Assessment(NamedTuple):
    weapon: Weapon
    attack: Pool
    defence: str
    defences: dict[str, Pool]  # all that the target may choose
    distance: float | None  # None where it is not measured
    band: int
    cover: Cover
    price: Price
    holds: bool
    damage: Damage
    health: int  # the target's, with its temporary health
    # What makes the attack impossible as aimed, and what forbids it at this moment.
    obstacle: Refusal | None
    refusal: Refusal | None
    objections: tuple[Refusal, ...]  # all that stands against it, whether or not the GM overrules that

    @property
    def hastens(self) -> bool:
        return self.price.hastens

    @property
    def defence_pool(self) -> Pool:
        return self.defences[self.defence]

    def in_haste(self, rules: Ruleset) -> "Assessment":
        """The same attack with the penalty of one more haste."""
        price = Term("penalties", rules.penalties.for_haste * rules.penalties.dice)
        return self._replace(attack=self.attack.plus(price))


def assess(field: Battlefield, aim: Aim) -> Assessment:
    """Raises only where there is no attack to speak of; a forbidden one is still counted up."""
    rules = field.rules
    if aim.id == aim.target and aim.at is None:
        raise Refusal("bad_request", "self_attack")
    if aim.target is None and aim.at is None:
        raise Refusal("bad_request", "no_target")
    if aim.band is not None and aim.band >= rules.hits.range_steps:
        raise Refusal("bad_request", "band", last=rules.hits.range_steps - 1)
    if aim.edge and not rules.die.adds:
        raise Refusal("bad_request", "edge")
    field.require(aim.id, aim.target or aim.id)
    weapon = sheets.weapons(rules, field.sheet(aim.id)).get(aim.weapon)
    if weapon is None:
        raise Refusal("unknown", "weapon", name=field.name(aim.id), weapon=aim.weapon)
    if aim.at and not weapon.blast:
        raise Refusal("bad_request", "no_blast", weapon=aim.weapon)

    field = field.around(aim.id)
    mark, width = _mark(field, aim, weapon)
    height = _height_of_mark(field, aim, mark)
    distance, band, out_of_range = _range(field, aim, weapon, mark, width, height)
    cover, no_line = _cover(field, aim, weapon, mark, width, height)
    if mark and not aim.at and field.are_apart(aim.id, aim.target or aim.id):
        cover, no_line, distance, band, out_of_range = (
            Cover("total"),
            Refusal("no_line", "level"),
            None,
            0,
            None,
        )
    defences = _defences(field, aim, weapon)
    defence, bad_defence = best_defence(defences), None
    if aim.defence in defences:
        defence = aim.defence or NO_DEFENCE
    elif aim.defence is not None:
        bad_defence = Refusal(
            "bad_defence",
            name=field.name(aim.target or aim.id),
            defence=aim.defence,
            allowed=", ".join(defences),
        )
    price = price_of(field, aim.id, "attack", weapon.spends, aim.haste)
    attack = _attack_pool(field, aim, weapon, band, cover, price.hastens)
    for pool in (attack, *defences.values()):
        check_pool(pool)

    obstacle = bad_defence if aim.overrule else out_of_range or no_line or bad_defence
    hindrances = (*field.unless_standing(aim.id), *field.unless_its_turn(aim.id))
    found = (*hindrances, out_of_range, no_line, bad_defence, *price.objections)
    objections = tuple(sorted(filter(None, found), key=lambda each: each.reason != "not_now"))
    refusal = next((each for each in objections if not (aim.overrule and each.can_overrule)), None)
    target = field.creatures[aim.target or aim.id]
    holds = rules.attacks[weapon.attack].holds
    return Assessment(
        weapon, attack, defence, defences, distance, band, cover, price, holds,
        damage_of(rules, field.sheet(aim.id), weapon, target.sheet),
        target.health and target.health + target.temporary,

        obstacle, refusal, objections,
    )  # fmt: skip


def assess_on_object(field: Battlefield, aim: Aim, outline: Sequence[Point]) -> Assessment:
    """An attack on a door or a prop, which has neither a defence nor armour."""
    field.require(aim.id)
    rules, sheet, at = field.rules, field.sheet(aim.id), field.tokens[aim.id].at
    weapon = sheets.weapons(rules, sheet).get(aim.weapon)
    if weapon is None or rules.attacks[weapon.attack].holds:
        raise Refusal("unknown", "weapon", name=field.name(aim.id), weapon=aim.weapon)
    _, nearest = shapely.shortest_line(shapely.Point(at or outline[0]), shapely.LineString(outline)).coords
    mark = (nearest[0], nearest[1])
    near, far = (towards(mark, at or mark, metres) for metres in (0.02, -0.02))
    distance, band, out_of_range = _range(field, aim, weapon, far, 1, field.ground_height(near))
    is_hidden = at and (
        not field.is_here(aim.id) or field.walls.above(field.tokens[aim.id].height).hide(at, near)
    )
    no_line = Refusal("no_line") if is_hidden else None
    price = price_of(field, aim.id, "attack", weapon.spends, aim.haste)
    attack = _attack_pool(field, aim, weapon, band, Cover(), price.hastens)
    check_pool(attack)
    hindrances = (*field.unless_standing(aim.id), *field.unless_its_turn(aim.id))
    objections = tuple(filter(None, (*hindrances, out_of_range, no_line, *price.objections)))
    return Assessment(
        weapon, attack, NO_DEFENCE, {NO_DEFENCE: Pool()}, distance, band, Cover(), price, False,
        damage_of(rules, sheet, weapon, Sheet(sheet.size)), 0,
        out_of_range or no_line, next(iter(objections), None), objections,
    )  # fmt: skip


def is_hit(rules: Ruleset, margin: int, natural: int) -> bool:
    return natural == rules.hits.always_hits or (
        margin >= rules.hits.margin and natural != rules.hits.always_misses
    )


def _mark(field: Battlefield, aim: Aim, weapon: Weapon) -> tuple[Point | None, int]:
    """What is aimed at, and how wide it is."""
    if field.battle.miniatures and aim.target:
        return None, 1
    if aim.at or aim.target is None:
        return aim.at, 1
    return field.tokens[aim.target].at, 1 if weapon.blast else field.width(aim.target)


def _height_of_mark(field: Battlefield, aim: Aim, mark: Point | None) -> float:
    """A blast that is aimed right at a flyer goes off beside it."""
    target = field.tokens[aim.target] if aim.target else None
    return target.height if target and target.at == mark else field.ground_height(mark) if mark else 0


def blast_of(field: Battlefield, aim: Aim) -> tuple[Area, list[str]] | None:
    """Its area and everyone standing in it, the target first. Without tokens it is a plain attack."""
    weapon = sheets.weapons(field.rules, field.sheet(aim.id))[aim.weapon]
    at, _ = _mark(field, aim, weapon)
    if not (weapon.blast and at):
        return None
    field = field.around(aim.id if aim.at else aim.target or aim.id)
    height = _height_of_mark(field, aim, at)
    area = Area(
        "circle", at, (at[0] + weapon.blast, at[1]), height if height > field.ground_height(at) else None
    )
    return area, sorted(
        (id for id in caught_in(field, area) if not field.is_down(id)), key=lambda id: id != aim.target
    )


def _cover(
    field: Battlefield, aim: Aim, weapon: Weapon, mark: Point | None, width: int, height: float
) -> tuple[Cover, Refusal | None]:
    at, walls = field.tokens[aim.id].at, field.walls_between(aim.id, height)
    if at is None or mark is None:
        return Cover(), None
    if weapon.blast:
        cover = Cover("total", ((at, mark, False),)) if walls.hide(at, mark) else Cover()
    elif field.rules.attacks[weapon.attack].holds and walls.part(at, mark):
        cover = Cover("total", ((at, mark, False),))
    else:
        cover = least_cover(walls, stances(field.board, walls, at, field.width(aim.id)), mark, width)
    return cover, Refusal("no_line") if cover.kind == "total" else None


def _range(
    field: Battlefield, aim: Aim, weapon: Weapon, mark: Point | None, width: int, height: float
) -> tuple[float | None, int, Refusal | None]:
    """The distance, the steps of range that cost dice, and whether the target is too far."""
    rules, measures = field.rules, field.board.measures
    steps = rules.hits.range_steps
    step = weapon.range if rules.attacks[weapon.attack].ranged else None
    at = field.tokens[aim.id].at
    absent = aim.id if at is None else aim.target if mark is None else None
    distance = field.distance_to(aim.id, mark, width, height) if at and mark else 0.0
    if field.battle.miniatures and aim.target:
        # Until the tape says otherwise, they stand side by side.
        absent, distance, measures = None, 1.0 if aim.distance is None else aim.distance, True
    band = min(steps, max(1, math.ceil(distance / step - HAIR))) - 1 if step else 0
    if not measures:
        return None, aim.band if step and aim.band is not None else band, None
    if absent:
        return None, 0, Refusal("not_now", "unmeasured", name=field.name(absent))
    limit = step * steps if step else weapon.reach or rules.distances.reach
    if distance <= limit + HAIR or (not step and field.board.measures and field.is_within(distance, limit)):
        return distance, band, None
    return distance, band, Refusal("out_of_range", metres=distance, length=limit)


def _light_term(field: Battlefield, id: str, target: str | None) -> Term:
    """Where no token says otherwise, the target has the level's own light and is within dark sight."""
    if target is None or (light := field.around(target).level.light) == "bright":
        return Term("light", 0)
    token, dark_sight = field.tokens[target], field.sheet(id).dark_sight
    is_placed = token.at is not None and not field.battle.miniatures
    if token.at and is_placed:
        sight = field.sight
        light = sight.light_at(
            token.level,
            token.at,
            field.is_played(id),
            field.width(target),
            sight.altitude(target),
            token.height,
        )
    elif token.light or field.tokens[id].light:
        light = "bright"
    distance = field.distance(id, target) if is_placed and field.tokens[id].at else 0
    if dark_sight and distance <= dark_sight + HAIR:
        light = with_dark_sight(light)
    return Term(
        "light", {"dim": field.rules.light.dim_dice, "dark": field.rules.light.dark_dice}.get(light, 0), light
    )


def _attack_pool(
    field: Battlefield, aim: Aim, weapon: Weapon, band: int, cover: Cover, hastens: bool
) -> Pool:
    rules = field.rules
    # A blast is rolled once for all, so nothing about one target can count in it.
    target = None if weapon.blast else aim.target
    own, theirs = (sheets.size_bonus(rules, field.sheet(id)) if id else 0 for id in (aim.id, target))
    exposed = field.conditions(target) if target else {}
    base = base_terms(field, aim.id, rules.attacks[weapon.attack], weapon, field.sheet(aim.id).attack_dice)
    modifiers = (
        Term("weapon", weapon.bonus),
        Term("size", own - theirs),
        penalty_term(field, field.tokens[aim.id].penalties + hastens * rules.penalties.for_haste),
        wound_term(field, aim.id),
        Term("range", band * rules.hits.range_dice, count=band),
        Term("cover", rules.hits.cover_dice if cover.kind else 0, cover.kind),
        _light_term(field, aim.id, target),
        *(Term("condition", each.attack, key) for key, each in field.conditions(aim.id).items()),
        *(Term("exposed", each.attacked, key) for key, each in exposed.items()),
        Term("gm", aim.attack_modifier),
    )
    edges = {
        *(each.edge for each in field.conditions(aim.id).values()),
        *(each.attacked_edge for each in exposed.values()),
    }
    edge = sum(edges) * rules.die.adds if aim.edge is None else aim.edge
    return replace(pool_of(rules, base, modifiers, aim.attack_off), edge=edge)


def _defences(field: Battlefield, aim: Aim, weapon: Weapon) -> dict[str, Pool]:
    if aim.target is None:
        return {NO_DEFENCE: Pool()}
    rules, id, sheet = field.rules, aim.target, field.sheet(aim.target)
    is_helpless = field.is_down(id) or field.tokens[aim.id].ambushing

    def modifiers(defence: str) -> tuple[Term, ...]:
        conditions = (
            (key, each) for key, each in field.conditions(id).items() if each.defends in (None, defence)
        )
        return (
            *(Term("condition", each.defence, key) for key, each in conditions),
            Term("gm", aim.defence_modifier),
        )

    if rules.hits.against_armour:
        # Rolled armour counts as its mean.
        armour = round(spread_of(sheets.formula_for(rules, sheet, sheet.armour), rules.die).mean)
        pool = pool_of(rules, [Term("armour", min(MAX_POOL, armour))], modifiers(NO_DEFENCE), aim.defence_off)
        return {NO_DEFENCE: replace(pool, kind="fixed")}
    worn = (penalty_term(field, field.tokens[id].penalties), wound_term(field, id))
    pools = {}
    for key in () if is_helpless else rules.attacks[weapon.attack].defences:
        kind = rules.defences[key]
        tools = [each for each in sheet.weapons if each.attack == kind.needs]
        bases = [
            base_terms(field, id, kind, tool, sheet.defence_dice)
            for tool in (tools if kind.needs else [None])
        ]
        if bases:
            best = max(bases, key=lambda terms: sum(term.dice for term in terms))
            pools[key] = pool_of(rules, best, (*worn, *modifiers(key)), aim.defence_off)
    return pools | {NO_DEFENCE: Pool()}


def best_defence(defences: dict[str, Pool]) -> str:
    best = max(defences, key=lambda key: (defences[key].is_rolled, defences[key].dice))
    return best if defences[best].is_rolled else NO_DEFENCE
