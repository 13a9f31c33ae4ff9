"""An attack before the dice: both pools, with the reason for each die. Odds and rolls start here."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import shapely

from battlemat_core.geometry import HAIR, Point, towards
from battlemat_core.model.aim import NO_DEFENCE, Aim
from battlemat_core.model.areas import Area
from battlemat_core.model.creature import Sheet, Weapon
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.model.ruleset import Ruleset
from battlemat_core.recent import cached_for_records
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.areas import caught_in
from battlemat_core.rules.attack_pools import (
    NO_LIGHT,
    Defences,
    Form,
    Line,
    Ruling,
    attack_pool,
    defence_pools,
    form_of,
)
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.costs import Price, price_of
from battlemat_core.rules.cover import Cover, least_cover, stances
from battlemat_core.rules.damage import Damage, damage_of
from battlemat_core.rules.light import with_dark_sight


class Assessment(NamedTuple):
    weapon: Weapon
    attack: Pool
    defence: str
    defences: Mapping[str, Pool]  # all that the target may choose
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
    (defences, defence), bad_defence = _defences(field, aim, weapon), None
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

    obstacle = bad_defence if aim.overrule else out_of_range or no_line or bad_defence
    hindrances = (*field.unless_standing(aim.id), *field.unless_its_turn(aim.id))
    found = (*hindrances, out_of_range, no_line, bad_defence, *price.objections)
    objections, refusal = tuple(filter(None, found)), None
    if objections:
        objections = tuple(sorted(objections, key=lambda each: each.reason != "not_now"))
        refusal = next((each for each in objections if not (aim.overrule and each.can_overrule)), None)
    target = field.creatures[aim.target or aim.id]
    holds = rules.attacks[weapon.attack].holds
    return Assessment(
        weapon, attack, defence, defences, distance, band, cover, price, holds,
        damage_of(rules, field.sheet(aim.id), aim.weapon, target.sheet),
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
    hindrances = (*field.unless_standing(aim.id), *field.unless_its_turn(aim.id))
    objections = tuple(filter(None, (*hindrances, out_of_range, no_line, *price.objections)))
    return Assessment(
        weapon, attack, NO_DEFENCE, {NO_DEFENCE: Pool()}, distance, band, Cover(), price, False,
        damage_of(rules, sheet, aim.weapon, Sheet(sheet.size)), 0,
        out_of_range or no_line, next(iter(objections), None), objections,
    )  # fmt: skip


def is_hit(rules: Ruleset, margin: int, natural: int) -> bool:
    return natural == rules.hits.always_hits or (
        margin >= rules.hits.margin and natural != rules.hits.always_misses
    )


def _mark(field: Battlefield, aim: Aim, weapon: Weapon) -> tuple[Point | None, int]:
    """What is aimed at, and how wide it is."""
    if field.is_taped(aim.id, aim.target, aim.distance is not None):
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
    if (at := field.tokens[aim.id].at) is None or mark is None or not field.walls:
        return Cover(), None
    walls = field.walls_between(aim.id, height)
    if weapon.blast:
        cover = Cover("total", ((at, mark, False),)) if walls.hide(at, mark) else Cover()
    elif field.rules.attacks[weapon.attack].holds and walls.part(at, mark):
        cover = Cover("total", ((at, mark, False),))
    else:
        cover = least_cover(walls, stances(field.board, walls, at, field.width(aim.id)), mark, width)
    return cover, Refusal("no_line") if cover.kind == "total" else None


class Reach(NamedTuple):
    limit: float
    step: float | None = None  # of a ranged weapon
    slack: float = 0

    def band(self, distance: float) -> int:
        """How many steps of range cost dice."""
        if not self.step or distance <= self.step:
            return 0
        return math.ceil(min(distance, self.limit) / self.step - HAIR) - 1

    def covers(self, distance: float) -> bool:
        return distance <= self.limit + self.slack + HAIR


@cached_for_records
def reach_of(rules: Ruleset, weapon: Weapon, uses_tape: bool) -> Reach:
    if weapon.range and rules.attacks[weapon.attack].ranged:
        return Reach(weapon.range * rules.hits.range_steps, weapon.range)
    return Reach(weapon.reach or rules.distances.reach, None, rules.distances.tape_slack * uses_tape)


def _range(
    field: Battlefield, aim: Aim, weapon: Weapon, mark: Point | None, width: int, height: float
) -> tuple[float | None, int, Refusal | None]:
    """The distance, the steps of range that cost dice, and whether the target is too far."""
    board = field.board
    measures, reach = board.measures, reach_of(field.rules, weapon, board.uses_tape)
    at = field.tokens[aim.id].at
    absent = aim.id if at is None else aim.target if mark is None else None
    distance = field.distance_to(aim.id, mark, width, height) if at and mark else 0.0
    if field.is_taped(aim.id, aim.target, aim.distance is not None):
        # Until the tape says otherwise, they stand side by side.
        absent, distance, measures = None, 1.0 if aim.distance is None else aim.distance, True
    band = reach.band(distance)
    if not measures:
        return None, aim.band if reach.step and aim.band is not None else band, None
    if absent:
        return None, 0, Refusal("not_now", "unmeasured", name=field.name(absent))
    if reach.covers(distance):
        return distance, band, None
    return distance, band, Refusal("out_of_range", metres=distance, length=reach.limit)


def light_term(field: Battlefield, id: str, target: str | None) -> Term:
    """Where no token says otherwise, the target has the level's own light and is within dark sight."""
    if target is None or (light := field.around(target).level.light) == "bright":
        return NO_LIGHT
    token, dark_sight = field.tokens[target], field.sheet(id).dark_sight
    is_placed = token.at is not None and not field.is_taped(id, target)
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
    return attack_pool(
        rules, field.sheet(aim.id), aim.weapon, form_of(field, aim.id),
        field.tokens[aim.id].penalties + hastens * rules.penalties.for_haste,
        form_of(field, target) if target else Form(),
        Line(band, cover.kind, light_term(field, aim.id, target)),
        Ruling(aim.attack_modifier, aim.attack_off, aim.edge),
    )  # fmt: skip


def _defences(field: Battlefield, aim: Aim, weapon: Weapon) -> Defences:
    if (id := aim.target) is None:
        return Defences({NO_DEFENCE: Pool()}, NO_DEFENCE)
    return defence_pools(
        field.rules, field.sheet(id), weapon.attack, form_of(field, id), field.tokens[id].penalties,
        field.is_down(id) or field.tokens[aim.id].ambushing, Ruling(aim.defence_modifier, aim.defence_off),
    )  # fmt: skip
