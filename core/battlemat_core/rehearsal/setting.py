"""A battle made ready for rehearsal, and what a rehearsal of it leaves out."""

from typing import Literal

from msgspec.structs import replace

from battlemat_core.model.battle import Battle
from battlemat_core.model.campaign import Campaign
from battlemat_core.refusal import Refusal
from battlemat_core.rules.battlefield import Battlefield
from battlemat_core.rules.objects import sort_objects
from battlemat_core.tactics.fighter import TEAMS

MAX_FIGHTERS = 200

Omission = Literal["distances", "unseen", "traps", "locks", "bystanders", "waiting"]


def fighters_of(field: Battlefield, team: str, with_fallen: bool = False) -> list[str]:
    """Those of `party`, with its allies, or of `foe` who would fight."""
    is_anywhere = field.battle.miniatures or not field.board.measures
    return [
        id
        for id, token in field.tokens.items()
        if TEAMS[field.creatures[id].side] == team and (token.at or is_anywhere)
        if not (token.bystander or field.is_out(id)) and (with_fallen or not field.is_down(id))
    ]


def setting_of(campaign: Campaign, battle: str) -> Campaign:
    """That battle alone, with nobody hidden, no real dice, and nothing that only the eye needs.

    Two that are equal rehearse alike.
    """
    field = Battlefield(campaign, battle)
    sides = [fighters_of(field, team) for team in ("party", "foe")]
    if not all(sides):
        raise Refusal("not_now", "no_foes" if sides[0] else "no_party")
    if sum(map(len, sides)) > MAX_FIGHTERS:
        raise Refusal("bad_request", "rehearsal", limit=MAX_FIGHTERS)
    own = field.battle
    levels = {
        id: replace(
            level, name="", visited=True, fog="none", drawings={}, revealed={}, explored={},
            walls={id: replace(wall, last_seen_open=None) for id, wall in level.walls.items()},
        )
        for id, level in own.levels.items()
    }  # fmt: skip
    tokens = {id: replace(token, hidden=False, seen=True, turn=0) for id, token in sorted(own.tokens.items())}
    alone = Battle(
        own.id,
        1,
        board=own.board,
        fight=own.fight,
        miniatures=own.miniatures,
        areas=own.areas,
        tokens=tokens,
        levels=levels,
    )
    return Campaign(
        campaign.ruleset,
        {},
        {id: replace(campaign.creatures[id], notes="") for id in tokens},
        {own.id: alone},
    )


def omissions_of(campaign: Campaign, battle: str) -> list[Omission]:
    """What this battle has and its rehearsal does not play."""
    field = Battlefield(campaign, battle)
    levels, fighters = (
        field.battle.levels.values(),
        {*fighters_of(field, "party"), *fighters_of(field, "foe")},
    )
    walls = [wall for level in levels for wall in level.walls.values()]
    standing = [
        id for id in field.tokens if not (field.is_down(id) or field.is_out(id) or field.rider_of(id))
    ]
    found: dict[Omission, object] = {
        "distances": field.battle.miniatures or not field.board.measures,
        "unseen": field.token_index.hidden & fighters
        or field.under_fog
        or walls
        or any(each.light == "dark" for each in levels),
        "traps": any(sort_objects(level.objects).traps for level in levels),
        "locks": any(not wall.open and (wall.locked or wall.kind == "secret") for wall in walls),
        "bystanders": not fighters.issuperset(standing),
        "waiting": field.battle.waiting or any(each.purpose for each in field.battle.wanted_rolls),
    }
    return [key for key, is_there in found.items() if is_there]
