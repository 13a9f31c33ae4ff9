"""An action before the dice: whom it would reach, what it costs, and its chance."""

import math
from typing import NamedTuple, cast

import numpy as np

from battlemat_core.formulas.chances import spread_of
from battlemat_core.formulas.tree import Formula
from battlemat_core.geometry import Point, shifted, towards
from battlemat_core.model.actions import Action, Usage
from battlemat_core.model.areas import Area, AreaShape
from battlemat_core.model.creature import Sheet
from battlemat_core.model.rolls import Pool, Term
from battlemat_core.refusal import Refusal
from battlemat_core.rules import sheets
from battlemat_core.rules.areas import caught_in
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.costs import Price, price_of
from battlemat_core.rules.cover import least_cover, stances
from battlemat_core.rules.damage import share_of
from battlemat_core.rules.pools import check_pool, free_pool, saving_pool


class Preview(NamedTuple):
    action: Action
    pool: Pool | None  # the user's, if it rolls
    targets: tuple[str, ...]
    area: Area | None
    price: Price
    obstacle: Refusal | None  # the range or a wall
    objections: tuple[Refusal, ...]


def preview(field: Battlefield, usage: Usage) -> Preview:
    """Raises only where there is nothing to speak of; a forbidden use is still worked out."""
    id, rules = usage.id, field.rules
    field.require(id, usage.target or id)
    field = field.around(id)
    action = sheets.actions(rules, field.sheet(id)).get(usage.action)
    if action is None:
        raise Refusal("unknown", "action", name=field.name(id), action=usage.action)
    if usage.at and not action.needs_a_point:
        raise Refusal("bad_request", "no_area", action=usage.action)
    target = usage.target or id
    if action.target == "self" and target != id:
        raise Refusal("bad_request", "only_self", action=usage.action)
    if (
        action.is_hostile
        and target == id
        and not usage.at
        and (action.needs_a_point or action.target == "creature")
    ):
        raise Refusal("bad_request", "aim_it", action=usage.action)
    area = _area(field, usage, action)
    obstacle = _area_obstacle(field, id, action, area) if area else _obstacle(field, id, target, action)
    price = price_of(field, id, action.cost, action.spends, usage.haste)
    pool = users_pool(field, id, action, price.hastens, usage.modifier)
    found = (*field.unless_standing(id), *field.unless_its_turn(id), obstacle, *price.objections)
    targets = _caught(field, id, action, area) if area else (target,)
    return Preview(
        action, pool and check_pool(pool), targets, area, price, obstacle, tuple(filter(None, found))
    )


def _area(field: Battlefield, usage: Usage, action: Action) -> Area | None:
    """Without tokens, or among miniatures, an area's action has the one target that is named."""
    own = field.tokens[usage.id].at
    mark = (usage.at or field.tokens[usage.target or usage.id].at) if action.needs_a_point else own
    if usage.at and own is None:
        raise Refusal("not_now", "no_token", name=field.name(usage.id))
    if action.needs_a_point and not usage.at and field.are_apart(usage.id, usage.target or usage.id):
        raise Refusal("no_line", "level")
    if not action.is_area or own is None or mark is None or (field.battle.miniatures and not usage.at):
        return None
    shape = cast(AreaShape, action.target)
    if shape in ("circle", "square"):
        centre = field.tokens[usage.target or usage.id if action.needs_a_point else usage.id]
        end = shifted(mark, (action.size / (2 if shape == "square" else 1), 0))
        return Area(shape, mark, end, centre.height if centre.aloft and not usage.at else None)
    if math.dist(own, mark) < 0.01:
        raise Refusal("bad_request", "aim_it", action=usage.action)
    user = field.tokens[usage.id]
    # It starts at the user's middle, and its length counts from the edge of the base.
    return Area(
        shape,
        own,
        towards(own, mark, action.size + field.width(usage.id) / 2),
        user.height if user.aloft else None,
    )


def _caught(field: Battlefield, id: str, action: Action, area: Area) -> tuple[str, ...]:
    spares_user = action.is_hostile and not action.needs_a_point
    return tuple(
        each
        for each in caught_in(field, area)
        if (action.heal or not field.is_down(each)) and not (spares_user and each == id)
    )


def _too_far(
    field: Battlefield, id: str, action: Action, mark: Point, width: int, height: float
) -> Refusal | None:
    distance = field.distance_to(id, mark, width, height)
    limit = action.range or field.rules.distances.reach
    if field.is_within(distance, limit):
        return None
    return Refusal("out_of_range", "action", metres=distance, length=limit)


def _area_obstacle(field: Battlefield, id: str, action: Action, area: Area) -> Refusal | None:
    height = field.ground_height(area.start) if area.height is None else area.height
    no_line = (
        Refusal("no_line") if field.walls_between(id, height).hide(field.position(id), area.start) else None
    )
    return (
        _too_far(field, id, action, area.start, 1, height) or no_line
        if area.start != field.position(id)
        else None
    )


def _obstacle(field: Battlefield, id: str, target: str, action: Action) -> Refusal | None:
    own, theirs = field.tokens[id].at, field.tokens[target].at
    if id == target or field.is_taped(id, target):
        return None
    if own is None or theirs is None:
        absent = id if own is None else target
        return Refusal("not_now", "unmeasured", name=field.name(absent)) if field.board.measures else None
    if field.are_apart(id, target):
        return Refusal("no_line", "level")
    walls = field.walls_between(id, height := field.tokens[target].height)
    points = stances(field.board, walls, own, field.width(id))
    is_hidden = least_cover(walls, points, theirs, field.width(target)).kind == "total"
    return _too_far(field, id, action, theirs, field.width(target), height) or (
        Refusal("no_line") if is_hidden else None
    )


def users_pool(field: Battlefield, id: str, action: Action, hastens: bool, modifier: int = 0) -> Pool | None:
    if not action.user_rolls:
        return None
    pool, penalties = free_pool(field, id, action.attribute, action.skill, modifier), field.rules.penalties
    return pool.plus(Term("penalties", penalties.for_haste * penalties.dice, count=1)) if hastens else pool


def margin_of(action: Action, successes: int, resisting: int | None, needs: int) -> tuple[int, bool]:
    """From the user's roll and the target's, with whether the target resists."""
    if resisting is None:
        return successes - needs, False
    return successes - resisting, successes - resisting < needs if action.user_rolls else resisting >= needs


def amounts_of(field: Battlefield, id: str, action: Action) -> dict[str, Formula]:
    """Its damage, healing and temporary health, as far as it has them, with its user's ratings."""
    return {
        key: sheets.formula_for(field.rules, field.sheet(id), amount, beside=sheets.ACTION_RESULTS)
        for key in ("damage", "heal", "temporary")
        if (amount := getattr(action, key))
    }


def as_taken(action: Action, key: str, amount: Formula, target: Sheet, resisted: bool) -> Formula | None:
    """What is left of one of its amounts for that target."""
    if resisted and (key != "damage" or action.resisted == "none"):
        return None
    if key != "damage":
        return amount
    return share_of(
        share_of(amount, "half" if resisted else None), target.resists.get(action.damage_type or "")
    )


def resisting_pool(field: Battlefield, id: str, action: Action) -> Pool:
    """One who is down rolls nothing."""
    return Pool() if field.is_down(id) else saving_pool(field, id, action.against, action.against_skill)


def chance_of(field: Battlefield, id: str, seen: Preview) -> float | None:
    """That it takes full effect on its first target. None if nobody rolls."""
    action, die = seen.action, field.rules.die
    if not (action.user_rolls or (action.targets_roll and seen.targets)):
        return None
    needs = spread_of(sheets.formula_for(field.rules, field.sheet(id), action.needs), die)
    has_rival = action.targets_roll and seen.targets
    theirs = (resisting_pool(field, seen.targets[0], action) if has_rival else Pool()).chances(die)
    if seen.pool is None:
        return float(sum(chance * theirs[: max(0, least)].sum() for least, chance in needs.as_dict().items()))
    margins, below = np.convolve(seen.pool.chances(die), theirs[::-1]), len(theirs) - 1
    return float(
        sum(chance * margins[max(0, least + below) :].sum() for least, chance in needs.as_dict().items())
    )
